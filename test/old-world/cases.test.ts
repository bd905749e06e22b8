import { describe, expect, it } from "vitest";
import { fight } from "../../src/index.ts";
import cases from "./fixtures/cases.json" with { type: "json" };

/** Every figure of `expected` that `actual` misses by more than `within`, with its path. */
function misses(actual, expected, within, path = "") {
  if (typeof expected !== "number") {
    return Object.keys(expected).flatMap((key) => misses(actual?.[key], expected[key], within, `${path}.${key}`));
  }
  return Math.abs((actual ?? 0) - expected) <= within(path) ? [] : [`${path}: ${actual}, not ${expected}`];
}

describe.each(cases)("$name", ({ scenario, expected }) => {
  it("agrees with the worked answer when nothing is dropped", () => {
    const result = fight(scenario, { tolerance: 0 });
    expect(misses(result, expected, () => 1e-8)).toEqual([]);
    expect(result).toMatchObject({ method: "exact", neglected: 0, unmodelled: [] });
  });

  it("is out by no more than it says it neglected", () => {
    const result = fight(scenario);
    const wounds = Math.max(...result.end.units.map((unit) => unit.wounds));
    expect(result.neglected).toBeLessThanOrEqual(1e-6);
    expect(misses(result, expected, (path) => result.neglected * (path.includes("mean") ? wounds : 1) + 1e-8)).toEqual(
      [],
    );
  });

  it("is sampled by the same rules", () => {
    const { end } = fight(scenario, { method: "sampled" });
    // Four standard errors of 10,000 trials.
    expect(misses(end, expected.end, (path) => (path.includes("mean") ? 0.5 : 0.02))).toEqual([]);
  });
});
