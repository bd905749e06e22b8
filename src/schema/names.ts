import { distance } from "fastest-levenshtein";
import { remembering } from "../util/cache.ts";

/** The id for a name: `"Knight’s Vow"` is `knights-vow`. Case, accents and punctuation never matter. */
export const slug = remembering((name): string => {
  // Most names are plain, and the patterns for all alphabets are slow to prepare.
  if (/^[a-z\d]+(?:[ -][a-z\d]+)*$/i.test(name)) return name.toLowerCase().replaceAll(" ", "-");
  return name
    .normalize("NFKD")
    .replace(/[\p{M}'’‘`´]/gu, "")
    .toLowerCase()
    .replace(/&/g, " and ")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
});

/** A rule as the book spells it, taken apart: `"Impact Hits (D6+1)"` has id `impact-hits` and value `D6+1`. */
export function readRuleName(text: string): { id: string; name: string; value?: string } {
  const open = text.indexOf("(");
  const name = (open < 0 ? text : text.slice(0, open)).trim();
  const value = open < 0 ? "" : text.slice(open + 1).replace(/\)\s*$/, "");
  return { id: slug(name), name, value: value.trim() || undefined };
}

/** The share of a typed name's letters that may be wrong. */
const MOST_WRONG = 0.45;
const MOST_COMPARED = 60;

/** The slips between what was typed and the likest stretch of a name, and a little for the rest of that name. */
function slips(typed: string, name: string): number {
  const whole = distance(typed, name);
  let least = whole;
  for (let from = 0; from < name.length; from = name.indexOf("-", from) + 1 || name.length) {
    for (const length of [typed.length - 1, typed.length, typed.length + 1])
      least = Math.min(least, distance(typed, name.slice(from, from + length)) + 0.5);
  }
  return least + whole / 1000;
}

/** The names most like a mistyped one, best first. */
export function nearest(typed: string, names: Iterable<string>, most = 3): string[] {
  const wanted = slug(typed.slice(0, MOST_COMPARED));
  const near = [...new Set(names)]
    .map((name) => ({ name, slips: slips(wanted, slug(name.slice(0, 2 * MOST_COMPARED))) }))
    .filter(({ slips }) => wanted !== "" && Math.floor(slips) <= Math.round(MOST_WRONG * wanted.length))
    .sort((a, b) => a.slips - b.slips)
    .slice(0, most);
  // Beside a close match, a far one is only noise.
  return near.filter(({ slips }) => slips < 2 * near[0].slips + 2).map(({ name }) => name);
}

/** A sentence to end an error with, or nothing when no name is near. */
export function didYouMean(typed: string, names: Iterable<string>): string {
  const near = nearest(typed, names);
  return near.length > 0 ? ` Did you mean ${near.map((name) => `"${name}"`).join(" or ")}?` : "";
}
