import { describe, expect, it } from "vitest";
import { charge, shoot } from "../../src/index.ts";
import { dress, HERO, TROOPS } from "./ledger-probes.ts";

/** The chance of 7 or less on two dice. */
const LD_7 = 21 / 36;
const ledBy = (hero, troops) => dress(TROOPS, troops, { characters: [dress(HERO, hero)] });
const movement = (unit, more) => charge({ unit, distance: 8, ...more }).movement;

describe("army rules outside combat", () => {
  it.each([
    [{ items: ["Taskmaster's Scourge"] }, { "taskmasters-scourge": "lashes his unit on" }],
    [{ rules: ["My Will Be Done"] }, { "my-will-be-done": "movement" }],
  ])("add D3 Movement on a passed test: %j", (hero, assumptions) => {
    expect(movement(ledBy(hero), { assumptions })).toBeCloseTo(4 + LD_7 * 2, 9);
  });

  it("hasten Daemons of Nurgle, and no others, behind a Bilepiper", () => {
    const nurgle = { rules: ["Daemon of Nurgle"] };
    const piper = { ...nurgle, items: ["Sloppity Bilepiper"] };
    expect([movement(ledBy(piper, nurgle)), movement(ledBy(piper))]).toEqual([5, 4]);
  });

  it("leave the Drunken moving D6+2 one turn in six", () => {
    expect(movement(dress(TROOPS, { rules: ["Drunken"] }))).toBeCloseTo((5 / 6) * 4 + 5.5 / 6, 9);
  });

  it("slow the Aquatic only on dry ground", () => {
    const skinks = dress(TROOPS, { rules: ["Aquatic"] });
    expect(movement(skinks, { terrain: "difficult" })).toBe(3);
    expect(movement(skinks, { terrain: "difficult", assumptions: { aquatic: "the terrain is water" } })).toBe(4);
  });

  it("better an archer's rolls with the Horn of Isha", () => {
    const archer = dress(HERO, { missile: "longbow", rules: ["Horn of Isha"] });
    const { meanWoundsLost } = shoot({
      attacker: [archer],
      defender: [dress(TROOPS, { armour: 7, shield: false })],
      range: 10,
    });
    expect(meanWoundsLost).toBeCloseTo(LD_7 * (2 / 3) * (1 / 2) + (1 - LD_7) * (1 / 2) * (1 / 3), 9);
  });
});
