import type { Dice } from "../dice.ts";
import type { BreakOutcome, Fate } from "../tally.ts";
import { loseWound } from "./attack.ts";
import { isRankedInfantry, isUndisciplined } from "./charts.ts";
import { hasLiving, inCombatOrder, leadership, rankBonus, ruleValue, type Unit, unitStrength } from "./unit.ts";

/** A unit's combat result, counted after casualties and before the musicians. */
export function combatResult(unit: Unit, enemy: Unit, highGround: boolean): number {
  let score = unit.woundsCaused + rankBonus(unit, enemy);
  if (unit.rules.has("Close Order") && inCombatOrder(unit) && unitStrength(unit) >= 10) score++;
  if (hasLiving(unit, "standard")) score++;
  if (enemy.engagedIn === "flank") score += 1;
  if (enemy.engagedIn === "rear") score += 2;
  if (highGround) score++;
  if (isRankedInfantry(unit.sheet.troop) && unitStrength(unit) > unitStrength(enemy)) score++;
  return score;
}

export function crumble(loser: Unit, margin: number) {
  if (!loser.rules.has("Unstable")) return;
  for (let lost = margin - ruleValue(loser.rules, "Indomitable"); lost > 0 && loser.models.length > 0; lost--) {
    loseWound(loser);
  }
}

export function breakTest(loser: Unit, winner: Unit, margin: number, dice: Dice): BreakOutcome {
  if (loser.rules.has("Unbreakable")) return "givesGround";
  if (loser.stubborn) {
    loser.stubborn = false;
    return "fallsBack";
  }
  const terrified = winner.rules.has("Terror") && !loser.rules.has("Fear");
  const needed = leadership(loser, winner) - (terrified ? 1 : 0);
  const test = (): BreakOutcome => {
    const roll = dice.d6() + dice.d6();
    if (roll === 2 || roll + margin <= needed) return "givesGround";
    return roll <= needed && unitStrength(winner) <= 2 * unitStrength(loser) ? "fallsBack" : "breaks";
  };
  const outcome = test();
  const mayReroll = loser.sheet.battleStandardNearby && !isUndisciplined(loser.sheet.troop);
  return outcome === "breaks" && mayReroll ? test() : outcome;
}

/** Follows up or pursues. Gives the loser's fate, or nothing when the fight goes on. */
export function pursue(loser: Unit, winner: Unit, outcome: BreakOutcome, dice: Dice): Fate | undefined {
  if (outcome === "givesGround") {
    winner.followedUp = true;
    return undefined;
  }
  if (outcome === "breaks" && loser.sheet.troop === "war-machine") return "destroyed";

  const swiftstride = (unit: Unit) => (unit.rules.has("Swiftstride") ? dice.d6() : 0);
  const [first, second] = [dice.d6(), dice.d6()];
  const fleeRoll = (outcome === "breaks" ? first + second : Math.max(first, second)) + swiftstride(loser);
  // Weapon of War, on page 197 of the rulebook.
  const fled = loser.sheet.troop === "war-machine" ? Math.max(fleeRoll - 1, 1) : fleeRoll;
  const caught = winner.sheet.troop !== "war-machine" && dice.d6() + dice.d6() + swiftstride(winner) >= fled;
  if (outcome === "breaks") return caught ? "runDown" : "fled";
  if (!caught) return "withdrew";

  winner.charged = fled;
  winner.engagedIn = "front";
  loser.engagedIn = "front";
  return undefined;
}
