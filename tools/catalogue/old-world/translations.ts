import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { keyOf, piecesOf } from "../../../src/catalogue/keys.ts";
import { groupBy } from "../../../src/util/collections.ts";
import { plain, readArmyBuilder } from "./army-builder.ts";
import interfaceNames from "./interface-names.json" with { type: "json" };

/** These hold wording, or names that no list is read by. */
const PASSED_OVER = new Set(["notes", "specialRules"]);

/** A meaning with no more than this share of the commonest one's uses is a slip, unless it is a unit. */
const RARE = 0.1;

/** Each English name with each of its translations; a name that lists several things is paired off piece by piece. */
function* pairsIn(data: unknown): Generator<[english: string, other: string]> {
  if (typeof data !== "object" || data === null) return;
  const { name_en } = data as { name_en?: string };
  for (const [field, value] of Object.entries(data)) {
    if (name_en && field.startsWith("name_") && typeof value === "string") {
      const [ours, theirs] = [name_en, value].map((name) =>
        piecesOf(plain(name.normalize("NFKC").replaceAll("、", ","))),
      );
      if (ours.length === theirs.length) yield* ours.map((name, place): [string, string] => [name, theirs[place]]);
      else yield [ours.join(", "), theirs.join(", ")];
    } else if (!PASSED_OVER.has(field)) yield* pairsIn(value);
  }
}

/** Each English name of a unit, option or item with its names in Old World Builder's other languages, for reading lists. */
export function buildTranslations(folder: string): string[][] {
  const files = readdirSync(folder).sort();
  const sources = files.map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  const units = new Set(
    readArmyBuilder(folder).armies.flatMap((army) => army.units.map(({ name_en }) => plain(name_en))),
  );
  const pairs = [...pairsIn([sources, interfaceNames])].filter(([, other]) => keyOf(other) !== "");
  const names = new Map<string, Map<string, string>>();
  for (const [key, alike] of groupBy(pairs, ([, other]) => [keyOf(other)])) {
    const meanings = [...groupBy(alike, ([english]) => [keyOf(english)]).values()];
    const most = Math.max(...meanings.map(({ length }) => length));
    for (const [[english, other]] of meanings.filter((uses) => uses.length > most * RARE || units.has(uses[0][0]))) {
      if (keyOf(english) !== key) names.set(english, (names.get(english) ?? new Map()).set(key, other));
    }
  }
  return [...names].map(([english, others]) => [english, ...others.values()]);
}
