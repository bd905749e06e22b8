import type { Who } from "../../../rules/condition.ts";
import { describes } from "../../../rules/facts.ts";
import type { Model } from "../../../rules/model.ts";
import { slug } from "../../../schema/names.ts";

const singular = (name: string) => name.replace(/ves$/i, "f").replace(/men$/i, "man").replace(/s$/i, "");
const keyOf = (name: string) => singular(slug(name).replace(/^the-/, ""));

/** These stand in the names of armies. */
const PEOPLES = [
  ...["Bretonnia", "Chaos", "Chaos Dwarfs", "Dark Elves", "Dogs of War", "Dwarfs", "Elves", "Empire", "Goblins"],
  ...["High Elves", "Kislev", "Lizardmen", "Ogre", "Ogre Kingdoms", "Orcs", "Skaven", "Tomb Kings"],
  ...["Vampire Counts", "Wood Elves"],
];

/** What players call each people, with the words of its armies' names. */
const ARMY_WORDS = new Map<string, string[]>([
  ...PEOPLES.map((people): [string, string[]] => [keyOf(people), [people]]),
  ["greenskin", ["Orcs", "Goblins"]],
  ["undead", ["Undead", "Tomb Kings", "Vampire Counts"]],
  ["bretonnian", ["Bretonnia"]],
]);

/** The names in Hatred's brackets; none where everybody is hated. */
const namesIn = (value: string | undefined) =>
  value === undefined || /^(all|every)/i.test(value) ? [] : value.split(/\s*(?:,|&|\band\b)\s*/i).filter(Boolean);

function called(name: string): Who[] {
  const words = ARMY_WORDS.get(keyOf(name)) ?? [name];
  return [{ army: words }, { name: [...words, ...words.map(singular)] }];
}

/** Who is hated: everybody, unless the brackets name an army or a word of a unit's name. */
export function hated(value: string | undefined): readonly Who[] {
  const names = namesIn(value);
  return names.length === 0 ? [{}] : names.flatMap(called);
}

/** Whether the brackets hold a name that is no people's and fits none of these foes, and so may be a slip. */
export const hatesStrangers = (value: string | undefined, foes: readonly Model[]): boolean =>
  namesIn(value).some((name) => !ARMY_WORDS.has(keyOf(name)) && !called(name).some((who) => foes.some(describes(who))));
