import { describe, expect, test } from "vitest";
import { charge, diceTest, engage, equipUnit, fight, mobility } from "../../src/index.ts";
import { hero, knights, men, monster } from "./units.ts";

describe("tests", () => {
  test.each([
    [{}, 36, [6, 10, 15, 21, 26, 30, 33]],
    [{ reroll: true }, 1296, [396, 620, 855, 1071, 1196, 1260, 1287]],
    [{ coldBlooded: true }, 216, [77, 113, 147, 174, 193, 205, 212]],
  ])("Leadership 4 to 10 with %j", (more, ways, passes) => {
    expect(passes.map((_, place) => diceTest({ leadership: place + 4, ...more }).passes * ways)).toEqual(
      passes.map((times) => expect.closeTo(times, 9)),
    );
  });

  test("characteristics and rallying", () => {
    expect([0, 4, 9].map((characteristic) => diceTest({ characteristic }).passes)).toEqual([0, 4 / 6, 5 / 6]);
    expect([0.5, 0.49, 0.24].map((left) => diceTest({ leadership: 7, left }).passes * 36)).toEqual(
      [21, 15, 1].map((times) => expect.closeTo(times, 9)),
    );
    expect(() => diceTest({})).toThrow(/either/);
  });
});

describe("the charge roll", () => {
  const reach = (more, movement = 4) =>
    [2, 3, 4, 5, 6, 7, 8, 9, 10].map((n) =>
      Math.round(216 * charge({ movement: 4, distance: movement + n, ...more }).success),
    );

  test("the higher die", () => expect(reach({})).toEqual([210, 192, 162, 120, 66, 0, 0, 0, 0]));
  test("the lower die, at -1 Movement", () =>
    expect(reach({ terrain: "difficult" }, 3)).toEqual([150, 96, 54, 24, 6, 0, 0, 0, 0]));
  test("Swiftstride, as far as may be declared", () =>
    expect(reach({ swiftstride: true })).toEqual([216, 215, 211, 202, 186, 161, 125, 90, 0]));

  test("Swiftstride runs on after a unit that flees", () => {
    // From M + 8, a flight of 2, 3 or 4 inches takes a roll of 10, 11 or 12.
    expect(charge({ movement: 4, distance: 12, swiftstride: true }).catches).toBeCloseTo(
      (58 + 2 * 31 + 3 * 11) / 216 / 36,
      12,
    );
  });

  test("part of an inch, a Warband, wings and random movement", () => {
    expect(charge({ movement: 4, distance: 8.1 }).success).toBeCloseTo(120 / 216, 12);
    expect(charge({ unit: men(10, { rules: ["Warband"] }), distance: 10 }).success).toBeCloseTo(1 - (25 / 36) ** 2, 12);
    expect(
      charge({ unit: monster(50, { rules: ["Fly (9)"] }), distance: 15, terrain: "dangerous" }).success,
    ).toBeCloseTo(11 / 36, 12);
    expect(charge({ unit: men(1, { profile: { M: "2D6" } }), distance: 8 }).success).toBeCloseTo(15 / 36, 12);
  });

  test("Fear, Terror, Stupidity and Impetuous", () => {
    const fearsome = (models) => men(models, { rules: ["Fear"] });
    expect(charge({ unit: men(10), target: fearsome(11), distance: 5 }).declares).toBeCloseTo(21 / 36, 12);
    expect(charge({ unit: men(10), target: fearsome(10), distance: 5 }).declares).toBe(1);
    const terrible = monster(50, { rules: ["Terror"] });
    expect(charge({ unit: terrible, target: men(10), distance: 5 }).terrifies).toBeCloseTo(15 / 36, 12);
    expect(charge({ unit: terrible, target: fearsome(1), distance: 5 }).terrifies).toBe(0);
    expect(charge({ unit: men(5, { rules: ["Stupidity"] }), distance: 5 }).arrives).toBeCloseTo(21 / 36, 12);
    expect(charge({ unit: men(5, { rules: ["Impetuous"] }), distance: 5 }).compelled).toBeCloseTo(15 / 36, 12);
  });

  test("what a unit can do on a board", () => {
    const unit = mobility(equipUnit(men(10, { rules: ["Skirmishers", "Move Through Cover"], command: ["musician"] })));
    expect(unit).toMatchObject({ movement: 4, vision: 360, marchesNearEnemy: expect.closeTo(26 / 36, 12) });
    expect(unit.crossing("dangerous")).toMatchObject({ movement: 4, hurt: 1 / 36 });
    expect(unit.chargeChance(10, "difficult")).toBeCloseTo(1 / 36, 12);
  });
});

describe("the engagement", () => {
  const gunners = men(10, { missile: "handgun", points: 80, rules: ["Close Order"] });
  const meet = (more = {}, attacker = knights(), defender = gunners) =>
    engage({ attacker: [attacker], defender: [defender], distance: 14, ...more });

  test("holding is the charge roll and then the fight", () => {
    const { end } = fight({ attacker: [knights()], defender: [gunners], charge: { by: "attacker", distance: 14 } });
    const { outcomes, victoryPoints } = meet({ reaction: "hold" });
    expect(outcomes["fell-short"]).toBeCloseTo(55 / 216, 12);
    expect(outcomes["attacker-wins"]).toBeCloseTo((161 / 216) * end.attacker.wins, 5);
    expect(victoryPoints?.defender).toBeCloseTo((161 / 216) * (end.units[1].victoryPoints ?? 0), 3);
  });

  test("every reaction's outcomes add up, and the best gives up least", () => {
    const { reactions, best, neglected } = meet(
      { terrain: "dangerous", distance: 9 },
      knights({ characters: [hero({ points: 50, profile: { M: 7 } })] }),
    );
    for (const { outcomes } of reactions) expect(Object.values(outcomes).reduce((a, b) => a + b)).toBeCloseTo(1, 5);
    expect(neglected).toBeLessThan(1e-6);
    const net = reactions.map(({ victoryPoints }) => (victoryPoints?.attacker ?? 0) - (victoryPoints?.defender ?? 0));
    expect(reactions[net.indexOf(Math.max(...net))].reaction).toBe(best);
  });

  test("reactions need their rules and their distance", () => {
    const open = (...args: Parameters<typeof meet>) => meet(...args).reactions.map(({ reaction }) => reaction);
    expect(open()).toEqual(["hold", "stand-and-shoot", "flee"]);
    expect(open({ distance: 6 })).toEqual(["hold", "flee"]);
    expect(open({ arc: "flank" })).toEqual(["hold", "flee"]);
    expect(open({ distance: 6 }, knights(), men(5, { missile: "pistol", rules: ["Frenzy"] }))).toEqual([
      "hold",
      "stand-and-shoot",
    ]);
    expect(open({}, knights(), knights({ rules: ["Counter Charge"] }))).toContain("counter-charge");
    expect(() => meet({ reaction: "counter-charge" })).toThrow(/reaction: .*hold, stand-and-shoot, flee/);
  });

  test("a Counter Charge closes the gap by D3+1", () => {
    const { contact } = meet({ reaction: "counter-charge" }, knights(), knights({ rules: ["Counter Charge"] }));
    expect(contact).toBeCloseTo((202 + 211 + 215) / 3 / 216, 12);
  });

  test("a Fear test that was passed is not taken again in the first round", () => {
    const ghouls = men(20, { rules: ["Fear", "Immune to Psychology"] });
    const calm = { ...ghouls, rules: ["Immune to Psychology"] };
    const [feared, plain] = [ghouls, calm].map(
      (defender) => meet({ distance: 5, rounds: 1 }, men(10), defender).outcomes,
    );
    expect(feared["no-charge"]).toBeCloseTo(15 / 36, 12);
    expect(feared["attacker-wins"]).toBeCloseTo((21 / 36) * plain["attacker-wins"], 5);
  });

  test("a charge that is too long is not made", () => expect(meet({ distance: 17 }).outcomes["no-charge"]).toBe(1));
});
