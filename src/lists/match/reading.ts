import type { Found } from "../../catalogue/find.ts";
import { sumOf, type WrittenUnit } from "../written.ts";
import { armyNamed, type Host } from "./army.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Outfit, outfitAs } from "./outfit.ts";
import { unitsCalled, unitsLike, unitsOf } from "./units.ts";

/** What a written unit was taken to be. */
export interface Reading {
  written: WrittenUnit;
  /** Left out if it was not recognised. */
  outfit?: Outfit;
  attached: Reading[];
  /** It is known by its gear and price, or by a part of its name. */
  guessed?: boolean;
  /** For one not recognised, the names of the units that could have its gear. */
  candidates?: string[];
}

export const cataloguePrice = ({ outfit, attached }: Reading): number =>
  (outfit?.unit?.points ?? outfit?.stall.entry.points ?? 0) + sumOf(attached, cataloguePrice);

const priceGap = (reading: Reading) =>
  Math.abs((reading.written.points ?? cataloguePrice(reading)) - cataloguePrice(reading));

export const faultsOf = ({ outfit, attached }: Reading): number => (outfit?.faults ?? 1) + sumOf(attached, faultsOf);

/** Each reading of a unit as one of these, the best fit first. */
function readingsAs(lexicon: Lexicon, host: Host, written: WrittenUnit, units: Found[]): Reading[] {
  const readings = units.map((found): Reading => {
    const outfit = outfitAs(lexicon, host, written, found);
    // What is attached to an attached unit fights by itself too.
    const attached = outfit.attached
      .map((each) => readUnit(lexicon, host, { ...each, army: found.army.id }))
      .flatMap((reading) => [{ ...reading, attached: [] }, ...reading.attached]);
    return { written, outfit, attached };
  });
  const borrowed = ({ outfit }: Reading) => Number(outfit?.stall.unit.borrowed ?? false);
  return readings.sort((a, b) => faultsOf(a) - faultsOf(b) || priceGap(a) - priceGap(b) || borrowed(a) - borrowed(b));
}

/** Reads a unit by its name. */
export function readUnit(lexicon: Lexicon, host: Host, written: WrittenUnit): Reading {
  const army = (written.army && armyNamed(lexicon, written.army)) || host.army;
  // A title after a name is cut off by its comma.
  const [title, ...gear] = written.gear;
  const titled = title && { ...written, name: `${written.name}, ${title.name}`, aliases: [], gear };
  for (const each of titled ? [written, titled] : [written]) {
    const [reading] = readingsAs(lexicon, host, each, unitsCalled(lexicon, each, army));
    if (reading) return reading;
  }
  return { written, attached: [] };
}

/** Reads a unit whose name is unknown, as when a nickname replaces it, if just one unit fits its gear and its price. */
export function guessUnit(lexicon: Lexicon, host: Host, written: WrittenUnit): Reading {
  const size = written.models;
  const sized = unitsOf(host.army).filter(
    ({ unit }) => size === undefined || (size === 1 ? (unit.minimum ?? 1) === 1 : !unit.character),
  );
  const fitting = readingsAs(lexicon, host, written, sized).filter((reading) => faultsOf(reading) === 0);
  const named = new Set(unitsLike(written, host.army).map(({ unit }) => unit));
  const alike = fitting.filter(({ outfit }) => outfit && named.has(outfit.stall.unit));
  const priced = (alike.length > 0 ? alike : fitting).filter((each) => written.points && priceGap(each) === 0);
  const sure = priced.length === 1 && (alike.length > 0 || written.gear.length > 1);
  if (sure || (alike.length === 1 && written.points === undefined))
    return { ...(priced[0] ?? alike[0]), guessed: true };
  const candidates = [...alike, ...priced].map(({ outfit }) => outfit?.stall.unit.name ?? "");
  return { written, attached: [], candidates };
}
