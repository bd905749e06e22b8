import * as z from "zod/mini";
import type { CompiledFight, CompileOptions } from "../combat/compiled-fight.ts";
import type { Weighted } from "../dice/weighted.ts";
import { ExactSolver, fitsSolver } from "../engine/exact.ts";
import { Workspace } from "../engine/workspace.ts";
import { check } from "../schema/check.ts";
import { measure, whole } from "../schema/fields.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Result } from "../schema/result.ts";
import type { Fight, Scenario } from "../schema/scenario.ts";
import { once } from "../util/once.ts";
import type { ChallengeTrials } from "./best-challenge.ts";
import { bestChallenge } from "./best-challenge.ts";
import { chosenIn, faultsIn } from "./chosen.ts";
import type { Game } from "./games.ts";
import { byOther, isReversed, mirrored } from "./mirror.ts";
import { musterFight } from "./muster.ts";
import { Recorder } from "./recorder.ts";
import { hasKeptTooMuch, sampleRest, sampleWhole } from "./sampled.ts";
import { unusedFields } from "./unused-fields.ts";

const optionsSchema = z.partial(
  z.strictObject({
    /** The most chance that may be dropped; 0 drops nothing. */
    tolerance: measure(0, 0.01),
    /** False leaves out the `explanation`. */
    explain: z.boolean(),
    /** True leaves out the `explanation` and the `rounds`, which is quickest. */
    endOnly: z.boolean(),
    /** True adds `end.victoryPoints`, the chance of each difference in Victory Points. */
    spread: z.boolean(),
    /** `sampled` never tries the exact solver. `quick` is exact only if that takes a moment, and else has few trials. */
    method: z.enum(["auto", "sampled", "quick"]),
    seed: whole(0, 2 ** 31 - 1),
    trials: whole(100, 10_000_000),
  }),
);

export type FightOptions = z.infer<typeof optionsSchema>;
export interface SolveOptions extends FightOptions, CompileOptions {
  /** The most for each close choice of challenge, in place of the method's own. */
  challengeTrials?: number;
  /** For a fight that is part of a larger answer: what it may drop, in place of the tolerance of the whole. */
  mayDrop?: number;
}

export const DEFAULT_TOLERANCE = 1e-6;
/** Enough for a 95% interval of one point either way on any chance. */
export const DEFAULT_TRIALS = 10_000;

interface Effort {
  /** Allowed to the exact solver, which is not tried if the Wounds can stand in more ways than `places`. */
  work: number;
  places?: number;
  trials: number;
  challenge: ChallengeTrials;
}

const USUAL: Effort = { work: 88e6, trials: DEFAULT_TRIALS, challenge: { first: 240, most: 900 } };
const QUICK: Effort = { work: 1.5e6, places: 1500, trials: 100, challenge: { first: 60, most: 0 } };
const LONG_WAIT = 15;
/** A start with losses stands for many fights, and is compared with one that has none. If that was exact, it gets more work. */
const WITH_LOSSES = 3;

/** The odds of a fight, to the finish. */
export function fight(scenario: Scenario, options: FightOptions = {}): Result {
  const settings = check(optionsSchema, options);
  const { game, fight: mustered } = musterFight(scenario);
  const result = solveFight(game, mustered, settings);
  result.assumptions.push(...unusedFields(scenario, ["range"], "a fight"));
  if (!result.explanation) return result;
  return { ...result, chosen: chosenIn(game, scenario, mustered, result.challenge), faults: faultsIn(mustered) };
}

/** For units that are complete already. A Unit that fights again is not compiled again, so grids should reuse theirs. */
export function solveFight(game: Game, mustered: Fight, options: SolveOptions = {}): Result {
  return solveCharges(game, mustered, [mustered.charge], options)[0];
}

/** One fight after each of several charges. Their later rounds are much alike, so they are solved on one set of tables. */
export function solveCharges(game: Game, fight: Fight, charges: Fight["charge"][], options: SolveOptions): Result[] {
  const starts = charges.map((charge) => ({ charge }));
  return solveStarts(game, fight, starts, options);
}

/** How a fight begins. `losses` are as for `CompiledFight.begin`, and `trials` stand in for those of the options. */
export interface Start {
  charge: Fight["charge"];
  losses?: readonly Weighted<Fight>[];
  trials?: number;
}

/** One fight from each of several starts. The challenge is chosen once for each charge, before any losses. */
export function solveStarts(game: Game, fight: Fight, starts: readonly Start[], options: SolveOptions): Result[] {
  if (starts.length === 0) return [];
  const { method = "auto", tolerance = DEFAULT_TOLERANCE, mayDrop = tolerance, seed = 1, merging } = options;
  const effort = method === "quick" ? QUICK : USUAL;
  const { challengeTrials: most = effort.challenge.most } = options;
  const compile = (challenge: Fight["challenge"]) =>
    game.ruleset.compile({ ...fight, charge: starts[0].charge, challenge }, { merging });
  let open = compile(fight.challenge);
  const rounds = Math.min(fight.rounds ?? LIMITS.rounds, open.rounds ?? LIMITS.rounds);
  let newest: { compiled: CompiledFight; solver: ExactSolver } | undefined;
  let mirror: CompiledFight | undefined;
  const choose = (charge: Fight["charge"]) => {
    if (effort === QUICK || !open.challenges(charge) || !isReversed(fight))
      return bestChallenge(open, charge, rounds, { ...effort.challenge, most });
    mirror ??= game.ruleset.compile(mirrored({ ...fight, charge: starts[0].charge }), { merging });
    return byOther(bestChallenge(mirror, byOther(charge), rounds, { ...effort.challenge, most }));
  };
  const chosen = new Map<Fight["charge"], ReturnType<typeof choose>>();
  let wasExact = false;
  return starts.map(({ charge, losses, trials = options.trials }) => {
    const sampling = { rounds, seed, trials: trials ?? effort.trials, asked: trials !== undefined };
    const challenge = fight.challenge ?? chosen.get(charge) ?? choose(charge);
    chosen.set(charge, challenge);
    // In a crowd, most of what is kept by now is for the challenges that were not chosen.
    if (hasKeptTooMuch(open)) open = compile(fight.challenge);
    if (mirror && hasKeptTooMuch(mirror)) mirror = undefined;
    const begin = (compiled: CompiledFight) => ({ fight: compiled, start: compiled.begin(charge, challenge, losses) });
    const begun = begin(open.serves(challenge) ? open : compile(challenge));
    const { fight: compiled, start } = begun;
    // A quick choice of challenge is a rough one, so no figure that follows from it is exact.
    const rough = effort === QUICK && fight.challenge === undefined && open.challenges(charge) !== undefined;
    if (method !== "sampled" && !rough && fitsSolver(compiled, effort.places)) {
      const work = effort.work * (effort === USUAL && isWorthAWait(compiled, tolerance) ? LONG_WAIT : 1);
      if (newest?.compiled !== compiled)
        newest = {
          compiled,
          solver: new ExactSolver(compiled, workspaceOf(game), { rounds, tolerance: mayDrop }),
        };
      const recorder = new Recorder(game, compiled, start, options);
      const allowed = losses && wasExact ? work * WITH_LOSSES : work;
      const { neglected, unfinished } = newest.solver.solve(start.states, recorder, allowed);
      wasExact = !unfinished;
      if (!unfinished) return recorder.result(neglected);
      if (unfinished.round > 0) return sampleRest(compiled, unfinished, recorder, neglected, sampling);
    }
    return sampleWhole(begun, () => begin(compile(challenge)), new Recorder(game, compiled, start, options), sampling);
  });
}

/** Sampling is for crowded fights: one against one, or a call for more than the usual precision, is worth a wait. */
function isWorthAWait({ units }: CompiledFight, tolerance: number): boolean {
  return (
    tolerance < DEFAULT_TOLERANCE || (units.length === 2 && units.every(({ unit }) => unit.characters.length === 0))
  );
}

const workspaces = once((_: Game) => ({ last: new Workspace() }));

/** Empty tables for one solver, which are those of the last. */
function workspaceOf(game: Game): Workspace {
  const kept = workspaces(game);
  kept.last = kept.last.renewed();
  return kept.last;
}
