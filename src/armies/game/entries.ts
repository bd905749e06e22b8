// What the rules know of each entry of the two lists.
import { equip } from "../../catalogue/equip.ts";
import { standIn } from "../../games/common/stand-in.ts";
import { getGame } from "../../odds/games.ts";
import { woundsPerModel } from "../../odds/victory-points.ts";
import type { Battle, UnitRef } from "../../schema/battle.ts";
import { inField } from "../../schema/errors.ts";
import type { Unit } from "../../schema/unit.ts";
import { cacheByJson } from "../../util/cache.ts";
import { unitAt } from "./units.ts";

export interface Entry {
  /** Unhurt, and without characters. */
  unit: Unit;
  wounds: number;
  woundsPerModel: number;
}

const cached = cacheByJson<Entry>();

export const fieldOf = ({ side, unit }: UnitRef) => `sides[${side}].units[${unit}]`;

/** One that was not recognised is taken for so many plain men. */
export function entryOf(battle: Battle, ref: UnitRef): Entry {
  const { name, input, models, points } = unitAt(battle, ref);
  return cached([battle.ruleset, name, input, models, points], () =>
    inField(`${fieldOf(ref)}.input`, () => {
      const game = getGame(battle.ruleset);
      const unit = input ? equip({ ...input, points }, game) : { ...standIn(name), models, points };
      const each = woundsPerModel(game, unit);
      return { unit, wounds: unit.models * each, woundsPerModel: each };
    }),
  );
}
