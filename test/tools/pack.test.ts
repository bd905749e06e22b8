import { expect, it } from "vitest";
import { oldWorldCatalogue } from "../../src/catalogue/old-world.ts";
import { unpack } from "../../src/catalogue/packed.ts";
import { pack } from "../../tools/catalogue/output.ts";

it("packs a catalogue smaller, and unpacks it as it was", () => {
  const text = JSON.stringify(pack(oldWorldCatalogue));
  expect(text.length).toBeLessThan(JSON.stringify(oldWorldCatalogue).length);
  expect(unpack(JSON.parse(text))).toEqual(oldWorldCatalogue);
});

it("refuses a file of another version", () => {
  expect(() => unpack({ ...pack(oldWorldCatalogue), version: 0 })).toThrow(/version 1/);
});
