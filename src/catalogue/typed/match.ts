import { remembering } from "../../util/cache.ts";
import { keysOf } from "./words.ts";

/** A name, taken apart for matching. */
export interface Name {
  /** Without "of" and "the". */
  words: string[];
  /** How many of them come before an epithet such as "of Hoeth". */
  stem: number;
  letters: string;
  initials: string[];
  /** Of its letters and its initials. */
  alphabet: number;
}

/** A bit for each letter in a text. A name that lacks one of the typed letters is ruled out at once. */
function alphabetOf(text: string): number {
  let bits = 0;
  for (let place = 0; place < text.length; place++) bits |= 1 << (text.charCodeAt(place) % 30);
  return bits;
}

const SOFT = new Set(["of", "the", "unit", ","]);
const initialsOf = (words: string[]) => keysOf(words.map((word) => word[0]).join("")).join("");

export const nameOf = remembering(takeApart);

function takeApart(text: string): Name {
  const all = keysOf(text);
  const words = all.filter((word) => !SOFT.has(word));
  const epithet = keysOf(text.split(/,| of | the /i)[0]).length;
  const spoken = text.split(/[\s-]+/).filter((word) => /^\p{L}/u.test(word));
  const forms = [spoken, all, words, words.slice(0, epithet)].filter((form) => form.length > 1);
  const [letters, initials] = [words.join(""), forms.map(initialsOf)];
  const alphabet = alphabetOf(letters + initials.join(""));
  return { words, stem: Math.min(epithet, words.length), letters, initials, alphabet };
}

/** How typed words fit a name. */
export interface Fit {
  /** The places of the name's words that were not typed. */
  untyped: number[];
  /** A word was cut short, as "demis" and "letters" are. */
  shortened?: boolean;
  initials?: boolean;
}

export const isWhole = ({ untyped, shortened, initials }: Fit) => untyped.length === 0 && !shortened && !initials;

const SHORTEST = 4;

const startOf = (typed: string) => typed.replace(/([^aeiou])\1?[yo]$/, "$1");

/** "Skelly" starts "skeleton", and "copter" ends "gyrocopter". */
function shortens(typed: string, word: string): boolean {
  if (typed.length >= word.length) return false;
  const start = startOf(typed);
  return (
    (typed.length >= SHORTEST && (word.startsWith(typed) || word.endsWith(typed))) ||
    (start.length >= SHORTEST && word.startsWith(start))
  );
}

/** One way to spell some typed words. */
export interface Spelling {
  /** Without "of" and "the". */
  words: string[];
  letters: string;
  /** Letters that any name which fits must hold. */
  starts: string[];
  alphabet: number;
  /** It runs over a comma, as only a whole name may. */
  parted: boolean;
}

export function spellingOf(keys: string[]): Spelling {
  const words = keys.filter((key) => !SOFT.has(key));
  const starts = words.map(startOf);
  return { words, letters: words.join(""), starts, alphabet: alphabetOf(starts.join("")), parted: keys.includes(",") };
}

/** How typed words fit a name, in any order and however they are run together. Each must be in it. */
export function fitOf(spelling: Spelling, name: Name): Fit | undefined {
  return spelling.alphabet & ~name.alphabet ? undefined : closerFit(spelling, name);
}

function closerFit(spelling: Spelling, name: Name): Fit | undefined {
  if (spelling.letters === name.letters) return { untyped: [] };
  const held = !spelling.parted && spelling.starts.every((start) => name.letters.includes(start));
  const fit = held ? alignment(spelling.words, name.words) : undefined;
  const initials = spelling.words.length === 1 && name.initials.includes(spelling.letters);
  return fit ?? (initials ? { untyped: [], initials } : undefined);
}

function alignment(typed: string[], words: string[]): Fit | undefined {
  const untyped = new Set(words.keys());
  const take = (fits: (word: string, place: number) => boolean) => {
    const place = words.findIndex((word, place) => untyped.has(place) && fits(word, place));
    return untyped.delete(place) ? place : undefined;
  };
  let shortened = false;
  for (let at = 0; at < typed.length; at++) {
    const key = typed[at];
    if (take((word) => word === key + typed[at + 1]) !== undefined) at++;
    else if (take((word) => word === key) === undefined) {
      const first = take((word, place) => word + words[place + 1] === key);
      if (first !== undefined) untyped.delete(first + 1);
      else if (take((word) => shortens(key, word)) !== undefined) shortened = true;
      else return undefined;
    }
  }
  return { untyped: [...untyped], shortened };
}

/** The things with the least rank, which is compared figure by figure. */
export function leastBy<Thing>(things: Thing[], rankOf: (thing: Thing) => (number | boolean | undefined)[]): Thing[] {
  const ranks = things.map((thing) => rankOf(thing).map((figure) => Number(figure ?? 0)));
  const gap = (a: number[], b: number[]) => a.map((figure, place) => figure - b[place]).find(Boolean) ?? 0;
  const [least] = ranks.toSorted(gap);
  return things.filter((_, place) => gap(ranks[place], least) === 0);
}
