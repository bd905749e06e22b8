import { cacheByJson } from "../../../util/cache.ts";
import { type Job, jobsOf, startThread, type Thread } from "../../worker/client.ts";

export const jobs = jobsOf<typeof import("./jobs.ts")>("game");

let thread: Thread | undefined;

/** Odds have a worker of their own, so that a long fight never holds up the score. Its answers are kept. */
function apart<Args extends unknown[], Answer>({ at }: Job<Args, Answer>): Job<Args, Answer> {
  const cached = cacheByJson<Promise<Answer>>();
  const run = (...args: Args) =>
    cached(args, () => {
      thread ??= startThread();
      return thread.run({ ...at, args }) as Promise<Answer>;
    });
  return Object.assign(run, { at });
}

export const odds = {
  /** Loads the rules before the first tap needs them. */
  warmUp: apart(jobs.checked),
  charge: apart(jobs.charge),
  combat: apart(jobs.combat),
  volley: apart(jobs.volley),
  spells: apart(jobs.spells),
};
