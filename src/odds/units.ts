import { choicesFor, type PickGroup } from "../catalogue/choices.ts";
import { equip } from "../catalogue/equip.ts";
import { searchUnits, type UnitSummary } from "../catalogue/find.ts";
import { readTypedUnit } from "../catalogue/typed.ts";
import { check } from "../schema/check.ts";
import type { Unit } from "../schema/unit.ts";
import { type UnitInput, unitSchema } from "../schema/unit-input.ts";
import { getGame } from "./games.ts";

interface InGame {
  ruleset?: string;
}

/** The catalogue's units, or those that fit a query, best first. */
export function units(query = "", { ruleset }: InGame = {}): UnitSummary[] {
  return searchUnits(getGame(ruleset).catalogue, query);
}

/** A unit as a player would say it: `"20 chaos warriors with shields, full command"`. */
export function typedUnit(text: string, { ruleset }: InGame = {}): UnitInput {
  return readTypedUnit(getGame(ruleset).catalogue, text);
}

/** A unit with every choice made and costed. */
export function equipUnit(unit: UnitInput, { ruleset }: InGame = {}): Unit {
  return equip(check(unitSchema, unit), getGame(ruleset));
}

/** What a catalogue unit may buy, and what it has. */
export function unitChoices(unit: UnitInput, { ruleset }: InGame = {}): PickGroup[] {
  return choicesFor(getGame(ruleset).catalogue, check(unitSchema, unit));
}
