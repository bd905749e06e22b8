import type { Dice } from "../dice.ts";
import type { BreakOutcome } from "../tally.ts";
import { wasCharged } from "./blows.ts";
import { isRankedInfantry, isUndisciplined } from "./charts.ts";
import { holds, inCombatOrder, leadership, rankBonus } from "./ranks.ts";
import { ruleValue } from "./sheets.ts";
import {
  hasLiving,
  headcount,
  leader,
  lives,
  loseWound,
  nextToFall,
  stands,
  sum,
  type Unit,
  unitStrength,
  weaponInUse,
} from "./unit.ts";

function ownBonus(unit: Unit): number {
  if (unit.formation === "lance") return unitStrength(unit) >= 5 ? 1 : 0;
  return unit.closeOrder && inCombatOrder(unit) && unitStrength(unit) >= 10 ? 1 : 0;
}

const attackedIn = (unit: Unit, arc: string) => unit.fronts.some((front) => front.arc === arc && stands(front.enemy));

/** A side's combat result, counted after casualties and before the musicians. */
export function combatResult(side: Unit[], enemies: Unit[], highGround: boolean): number {
  const units = side.filter(stands);
  let score = sum(side, (unit) => unit.woundsCaused + Math.min(unit.overkill, 5));
  score += Math.max(...units.map(rankBonus)) + sum(units, ownBonus);
  if (units.some((unit) => hasLiving(unit, "standard"))) score++;
  if (holds(units, "battle-standard")) score++;
  score += sum(enemies.filter(stands), (foe) => (attackedIn(foe, "flank") ? 1 : 0) + (attackedIn(foe, "rear") ? 2 : 0));
  if (highGround) score++;
  const massed = units.some((unit) => isRankedInfantry(leader(unit).sheet.troop));
  if (massed && sum(units, unitStrength) > sum(enemies, unitStrength)) score++;
  return score;
}

export function crumble(loser: Unit, margin: number) {
  if (!loser.rules.has("Unstable")) return;
  let owed = margin - ruleValue(loser.rules, "Indomitable");
  for (let models = headcount(loser); models > 0 && owed > 0; models--, owed--) loseWound(nextToFall(loser));
  while (owed > 0 && stands(loser)) {
    for (const model of [...loser.characters, nextToFall(loser)]) if (lives(model) && owed-- > 0) loseWound(model);
  }
}

export function breakTest(loser: Unit, friends: Unit[], winners: Unit[], margin: number, dice: Dice): BreakOutcome {
  if (loser.rules.has("Unbreakable")) return "givesGround";
  const terrified = winners.some((unit) => unit.rules.has("Terror")) && !loser.rules.has("Fear");
  const needed = leadership(loser, friends) - (terrified ? 1 : 0);
  const overwhelmed = sum(winners, unitStrength) > 2 * sum(friends, unitStrength);
  const test = (): BreakOutcome => {
    const roll = dice.d6() + dice.d6();
    if (roll === 2 || roll + margin <= needed) return "givesGround";
    return roll <= needed && !overwhelmed ? "fallsBack" : "breaks";
  };
  let outcome = loser.stubborn ? "fallsBack" : test();
  loser.stubborn = false;
  const nearStandard = loser.sheet.battleStandardNearby || holds(friends, "battle-standard");
  if (outcome === "breaks" && nearStandard && !isUndisciplined(loser.sheet.troop)) outcome = test();
  if (outcome !== "fallsBack" || !mayFormShieldwall(loser)) return outcome;
  loser.shieldwall = false;
  return "givesGround";
}

function mayFormShieldwall(unit: Unit): boolean {
  const usesShields = unit.sheet.shield && !weaponInUse(unit.sheet, unit).twoHands;
  return unit.shieldwall && headcount(unit) > 0 && unit.closeOrder && usesShields && unit.fronts.some(wasCharged);
}
