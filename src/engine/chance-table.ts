import { atLeast } from "./budget.ts";

/** Chances by place in a large table of which few places are used, with a list of those that are. */
export class ChanceTable {
  at = new Float64Array(4096);
  used = new Int32Array(4096);
  count = 0;

  /** Makes room for places below `places`. */
  reserve(places: number): void {
    if (places <= this.at.length) return;
    this.at = atLeast(this.at, places);
    this.used = atLeast(this.used, places);
  }

  /** A chance of 0 would list its place twice, so it is left out. */
  add(place: number, chance: number): void {
    const before = this.at[place];
    if (before === 0 && chance > 0) this.used[this.count++] = place;
    this.at[place] = before + chance;
  }

  clear(): void {
    for (let i = 0; i < this.count; i++) this.at[this.used[i]] = 0;
    this.count = 0;
  }
}
