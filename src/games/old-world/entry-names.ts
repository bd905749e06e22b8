import { BOOKS } from "./rules/index.ts";

/** The name of every entry, in the books' order. The page's catalogue borrows them, so that each is fetched once. */
export const entryNames = (): string[] =>
  BOOKS.flatMap(({ rules = [], weapons = [], items = [], spells = [] }) =>
    [...rules, ...weapons, ...items, ...spells].map(({ name }) => name),
  );
