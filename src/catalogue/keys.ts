import { slug } from "../schema/names.ts";

const ENDINGS: [RegExp, string][] = [
  [/men$/, "man"],
  [/([lr])ves$/, "$1f"],
  [/knives$/, "knife"],
  [/(..)(?:ies|ie)$/, "$1y"],
  [/(ss|ch|sh|ox)es$/, "$1"],
  [/([^s])s$/, "$1"],
  [/^armor$/, "armour"],
];

const singular = (word: string) => ENDINGS.reduce((text, [ending, to]) => text.replace(ending, to), word);

const MOST_REMEMBERED = 20_000;
const remembered = new Map<string, string>();

/** What a name is looked up by: case, punctuation, plurals, "the" and `{tags}` never matter. */
export function keyOf(name: string): string {
  let key = remembered.get(name);
  if (key === undefined) {
    const words = slug(name.replace(/\{[^{}]*\}/g, " ")).split("-");
    key = words
      .filter((word) => word !== "the")
      .map(singular)
      .join(" ");
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(name, key);
  }
  return key;
}

/** The names in a list such as `Hand weapons (claws, fangs), Shields`: commas within brackets do not part them. */
export const piecesOf = (text: string) =>
  text
    .split(/,(?![^()]*\))/)
    .map((piece) => piece.trim())
    .filter(Boolean);

export const withoutRemarks = (text: string) => text.replace(/ *\([^()]*\)/g, "").trim();
