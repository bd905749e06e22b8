// Solves the fights that a charge can come to.
import type { Branch } from "../../games/ranged.ts";
import { unlessRefused } from "../../schema/errors.ts";
import type { Result } from "../../schema/result.ts";
import type { Fight } from "../../schema/scenario.ts";
import { DEFAULT_TOLERANCE, DEFAULT_TRIALS, type FightOptions, solveStarts } from "../fight.ts";
import type { Game } from "../games.ts";
import { familiesOf } from "./families.ts";

/** Branches that were solved together share a result, which is right for their sum and not for each. */
export type Results = ReadonlyMap<Branch, Result>;

/** For a whole reaction: its trials, the fewest for any part of it, and the chance of the fights that it may leave out. */
const USUAL = { trials: DEFAULT_TRIALS, fewest: 100, leftOut: DEFAULT_TOLERANCE / 2 };
const QUICK = { trials: 100, fewest: 1, leftOut: 0.01 };
/** Once any fight is sampled, one that is less likely than this is not worth solving exactly. */
const LEAST_EXACT = 0.01;

const whoArrives = ({ attacker }: Fight) =>
  attacker
    .flatMap((unit) => [unit, ...unit.characters])
    .map(({ name }) => name)
    .join();

/**
 * Solves each family of fights only as finely as its chance deserves. Of those between the same models, the likeliest
 * settles the challenge, and tells whether they are too large to solve exactly. `rough` says that some were sampled, or
 * that more was left out than an exact answer may.
 */
export function solveBranches(
  game: Game,
  reactions: readonly Branch[][],
  options: FightOptions,
): { results: Results; rough: boolean } {
  const quick = options.method === "quick";
  const effort = quick ? QUICK : USUAL;
  const { families, leftOut } = familiesOf(game, reactions, effort.leftOut);
  const spare = DEFAULT_TOLERANCE - Math.min(leftOut, USUAL.leftOut);
  const results = new Map<Branch, Result>();
  const firsts = new Map<string, Result>();
  let sampled = false;
  for (const { fight, weight, blends } of families) {
    const first = firsts.get(whoArrives(fight));
    const isLarge = first?.method === "sampled" || (sampled && (quick || weight < LEAST_EXACT));
    const method = isLarge ? "sampled" : options.method;
    const mayDrop = Math.min(0.01, spare / 2 + spare / 2 / families.length / weight);
    const starts = blends.map(({ losses, weight: own }) => ({
      charge: fight.charge,
      losses,
      trials: Math.max(effort.fewest, Math.ceil(effort.trials * own)),
    }));
    const solve = (challenge: Fight["challenge"]): Result[] =>
      solveStarts(game, { ...fight, challenge }, starts, { ...options, method, mayDrop });
    const settled = unlessRefused(() => solve(first?.challenge ?? fight.challenge));
    const solved = "none" in settled ? solve(quick ? false : fight.challenge) : settled;
    for (const [place, { branches }] of blends.entries())
      for (const branch of branches) results.set(branch, solved[place]);
    firsts.set(whoArrives(fight), first ?? solved[0]);
    sampled ||= solved.some((result) => result.method === "sampled");
  }
  return { results, rough: sampled || leftOut > USUAL.leftOut };
}
