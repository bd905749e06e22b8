import type { Dice } from "../dice.ts";
import type { BreakOutcome } from "../tally.ts";
import { passes } from "./blows.ts";
import { leadership } from "./ranks.ts";
import { disengage, engage, type Unit } from "./unit.ts";

const swiftstride = (unit: Unit, dice: Dice) => (unit.rules.has("Swiftstride") ? dice.d6() : 0);

function fleeRoll(unit: Unit, outcome: BreakOutcome, dice: Dice): number {
  const [first, second] = [dice.d6(), dice.d6()];
  const roll = (outcome === "breaks" ? first + second : Math.max(first, second)) + swiftstride(unit, dice);
  // Weapon of War, on page 197 of the rulebook.
  return unit.sheet.troop === "war-machine" ? Math.max(roll - 1, 1) : roll;
}

export function wipeOut(unit: Unit, fate: "destroyed" | "runDown") {
  for (const model of [...unit.troops, unit.champion, ...unit.characters]) if (model) model.wounds = 0;
  unit.troops = [];
  unit.fate = fate;
  for (const front of unit.fronts) disengage(front);
}

/** Each winner restrains, follows up or pursues, and each loser that is left without a foe meets its fate. */
export function pursue(outcomes: Map<Unit, BreakOutcome>, winners: Unit[], dice: Dice) {
  const pursued = new Map<Unit, Unit>();
  for (const winner of winners) {
    const restrains = winner.sheet.restrain && !winner.frenzied && passes(leadership(winner, winners, false), dice);
    const followed = restrains ? [] : winner.fronts.filter(({ enemy }) => outcomes.get(enemy) === "givesGround");
    winner.followedUp = followed.length > 0;
    const chases = !restrains && !winner.followedUp && winner.sheet.troop !== "war-machine";
    if (chases) pursued.set(winner, winner.fronts[0]?.enemy);
    for (const front of winner.fronts) {
      if (!followed.includes(front)) disengage(front);
      // Whoever gives ground leaves the obstacle behind.
      front.walled = front.opposite.walled = false;
    }
  }
  for (const [loser, outcome] of outcomes) {
    const fled = fleeRoll(loser, outcome, dice);
    const catchers = winners.filter(
      (winner) => pursued.get(winner) === loser && dice.d6() + dice.d6() + swiftstride(winner, dice) >= fled,
    );
    if (outcome !== "breaks") {
      for (const winner of catchers) {
        winner.charged = fled;
        engage(winner, loser, "front").charging = true;
      }
      if (loser.fronts.length === 0) loser.fate = "withdrew";
    } else if (loser.sheet.troop === "war-machine") wipeOut(loser, "destroyed");
    else if (catchers.length > 0) wipeOut(loser, "runDown");
    else loser.fate = "fled";
  }
}
