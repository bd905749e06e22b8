import { atLeast } from "./budget.ts";
import type { ChanceMap } from "./chance-map.ts";
import { countByMagnitude, MAGNITUDES, magnitude } from "./magnitude.ts";

/** The most of what a round may drop that goes on whole states. */
const FOR_STATES = 0.4;

/** The states that a round is fought from, as entries of a ChanceMap. It is reused from round to round. */
export class Fighting {
  /** The first `count` have some chance. They are in order, likeliest first, as the tables made for those serve the rest. */
  entries = new Int32Array(256);
  count = 0;
  /** After `prune`: how many are worth following, the chance of the others, and what each of those followed may drop. */
  likely = 0;
  dropped = 0.5;
  spare = 0.5;
  /** The same entries in the map's own order. */
  unsorted = new Int32Array(256);
  private readonly buckets = new Int32Array(MAGNITUDES + 1);

  gather({ chances, size }: ChanceMap): void {
    this.unsorted = atLeast(this.unsorted, size);
    this.entries = atLeast(this.entries, size);
    const { buckets, unsorted, entries } = this;
    let count = 0;
    for (let entry = 0; entry < size; entry++) if (chances[entry] > 0) unsorted[count++] = entry;
    countByMagnitude(chances, unsorted, count, buckets);
    for (let i = 0; i < count; i++) entries[buckets[magnitude(chances[unsorted[i]])]++] = unsorted[i];
    this.count = count;
  }

  /** Shares out the chance that a round may drop. The least likely states are dropped whole. */
  prune({ chances }: ChanceMap, allowed: number): void {
    const { entries } = this;
    let likely = this.count;
    let dropped = 0;
    while (likely > 0 && dropped + chances[entries[likely - 1]] <= allowed * FOR_STATES)
      dropped += chances[entries[--likely]];
    this.likely = likely;
    this.dropped = dropped;
    this.spare = (allowed - dropped) / Math.max(1, likely);
  }
}
