import type { Ranks } from "./attack-group.ts";
import type { AttackSequence, AttacksAt } from "./attack-sequence.ts";
import { onLastModel, type Pool } from "./pool.ts";

/** The most that a sequence of attacks can do from some Wounds. A hero whom no blow can reach is at no risk. */
export class SequenceBounds {
  /** The most Wounds that can fall on each tally. */
  readonly most: number[] = [];
  /** The most points for each side that its tallies do not show. */
  readonly bonus = [0, 0];
  private readonly pools: readonly Pool[];
  /** By pool: the most Wounds that it can lose, and how many more of them the blows depend on. */
  private readonly atRisk: number[];
  private readonly watched: number[];
  private readonly pending: number[] = [];

  constructor(pools: readonly Pool[]) {
    this.pools = pools;
    this.atRisk = pools.map(() => 0);
    this.watched = pools.map(() => 0);
  }

  measure(sequence: AttackSequence, ranks: readonly Ranks[], wounds: Int32Array): void {
    const { most, atRisk, watched, pending } = this;
    for (const pool of sequence.pools) atRisk[pool] = watched[pool] = 0;
    for (let tally = 0; tally < sequence.tallies.length; tally++) most[tally] = 0;
    this.bonus[0] = this.bonus[1] = 0;
    for (const step of sequence.steps) {
      for (let i = 0; i < step.length; i++) pending[i] = this.mostOf(step[i], sequence, ranks, wounds);
      for (let i = 0; i < step.length; i++) if (pending[i] > 0) this.risk(step[i], pending[i], sequence, wounds);
    }
  }

  /** After `measure`: Wounds that stand for all those from which the blows go the same way. */
  standIn(pool: number, wounds: number): number {
    const { perModel } = this.pools[pool];
    const depth = this.atRisk[pool] + this.watched[pool];
    if (perModel === 1) return Math.min(wounds, depth + 1);
    const safe = Math.ceil(depth / perModel) * perModel;
    return wounds > safe ? safe + onLastModel(wounds, perModel) : wounds;
  }

  /** After `measure`: whether a pool with so many Wounds is sure to keep some. */
  outlasts(pool: number, wounds: number): boolean {
    return this.atRisk[pool] < wounds;
  }

  /** After `measure`: whether anything depends on more than that a pool's model lives. */
  matters(pool: number): boolean {
    return this.atRisk[pool] + this.watched[pool] > 0;
  }

  private mostOf(at: AttacksAt, sequence: AttackSequence, ranks: readonly Ranks[], wounds: Int32Array): number {
    const { atRisk, watched, pools } = this;
    if (at.after >= 0 && this.outlasts(at.after, wounds[at.after])) return 0;
    const { pool, heals } = at.target;
    let most = 0;
    let made = false;
    for (const group of at.groups) {
      const { after, source } = group;
      if (after !== undefined && !this.canEmpty(after, wounds)) continue;
      const attacks = group.madeBy(ranks[group.slot]);
      made = true;
      most += attacks.most;
      this.bonus[1 - pools[pool].side] += attacks.mostBonus;
      if (source !== undefined && attacks.places > 0)
        watched[source.pool] = Math.max(watched[source.pool], attacks.places * pools[source.pool].perModel);
    }
    if (!made) return 0;
    // What can be regained depends on the very Wounds left.
    if (heals !== undefined) watched[pool] = pools[pool].most;
    if (at.uses >= 0) {
      const counter = sequence.tallies[at.uses].pool;
      atRisk[counter] = this.most[at.uses] = pools[counter].most;
    }
    return most;
  }

  private canEmpty(pools: readonly number[], wounds: Int32Array): boolean {
    for (let i = 0; i < pools.length; i++) if (this.outlasts(pools[i], wounds[pools[i]])) return false;
    return true;
  }

  private risk({ target, tally, spill, worth }: AttacksAt, most: number, sequence: AttackSequence, wounds: Int32Array) {
    const { atRisk, pools } = this;
    const { pool, heals, overkill } = target;
    const { side } = pools[pool];
    this.most[tally] += most;
    if (heals !== undefined) return;
    atRisk[pool] += most;
    // A part that scores nothing is counted in a tally that does, and so gives its points back.
    if (worth !== sequence.worths[tally]) this.bonus[side] += most;
    const excess = Math.min(most, atRisk[pool] - wounds[pool]);
    if (excess <= 0) return;
    this.bonus[1 - side] += Math.min(overkill, excess);
    if (spill < 0) return;
    this.most[spill] += excess;
    atRisk[sequence.tallies[spill].pool] += excess;
  }
}
