import { once } from "../util/once.ts";
import type { AttackSequence } from "./attack-sequence.ts";

/** A tally whose Wounds may be counted in another, by their places, once the step `after` is taken. */
export interface Transfer {
  from: number;
  into: number;
  after: number;
}

/** Once a pool's models have struck, it no longer matters in which arc, or from whom, they took their Wounds. */
export const transfersIn = once(({ tallies, worths, steps }: AttackSequence): Transfer[] => {
  const transfers: Transfer[] = [];
  tallies.forEach(({ pool, heals }, from) => {
    const into = tallies.findIndex((other, at) => other.pool === pool && !other.heals && worths[at] === worths[from]);
    if (heals || into === from) return;
    const after = steps.findLastIndex((step) =>
      step.some(({ sources }) => sources.some((source) => source?.pool === pool)),
    );
    transfers.push({ from, into, after });
  });
  return transfers;
});
