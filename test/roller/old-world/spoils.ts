import type { Dice } from "../dice.ts";
import { passes } from "./blows.ts";
import { isUndisciplined, TROOPS } from "./charts.ts";
import { leadership } from "./ranks.ts";
import type { ModelSheet } from "./sheets.ts";
import { hasLiving, headcount, lives, ownWounds, sum, type Unit } from "./unit.ts";

/** What the rulebook gives for a unit, or for one of its characters, with `left` of its `full` strength. */
function worth({ points = 0, command = [] }: ModelSheet, left: number, full: number, flees: boolean): number {
  const offices = (command.includes("general") ? 100 : 0) + (command.includes("battle-standard") ? 50 : 0);
  if (left === 0) return points + offices;
  if (flees) return Math.ceil(points / 2) + offices;
  return left <= full / 4 ? Math.ceil(points / 2) : 0;
}

const countsWounds = ({ troop }: ModelSheet) => TROOPS[troop].strength === 0;

function rallies(unit: Unit, dice: Dice): boolean {
  const left = countsWounds(unit.sheet)
    ? ownWounds(unit) / (unit.sheet.models * unit.sheet.profile.W)
    : headcount(unit) / unit.sheet.models;
  const modified = leadership(unit, [], false) - (left < 0.5 ? 1 : 0) + (hasLiving(unit, "musician") ? 1 : 0);
  const test = () => passes(left < 0.25 ? 2 : Math.min(modified, 10), dice);
  return test() || (unit.sheet.battleStandardNearby && !isUndisciplined(unit.sheet.troop) && test());
}

/** What a unit gives up. One that has fled has one try to rally, unless it fled in the last turn. */
export function victoryPoints(unit: Unit, dice: Dice): number {
  const { sheet, fate, characters } = unit;
  const flees = fate === "fled" && (unit.foughtLast || !rallies(unit, dice));
  const own = countsWounds(sheet)
    ? worth(sheet, ownWounds(unit), sheet.models * sheet.profile.W, flees)
    : worth(sheet, headcount(unit), sheet.models, flees);
  const trophy = sheet.command?.includes("standard") && headcount(unit) === 0 ? 50 : 0;
  return own + trophy + sum(characters, (hero) => worth(hero.sheet, lives(hero) ? 1 : 0, 1, flees));
}
