import { keyOf } from "../../catalogue/keys.ts";
import type { Game } from "../../odds/games.ts";
import { groupBy } from "../../util/collections.ts";

/** What a list's names are looked up in. */
export interface Lexicon {
  game: Game;
  /** A name as it is written, and then each English name that it may translate. */
  spellings(name: string): string[];
}

export const inEnglish = (game: Game): Lexicon => ({ game, spellings: (name) => [name] });

let translations: Map<string, string[][]> | undefined;

/** The translations are too large to load for a list that has no need of them. */
export async function inAnyLanguage(game: Game): Promise<Lexicon> {
  const { oldWorldTranslations } = await import("../../catalogue/old-world-translations.ts");
  translations ??= groupBy(oldWorldTranslations, (row) => row.slice(1).map(keyOf));
  return { game, spellings: (name) => [name, ...(translations?.get(keyOf(name)) ?? []).map(([english]) => english)] };
}

/** The first thing that `find` gives for any spelling of a name. */
export function underAnySpelling<Thing>(
  { spellings }: Lexicon,
  name: string,
  find: (spelling: string) => Thing | undefined,
): Thing | undefined {
  for (const spelling of spellings(name)) {
    const found = find(spelling);
    if (found) return found;
  }
  return undefined;
}

export const wordsOf = (name: string): string[] => keyOf(name).split(" ");

/** Whether either name has every word of the other. */
export function overlaps(one: string, other: string): boolean {
  const [few, many] = [wordsOf(one), wordsOf(other)].sort((a, b) => a.length - b.length);
  return few.every((word) => many.includes(word));
}
