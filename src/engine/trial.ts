import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type { Weighted } from "../dice/weighted.ts";
import type { LineUp } from "./chain.ts";

/** One sampled fight. It has dice of its own, so it goes the same way whichever others are fought beside it. */
export class Trial {
  readonly wounds: Int32Array;
  /** In the round being fought: its line-up, side 0's lead from the blows, and each side's Wounds lost. */
  lineUp!: LineUp;
  lead = 0;
  readonly lost = [0, 0];
  private readonly generator: RandomGenerator;

  constructor(wounds: Int32Array, seeds: RandomGenerator) {
    this.wounds = wounds.slice();
    this.generator = xoroshiro128plusFromState([seeds.next(), seeds.next(), seeds.next(), seeds.next()]);
  }

  random(): number {
    return fraction(this.generator);
  }

  pick<Item extends Pick<Weighted<unknown>, "chance">>(items: readonly Item[]): Item {
    const last = items.length - 1;
    let place = 0;
    if (last > 0)
      for (let rest = this.random(); place < last && rest >= items[place].chance; ) rest -= items[place++].chance;
    return items[place];
  }
}

/** From 0 up to 1. */
export const fraction = (generator: RandomGenerator): number => (generator.next() >>> 0) / 2 ** 32;

/** Trials by what they share. */
export class TrialGroups<Key> extends Map<Key, Trial[]> {
  add(key: Key, trial: Trial): void {
    if (!this.get(key)?.push(trial)) this.set(key, [trial]);
  }
}
