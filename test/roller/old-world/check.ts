import type { Result } from "../../../src/index.ts";
import { disagreements, figuresOf } from "../compare.ts";
import type { Dice } from "../dice.ts";
import type { Tally } from "../tally.ts";
import { rollFights } from "./fight.ts";
import type { Scenario } from "./sheets.ts";
import { victoryPoints } from "./spoils.ts";
import { lives, ownWounds, type Unit } from "./unit.ts";

/** Victory Points are compared in fifties, to be of the size of the other means. */
const FIFTY = 50;

const solvedFate = (unit: Result["end"]["units"][number]) => ({
  destroyed: unit.destroyed,
  runDown: unit.runDown,
  fled: unit.fled,
  withdrew: unit.withdrew,
  meanWoundsLeft: unit.meanWoundsLeft,
  meanFifties: (unit.victoryPoints ?? 0) / FIFTY,
  characters: unit.characters,
});

const rolledFate = (unit: Unit, dice: Dice) => ({
  ...(unit.fate && { [unit.fate]: 1 }),
  meanWoundsLeft: ownWounds(unit),
  meanFifties: unit.sheet.points === undefined ? 0 : victoryPoints(unit, dice) / FIFTY,
  characters: unit.characters.map((model) => ({ slain: lives(model) ? 0 : 1, meanWoundsLeft: model.wounds })),
});

/** What the dice contradict in a result's rounds, its end and each unit's fate. */
export function checkByDice(result: Result, scenario: Scenario, trials: number, seed: number): string[] {
  const fates: Tally = { trials, sums: new Map(), squares: new Map() };
  const rolled = rollFights(scenario, trials, seed, (units, dice) => {
    for (const [path, value] of figuresOf({ rounds: [], end: { unit: units.map((unit) => rolledFate(unit, dice)) } })) {
      fates.sums.set(path, (fates.sums.get(path) ?? 0) + value);
      fates.squares.set(path, (fates.squares.get(path) ?? 0) + value * value);
    }
  });
  const solved = { rounds: [], end: { unit: result.end.units.map(solvedFate) }, trials: result.trials };
  return [...disagreements(result, rolled), ...disagreements(solved, fates)];
}
