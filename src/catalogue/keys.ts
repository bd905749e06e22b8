import { slug } from "../schema/names.ts";
import { remembering } from "../util/cache.ts";

const ENDINGS: [RegExp, string][] = [
  [/men$/, "man"],
  [/([lr])ves$/, "$1f"],
  [/knives$/, "knife"],
  [/(..)(?:ies|ie)$/, "$1y"],
  [/(ss|ch|sh|ox)es$/, "$1"],
  [/([^s])s$/, "$1"],
  [/^armor$/, "armour"],
];

/** Each word is in many names. */
const singular = remembering((word) => ENDINGS.reduce((text, [ending, to]) => text.replace(ending, to), word));

/** What a name is looked up by: case, punctuation, plurals, "the" and `{tags}` never matter. */
export const keyOf = remembering((name) =>
  slug(name.replace(/\{[^{}]*\}/g, " "))
    .split("-")
    .filter((word) => word !== "the")
    .map(singular)
    .join(" "),
);

/** The names in a list such as `Hand weapons (claws, fangs), Shields`: commas within brackets do not part them. */
export const piecesOf = (text: string) =>
  text
    .split(/,(?![^()]*\))/)
    .map((piece) => piece.trim())
    .filter(Boolean);

export const withoutRemarks = (text: string) => text.replace(/ *\([^()]*\)/g, "").trim();
