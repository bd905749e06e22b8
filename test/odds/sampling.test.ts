import { describe, expect, test } from "vitest";
import { unbegun } from "../../src/engine/chain.ts";
import { ExactSolver } from "../../src/engine/exact.ts";
import { Sampler } from "../../src/engine/sampler.ts";
import { Workspace } from "../../src/engine/workspace.ts";
import { fight } from "../../src/index.ts";
import { musterFight } from "../../src/odds/muster.ts";
import { Recorder } from "../../src/odds/recorder.ts";
import { sampleRest } from "../../src/odds/sampled.ts";

const men = (name, more = {}) => ({
  name,
  troop: "regular-infantry",
  models: 20,
  width: 5,
  profile: { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8 },
  ...more,
});
const scenario = { attacker: [men("Spears", { armour: 5 })], defender: [men("Militia")] };

describe("a fight that outgrows the exact solver", () => {
  const exact = fight(scenario);

  function cutShort(seed: number) {
    const { game, fight: mustered } = musterFight(scenario);
    const compiled = game.ruleset.compile(mustered);
    const start = compiled.begin(undefined, false);
    const recorder = new Recorder(game, compiled, start, {});
    const solver = new ExactSolver(compiled, new Workspace(), { rounds: 12, tolerance: 1e-6 });
    const { neglected, unfinished } = solver.solve(start.states, recorder, 500_000);
    const result = sampleRest(compiled, unfinished, recorder, neglected, {
      rounds: 12,
      seed,
      trials: 1000,
      asked: true,
    });
    return { result, counted: unfinished.round };
  }

  test("keeps the rounds that were counted, and loses no chance", () => {
    const { result, counted } = cutShort(1);
    expect(counted).toBeGreaterThan(0);
    for (let round = 0; round < counted; round++)
      expect(result.rounds[round].draw).toBeCloseTo(exact.rounds[round].draw, 6);
    const { attacker, defender, bothDestroyed, ongoing } = result.end;
    expect(attacker.wins + defender.wins + bothDestroyed + ongoing + result.neglected).toBeCloseTo(1, 9);
    expect(result.method).toBe("sampled");
  });

  test("gives intervals that cover the exact chance, and are no wider than those of so many whole fights", () => {
    const intervals = Array.from({ length: 60 }, (_, seed) => cutShort(seed).result.intervals.attackerWins);
    const truth = exact.end.attacker.wins;
    expect(intervals.filter(([low, high]) => low <= truth && truth <= high).length).toBeGreaterThanOrEqual(53);
    for (const [low, high] of intervals) expect(high - low).toBeLessThan(1.96 / Math.sqrt(1000) + 0.001);
  });
});

test("a trial goes the same way whichever others are fought beside it", () => {
  const led = { ...scenario, attacker: [men("Spears", { characters: [men("Captain", { models: 1, width: 1 })] })] };
  function endings(batches: number[]) {
    const { game, fight: mustered } = musterFight(led);
    const compiled = game.ruleset.compile(mustered);
    const start = unbegun(compiled, compiled.begin(undefined, false).states);
    const sampler = new Sampler(compiled, 12, 1);
    const left: string[] = [];
    for (const trials of batches) sampler.finish(start, trials, { allEnded: (_, wounds) => left.push(wounds.join()) });
    return left.sort();
  }
  const together = endings([300]);
  expect(together).toHaveLength(300);
  expect(new Set(together).size).toBeGreaterThan(30);
  expect(endings([1, 99, 200])).toEqual(together);
});

describe("the spread of Victory Points", () => {
  const duellist = (A, points) =>
    men("Duellist", { models: 1, width: 1, points, rules: ["Unbreakable"], profile: { ...men("").profile, A } });

  test("of one blow that slays one time in four", () => {
    const { end } = fight({ rounds: 1, attacker: [duellist(1, 10)], defender: [duellist(0, 30)] }, { spread: true });
    // A model with no Attacks still has its Weapon Skill: 4+ to hit, and 4+ to wound.
    expect(end.victoryPoints).toEqual([
      { net: 0, chance: expect.closeTo(3 / 4, 12) },
      { net: 30, chance: expect.closeTo(1 / 4, 12) },
    ]);
  });

  test("has the mean of the units' own figures", () => {
    const priced = { attacker: [men("Spears", { points: 120 })], defender: [men("Militia", { points: 80 })] };
    const { victoryPoints, units } = fight(priced, { spread: true }).end;
    const mean = victoryPoints.reduce((sum, { net, chance }) => sum + net * chance, 0);
    expect(mean).toBeCloseTo(units[1].victoryPoints - units[0].victoryPoints, 6);
  });
});
