import Fuse from "fuse.js/basic";

/** The id for a name: `"Knight’s Vow"` is `knights-vow`. Case, accents and punctuation never matter. */
export function slug(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}'’‘`´]/gu, "")
    .toLowerCase()
    .replace(/&/g, " and ")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** A rule as the book spells it, taken apart: `"Impact Hits (D6+1)"` has id `impact-hits` and value `D6+1`. */
export function readRuleName(text: string): { id: string; name: string; value?: string } {
  const open = text.indexOf("(");
  const name = (open < 0 ? text : text.slice(0, open)).trim();
  const value = open < 0 ? "" : text.slice(open + 1).replace(/\)\s*$/, "");
  return { id: slug(name), name, value: value.trim() || undefined };
}

/** The names most like a mistyped one, best first. */
export function nearest(typed: string, names: Iterable<string>, most = 3): string[] {
  const fuse = new Fuse([...new Set(names)], { threshold: 0.45, ignoreLocation: true, ignoreDiacritics: true });
  return fuse.search(typed.slice(0, 60), { limit: most }).map((match) => match.item);
}

/** A sentence to end an error with, or nothing when no name is near. */
export function didYouMean(typed: string, names: Iterable<string>): string {
  const near = nearest(typed, names);
  return near.length > 0 ? ` Did you mean ${near.map((name) => `"${name}"`).join(" or ")}?` : "";
}
