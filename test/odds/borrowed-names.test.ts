import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { entryNames } from "../../src/games/old-world/entry-names.ts";
import { borrowing, fromColumns, toColumns, withBorrowed } from "../../src/util/columns.ts";

test("a catalogue that borrows its names from the rules reads back as it was", async () => {
  const catalogue = JSON.parse(await readFile("data/old-world/catalogue.json", "utf8"));
  const shipped = JSON.stringify(borrowing(toColumns(catalogue), entryNames()));
  expect(shipped).not.toContain('"Ogre Blade"');
  expect(JSON.stringify(fromColumns(withBorrowed(JSON.parse(shipped), entryNames())))).toBe(JSON.stringify(catalogue));
});
