import { entriesOf } from "../../catalogue/entries.ts";
import type { Found } from "../../catalogue/find.ts";
import { isOpen, offersOf } from "../../catalogue/offers.ts";
import { sumOf } from "../../util/collections.ts";
import { mentionsIn } from "../formats/mentions.ts";
import type { WrittenUnit } from "../written.ts";
import { armyNamed, type Host } from "./army.ts";
import { type Lexicon, overlaps } from "./lexicon.ts";
import { type Outfit, outfitAs } from "./outfit.ts";
import { namingsOf } from "./shorthand.ts";
import { ownUnitsCalled, unitsCalled, unitsLike, unitsOf } from "./units.ts";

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

export const priceGap = (reading: Reading) =>
  Math.abs((reading.written.points ?? cataloguePrice(reading)) - cataloguePrice(reading));

export const faultsOf = ({ outfit, attached }: Reading): number => (outfit?.faults ?? 1) + sumOf(attached, faultsOf);

/** A composition may field one name in several ways, which a list tells apart only by their options. */
function withTwins(found: Found, { army, composition }: Host): Found[] {
  if (found.alias || found.army !== army) return [found];
  const twins = entriesOf(found.unit).filter((entry) => entry.aliases && isOpen(entry, composition));
  return [found, ...twins.map(({ aliases = [] }) => ({ ...found, alias: aliases[0] }))];
}

/** A named character's title, which one builder prints after a comma. Those who can buy no item have nothing else so named. */
function withoutTitle(written: WrittenUnit, [found]: Found[]): WrittenUnit {
  const [first, ...gear] = written.gear;
  const isTitle = found?.unit.character && first && /^the |\bof\b/i.test(first.name) && first.under.length === 0;
  const sold =
    isTitle && (found.unit.allowances || offersOf(found.unit).some(({ label }) => overlaps(label, first.name)));
  return isTitle && !sold ? { ...written, gear } : written;
}

/** Each reading of a unit as one of these, the best fit first. */
function readingsAs(lexicon: Lexicon, host: Host, written: WrittenUnit, units: Found[]): Reading[] {
  const readings = units
    .flatMap((found) => withTwins(found, host))
    .map((found): Reading => {
      const outfit = outfitAs(lexicon, host, written, found);
      // What is attached to an attached unit fights by itself too.
      const attached = outfit.attached
        .map((each) => readUnit(lexicon, host, { ...each, army: found.army.id }))
        .flatMap((reading) => [{ ...reading, attached: [] }, ...reading.attached]);
      return { written, outfit, attached };
    });
  const borrowed = ({ outfit }: Reading) => Number(outfit?.stall.unit.borrowed ?? false);
  const twin = ({ outfit }: Reading) => Number(outfit?.stall.alias !== undefined);
  return readings.sort(
    (a, b) => faultsOf(a) - faultsOf(b) || twin(a) - twin(b) || priceGap(a) - priceGap(b) || borrowed(a) - borrowed(b),
  );
}

/** A translated name may hold a comma or brackets. After any other, what stands in brackets is gear. */
function withWholeName({ spellings }: Lexicon, written: WrittenUnit): WrittenUnit {
  const isTranslated = (name: string) => spellings(name).length > 1;
  const [first, ...rest] = written.gear;
  const joined = `${written.name}, ${first?.name}`;
  if (first && isTranslated(joined)) return { ...written, name: joined, gear: rest };
  const [, name, aside] = /^([^(]+?) ?\((.+)\)$/.exec(written.name) ?? [];
  if (!name || isTranslated(written.name)) return written;
  return { ...written, name, gear: [...mentionsIn(aside), ...written.gear] };
}

/** Reads a unit by its name. */
export function readUnit(lexicon: Lexicon, host: Host, given: WrittenUnit): Reading {
  const army = (given.army && armyNamed(lexicon, given.army)) || host.army;
  const [whole, ...others] = namingsOf(withWholeName(lexicon, given));
  const isOwn = (naming: WrittenUnit) => ownUnitsCalled(lexicon, naming, army).length > 0;
  const shorter = unitsCalled(lexicon, whole, army).length > 0 ? [] : others;
  const written = shorter.map((naming) => withWholeName(lexicon, naming)).find(isOwn) ?? whole;
  const units = unitsCalled(lexicon, written, army);
  const [reading] = readingsAs(lexicon, host, withoutTitle(written, units), units);
  return reading ?? { written, attached: [] };
}

const PRICE_SLACK = 0.15;

/** Reads a unit whose name is unknown, as when a nickname replaces it, if just one unit fits its gear and its price. */
export function guessUnit(lexicon: Lexicon, host: Host, given: WrittenUnit): Reading {
  // What is run together with a like name is gear, which a guess by the whole name would lose.
  const written = namingsOf(given).findLast((naming) => unitsLike(naming, host.army).length > 0) ?? given;
  const size = written.models;
  const sized = unitsOf(host.army).filter(
    ({ unit }) => size === undefined || (size === 1 ? (unit.minimum ?? 1) === 1 : !unit.character),
  );
  const fitting = readingsAs(lexicon, host, written, sized).filter((reading) => faultsOf(reading) === 0);
  const named = new Set(unitsLike(written, host.army).map(({ unit }) => unit));
  const distinct = fitting.filter(
    (each) => each === fitting.find((it) => it.outfit?.stall.unit === each.outfit?.stall.unit),
  );
  const alike = distinct.filter(({ outfit }) => outfit && named.has(outfit.stall.unit));
  // A like name allows for a price of another day; gear alone does not.
  const slack = alike.length > 0 ? PRICE_SLACK * (written.points ?? 0) : 0;
  const priced = (alike.length > 0 ? alike : distinct).filter((each) => priceGap(each) <= slack);
  const telling = alike.length > 0 || (written.points !== undefined && written.gear.length > 1);
  if (priced.length === 1 && telling) return { ...priced[0], guessed: true };
  const candidates = [...alike, ...(telling ? priced : [])].map(({ outfit }) => outfit?.stall.unit.name ?? "");
  return { written, attached: [], candidates };
}
