import { describe, expect, it } from "vitest";
import { unit } from "./muster.ts";

const profile = { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
const foot = { troop: "regular-infantry", profile, base: [25, 25] };

describe("a written-out unit", () => {
  it("is one model with a hand weapon, no armour and no price", () => {
    expect(unit(foot)).toMatchObject({ models: 1, width: 1, armour: 7, weapons: ["hand-weapon"], assumed: [] });
    expect(unit(foot).points).toBeUndefined();
  });

  it("stands as wide as a rank needs", () => {
    expect([3, 20].map((models) => unit({ ...foot, models }).width)).toEqual([3, 5]);
    expect(unit({ ...foot, troop: "swarm", models: 4 }).width).toBe(4);
  });

  it("says so when its base is assumed", () => {
    expect(unit({ ...foot, base: undefined }).assumed).toEqual([expect.stringContaining("25 × 25")]);
  });

  it("is refused by the field that it lacks", () => {
    expect(() => unit({ profile })).toThrow(/^troop: /);
    expect(() => unit({ ...foot, profile: { ...profile, T: undefined } })).toThrow(/^profile\.T: /);
    expect(() => unit({ ...foot, characters: [{ troop: "swarm" }] })).toThrow(/^characters\[0\]\.profile: /);
  });

  it("takes Movement and the Strength of its impact from its mount", () => {
    const rider = unit({ ...foot, profile: { ...profile, M: undefined }, mount: { M: 8, WS: 3, S: 4, I: 3, A: 1 } });
    expect(rider).toMatchObject({ profile: { M: 8 }, impactStrength: 4, parts: [{ role: "mount", count: 1 }] });
  });

  it("keeps its troop type on a catalogue mount", () => {
    const rider = unit({ ...foot, base: undefined, mount: "Chaos Steed" });
    expect(rider).toMatchObject({ troop: "regular-infantry", base: [30, 60], barding: true, profile: { M: 7 } });
  });

  it("gives its champion one more Attack unless his profile says otherwise", () => {
    expect(unit({ ...foot, command: ["champion"] }).champion.profile.A).toBe(2);
    expect(unit({ ...foot, champion: { profile: { A: 1, WS: 5 } } }).champion.profile).toMatchObject({ A: 1, WS: 5 });
  });
});
