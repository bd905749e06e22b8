import { atLeast } from "./budget.ts";
import { MAGNITUDES } from "./magnitude.ts";

/** How many numbers `fields` holds for each tally, of which there is at most one for each bit of a way's place. */
export const FIELDS = 5;

/** The entries of every casualty table of a fight, end to end. */
export class Cells {
  chances = new Float64Array(4096);
  /** The chance of this entry and all after it in its table, with what was dropped. */
  tails = new Float64Array(4096);
  /** The change in wound index, and in side 0's lead. */
  offsets = new Int32Array(4096);
  leads = new Int32Array(4096);
  /** Side 0's Wounds lost in the low half, side 1's in the high. */
  losses = new Int32Array(4096);
  count = 0;
  /** For sorting a table by magnitude, and for what a Wound on each tally does to a cell. */
  readonly buckets = new Int32Array(MAGNITUDES + 1);
  readonly fields = new Int32Array(FIELDS * 32);

  /** Makes room for some more, and gives the place of the first. */
  claim(more: number): number {
    const start = this.count;
    this.count += more;
    if (this.count > this.chances.length) {
      this.chances = atLeast(this.chances, this.count);
      this.tails = atLeast(this.tails, this.count);
      this.offsets = atLeast(this.offsets, this.count);
      this.leads = atLeast(this.leads, this.count);
      this.losses = atLeast(this.losses, this.count);
    }
    return start;
  }
}

/** Every way in which a sequence of attacks can go from some Wounds: a run of cells, the likeliest first. */
export class CasualtyTable {
  readonly id: number;
  start = 0;
  end = 0;
  /** The chance of the ways too unlikely to be listed; more than 1 until it is worked out. */
  dropped = 1.5;
  /** No way moves side 0's lead outside these. */
  leastLead = 0;
  mostLead = 0;
  /** The chance that it is struck in this round with no challenge beside it, while that is being added up. */
  weight = 0;

  constructor(id: number) {
    this.id = id;
  }

  /** The first cell from which the rest come to no more than `most`. */
  cut({ tails }: Cells, most: number): number {
    let low = this.start;
    let high = this.end;
    if (low < high && tails[high - 1] > most) return high;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tails[middle] <= most) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The chance of all that is left out by stopping at a cell. */
  beyond({ tails }: Cells, cut: number): number {
    return cut < this.end ? tails[cut] : this.dropped;
  }
}
