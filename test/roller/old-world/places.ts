import { isRankedInfantry } from "./charts.ts";
import { front, inCombatOrder, type Model, ranks, type Unit, weaponInUse } from "./unit.ts";

/** Where a model stands at the start of a round. */
export interface Place {
  model: Model;
  reach: "contact" | "near" | "far";
  supporting: boolean;
}

const MM_PER_INCH = 25.4;

const fightingRank = (unit: Unit) => (unit.engagedIn === "flank" ? ranks(unit) : front(unit));
const baseAlongRank = (unit: Unit) => unit.sheet.base[unit.engagedIn === "flank" ? 1 : 0];

function championFights(unit: Unit): boolean {
  if (unit.models[0].role !== "champion") return false;
  if (unit.engagedIn === "flank") return front(unit) <= 2;
  return unit.engagedIn === "front" || ranks(unit) === 1;
}

/** The fighting and supporting ranks, in the order in which casualties empty them. */
export function takePlaces(unit: Unit, enemy: Unit): Place[] {
  const base = baseAlongRank(unit);
  const touching = Math.floor((fightingRank(enemy) * baseAlongRank(enemy)) / base) + 2;
  const nearEnough = touching + 2 * Math.floor((MM_PER_INCH * unit.sheet.profile.M) / base);
  const ordinary = unit.models[unit.models.length - 1];

  const rows = ["first"];
  if (isRankedInfantry(unit.sheet.troop) && inCombatOrder(unit) && unit.charged === undefined) rows.push("second");
  if (unit.engagedIn === "front" && weaponInUse(ordinary, unit).supports) rows.push("supporting");

  const places: Place[] = [];
  for (const row of rows) {
    const length = Math.min(fightingRank(unit), unit.models.length - places.length);
    for (let fromMiddle = length - 1; fromMiddle >= 0; fromMiddle--) {
      const reach = row === "first" && fromMiddle < touching ? "contact" : fromMiddle < nearEnough ? "near" : "far";
      const isChampion = row === "first" && fromMiddle === 0 && championFights(unit);
      places.push({ model: isChampion ? unit.models[0] : ordinary, reach, supporting: row === "supporting" });
    }
  }
  return places;
}

/** The places that this round's casualties have left filled. They pass the champion by while the unit lives. */
export function stillStanding(places: Place[], unit: Unit): Place[] {
  if (unit.models.length === 0) return [];
  let casualties = unit.fallen;
  return places.filter((place) => place.model.role === "champion" || casualties-- <= 0);
}
