import { keyOf } from "../../../src/catalogue/keys.ts";

/** Units that the two sources, or the source and its index, call by different names: ours, then theirs. */
const OTHER_NAMES: [RegExp, string][] = [
  [/^((?:Empire|Inner Circle|Demigryph) Knights) .*/, "$1"],
  [/^(Chaos Furies) of .*/, "$1"],
  [/^(Gors|Ungors)$/, "$1 Herd"],
  [/^Engineer$/, "Dwarf Engineer"],
  [/^Steam Tank$/, "Empire Steam Tank"],
  [/^Boar Chariot$/, "Orc Boar Chariot"],
  [/^Wolf Chariot$/, "Goblin Wolf Chariot"],
  [/^Black Orc Boar Chariot$/, "Black Orc Chariot"],
  [/^Sellsword Infantry$/, "Sellswords"],
  [/^Repeater Crossbowmen$/, "Dark Elf Crossbowmen"],
];

export const namesOf = (name: string) => [
  name,
  ...OTHER_NAMES.filter(([ours]) => ours.test(name)).map(([ours, theirs]) => name.replace(ours, theirs)),
];

const FILLERS = new Set(["of", "and", "only", "with", "for", "champion"]);
const wordsOf = (name: string) =>
  keyOf(name)
    .split(" ")
    .filter((word) => !FILLERS.has(word));

/** The share of their words that two names have in common; 1 when they are the same. */
export function likeness(one: string, other: string): number {
  if (keyOf(one) === keyOf(other)) return 1;
  const [ours, theirs] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared && (0.99 * shared) / (ours.size + theirs.size - shared);
}

/** The first of the things whose name is most like this one, if any shares a word with it. */
export function mostLike<Thing extends { name: string }>(name: string, things: Thing[], least = 0): Thing | undefined {
  const scores = things.map((thing) => likeness(name, thing.name));
  const best = Math.max(...scores);
  return best > least ? things[scores.indexOf(best)] : undefined;
}

/** Whether a name begins with another, as "Orion, the King in the Woods" does with "Orion". */
export const startsWith = (long: string, short: string) => `${keyOf(long)} `.startsWith(`${keyOf(short)} `);
