import { describe, expect, test } from "vitest";
import { fight } from "../../src/index.ts";
import cases from "../old-world/fixtures/cases.json" with { type: "json" };
import { disagreements, figuresOf } from "./compare.ts";
import { TROOPS, WEAPONS } from "./old-world/charts.ts";
import { rollFights } from "./old-world/fight.ts";
import { generateScenario, RULES } from "./old-world/generate.ts";

// For a longer search: ROLLER_FIGHTS=2000 ROLLER_TRIALS=20000 npx vitest run test/roller
const FIGHTS = Number(process.env.ROLLER_FIGHTS ?? 52);
const TRIALS = Number(process.env.ROLLER_TRIALS ?? 2000);

const generated = (count: number) => Array.from({ length: count }, (_, seed) => generateScenario(seed));
const solveInFull = (scenario) => fight(scenario, { tolerance: 0, explain: false });
const wounds = ([{ models, profile }]) => models * profile.W;
/** Long enough for pursuits and what they carry over, and small enough to solve quickly with nothing dropped. */
const SHORT_FIGHTS = generated(FIGHTS)
  .filter(({ attacker, defender }) => wounds(attacker) * wounds(defender) <= 120)
  .map((scenario) => ({ ...scenario, rounds: 3 }));

describe("the dice roller", () => {
  test.each(cases)("agrees with the worked answer to $name", ({ scenario, expected }) => {
    expect(disagreements(expected, rollFights(scenario, TRIALS, 1), expected.rounds.length)).toEqual([]);
  });

  test("notices one pip of armour", () => {
    const [{ scenario, expected }] = cases;
    const changed = { ...scenario, attacker: [{ ...scenario.attacker[0], armour: 6 }] };
    expect(disagreements(expected, rollFights(changed, TRIALS, 1))).not.toEqual([]);
  });
});

describe("on generated fights", () => {
  test("every troop type, weapon and rule turns up", () => {
    const units = generated(FIGHTS).flatMap(({ attacker, defender }) => [...attacker, ...defender]);
    const seen = units.flatMap(({ troop, weapon, rules = [] }) => [troop, weapon, ...rules]);
    expect(seen).toEqual(expect.arrayContaining([...Object.keys(TROOPS), ...Object.keys(WEAPONS), ...RULES.flat()]));
  });

  test.each(generated(FIGHTS).map((scenario, seed) => ({ scenario, seed })))(
    "the solver agrees with the dice, seed $seed",
    ({ scenario, seed }) => {
      const result = fight(scenario, { explain: false });
      expect(result.unmodelled).toEqual([]);
      expect(disagreements(result, rollFights(scenario, TRIALS, seed)), JSON.stringify(scenario)).toEqual([]);
    },
  );

  test("chances add up", () => {
    expect(SHORT_FIGHTS.length).toBeGreaterThan(15);
    const sum = (chances: number[]) => chances.reduce((total, chance) => total + chance, 0);
    for (const scenario of SHORT_FIGHTS) {
      const { rounds, end } = solveInFull(scenario);
      const addsUp = (chances: number[], total: number) =>
        expect(sum(chances), JSON.stringify(scenario)).toBeCloseTo(total, 10);
      addsUp([end.attacker.wins, end.defender.wins, end.bothDestroyed, end.ongoing], 1);
      for (const [side, enemy] of [
        [end.attacker, end.defender],
        [end.defender, end.attacker],
      ]) {
        addsUp([side.destroyed, side.runDown, side.fled, side.withdrew], enemy.wins);
      }
      for (const { reached, draw, attacker, defender } of rounds) {
        addsUp([attacker.wins, draw, defender.wins], reached);
        addsUp(attacker.woundsLost, reached);
        addsUp(defender.woundsLost, reached);
      }
    }
  });

  test("swapping the sides of a frontal fight mirrors the result", () => {
    const swap = (text: string) =>
      text.replace(/attacker|defender/g, (side) => (side === "attacker" ? "defender" : "attacker"));
    for (const written of SHORT_FIGHTS) {
      const text = JSON.stringify({ ...written, arc: "front" });
      const mirrored = figuresOf(solveInFull(JSON.parse(swap(text))));
      for (const [path, figure] of figuresOf(solveInFull(JSON.parse(text)))) {
        expect(mirrored.get(swap(path)) ?? 0, `${path} of ${text}`).toBeCloseTo(figure, 9);
      }
    }
  });

  test.each(["armour", "ward", "regeneration"])(
    "better %s never raises the Wounds taken in the first round",
    (save) => {
      for (const scenario of SHORT_FIGHTS) {
        const [defender] = scenario.defender;
        const taken = (value: number) =>
          solveInFull({ ...scenario, rounds: 1, defender: [{ ...defender, [save]: value }] }).rounds[0].defender
            .meanWoundsLost;
        const means = [7, 6, 5, 4, 3, 2].map(taken);
        for (let better = 1; better < means.length; better++) {
          expect(means[better], JSON.stringify(scenario)).toBeLessThanOrEqual(means[better - 1] + 1e-12);
        }
      }
    },
  );
});
