import { remembering } from "../../util/cache.ts";
import { byId } from "../find.ts";
import { keyOf } from "../keys.ts";
import type { Catalogue } from "../types.ts";
import type { Span } from "./chips.ts";
import { COUNT, phraseAt, wordsFrom } from "./phrases.ts";
import type { Term } from "./term.ts";

/** A word of a typed line, a mark of punctuation, or a whole phrase of a fixed form. */
export interface Word extends Span {
  text: string;
  /** What it is matched by. */
  key: string;
  term?: Term;
  /** The figures or word of a count, without the "x" of "3x". */
  count?: string;
}

const SPELLINGS: [RegExp, string][] = [
  [/^(...+)z$/, "$1"],
  [/^elv?en$|^elve$|^elvish$/, "elf"],
  [/^dwar[fv](?:en|ish)$/, "dwarf"],
  [/^da?emon(?:ic)?$/, "daemon"],
  [/^(cathay|bretonnia)n$/, "$1"],
  [/^colossi$/, "colossus"],
  [/^sphinxe$/, "sphinx"],
];

const usualSpelling = remembering((key) =>
  SPELLINGS.reduce((word, [spelling, usual]) => word.replace(spelling, usual), key),
);

/** A name's words, as they are matched. */
export const keysOf = (name: string): string[] => keyOf(name).split(" ").map(usualSpelling);

const MARKS: [RegExp, key: string][] = [
  [/^(?:w\/o|without|sans)$/i, "no"],
  [/^(?:w\/?|wielding|carrying|armed|equipped|using|including|incl?)$/i, "with"],
  [/^(?:&|n|plus)$/i, "and"],
  [/^(?:\+|led by|joined by|accompanied by)$/i, "+"],
  [/^(?:riding|mounted on|atop)$/i, "on"],
  [/^(?:[,;:()[\]{}/|、]|[-–—]+)$/, ","],
  [/^the$/i, "the"],
];

/** They part one thing from the next. */
export const JOINERS = new Set([",", "+", "and", "with"]);
/** They say nothing by themselves. */
const FILLERS = new Set([
  ...JOINERS,
  "the",
  ...keysOf("a an of in my his her their that this some both all unit block"),
]);

export const isJoiner = ({ key }: Word) => JOINERS.has(key);
export const isFiller = ({ key }: Word) => FILLERS.has(key);

const COUNTED = wordsFrom(String.raw`(-?\d+\.\d+|-\d+|${COUNT})(?: ?[x×])?`);
/** A word, or one mark. A hyphen inside a word, full stops and quotes only part words. */
const WORD =
  /w\/o\b|w\/|(?:led|joined|accompanied) by\b|mounted on\b|\d+[x×](?=\p{L}{3})|[\p{L}\p{M}\d][\p{L}\p{M}\d@'’‘`´]*|(?<=\s)[-–—]+(?=\s)|[^\s.!?"“”'’‘*_–—-]/iuy;

function wordAt(catalogue: Catalogue, line: string, from: number): Word | undefined {
  const word = (to: number, key: string, more?: Partial<Word>) => ({
    from,
    to,
    text: line.slice(from, to),
    key,
    ...more,
  });
  const id = /^[\w-]+\/[^\s,;)]+/.exec(line.slice(from))?.[0].toLowerCase();
  if (id && byId(catalogue).has(id)) return word(from + id.length, id);
  const phrase = phraseAt(line, from);
  if (phrase) return word(phrase.to, keysOf(line.slice(from, phrase.to)).join(""), { term: phrase.term });
  COUNTED.lastIndex = from;
  const counted = /[\p{L}\d]-$/u.test(line.slice(0, from + 1)) ? null : COUNTED.exec(line);
  if (counted) return word(COUNTED.lastIndex, counted[1].toLowerCase(), { count: counted[1] });
  WORD.lastIndex = from;
  const text = WORD.exec(line)?.[0];
  if (text === undefined) return undefined;
  const glued = /^(\d+)[x×]$/i.exec(text)?.[1];
  const key = MARKS.find(([mark]) => mark.test(text))?.[1] ?? (keysOf(text).join("") || text);
  return word(from + text.length, glued ?? key, { count: glued });
}

/** The words of a stretch of a line. */
export function wordsOf(catalogue: Catalogue, line: string, { from, to }: Span = { from: 0, to: line.length }): Word[] {
  const text = line.slice(0, to).replace(/\s/g, " ");
  const words: Word[] = [];
  for (let at = from; at < to; ) {
    const word = text[at] === " " ? undefined : wordAt(catalogue, text, at);
    if (word) words.push(word);
    at = word?.to ?? at + 1;
  }
  return words;
}

export const spanOf = (words: Span[]): Span => ({ from: words[0].from, to: words[words.length - 1].to });
