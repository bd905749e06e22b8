import type { Selection } from "./selection.ts";

/** The army books, the rulebook, Ravening Hordes, and the Annual and Chronicles that gathered the official additions. */
const BOOKS = /-AB$|^(BRB|RH|AN-02|CR-0\d|Chronicles|Warhammer Annual|Ogre Kingdoms)/;

/** Campaign and magazine entries that cite no publication, or cite the Chronicles that reprinted them. */
const UNOFFICIAL =
  /Lustria|Albion|^(Dark Emissary|Truthsayer|Fenbeasts|Xltep|Valten|Extra Goblin Hero)|\((WD#|CJ#|SoC|Flavour)/;

/** Cited from a magazine, but a standard choice of its army. */
const STANDARD = /^Giant$/;

/** Whether an entry is the army books' own, and no house, campaign or experimental one. */
export function isOfficial(entry: Selection): boolean {
  const { name, publication = "BRB" } = entry;
  const experimental = entry.categories.includes("Experimental rules") && entry.count === 0;
  return !experimental && !UNOFFICIAL.test(name) && (BOOKS.test(publication) || STANDARD.test(name));
}
