import type { Book } from "../../common/classic/vocabulary/effect.ts";

/** The rules, weapons, items and spells of the army books. */
export const ARMY_BOOKS: readonly Book[] = [];
