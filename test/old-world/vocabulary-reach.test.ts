import { describe, expect, it } from "vitest";
import { cast, fight } from "../../src/index.ts";

const PROFILE = { M: 4, WS: 3, S: 3, T: 3, W: 20, I: 3, A: 1, Ld: 7 };
const model = (name, more = {}, profile = {}) => ({
  name,
  troop: "regular-infantry",
  profile: { ...PROFILE, ...profile },
  ...more,
});
const run = (attacker, defender, more = {}) => fight({ rounds: 1, attacker, defender, ...more }, { tolerance: 0 });

describe("what falls on one enemy", () => {
  const pincer = (more, profile) =>
    ["front", "rear"].map((arc) => model(arc, { arc, rules: ["Unbreakable"], ...more }, profile));

  it("spares the second unit from the nets", () => {
    const { rounds } = run(pincer(), [model("Goblin", { rules: ["Netters"] }, { A: 0 })]);
    // An entangled attack wounds on 5+, and a free one on 4+.
    expect(rounds[0].defender.meanWoundsLost).toBeCloseTo((5 / 6) * (1 / 6) + (1 / 6) * (1 / 4) + 1 / 4, 12);
  });

  it("is named where a Giant could fall on either", () => {
    const giant = [model("Giant", { rules: ["Timmm-berrr!"] })];
    expect(run(pincer(), giant).unmodelled).toEqual(["Timmm-berrr!"]);
    expect(run([model("Foe")], giant).unmodelled).toEqual([]);
  });
});

describe("a choice is listed only where it can matter", () => {
  const listed = ({ assumptions }) => assumptions.filter(({ choices }) => choices).map(({ id }) => id);
  const shaman = model("Shaman", { rules: ["Mob Rule", "Abominable Attacks"], wizard: 1 });

  it("in its own phase", () => {
    expect(listed(run([shaman], [model("Foe")]))).toEqual(["abominable-attacks"]);
    expect(listed(cast({ value: 7, caster: shaman }))).toContain("mob-rule");
    expect(listed(cast({ value: 7, caster: shaman }))).not.toContain("abominable-attacks");
  });

  it("on a model that meets its condition", () => {
    const herd = (...rules) => listed(run([model("Centigor", { rules })], [model("Foe")]));
    expect(herd("Drunken")).toEqual([]);
    expect(herd("Drunken", "Father of Beasts")).toEqual(["drunken"]);
  });
});
