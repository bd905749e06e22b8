import type { Ranks } from "./attack-group.ts";
import { AttackSequence, type AttacksAt, isPair, type Source } from "./attack-sequence.ts";
import type { FirstRoundObserver } from "./chain.ts";
import { DamageDice } from "./damage-dice.ts";
import { onLastModel, type Pool } from "./pool.ts";
import type { WoundDistribution } from "./wound-distribution.ts";

const NO_ATTACKS = new AttackSequence([], []);

/** A sequence of attacks part-way through. The exact solver and the sampler both take their steps here. */
export class SequenceCursor {
  readonly pools: readonly Pool[];
  sequence = NO_ATTACKS;
  /** Wounds lost so far at each tally, or regained at one that heals. */
  readonly lost: number[] = [];
  /** Wounds in each pool at the start of the round, and now. */
  readonly before: number[] = [];
  readonly left: number[] = [];
  /** The chance, of the whole fight, that things stand so. */
  weight = 0.5;
  private ranks: readonly Ranks[] = [];
  private readonly pair: boolean;

  constructor(pools: readonly Pool[]) {
    this.pools = pools;
    this.pair = isPair(pools);
  }

  begin(sequence: AttackSequence, ranks: readonly Ranks[], wounds: Int32Array): void {
    this.sequence = sequence;
    this.ranks = ranks;
    for (let pool = 0; pool < wounds.length; pool++) this.left[pool] = this.before[pool] = wounds[pool];
    for (let tally = 0; tally < sequence.tallies.length; tally++) this.lost[tally] = 0;
  }

  /** Adds Wounds to a tally. */
  add(tally: number, more: number): void {
    const { pool, heals } = this.sequence.tallies[tally];
    this.left[pool] += heals === undefined ? -more : more;
    this.lost[tally] += more;
  }

  /** Whether some attacks have anybody to fall on, as things stand. */
  canFall({ after, target: { pool, heals } }: AttacksAt): boolean {
    if (after >= 0 && this.left[after] > 0) return false;
    const empty = this.left[pool] === 0;
    return heals === undefined ? !empty : heals === "counter" || empty === (heals === "slain");
  }

  /** All that some attacks that `canFall` do, as things stand. An observer is shown each group, as having the cursor's `weight`. */
  damage(at: AttacksAt, observer: FirstRoundObserver | undefined): DamageDice {
    const { left } = this;
    let damage = DamageDice.none;
    const { groups, sources, target } = at;
    for (let i = 0; i < groups.length; i++) {
      const group = groups[i];
      const source = sources[i];
      if (source !== undefined && left[source.pool] === 0 && !group.posthumous) continue;
      if (group.after !== undefined && this.empties(group.after) < group.after.length) continue;
      if (group.until !== undefined && this.empties(group.until) > 0) continue;
      if (group.atWounded && this.exposed(target.pool) === this.pools[target.pool].perModel) continue;
      const attacks = group.madeBy(this.ranks[group.slot]);
      const lost = source === undefined ? 0 : this.sum(source.tallies);
      const fallen = source === undefined ? 0 : this.fallen(source, lost, attacks.places);
      observer?.attacked(group, this.weight * attacks.count(fallen, lost));
      const more = attacks.damage(fallen, lost);
      damage = damage === DamageDice.none ? more : damage.plus(more);
    }
    return damage;
  }

  /** Every way in which that damage can land now. Wounds past the target's own are for its `spill`. */
  distribution({ target, uses }: AttacksAt, damage: DamageDice): WoundDistribution {
    const { pool, spill, heals, overkill } = target;
    const left = this.left[pool];
    const exposed = this.exposed(pool);
    const usesLeft = uses < 0 ? 0 : this.left[this.sequence.tallies[uses].pool];
    if (heals !== undefined) return damage.on(exposed, this.healable(pool, heals === "counter"), usesLeft, 0, 0);
    if (left === 0) return DamageDice.none.on(1, 0, 0, 0, 0);
    if (spill !== undefined) return damage.on(exposed, left + this.left[spill.pool], usesLeft, 0, 0);
    // Where one pool faces one, its death ends the fight, and points scored after that count for nothing anyway.
    return damage.on(exposed, left, usesLeft, this.pair ? 0 : left, overkill);
  }

  private exposed(pool: number): number {
    return onLastModel(this.left[pool], this.pools[pool].perModel);
  }

  private healable(pool: number, isCounter: boolean): number {
    const { perModel, most } = this.pools[pool];
    const missing = most - this.left[pool];
    return isCounter ? missing : Math.min(missing, this.left[pool] === 0 ? perModel : perModel - this.exposed(pool));
  }

  private empties(pools: readonly number[]): number {
    let count = 0;
    for (let i = 0; i < pools.length; i++) if (this.left[pools[i]] === 0) count++;
    return count;
  }

  private sum(tallies: readonly number[]): number {
    let lost = 0;
    for (let i = 0; i < tallies.length; i++) lost += this.lost[tallies[i]];
    return lost;
  }

  /** Wounds from several arcs add up on one model, so each arc answers for the deaths that its own complete. */
  private fallen({ pool, earlier }: Source, lost: number, places: number): number {
    const { perModel } = this.pools[pool];
    let fallen = lost;
    if (perModel > 1 && lost > 0) {
      const hurt = perModel - onLastModel(this.before[pool], perModel) + this.sum(earlier);
      fallen = (((hurt + lost) / perModel) | 0) - ((hurt / perModel) | 0);
    }
    return places === 0 ? fallen : Math.max(fallen, places - (((this.left[pool] + perModel - 1) / perModel) | 0));
  }
}
