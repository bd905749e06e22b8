import { describe, expect, it } from "vitest";
import { equipUnit, fight, modelsNeeded, optimise, typedUnit } from "../../src/index.ts";

const unit = "empire-of-man/state-troops";
const RATS = { unit: "skaven/giant-rats", models: 10 };
const asked = { unit: { unit }, against: [RATS], stance: "charging" };
const winsOf = (input) =>
  fight({ attacker: [input], defender: [RATS], charge: { by: "attacker", distance: 6 } }, { endOnly: true }).end
    .attacker.wins;

describe("what to buy", () => {
  it("finds what trying every build by hand finds, and says that it tried them all", () => {
    const subsets = (items) => items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
    const builds = [10, 11, 12]
      .flatMap((models) => Array.from({ length: models - 4 }, (_, wider) => ({ unit, models, width: 5 + wider })))
      .flatMap((input) =>
        [[], ["Halberds"], ["Thrusting spears"], ["Shields"]].map((options) => ({ ...input, options })),
      )
      .flatMap((input) => subsets(["champion", "standard", "musician"]).map((command) => ({ ...input, command })))
      .map((input) => ({ points: equipUnit(input).points, input }))
      .filter(({ points }) => points <= 60)
      .map(({ points, input }) => ({ points, wins: winsOf(input) }));
    const advice = optimise({ ...asked, points: 60 });
    expect(advice.exhaustive).toBe(true);
    for (const limit of [50, 55, 60]) {
      const most = Math.max(...builds.filter(({ points }) => points <= limit).map(({ wins }) => wins));
      expect(advice.best.findLast(({ points }) => points <= limit).wins).toBeCloseTo(most, 2);
    }
  });

  it("says when it ran out of effort, and lists only legal builds that gain on the cheaper ones", () => {
    const { best, exhaustive } = optimise({
      unit: { unit: "empire-of-man/captain-of-the-empire" },
      against: [RATS],
      points: 150,
      effort: 300,
      turns: 1,
    });
    expect(exhaustive).toBe(false);
    expect(best.length).toBeGreaterThan(2);
    for (const [place, { input, points, wins }] of best.entries()) {
      expect(equipUnit(input)).toMatchObject({ points, assumed: [] });
      expect(points).toBeLessThanOrEqual(150);
      expect(wins).toBeGreaterThan(best[place - 1]?.wins ?? 0);
    }
  });

  it("keeps the mount, the weapon and the size that were typed", () => {
    const against = [RATS];
    const lords = optimise({
      unit: typedUnit("chaos lord on dragon with halberd"),
      against,
      points: 600,
      effort: 60,
      turns: 1,
    }).best;
    for (const { input } of lords) expect(input).toMatchObject({ mount: "Chaos Dragon", weapon: "halberd" });
    const troops = optimise({ ...asked, unit: typedUnit("12 state troops"), points: 200, effort: 30, turns: 1 }).best;
    expect(troops.length).toBeGreaterThan(1);
    expect(new Set(troops.map(({ models }) => models))).toEqual(new Set([12]));
  });

  it("tries every width, however wide", () => {
    const zombies = { unit: "vampire-counts/zombies", models: 40, width: 20 };
    const given = { unit, models: 20 };
    const widths = Array.from({ length: 16 }, (_, more) => 5 + more);
    const charge = { by: "attacker", distance: 6 };
    const wins = widths.map(
      (width) => fight({ attacker: [{ ...given, width }], defender: [zombies], charge, rounds: 2 }).end.attacker.wins,
    );
    const advice = optimise({ unit: given, against: [zombies], stance: "charging", turns: 1, points: 100 });
    // Each free option doubles the builds.
    expect([advice.exhaustive, advice.tried % widths.length]).toEqual([true, 0]);
    expect(advice.best[0].wins).toBeCloseTo(Math.max(...wins), 3);
  });

  it("buys a wizard his Levels before any weapon, and no armour", { timeout: 60_000 }, () => {
    const { best, measure } = optimise({ unit: typedUnit("archmage"), points: 260, effort: 36 });
    expect(measure).toBe("worth");
    expect(best.at(-1).choices).toContain("Level 4 Wizard");
    expect(best.at(-1).worthFrom.spells).toBeGreaterThan(best[0].worthFrom.spells);
    for (const { choices, input } of best) {
      expect(equipUnit(input).armour).toBe(7);
      if (!choices.includes("Level 4 Wizard")) expect(choices.join()).not.toMatch(/Sword|Blade/);
    }
  });

  it("counts what a cannon does to a monster's rider, and buys no great weapon beside a magic one", {
    timeout: 60_000,
  }, () => {
    const against = [typedUnit("great cannon"), typedUnit("6 ironguts"), typedUnit("war hydra")];
    const lord = typedUnit("chaos lord on dragon with ogre blade");
    const { best } = optimise({ unit: lord, against, points: 620, effort: 24 });
    expect(best[0].worthFrom.shotAt).toBeLessThan(0);
    expect(best.at(-1).worthFrom.shotAt).toBeGreaterThan(best[0].worthFrom.shotAt);
    for (const { choices } of best) expect(choices.join()).not.toMatch(/Great weapon|Halberd|Flail|Lance/);
  });

  it("refuses a limit below the smallest unit, naming its cost", () => {
    expect(() => optimise({ ...asked, points: 40 })).toThrow("points: expected at least 50");
  });
});

describe("how many models", () => {
  it("gives the first size that wins so often", () => {
    const chance = winsOf({ unit, models: 10, width: 5 }) / 2 + 0.5;
    const { needed } = modelsNeeded({ ...asked, unit: { unit, width: 5 }, chance });
    expect(winsOf(needed.input)).toBeGreaterThan(chance - 1e-3);
    expect(winsOf({ unit, models: needed.models - 1, width: 5 })).toBeLessThan(chance + 1e-3);
  });

  it("gives none where no size within the limit will do", () => {
    const found = modelsNeeded({
      ...asked,
      against: [{ unit: "high-elf-realms/prince", mount: "Star Dragon" }],
      points: 60,
    });
    expect(found.needed).toBeUndefined();
    expect(found.sizes.map(({ models }) => models)).toEqual([10, 11, 12]);
  });
});
