import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { efficiency, readUnitFile } from "../../src/index.ts";
import expected from "./fixtures/lab-efficiency.json" with { type: "json" };

const ruleset = "old-world-simple";
const text = readFileSync(new URL("fixtures/lab-units.csv", import.meta.url), "utf8");

test("the simplified ruleset gives the worked efficiency table", () => {
  const { units, leftOff } = efficiency({ ruleset, units: readUnitFile(text, { ruleset }) });
  expect(leftOff).toEqual([]);
  expect(units).toHaveLength(expected.length);
  expected.forEach(({ id, role, ...figures }, place) => {
    expect(units[place]).toMatchObject({ id, role });
    for (const [name, value] of Object.entries(figures))
      expect(units[place][name], `${id} ${name}`).toBeCloseTo(value, 6);
  });
});
