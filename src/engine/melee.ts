import type { FirstRoundWatcher, Front, Pool, Strike } from "./contest.ts";
import type { Exchange } from "./exchange.ts";
import { Harm } from "./harm.ts";

/** The strikes of one step that fall on one front, with the place of each one's source among the melee's fronts. */
export interface Volley {
  front: number;
  strikes: Strike[];
  sources: number[];
}

/** Strikes that can affect one another, put in order. */
export class Melee {
  readonly strikes: readonly Strike[];
  readonly fronts: Front[] = [];
  /** The most Wounds that can fall on each front. */
  readonly most: number[] = [];
  readonly steps: Volley[][] = [];
  /** The pools that it strikes or looks at, and the most Wounds that can fall on each. */
  readonly pools: number[] = [];
  readonly poolMost: number[] = [];
  /** The exact solver's tables for this melee. */
  exchanges?: Map<number, Exchange>;

  constructor(strikes: readonly Strike[]) {
    this.strikes = strikes.toSorted((a, b) => a.step - b.step);
    let step = Number.NaN;
    for (const strike of this.strikes) {
      if (strike.step !== step) this.steps.push([]);
      step = strike.step;
      const front = this.place(strike.target, strike.most);
      const volleys = this.steps[this.steps.length - 1];
      let volley = volleys.find((other) => other.front === front);
      if (!volley) {
        volley = { front, strikes: [], sources: [] };
        volleys.push(volley);
      }
      volley.strikes.push(strike);
      volley.sources.push(strike.source ? this.place(strike.source, 0) : -1);
      if (strike.after) for (const pool of strike.after) this.expose(pool, 0);
    }
  }

  private place(front: Front, most: number): number {
    let place = this.fronts.indexOf(front);
    if (place < 0) {
      place = this.fronts.push(front) - 1;
      this.most.push(0);
    }
    this.most[place] += most;
    this.expose(front.pool, most);
    if (front.spill) this.place(front.spill, most);
    return place;
  }

  private expose(pool: number, most: number): void {
    let place = this.pools.indexOf(pool);
    if (place < 0) {
      place = this.pools.push(pool) - 1;
      this.poolMost.push(0);
    }
    this.poolMost[place] += most;
  }
}

/** A melee part-way through. The exact solver and the sampler both take their steps here. */
export class Fray {
  melee = new Melee([]);
  /** Wounds lost so far at each of the melee's fronts. */
  readonly lost: number[] = [];
  /** Wounds in each pool at the start of the round, and now. */
  readonly before: Int32Array;
  readonly left: Int32Array;
  readonly pools: readonly Pool[];

  constructor(pools: readonly Pool[]) {
    this.pools = pools;
    this.before = new Int32Array(pools.length);
    this.left = new Int32Array(pools.length);
  }

  begin(melee: Melee, wounds: Int32Array): void {
    this.melee = melee;
    for (let pool = 0; pool < wounds.length; pool++) this.left[pool] = this.before[pool] = wounds[pool];
    for (let front = 0; front < melee.fronts.length; front++) this.lost[front] = 0;
  }

  /** Sets the Wounds lost at a front. */
  set(front: number, lost: number): void {
    this.left[this.melee.fronts[front].pool] -= lost - this.lost[front];
    this.lost[front] = lost;
  }

  /** All that a volley does, as things stand. */
  harm({ front, strikes, sources }: Volley, chance: number, watcher?: FirstRoundWatcher): Harm {
    const { fronts } = this.melee;
    let harm = Harm.none;
    if (this.left[fronts[front].pool] === 0) return harm;
    for (let i = 0; i < strikes.length; i++) {
      const strike = strikes[i];
      if (strike.after?.some((pool) => this.left[pool] > 0)) continue;
      let lost = 0;
      let fallen = 0;
      if (sources[i] >= 0) {
        const { pool } = fronts[sources[i]];
        if (this.left[pool] === 0 && !strike.posthumous) continue;
        const { perModel } = this.pools[pool];
        lost = this.lost[sources[i]];
        fallen =
          perModel === 1 ? lost : Math.floor((perModel - onLastModel(this.before[pool], perModel) + lost) / perModel);
      }
      watcher?.struck(strike, fallen, lost, chance);
      harm = harm.plus(strike.harm(fallen, lost));
    }
    return harm;
  }

  /** The Wounds left on the model that the next blow at a front falls on. */
  exposed(front: number): number {
    const { pool } = this.melee.fronts[front];
    return onLastModel(this.left[pool], this.pools[pool].perModel);
  }

  /** Takes Wounds off a front, and gives the bonus points that they and `bonus` come to. */
  land(front: number, wounds: number, bonus: number): number {
    const { pool, spill, overkill = 0, unscored } = this.melee.fronts[front];
    const taken = Math.min(wounds, this.left[pool]);
    this.set(front, this.lost[front] + taken);
    if (unscored) return 0;
    if (taken === wounds) return bonus;
    if (spill) return this.land(this.melee.fronts.indexOf(spill), wounds - taken, bonus);
    return bonus + Math.min(overkill, wounds - taken);
  }

  /** What a point scored at a front is worth to side 0. */
  worth(front: number): number {
    const { pool, unscored } = this.melee.fronts[front];
    return unscored ? 0 : this.pools[pool].side * 2 - 1;
  }
}

export function onLastModel(wounds: number, perModel: number): number {
  return wounds === 0 ? perModel : ((wounds - 1) % perModel) + 1;
}
