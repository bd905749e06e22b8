import { armyWords } from "../../catalogue/find.ts";
import { keyOf } from "../../catalogue/keys.ts";
import type { Army } from "../../catalogue/types.ts";
import { slug } from "../../schema/names.ts";
import { sumOf } from "../../util/collections.ts";
import type { WrittenList, WrittenUnit } from "../written.ts";
import { type Lexicon, underAnySpelling, wordsOf } from "./lexicon.ts";
import { namingsOf } from "./shorthand.ts";
import { ownUnitsCalled } from "./units.ts";

/** An army as one of its compositions fields it. */
export interface Host {
  army: Army;
  composition: string;
}

const keysOf = (army: Army) => [army.id, army.name].map(keyOf);

function armyCalled(armies: Army[], name: string): Army | undefined {
  const key = keyOf(name);
  return (
    armies.find((army) => keysOf(army).includes(key)) ??
    armies.find((army) => keysOf(army).some((own) => key.startsWith(`${own} `)))
  );
}

export const armyNamed = (lexicon: Lexicon, name: string): Army | undefined =>
  underAnySpelling(lexicon, name, (spelling) => armyCalled(lexicon.game.catalogue.armies, spelling));

const best = <Item>(items: Item[], score: (item: Item) => number, least = 0): Item[] => {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return top > least ? items.filter((_, place) => scores[place] === top) : [];
};

/** The armies that have most of the list's units. Those that serve only as mercenaries count for less. */
function likeliestArmies(lexicon: Lexicon, units: WrittenUnit[]): Army[] {
  const named = units.map(namingsOf);
  return best(lexicon.game.catalogue.armies, (army) =>
    sumOf(named, (namings) => {
      const [found] = namings.flatMap((naming) => ownUnitsCalled(lexicon, naming, army));
      return found ? (found.unit.borrowed ? 0.5 : 1) : 0;
    }),
  );
}

/** Words of a heading that say nothing of the army. */
const FILLER = /^(?:my|army|list|of|and|\d*(?:k|pt|point)?)$/;

/** A typed list often opens with a line such as `Bretonnia` or `Skaven Renegade, 2000 pts`, which is taken as naming them. */
export function withHeading(lexicon: Lexicon, list: WrittenList): WrittenList {
  const [first, ...units] = list.units;
  if (first?.doubtful === undefined || list.hints.length > 0) return list;
  const words = wordsOf(first.doubtful).filter((word) => !FILLER.test(word));
  const rest = (army: Army) => words.filter((word) => !armyWords(army).has(word));
  // Every word must fit: "Skaven Warlord" is a unit. So is "Vampire Count", which only its last letter tells apart.
  const fits = (army: Army) =>
    words.length > 0 && rest(army).every((word) => army.compositions.some((id) => wordsOf(id).includes(word)));
  const isUnit = (army: Army) =>
    slug(first.name) !== slug(army.name) && ownUnitsCalled(lexicon, first, army).length > 0;
  const exact = underAnySpelling(lexicon, first.doubtful, (spelling) =>
    lexicon.game.catalogue.armies.find((each) => keysOf(each).includes(keyOf(spelling))),
  );
  const army = exact ?? likeliestArmies(lexicon, units).find(fits);
  if (!army || isUnit(army)) return list;
  const said = !exact && rest(army).length > 0 ? [words.join(" ")] : [];
  return { ...list, hints: [army.id, ...said], units, unsure: said.length === 0 };
}

/** Builders word a composition in their own ways, so it is known by most of the longer words of its id. */
function compositionsNamed(lexicon: Lexicon, { compositions }: Army, hints: string[]): string[] {
  const exact = compositions.filter((id) => hints.includes(id));
  const said = hints.flatMap(lexicon.spellings).map(wordsOf);
  const likeness = (id: string) => {
    const words = wordsOf(id).filter((word) => word.length > 3);
    return Math.max(0, ...said.map((hint) => words.filter((word) => hint.includes(word)).length / words.length));
  };
  return exact.length > 0 ? exact : best(compositions.slice(1), likeness, 0.5);
}

/** The armies and compositions that a list may be of, the usual one first, and whether it says which. */
export function hostsFor(lexicon: Lexicon, list: WrittenList): { hosts: Host[]; named: boolean } {
  const [stated] = list.hints.slice(0, 2).flatMap((hint) => armyNamed(lexicon, hint) ?? []);
  const armies = stated ? [stated] : likeliestArmies(lexicon, list.units);
  const hosts = armies.flatMap((army) => {
    const named = compositionsNamed(lexicon, army, list.hints.slice(1));
    return (named.length > 0 ? named : army.compositions).map((composition) => ({ army, composition }));
  });
  return { hosts, named: stated !== undefined };
}
