import { describe, expect, test } from "vitest";
import { cast, fight } from "../../src/index.ts";
import { hero, men } from "./units.ts";

describe("casting", () => {
  test.each([
    [7, 2, 317, 0.5905, 0.5056, 0.4159],
    [9, 1, 185, 0.3908, 0.3561, 0.3135],
    [9, 4, 257, 0.5475, 0.5039, 0.4505],
    [11, 3, 125, 0.2822, 0.2727, 0.2582],
  ])("a value of %i at Level %i", (value, level, times, fated, low, high) => {
    expect(cast({ value, level })).toMatchObject({
      cast: expect.closeTo(times / 432, 12),
      miscast: expect.closeTo(1 / 36, 12),
    });
    const against = [{ fated: true }, { dispelLevel: 2 }, { dispelLevel: 3 }];
    expect(against.map((dispel) => cast({ value, level, ...dispel }).takesEffect)).toEqual(
      [fated, low, high].map((chance) => expect.closeTo(chance, 4)),
    );
  });

  test("exactly", () => expect(cast({ value: 9, level: 4, dispelLevel: 4 }).takesEffect).toBeCloseTo(9341 / 20736, 12));

  test("a Bound spell has no miscast and no perfect invocation", () => {
    expect(cast({ value: 8, power: 1 })).toMatchObject({ cast: expect.closeTo(21 / 36, 12), miscast: 0, perfect: 0 });
    expect(cast({ value: 14, power: 2, fated: true }).takesEffect).toBeCloseTo((1 / 36) * (35 / 36), 12);
    const ring = cast({ spell: "Fireball", caster: hero({ items: ["Ruby Ring of Ruin"] }) });
    expect(ring.cast).toBeCloseTo(21 / 36, 12);
  });

  test("Magic Resistance lowers the roll of spells that target the unit, and of no others", () => {
    const target = men(10, { rules: ["Magic Resistance (-2)"] });
    expect(cast({ spell: "Fireball", level: 4, target }).cast).toBeCloseTo((15 + 15 / 36) / 36, 12);
    expect(cast({ spell: "Pillar of Fire", level: 4, target }).cast).toBeCloseTo(257 / 432, 12);
  });

  test("a numbered spell is drawn once in six for each Level, and a signature always", () => {
    expect(cast({ spell: "Fireball", level: 2 }).draw).toBeCloseTo(1 / 3, 12);
    expect(cast({ spell: "Hammerhand", level: 1 }).draw).toBe(1);
  });

  test("refusals", () => {
    expect(() => cast({ spell: "Firebal", level: 1 })).toThrow(/spell: .*"Fireball"/);
    expect(() => cast({ value: 7, caster: hero({ wizard: 2, armour: 5 }) })).toThrow(/caster: .*armour/);
    expect(() => cast({ spell: "Fireball", level: 1, range: 25 })).toThrow(/range: .*24/);
  });
});

describe("damage", () => {
  test("a Fireball", () => {
    const result = cast({ spell: "Fireball", level: 3, target: men(20) });
    expect(result.meanWoundsIfCast).toBeCloseTo(7 * (2 / 3), 12);
    expect(result.meanWoundsLost).toBeCloseTo((317 / 432) * 7 * (2 / 3), 12);
  });

  test.each([
    ["Doombolt", (2 + 14 / 2) / 2],
    ["Mind Razor", (21 / 36) * 2 * (1 / 2) + (15 / 36) * 5 * (2 / 3)],
    ["Devolve", (5 * 1 + 4 * 2 + 3 * 3 + 2 * 4 + 5) / 36],
    ["Black Horror", 3.5 / 2],
    ["Durthu's Wrath", 5 * (1 / 2) * 2 * (2 / 3)],
  ])("%s", (spell, wounds) =>
    expect(cast({ spell, level: 4, target: men(20) }).meanWoundsIfCast).toBeCloseTo(wounds, 10),
  );
});

describe("in a fight", () => {
  // Nobody can flee or die out, so each round's mean shows what was in force.
  const sturdy = (more = {}) => men(1, { profile: { W: 20 }, rules: ["Unbreakable"], ...more });
  const losses = (spells, by: "attacker" | "defender" = "attacker") =>
    fight({ attacker: [sturdy()], defender: [sturdy({ spells })], charge: { by, distance: 1 }, rounds: 4 }).rounds.map(
      (round) => Number((round.defender.meanWoundsLost * 12).toFixed(3)),
    );

  test("a hex lasts until its caster's next turn", () => {
    expect(losses([])).toEqual([3, 3, 3, 3]);
    expect(losses(["Word of Pain"])).toEqual([4, 4, 3, 3]);
    expect(losses(["Word of Pain"], "defender")).toEqual([4, 3, 3, 3]);
  });

  test("so does an enchantment, unless it ends with the turn or remains in play", () => {
    expect(losses(["Oaken Shield"])).toEqual([2, 3, 3, 3]);
    expect(losses(["Oaken Shield"], "defender")).toEqual([2, 2, 3, 3]);
    expect(losses(["Shield of Saphery"], "defender")).toEqual([2, 3, 3, 3]);
    expect(losses(["Fleshy Abundance"])).toEqual([2, 2, 2, 2]);
  });

  test("a chance, a roll and a higher casting value", () => {
    expect(losses([{ name: "Word of Pain", chance: 0.25 }])).toEqual([3.25, 3.25, 3, 3]);
    expect(losses(["Itchy Nuisance"])[1]).toBeCloseTo((4 + 5 + 5) / 3, 2);
    expect(losses(["Toothcracker (10+)"])[0]).toBe(1);
    const { spells, takesEffect, greater = 0 } = cast({ spell: "Toothcracker", level: 2, fated: true });
    expect(losses(spells)[0]).toBeCloseTo(3 - takesEffect - greater, 2);
  });

  test("an assailment is cast each round, by the wizard alone", () => {
    const unit = men(5, { spells: [{ name: "Hammerhand", chance: 0.5 }], profile: { A: 0 }, rules: ["Unbreakable"] });
    const wizard = hero({ wizard: 1, profile: { A: 0, I: 10 } });
    const foe = sturdy({ profile: { W: 30, A: 0 } });
    const { rounds } = fight({ attacker: [{ ...unit, characters: [wizard] }], defender: [foe], rounds: 2 });
    for (const round of rounds) expect(round.defender.meanWoundsLost).toBeCloseTo(0.5 * 4 * (2 / 3), 4);
  });

  test("a misspelt spell is refused", () => {
    expect(() => losses(["Word of Pian"])).toThrow(/defender\[0\].spells\[0\]: .*"Word of Pain"/);
  });
});
