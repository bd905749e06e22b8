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

/** Works something out from an object the first time that it is asked for. */
export function once<Of extends object, Value>(work: (of: Of) => Value): (of: Of) => Value {
  const known = new WeakMap<Of, Value>();
  return (of) => {
    const value = known.get(of) ?? work(of);
    known.set(of, value);
    return value;
  };
}

/** Values by key; each value goes under all of its keys. */
export function groupBy<Value>(values: Iterable<Value>, keys: (value: Value) => string[]): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    for (const key of new Set(keys(value))) {
      const group = groups.get(key);
      if (group) group.push(value);
      else groups.set(key, [value]);
    }
  }
  return groups;
}

/** The names in a list such as `Hand weapons (claws, fangs), Shields`: commas within brackets do not part them. */
export const piecesOf = (text: string) =>
  text
    .split(/,(?![^()]*\))/)
    .map((piece) => piece.trim())
    .filter(Boolean);

export const withoutRemarks = (text: string) => text.replace(/ *\([^()]*\)/g, "").trim();
