import { type FirstRoundWatcher, type Front, mostOf, type Pool, type Strike } from "./contest.ts";
import type { Exchange } from "./exchange.ts";
import { type Damage, Harm } from "./harm.ts";
import { Memo } from "./memo.ts";

/** The strikes of one step that fall on one front, with the place of each one's source among the melee's fronts. */
export interface Volley {
  front: number;
  strikes: Strike[];
  sources: number[];
  /** The place of the front that holds its luck, or -1. */
  luck: number;
  pool: number;
  /** Whether it changes nothing but its own front's Wounds and its luck, and excess is simply lost. */
  simple: boolean;
  /** Its harm by the models fallen at its one source, where it depends on nothing else. */
  known: (Harm | undefined)[] | undefined;
}

/** Strikes that can affect one another, put in order. */
export class Melee {
  readonly strikes: Strike[] = [];
  readonly fronts: Front[] = [];
  /** For each front: the most Wounds that can fall on it, and what a point scored there is worth to side 0. */
  readonly most: number[] = [];
  readonly worths: number[] = [];
  /** The most bonus points that each side can score. */
  readonly mostBonus = [0, 0];
  /** Whether any front is part of another, and whether any pool has several. */
  parted = false;
  flanked = false;
  readonly steps: Volley[][] = [];
  /** The pools that it strikes or looks at, and the most Wounds that can fall on each. */
  readonly pools: number[] = [];
  readonly poolMost: number[] = [];
  /** The exact solver's tables for this melee. */
  readonly exchanges = new Memo<Exchange>();

  constructor(strikes: readonly Strike[], pools: readonly Pool[]) {
    // An insertion sort, as there are only a few.
    for (const strike of strikes) {
      let place = this.strikes.length;
      for (; place > 0 && this.strikes[place - 1].step > strike.step; place--)
        this.strikes[place] = this.strikes[place - 1];
      this.strikes[place] = strike;
    }
    let volleys: Volley[] = [];
    for (let i = 0; i < strikes.length; i++) {
      const strike = this.strikes[i];
      if (i === 0 || (strike.step !== this.strikes[i - 1].step && !(isPair(pools) && this.follows(volleys, i)))) {
        volleys = [];
        this.steps.push(volleys);
      }
      const front = this.place(strike.target, strike.most, pools);
      const source = strike.source ? this.place(strike.source, 0, pools) : -1;
      let volley: Volley | undefined;
      for (const other of volleys) if (other.front === front) volley = other;
      if (volley) {
        volley.strikes.push(strike);
        volley.sources.push(source);
      } else {
        const { pool, spill, heals, overkill } = strike.target;
        const simple = !spill && !heals && !overkill;
        volley = { front, strikes: [strike], sources: [source], luck: -1, pool, simple, known: [undefined] };
        volleys.push(volley);
      }
      if (!strike.byFallen || strike.places || isGuarded(strike) || source < 0 || source !== volley.sources[0])
        volley.known = undefined;
      if (strike.luck) volley.luck = this.place(strike.luck, pools[strike.luck.pool].wounds, pools);
      if (strike.source && strike.places)
        this.expose(strike.source.pool, strike.places * pools[strike.source.pool].perModel);
      if (strike.until) for (const pool of strike.until) this.expose(pool, 1);
      this.mostBonus[1 - pools[strike.target.pool].side] += strike.mostBonus;
      if (strike.after) for (const pool of strike.after) this.expose(pool, 0);
    }
  }

  /** Steps in which one side strikes on, unanswered, are as good as one, which spares the solver most of its work. */
  private follows(volleys: readonly Volley[], from: number): boolean {
    if (volleys.length > 1) return false;
    const { strikes } = this;
    const { target } = volleys[0].strikes[0];
    if (target.overkill || target.heals || !volleys[0].strikes.every(isPlain)) return false;
    for (let i = from; i < strikes.length && strikes[i].step === strikes[from].step; i++) {
      if (strikes[i].target !== target || strikes[i].source?.pool === target.pool || !isPlain(strikes[i])) return false;
    }
    return true;
  }

  private place(front: Front, most: number, pools: readonly Pool[]): number {
    let place = this.fronts.indexOf(front);
    if (place < 0) {
      for (const other of this.fronts) this.flanked ||= other.pool === front.pool;
      place = this.fronts.push(front) - 1;
      this.most.push(0);
      this.worths.push(front.unscored ? 0 : pools[front.pool].side * 2 - 1);
      this.mostBonus[1 - pools[front.pool].side] += front.overkill ?? 0;
      this.parted ||= front.whole !== undefined;
    }
    this.most[place] += most;
    // What can be regained depends on the very Wounds left.
    this.expose(front.pool, front.heals ? mostOf(pools[front.pool]) : most);
    if (front.spill) this.place(front.spill, most, pools);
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

/** Whether one pool faces one, marks aside. */
function isPair(pools: readonly Pool[]): boolean {
  return pools.length <= 2 || pools[2].mark === true;
}

/** Whether anything but its strikers' being alive decides if it is made. */
function isGuarded({ after, until, atWounded, posthumous }: Strike): boolean {
  return after !== undefined || until !== undefined || atWounded === true || posthumous === true;
}

function isPlain(strike: Strike): boolean {
  return !isGuarded(strike) && !strike.luck && strike.harm(0, 0).plain;
}

const NO_MELEE = new Melee([], []);

/** A melee part-way through. The exact solver and the sampler both take their steps here. */
export class Fray {
  melee = NO_MELEE;
  /** Wounds lost so far at each of the melee's fronts, or regained at one that heals. */
  readonly lost: number[] = [];
  /** Wounds in each pool at the start of the round, and now. */
  readonly before: number[] = [];
  readonly left: number[] = [];
  readonly pools: readonly Pool[];
  private readonly pair: boolean;

  constructor(pools: readonly Pool[]) {
    this.pools = pools;
    this.pair = isPair(pools);
  }

  begin(melee: Melee, wounds: Int32Array): void {
    this.melee = melee;
    for (let pool = 0; pool < wounds.length; pool++) this.left[pool] = this.before[pool] = wounds[pool];
    for (let front = 0; front < melee.fronts.length; front++) this.lost[front] = 0;
  }

  /** Sets the Wounds lost at a front. */
  set(front: number, lost: number): void {
    const more = lost - this.lost[front];
    if (more === 0) return;
    const { pool, heals } = this.melee.fronts[front];
    this.left[pool] += heals ? more : -more;
    this.lost[front] = lost;
  }

  /** All that a volley does, as things stand. */
  harm(volley: Volley): Harm {
    const { known } = volley;
    if (known === undefined) return this.addUp(volley, undefined, 0);
    const source = volley.sources[0];
    const { pool } = this.melee.fronts[source];
    if (this.left[pool] === 0 || this.left[volley.pool] === 0) return Harm.none;
    const fallen = this.fallenAt(source);
    while (known.length <= fallen) known.push(undefined);
    known[fallen] ??= this.addUp(volley, undefined, 0);
    return known[fallen];
  }

  /** The same, worked out afresh, with each strike that is made shown to a watcher. */
  addUp({ front, strikes, sources }: Volley, watcher: FirstRoundWatcher | undefined, chance: number): Harm {
    const { fronts } = this.melee;
    let harm = Harm.none;
    const { pool: struck, heals } = fronts[front];
    if ((this.left[struck] === 0) !== (heals === "slain") && heals !== "mark") return harm;
    for (let i = 0; i < strikes.length; i++) {
      const strike = strikes[i];
      if (strike.after && !this.allEmpty(strike.after)) continue;
      if (strike.until && this.anyEmpty(strike.until)) continue;
      if (strike.atWounded && this.exposed(front) === this.pools[struck].perModel) continue;
      let lost = 0;
      let fallen = 0;
      if (sources[i] >= 0) {
        const { pool } = fronts[sources[i]];
        if (this.left[pool] === 0 && !strike.posthumous) continue;
        lost = this.melee.parted ? this.lostInAll(sources[i]) : this.lost[sources[i]];
        fallen = this.fallenAt(sources[i]);
        if (strike.places)
          fallen = Math.max(fallen, strike.places - Math.ceil(this.left[pool] / this.pools[pool].perModel));
      }
      watcher?.struck(strike, fallen, lost, chance);
      const more = strike.harm(fallen, lost);
      harm = harm === Harm.none ? more : harm.plus(more);
    }
    return harm;
  }

  /** Every way in which a volley's harm can land now. */
  damage({ front, luck }: Volley, harm: Harm): Damage {
    const { fronts } = this.melee;
    const { pool, spill, heals, overkill } = fronts[front];
    const most = spill || heals || overkill ? harm.most : this.left[pool];
    // Where one pool faces one, its death ends the fight, and points scored after that count for nothing anyway.
    const stop = !this.pair && !spill && !heals ? this.left[pool] : 0;
    const struck = this.left[pool] === 0 && !heals ? Harm.none : harm;
    return struck.on(this.exposed(front), most, luck < 0 ? 0 : this.left[fronts[luck].pool], stop);
  }

  /** The Wounds left on the model that the next blow at a front falls on. */
  exposed(front: number): number {
    const { pool } = this.melee.fronts[front];
    return onLastModel(this.left[pool], this.pools[pool].perModel);
  }

  /** Takes Wounds off a front, or gives them back, and gives the bonus points that they and `bonus` come to. */
  land(front: number, wounds: number, bonus: number): number {
    const { pool, spill, overkill = 0, unscored, heals } = this.melee.fronts[front];
    const left = this.left[pool];
    const taken = Math.min(wounds, heals ? this.healable(front) : left);
    this.set(front, this.lost[front] + taken);
    if (unscored) return 0;
    if (taken === wounds) return bonus;
    if (spill) return this.land(this.melee.fronts.indexOf(spill), wounds - taken, bonus);
    // Two parts of a front that are struck at once could otherwise both score overkill.
    return bonus + (left > 0 ? Math.min(overkill, wounds - taken) : 0);
  }

  private healable(front: number): number {
    const { pool, heals } = this.melee.fronts[front];
    const { perModel } = this.pools[pool];
    const missing = mostOf(this.pools[pool]) - this.left[pool];
    if (heals === "mark") return missing;
    return Math.min(missing, this.left[pool] === 0 ? perModel : perModel - this.exposed(front));
  }

  private allEmpty(pools: readonly number[]): boolean {
    for (let i = 0; i < pools.length; i++) if (this.left[pools[i]] > 0) return false;
    return true;
  }

  private anyEmpty(pools: readonly number[]): boolean {
    for (let i = 0; i < pools.length; i++) if (this.left[pools[i]] === 0) return true;
    return false;
  }

  /** Wounds from several arcs add up on one model, so each front answers for the deaths that its own complete. */
  private fallenAt(front: number): number {
    const { fronts, parted, flanked } = this.melee;
    const { pool, whole } = fronts[front];
    const lost = parted ? this.lostInAll(front) : this.lost[front];
    if (!flanked || whole) return this.fallenTo(pool, lost);
    const earlier = this.lostBefore(front);
    return this.fallenTo(pool, earlier + lost) - this.fallenTo(pool, earlier);
  }

  private fallenTo(pool: number, lost: number): number {
    const { perModel } = this.pools[pool];
    return perModel === 1 ? lost : ((perModel - onLastModel(this.before[pool], perModel) + lost) / perModel) | 0;
  }

  /** The Wounds lost at the earlier fronts of the same pool. */
  private lostBefore(front: number): number {
    const { fronts } = this.melee;
    let lost = 0;
    for (let other = 0; other < front; other++) {
      const { pool, whole, heals } = fronts[other];
      if (pool === fronts[front].pool && !whole && !heals) lost += this.lostInAll(other);
    }
    return lost;
  }

  private lostInAll(front: number): number {
    const { fronts } = this.melee;
    let lost = this.lost[front];
    for (let part = 0; part < fronts.length; part++) if (fronts[part].whole === fronts[front]) lost += this.lost[part];
    return lost;
  }
}

export function onLastModel(wounds: number, perModel: number): number {
  return perModel === 1 || wounds === 0 ? perModel : ((wounds - 1) % perModel) + 1;
}
