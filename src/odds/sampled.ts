import type { CompiledFight, FightStart } from "../combat/compiled-fight.ts";
import { type Unfinished, unbegun } from "../engine/chain.ts";
import { Sampler } from "../engine/sampler.ts";
import type { Result } from "../schema/result.ts";
import { clamp } from "../util/clamp.ts";
import { sumOf } from "../util/collections.ts";
import type { Recorder } from "./recorder.ts";

export interface Sampling {
  rounds: number;
  seed: number;
  trials: number;
  /** Whether the user has asked for that many. */
  asked: boolean;
}

/** So few trials would leave the later rounds' figures ragged, however little they weigh. */
const FEWEST_TRIALS = 100;
const PILOT = 100;
/** A compiled fight that has kept this much is made anew, so that memory does not grow with the trials. */
const MOST_KEPT = 200_000;
/** The most that a sample may work out anew, unless the user asks for more trials; and the fewest that it then has. */
const MOST_WORK = 400_000;
const FEWEST_IN_A_CROWD = 2000;

/**
 * Finishes by sampling what the exact solver has left. An error in a part of the fight shrinks with that part's chance,
 * so fewer trials give the precision that `trials` would for the whole.
 */
export function sampleRest(
  fight: CompiledFight,
  rest: Unfinished,
  recorder: Recorder,
  neglected: number,
  sampling: Sampling,
): Result {
  const share = sumOf(rest.chances, (chance) => chance);
  const trials = Math.max(FEWEST_TRIALS, Math.ceil(sampling.trials * share ** 2));
  const exact = recorder.endings;
  new Sampler(fight, sampling.rounds, sampling.seed).finish(rest, trials, recorder);
  return asSampled(recorder, neglected, sampling, (ending, chance) =>
    interval((chance - exact[ending]) / share, trials).map((bound) => exact[ending] + share * bound),
  );
}

/** Samples a whole fight. `begin` compiles it afresh. */
export function sampleWhole(begun: Begun, begin: () => Begun, recorder: Recorder, sampling: Sampling): Result {
  const { rounds, seed } = sampling;
  const trials = sampling.asked ? sampling.trials : affordable(begun, sampling);
  let { fight, start } = begun;
  const sampler = new Sampler(fight, rounds, seed);
  for (let done = 0, since = 0; done < trials; done += sampler.batch) {
    // The first is never let go, so another is not worth making for the last few trials.
    if (hasKeptTooMuch(fight) && trials - done > done - since) {
      since = done;
      recorder.firstRound?.addUp();
      ({ fight, start } = begin());
    }
    const batch = Math.min(sampler.batch, trials - done);
    sampler.finish(unbegun(fight, start.states), batch, recorder, batch / trials);
  }
  return asSampled(recorder, 0, { ...sampling, trials }, (_, chance) => interval(chance, trials));
}

const keptBy = (fight: CompiledFight) => fight.size() * fight.pools.length;
export const hasKeptTooMuch = (fight: CompiledFight): boolean => keptBy(fight) > MOST_KEPT;

/** In a great crowd almost every trial meets something new, and takes a hundred times as long. A short pilot shows it. */
function affordable({ fight, start }: Begun, { rounds, seed, trials }: Sampling): number {
  if (trials <= FEWEST_IN_A_CROWD) return trials;
  const pilot = new Sampler(fight, rounds, seed);
  pilot.finish(unbegun(fight, start.states), PILOT, {});
  const before = keptBy(fight);
  pilot.finish(unbegun(fight, start.states), PILOT, {});
  return clamp(Math.round(MOST_WORK / (keptBy(fight) - before)) * PILOT, FEWEST_IN_A_CROWD, trials);
}

export interface Begun {
  fight: CompiledFight;
  start: FightStart;
}

type Ending = keyof Recorder["endings"];

function asSampled(
  recorder: Recorder,
  neglected: number,
  { seed, trials }: Sampling,
  around: (ending: Ending, chance: number) => number[],
): Result {
  const bounds = (ending: Ending): [number, number] => {
    const chance = recorder.endings[ending];
    const [low, high] = around(ending, chance);
    return [clamp(low, 0, chance), Math.min(1, Math.max(chance, high))];
  };
  const intervals = {
    attackerWins: bounds("attackerWins"),
    defenderWins: bounds("defenderWins"),
    bothDestroyed: bounds("bothDestroyed"),
    ongoing: bounds("ongoing"),
  };
  return { ...recorder.result(neglected), method: "sampled", seed, trials, intervals };
}

/** Wilson's 95% interval, which stays honest near 0 and 1. */
function interval(chance: number, trials: number): number[] {
  const spread = 1.96 ** 2 / trials;
  const middle = (chance + spread / 2) / (1 + spread);
  const half = Math.sqrt(Math.max(0, spread * chance * (1 - chance)) + spread ** 2 / 4) / (1 + spread);
  return [middle - half, middle + half];
}
