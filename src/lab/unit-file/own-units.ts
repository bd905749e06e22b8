import type { Game } from "../../odds/games.ts";
import { InputError } from "../../schema/errors.ts";
import type { UnitRow } from "../../schema/unit-row.ts";
import type { Recruit, Roll } from "../recruits.ts";
import { doubtsOn, readRow } from "./read.ts";

/** A row that a player has edited or invented: the unit that it makes, or what is wrong with it. */
export interface OwnUnit {
  row: UnitRow;
  recruit?: Recruit;
  fault?: { column: string; problem: string };
  doubts: string[];
}

export function readOwnUnit(game: Game, row: UnitRow): OwnUnit {
  try {
    const recruit = readRow(game, row);
    return { row, recruit, doubts: doubtsOn(recruit, row) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { row, fault: { column: error.field, problem: error.problem }, doubts: [] };
  }
}

/** A player's own units join the rest, in place of any with the same id. */
export function withOwnUnits({ recruits, leftOff }: Roll, own: readonly OwnUnit[]): Roll {
  const added = own.flatMap(({ recruit }) => recruit ?? []);
  const stays = ({ id }: { id: string }) => !added.some((recruit) => recruit.id === id);
  return { recruits: [...recruits.filter(stays), ...added], leftOff: leftOff.filter(stays) };
}
