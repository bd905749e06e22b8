import { armyWords, byId, byName, COLLECTIVES, type Found } from "../../catalogue/find.ts";
import { keyOf, withoutRemarks } from "../../catalogue/keys.ts";
import type { Army } from "../../catalogue/types.ts";
import { groupBy } from "../../util/collections.ts";
import { once } from "../../util/once.ts";
import type { WrittenUnit } from "../written.ts";
import { type Lexicon, overlaps, wordsOf } from "./lexicon.ts";
import { respelt } from "./spelling.ts";

type Named = Pick<WrittenUnit, "name" | "aliases">;

/** A name without spaces, and without the words that one builder adds and another does not: the army's, and "Mob". */
export function gist(army: Army, name: string): string {
  const words = wordsOf(withoutRemarks(name)).filter((word) => !COLLECTIVES.has(word));
  const telling = words.filter((word) => !armyWords(army).has(word));
  return (telling.length > 0 ? telling : words).join("");
}

export const unitsOf = once((army: Army): Found[] => army.units.map((unit) => ({ army, unit })));

const byGist = once((army: Army) =>
  groupBy(unitsOf(army), ({ unit }) => [unit.name, ...(unit.names ?? [])].map((name) => gist(army, name))),
);

const firstFound = (names: string[], find: (name: string) => Found[] | undefined): Found[] =>
  names.map((name) => find(name) ?? []).find((found) => found.length > 0) ?? [];

const spellingsOf = (lexicon: Lexicon, { name, aliases = [] }: Named) => [...lexicon.spellings(name), ...aliases];

function exactly(lexicon: Lexicon, written: Named, army?: Army): Found[] {
  const { catalogue } = lexicon.game;
  const called = (name: string) => {
    const found =
      byName(catalogue)
        .get(keyOf(name))
        ?.filter((each) => each.army === (army ?? each.army)) ?? [];
    const proper = found.filter(({ unit }) => keyOf(unit.name) === keyOf(name));
    return proper.length > 0 ? proper : found;
  };
  // A title may follow a name.
  const named = [...lexicon.spellings(written.name), written.name.split(",")[0]].flatMap(called);
  // An id tells a unit's variants apart; but custom data may use one for something else.
  const identified = (written.aliases ?? []).flatMap(
    (id) => byId(catalogue).get(id) ?? byId(catalogue).get(`${army?.id}/${id}`) ?? [],
  );
  const agreed = identified.filter(({ unit }) => named.some((found) => found.unit === unit));
  return (
    [agreed, [...new Set(named)], identified].find((found) => found.length > 0) ??
    firstFound(written.aliases ?? [], called)
  );
}

/** The units of one army that a name surely means. */
export function ownUnitsCalled(lexicon: Lexicon, written: Named, army: Army): Found[] {
  const exact = exactly(lexicon, written, army);
  return exact.length > 0
    ? exact
    : firstFound(spellingsOf(lexicon, written), (name) => byGist(army).get(gist(army, name)));
}

/** The units that a name surely means: the army's own, or else those of others, who serve as allies and mercenaries. */
export function unitsCalled(lexicon: Lexicon, written: Named, army: Army): Found[] {
  const own = ownUnitsCalled(lexicon, written, army);
  if (own.some(({ unit }) => wordsOf(unit.name).length >= wordsOf(written.name).length)) return own;
  const others = exactly(lexicon, written, army).length > 0 ? [] : exactly(lexicon, written);
  return others.length > 0 ? others : own;
}

/** The army's units whose names hold the written one, or are held in it. */
export const unitsLike = ({ name }: Named, army: Army): Found[] =>
  unitsOf(army).filter(({ unit }) => overlaps(unit.name, name) || respelt(name, [unit.name]));
