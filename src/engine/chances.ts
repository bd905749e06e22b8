import { atLeast, atMostUsual } from "./budget.ts";

/** Chances by place in a large table of which few places are used, with a list of those that are. */
export class Chances {
  at = new Float64Array(16_384);
  used = new Int32Array(16_384);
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

  /** Lists the places below `places` that were added to directly. */
  collect(places: number): void {
    const { at, used } = this;
    let count = 0;
    for (let place = 0; place < places; place++) if (at[place] !== 0) used[count++] = place;
    this.count = count;
  }

  take(place: number): number {
    const chance = this.at[place];
    this.at[place] = 0;
    return chance;
  }

  /** Empties it, and gives back the memory that only a huge fight needs. */
  release(): void {
    this.clear();
    this.at = atMostUsual(this.at);
    this.used = atMostUsual(this.used);
  }

  clear(): void {
    for (let i = 0; i < this.count; i++) this.at[this.used[i]] = 0;
    this.count = 0;
  }
}
