import { equip } from "../../src/catalogue/equip.ts";
import { oldWorldCatalogue } from "../../src/catalogue/old-world.ts";
import { readTypedUnit } from "../../src/catalogue/typed.ts";
import { TROOPS } from "../../src/schema/unit.ts";

const RANKS = { "regular-infantry": 5, "heavy-infantry": 4, "light-cavalry": 5, "heavy-cavalry": 4 };

export const catalogue = oldWorldCatalogue;
const muster = {
  catalogue,
  troops: Object.fromEntries(TROOPS.map((troop) => [troop, { rank: RANKS[troop] ?? 0, base: [25, 25] }])),
};
export const unit = (input) => equip(input, muster);
export const typed = (text) => unit(readTypedUnit(catalogue, text));
