import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { describe, expect, test } from "vitest";
import realFights from "../../bench/fights/from-real-lists.json" with { type: "json" };
import { units } from "../../src/index.ts";
import { solveFight } from "../../src/odds/fight.ts";
import { musterFight } from "../../src/odds/muster.ts";
import { generateScenario as generateClassic } from "../roller/classic/generate.ts";
import { figuresOf } from "../roller/compare.ts";
import { generateScenario } from "../roller/old-world/generate.ts";
import { generateCrowded, KINDS } from "../roller/old-world/generate-crowded.ts";

// For a longer search: MERGING_SEEDS=200 npx vitest run test/odds/merging
const SEEDS = Array.from({ length: Number(process.env.MERGING_SEEDS ?? 12) }, (_, seed) => seed);

const small = (unit) => (unit.models > 4 ? { ...unit, models: 4, width: 2, woundsLost: undefined } : unit);

/** The figures that differ by more than both answers together have neglected. */
function changedByMerging(scenario, rounds = 3) {
  const [attacker, defender] = [scenario.attacker.map(small), scenario.defender.map(small)];
  const { game, fight } = musterFight({ challenge: false, ...scenario, attacker, defender, rounds });
  const [merged, apart] = [true, false].map((merging) =>
    solveFight(game, fight, { merging, tolerance: 1e-9, explain: false }),
  );
  expect([merged.method, apart.method]).toEqual(["exact", "exact"]);
  const [own, other] = [figuresOf(merged), figuresOf(apart)];
  return [...own].filter(([path, figure]) => !(Math.abs(figure - (other.get(path) ?? 0)) < 1e-6)).map(([path]) => path);
}

describe("merging states changes no result", () => {
  test.each(SEEDS)("of a generated fight, seed %i", (seed) => {
    expect(changedByMerging(generateScenario(seed))).toEqual([]);
    for (const game of ["sixth-edition", "battleaxe"] as const)
      expect(changedByMerging(generateClassic(game, seed), 2)).toEqual([]);
  });

  test("of Trolls who regenerate after one of their two enemies has gone", () => {
    const attacker = [
      { unit: "orcs-and-goblins/goblins", models: 1 },
      { unit: "dwarfs/hammerers", models: 4, arc: "flank", rules: ["Unbreakable"] },
    ];
    expect(
      changedByMerging({
        ruleset: "sixth-edition",
        attacker,
        defender: [{ unit: "orcs-and-goblins/trolls", models: 2 }],
      }),
    ).toEqual([]);
  });

  test.each(SEEDS)("of a fight from real lists, in which only some of a unit have a rule, number %i", (seed) => {
    const scenario = realFights[(10 + 7 * seed) % realFights.length];
    const oneHero = (unit) => ({ ...unit, characters: unit.characters?.slice(0, 1) });
    const [attacker, defender] = [scenario.attacker, scenario.defender].map(([unit]) => [oneHero(unit)]);
    expect(changedByMerging({ ...scenario, attacker, defender }, 2)).toEqual([]);
  });

  test.each(Object.keys(KINDS))("of a fight with %s", (kind) => {
    expect(changedByMerging(generateCrowded(kind, 0), 2)).toEqual([]);
  });

  test.each(["old-world", "sixth-edition"] as const)("between units of the %s catalogue", (ruleset) => {
    const all = units("", { ruleset }).filter((unit) => !unit.incomplete);
    const generator = xoroshiro128plus(1);
    const any = () => [{ unit: all[uniformInt(generator, 0, all.length - 1)].id }];
    for (const _ of [...SEEDS, ...SEEDS]) {
      const scenario = { ruleset, charge: { by: "attacker", distance: 6 }, attacker: any(), defender: any() };
      expect(changedByMerging(scenario), JSON.stringify(scenario)).toEqual([]);
    }
  });
});
