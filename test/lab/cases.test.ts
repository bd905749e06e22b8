import { expect, test } from "vitest";
import { efficiency, readUnitFile } from "../../src/index.ts";
import expected from "./fixtures/lab-efficiency.json" with { type: "json" };
import { SIMPLE as ruleset, UNIT_FILE } from "./units.ts";

test("the simplified ruleset gives the worked efficiency table", () => {
  const { units, leftOff } = efficiency({ ruleset, units: readUnitFile(UNIT_FILE, { ruleset }) });
  expect(leftOff).toEqual([]);
  expect(units).toHaveLength(expected.length);
  expected.forEach(({ id, role, ...figures }, place) => {
    expect(units[place]).toMatchObject({ id, role });
    for (const [name, value] of Object.entries(figures))
      expect(units[place][name], `${id} ${name}`).toBeCloseTo(value, 6);
  });
});
