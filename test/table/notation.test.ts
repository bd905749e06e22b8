import { describe, expect, it } from "vitest";
import { charge, fight, table } from "../../src/index.ts";
import { men } from "../ranged/units.ts";

const twoRates = men(10, { profile: { M: "4/10", BS: undefined } });
const board = (ruleset, unit) => ({ ruleset, units: [{ ...unit, side: 0, at: [10, 10] }] });

describe("another game's notation", () => {
  it.each(["old-world", "old-world-simple", "sixth-edition"])(
    "is refused in a fight and on the table: %s",
    (ruleset) => {
      expect(() => fight({ ruleset, attacker: [twoRates], defender: [men(10)] })).toThrow(/profile\.M.*"4\/10"/);
      expect(() => table(board(ruleset, twoRates))).toThrow(/units\[0\]\.profile\.M.*"4\/10"/);
    },
  );

  it("is refused in a charge", () => {
    expect(() => charge({ unit: twoRates, distance: 6 })).toThrow(/profile\.M.*"4\/10"/);
  });

  it("serves in its own game", () => {
    expect(() => table(board("battleaxe", twoRates))).not.toThrow();
  });
});

it("the table refuses a field that the game lacks", () => {
  expect(() => table(board("old-world", men(10, { rend: 1 })))).toThrow(/units\[0\]\.rend.*no such field/);
});
