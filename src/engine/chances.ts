import { atLeast } from "./budget.ts";

/** Chances by place in a large table of which few places are used, with a list of those that are. */
export class Chances {
  at = new Float64Array(16_384);
  used = new Int32Array(4096);
  count = 0;

  /** Makes room for places below `places`, and for `more` of them to come into use. */
  reserve(places: number, more: number): void {
    if (places > this.at.length) this.at = atLeast(this.at, places);
    if (this.count + more > this.used.length) this.used = atLeast(this.used, this.count + more);
  }

  add(place: number, chance: number): void {
    if (this.at[place] === 0) {
      if (this.count === this.used.length) this.reserve(0, 1);
      this.used[this.count++] = place;
    }
    this.at[place] += chance;
  }

  take(place: number): number {
    const chance = this.at[place];
    this.at[place] = 0;
    return chance;
  }

  clear(): void {
    for (let i = 0; i < this.count; i++) this.at[this.used[i]] = 0;
    this.count = 0;
  }
}
