import { type Contest, mostOf, type SideIndex, type Watcher } from "./contest.ts";
import { cells, type Exchange } from "./exchange.ts";
import { crumbling } from "./verdicts.ts";

/** Each side's spread of Wounds lost in the round being fought. */
export class Spreads {
  private readonly first: Float64Array;
  private readonly second: Float64Array;
  /** The exchanges whose `uses` are still to be counted. */
  private readonly uncounted: Exchange[] = [];

  constructor({ pools }: Contest) {
    // Twice over, as Wounds that are regained can be lost again.
    const wounds = pools.reduce((sum, pool) => sum + 2 * mostOf(pool), 1);
    this.first = new Float64Array(wounds);
    this.second = new Float64Array(wounds);
  }

  /** Where an exchange's losses are all there are, its states are added up first and it is read once. */
  use(exchange: Exchange, end: number, chance: number): void {
    if (exchange.reached === 0) this.uncounted.push(exchange);
    if (end > exchange.reached) exchange.reached = end;
    cells.uses[end - 1] += chance;
  }

  /** Counts an exchange's ways up to `end`, on top of a `loss` suffered elsewhere. */
  count(start: number, end: number, chance: number, loss: number): void {
    const { first, second } = this;
    const { chances, losses } = cells;
    for (let cell = start; cell < end; cell++) {
      const lost = loss + losses[cell];
      first[lost & 0xffff] += chance * chances[cell];
      second[lost >> 16] += chance * chances[cell];
    }
  }

  /** The same with what crumbles afterwards: `runs` holds its run in `crumbling` for each place that a way leads to. */
  countCrumbled(start: number, end: number, chance: number, loss: number, from: number, runs: Int32Array): void {
    const { first, second } = this;
    const { chances, offsets, losses } = cells;
    const { chances: shares, losses: further } = crumbling;
    for (let cell = start; cell < end; cell++) {
      const lost = loss + losses[cell];
      const both = chance * chances[cell];
      for (let way = runs[from + offsets[cell]]; shares[way] !== 0; way++) {
        const all = lost + further[way];
        first[all & 0xffff] += both * shares[way];
        second[all >> 16] += both * shares[way];
      }
    }
  }

  report(round: number, watcher: Watcher): void {
    const { first, second } = this;
    const { chances, losses, uses } = cells;
    for (const exchange of this.uncounted.splice(0)) {
      for (let cell = exchange.reached - 1, chance = 0, { start } = exchange; cell >= start; cell--) {
        chance += uses[cell];
        uses[cell] = 0;
        const both = chance * chances[cell];
        first[losses[cell] & 0xffff] += both;
        second[losses[cell] >> 16] += both;
      }
      exchange.reached = 0;
    }
    [first, second].forEach((spread, side) => {
      for (let lost = 0; lost < spread.length; lost++) {
        if (spread[lost] > 0) watcher.bled?.(round, side as SideIndex, lost, spread[lost]);
      }
      spread.fill(0);
    });
  }
}
