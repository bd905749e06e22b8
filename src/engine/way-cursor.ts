import { MOST_PLACES, OverBudget } from "./budget.ts";
import type { SequenceBounds } from "./sequence-bounds.ts";
import { SequenceCursor } from "./sequence-cursor.ts";
import { type Transfer, transfersIn } from "./transfers.ts";

/**
 * Numbers the ways in which a sequence of attacks can go, and stands at any of them. A way's place is a bit field for
 * the Wounds on each tally and, above those, the points that the tallies do not show.
 */
export class WayCursor extends SequenceCursor {
  readonly shifts: number[] = [];
  readonly masks: number[] = [];
  /** The first `liveCount` are the tallies on which anything can fall. */
  readonly live: number[] = [];
  liveCount = 0;
  bonusShift = 0;
  /** The bonus field of a way with no such points. */
  noBonus = 0;
  places = 0;
  transfers: readonly Transfer[] = [];
  private place = 0;

  /** Lays out the places of the sequence that has just been begun. */
  fit({ most, bonus }: SequenceBounds): void {
    const { tallies } = this.sequence;
    let shift = 0;
    this.liveCount = this.place = 0;
    this.transfers = transfersIn(this.sequence);
    for (let tally = 0; tally < tallies.length; tally++) {
      let room = most[tally];
      for (const { from, into } of this.transfers) if (into === tally) room += most[from];
      const bits = 32 - Math.clz32(Math.min(room, this.pools[tallies[tally].pool].most));
      this.shifts[tally] = shift;
      this.masks[tally] = (1 << bits) - 1;
      if (bits > 0) this.live[this.liveCount++] = tally;
      shift += bits;
    }
    const places = shift > 30 ? Number.POSITIVE_INFINITY : (bonus[0] + bonus[1] + 1) * (1 << shift);
    if (places > MOST_PLACES) throw new OverBudget();
    this.places = places | 0;
    this.bonusShift = shift;
    this.noBonus = bonus[1];
  }

  at(place: number): this {
    const { live, liveCount, shifts, masks } = this;
    if (place === this.place) return this;
    for (let i = 0; i < liveCount; i++) {
      const tally = live[i];
      const more = ((place >> shifts[tally]) & masks[tally]) - this.lost[tally];
      if (more !== 0) this.add(tally, more);
    }
    this.place = place;
    return this;
  }

  /** A place with the Wounds of one tally counted in another. */
  transferred(place: number, { from, into }: Transfer): number {
    const { shifts, masks } = this;
    const lost = (place >> shifts[from]) & masks[from];
    return place + (lost << shifts[into]) - (lost << shifts[from]);
  }

  /** The bits of a place that hold the Wounds of some pools, themselves given as bits. */
  bitsOf(pools: number): number {
    const { tallies } = this.sequence;
    let bits = 0;
    for (let i = 0; i < this.liveCount; i++) {
      const tally = this.live[i];
      if (pools & (1 << tallies[tally].pool)) bits |= this.masks[tally] << this.shifts[tally];
    }
    return bits;
  }
}
