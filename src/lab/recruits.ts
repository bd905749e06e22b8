import { equip } from "../catalogue/equip.ts";
import type { Army, CatalogueUnit } from "../catalogue/types.ts";
import type { Game } from "../odds/games.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { once } from "../util/once.ts";

/** A unit on offer to the measures, from the catalogue or a unit file. It is plain data. */
export interface Recruit {
  id: string;
  name: string;
  /** The army's name. */
  army: string;
  /** Not a character, not named, and of more than one model. */
  rankAndFile: boolean;
  /** The cost at its least size, and of each model beyond that. */
  points: number;
  perModel: number;
  /** The unit at its least size. */
  input: UnitInput;
}

/** A unit that is given no score, and why. */
export interface LeftOff {
  id: string;
  name: string;
  army: string;
  reason: string;
}

export interface Roll {
  recruits: Recruit[];
  leftOff: LeftOff[];
}

export const isComplete = (unit: CatalogueUnit): boolean => unit.troop !== undefined && unit.profile !== undefined;

function recruitOf(game: Game, army: Army, { id, name }: CatalogueUnit): Recruit {
  const { models, points = 0, character } = equip({ unit: id }, game);
  const rankAndFile = !character && models > 1;
  const perModel = rankAndFile ? (equip({ unit: id, models: models + 1 }, game).points ?? 0) - points : points / models;
  return { id, name, army: army.name, rankAndFile, points, perModel, input: { unit: id } };
}

/** Every unit of a game's catalogue, with its default gear. */
export const catalogueRoll = once((game: Game): Roll => {
  const roll: Roll = { recruits: [], leftOff: [] };
  for (const army of game.catalogue.armies) {
    for (const unit of army.units) {
      const { id, name } = unit;
      if (isComplete(unit)) roll.recruits.push(recruitOf(game, army, unit));
      else roll.leftOff.push({ id, name, army: army.name, reason: "no source gives its profile" });
    }
  }
  return roll;
});

/** The cheapest of each kind, in the order in which the kinds first come. */
export function cheapestOfEach<Item>(
  items: Item[],
  kind: (item: Item) => string,
  cost: (item: Item) => number,
): Item[] {
  const best = new Map<string, Item>();
  for (const item of items) {
    const rival = best.get(kind(item));
    if (!rival || cost(item) < cost(rival)) best.set(kind(item), item);
  }
  return [...best.values()];
}
