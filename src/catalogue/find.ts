import { InputError } from "../schema/errors.ts";
import { didYouMean, nearest } from "../schema/names.ts";
import type { Troop } from "../schema/unit.ts";
import { groupBy } from "../util/collections.ts";
import { once } from "../util/once.ts";
import { entriesOf } from "./entries.ts";
import { keyOf } from "./keys.ts";
import type { Army, Catalogue, CatalogueUnit, Entry } from "./types.ts";

export interface Found {
  army: Army;
  unit: CatalogueUnit;
  /** The id that it was asked for by, if that is not its own. */
  alias?: string;
}

export interface UnitSummary {
  id: string;
  name: string;
  army: string;
  armyName: string;
  /** Left out for an incomplete unit. */
  troop?: Troop;
  /** Per model, before any option. */
  points: number;
  minimum: number;
  /** Left out when there is no limit. */
  maximum?: number;
  category: string;
  character: boolean;
  compositions: string[];
  aliases: string[];
  incomplete?: true;
}

const aliasesOf = (unit: CatalogueUnit) => [
  ...new Set([unit, ...(unit.variants ?? [])].flatMap((it) => it.aliases ?? [])),
];

export const allUnits = once((catalogue: Catalogue): Found[] =>
  catalogue.armies.flatMap((army) => army.units.map((unit) => ({ army, unit }))),
);

export const byId = once(
  (catalogue: Catalogue) =>
    new Map<string, Found>([
      ...allUnits(catalogue).flatMap((found) =>
        aliasesOf(found.unit).map((alias) => [alias, { ...found, alias }] as const),
      ),
      ...allUnits(catalogue).map((found) => [found.unit.id, found] as const),
    ]),
);

const keysOf = once(({ unit }: Found) => [unit.name, ...(unit.names ?? [])].map(keyOf));
export const armyWords = once((army: Army) => new Set(`${keyOf(army.name)} ${keyOf(army.id)}`.split(" ")));
export const byName = once((catalogue: Catalogue) => groupBy(allUnits(catalogue), keysOf));

/** Words that only say that there are several: an "Orc Mob" is what a player means by "orcs". */
export const COLLECTIVES = new Set(["mob", "herd", "pack", "of"]);

/** How many words of its name were not typed; Infinity unless every typed word is in its name or its army's. */
function untyped(found: Found, words: string[]): number {
  const counts = keysOf(found).map((key) => {
    const own = key.split(" ");
    const fits =
      words.some((word) => own.includes(word)) &&
      words.every((word) => own.includes(word) || armyWords(found.army).has(word));
    const missing = own.filter((word) => !words.includes(word));
    return fits ? missing.filter((word) => !COLLECTIVES.has(word)).length + missing.length / 100 : Infinity;
  });
  return Math.min(...counts);
}

function candidates(catalogue: Catalogue, text: string): Found[] {
  const key = keyOf(text);
  const exact = byName(catalogue).get(key);
  if (exact) return exact;
  const words = key.split(" ");
  const partial = allUnits(catalogue)
    .map((found) => ({ found, missing: untyped(found, words) }))
    .filter(({ missing }) => missing < Infinity);
  const least = Math.min(...partial.map(({ missing }) => missing));
  return partial.filter(({ missing }) => least >= 1 || missing === least).map(({ found }) => found);
}

/** All that decides how it fights and what it costs. */
const fingerprint = once(({ id, names, aliases, compositions, category, variants, borrowed, ...rest }: CatalogueUnit) =>
  JSON.stringify(rest, (field, value) => (field === "compositions" ? undefined : value)),
);

/** Whether these are copies of one unit, which several armies field. */
export const areAlike = (found: Found[]) =>
  found.length === 1 || new Set(found.map(({ unit }) => fingerprint(unit))).size === 1;

const MOST_SHOWN = 8;

function nearestUnits(catalogue: Catalogue, text: string): string {
  const found = allUnits(catalogue);
  return didYouMean(text, text.includes("/") ? found.map(({ unit }) => unit.id) : found.map(({ unit }) => unit.name));
}

/** The units that a text may mean, without the copies that make no difference; `army` settles a tie. */
export function unitsCalled(catalogue: Catalogue, text: string, army?: string): Found[] {
  const known = byId(catalogue).get(text.trim().toLowerCase());
  if (known) return [known];
  const preferences = [
    (found: Found) => found.army.id === army || found.army.compositions.includes(army ?? ""),
    (found: Found) => !found.unit.borrowed,
  ];
  const best = preferences.reduce(
    (left, prefers) => (left.some(prefers) ? left.filter(prefers) : left),
    candidates(catalogue, text),
  );
  return best.length > 1 && areAlike(best) ? best.slice(0, 1) : best;
}

/** A unit by its id, an alias, or its name as a player types it. `army`, or one of its compositions, settles a tie. */
export function findUnit(catalogue: Catalogue, text: string, army?: string): Found {
  const found = unitsCalled(catalogue, text, army);
  if (found.length === 1) return found[0];
  throw new InputError(notOneUnit(catalogue, text, found));
}

/** Why a text names no one unit, given all that it may mean. */
export function notOneUnit(catalogue: Catalogue, text: string, found: Found[]): string {
  const typed = JSON.stringify(text.slice(0, 80));
  if (found.length === 0) return `no unit is called ${typed}.${nearestUnits(catalogue, text)}`;
  const shown = found.slice(0, MOST_SHOWN).map(({ unit }) => `${unit.name} (${unit.id})`);
  const more = found.length > MOST_SHOWN ? `, and ${found.length - MOST_SHOWN} more` : "";
  return `${typed} could mean ${shown.join(" or ")}${more}. Give the id, or more of the name or army.`;
}

export function checkComposition({ armies }: Catalogue, composition: string | undefined): void {
  if (composition === undefined) return;
  const known = armies.flatMap((army) => army.compositions);
  if (known.includes(composition)) return;
  throw new InputError(
    `no army composition is called "${composition}".${didYouMean(composition, known)}`,
    "composition",
  );
}

/** The entry that a composition fields. A mercenary or ally, whom it does not list, has the default one. */
export function entryFor(catalogue: Catalogue, { unit, alias }: Found, composition?: string): Entry {
  checkComposition(catalogue, composition);
  if (alias === undefined && composition === undefined) return unit;
  const all = entriesOf(unit);
  const named = all.filter((entry) => (alias === undefined ? !entry.aliases : entry.aliases?.includes(alias)));
  const fielded = (entry: Entry) => composition === undefined || (entry.compositions?.includes(composition) ?? true);
  return named.find(fielded) ?? all.find(fielded) ?? named[0] ?? unit;
}

function summarise({ army, unit }: Found): UnitSummary {
  const entries = [unit, ...(unit.variants ?? []).filter((variant) => variant.compositions !== undefined)];
  return {
    id: unit.id,
    name: unit.name,
    army: army.id,
    armyName: army.name,
    troop: unit.troop,
    points: unit.points,
    minimum: unit.minimum ?? 1,
    maximum: unit.maximum,
    category: unit.category,
    character: unit.character ?? false,
    compositions: army.compositions.filter((composition) =>
      entries.some((it) => it.compositions?.includes(composition) ?? true),
    ),
    aliases: aliasesOf(unit),
    ...(!(unit.troop && unit.profile) && { incomplete: true }),
  };
}

/** All units; or those whose name, army or troop type has the query's words, names first; or else the nearest names. */
export function searchUnits(catalogue: Catalogue, query = ""): UnitSummary[] {
  const all = allUnits(catalogue);
  if (query.trim() === "") return all.map(summarise);
  const known = byId(catalogue).get(query.trim().toLowerCase());
  if (known) return [summarise(known)];
  const key = keyOf(query);
  const words = key.split(" ");
  // What is typed so far may be the start of a plural, as "elv" is of "elves".
  const begins = (text: string) => words.every((word) => word !== "" && ` ${text}`.includes(` ${word}`));
  const name = (found: Found) => `${keysOf(found).join(" ")} ${found.unit.name.toLowerCase()}`;
  const tiers = [
    all.filter((found) => keysOf(found).includes(key)),
    all.filter((found) => begins(name(found))),
    all.filter((found) =>
      begins(`${name(found)} ${[...armyWords(found.army)].join(" ")} ${keyOf(found.unit.troop ?? "")}`),
    ),
  ].flat();
  if (tiers.length > 0) return [...new Set(tiers)].map(summarise);
  const near = nearest(
    query,
    all.map(({ unit }) => unit.name),
    MOST_SHOWN,
  );
  return near.flatMap((text) => all.filter(({ unit }) => unit.name === text)).map(summarise);
}
