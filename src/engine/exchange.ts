import { atLeast, type Budget, MOST_CELLS, OverBudget } from "./budget.ts";
import type { FirstRoundWatcher, Pool } from "./contest.ts";
import { Harm } from "./harm.ts";
import { Fray, type Melee, onLastModel, type Volley } from "./melee.ts";
import { Tally } from "./tally.ts";
import type { WoundIndex } from "./wound-index.ts";

/** Every way in which a melee can go from some Wounds: a run of entries in `cells`, the likeliest first. */
export interface Exchange {
  melee: Melee;
  start: number;
  end: number;
  /** The chance of the ways too unlikely to be listed. */
  dropped: number;
  /** No way moves the combat result further than this. */
  swing: number;
}

/** The entries of every exchange of the fight being solved. They are kept between fights, to spare allocation. */
export const cells = {
  chances: new Float64Array(4096),
  /** The chance of this entry and all after it in its exchange. */
  tails: new Float64Array(4096),
  /** The change in wound index, plus the lead times the number of wound indices. */
  offsets: new Int32Array(4096),
  /** Side 0's Wounds lost in the low half, side 1's in the high. */
  losses: new Int32Array(4096),
};

const BONUS_BITS = 14;
const NO_BONUS = 2 ** (BONUS_BITS - 1);
/** Sorting costs more than it saves below this many entries. */
const WORTH_SORTING = 24;
const buckets = new Int32Array(66);
let current = new Tally();
let next = new Tally();

/** Builds and keeps the exchanges of one fight. */
export class Exchanges {
  private readonly fray: Fray;
  private readonly index: WoundIndex;
  private readonly budget: Budget;
  private used = 0;
  /** A way is keyed by its bonus points and, in a field each, the Wounds lost at each front. */
  private readonly strides: number[] = [];
  private readonly masks: number[] = [];
  private readonly harms: Harm[] = [];
  private readonly struck: number[] = [];
  private floor = 0;
  private dropped = 0;
  private work = 0;
  private watcher?: FirstRoundWatcher;
  private weight = 0;

  constructor(pools: readonly Pool[], index: WoundIndex, budget: Budget) {
    this.fray = new Fray(pools);
    this.index = index;
    this.budget = budget;
  }

  /** The exchange for these Wounds, not yet worked out. Pools too deep to be emptied share one. */
  of(melee: Melee, wounds: Int32Array): Exchange {
    let key = 0;
    for (let i = 0; i < melee.pools.length; i++) {
      const pool = melee.pools[i];
      const { perModel } = this.fray.pools[pool];
      const safe = Math.ceil(melee.poolMost[i] / perModel) * perModel;
      const alike = wounds[pool] > safe ? safe + onLastModel(wounds[pool], perModel) : wounds[pool];
      key += alike * this.index.strides[pool];
    }
    melee.exchanges ??= new Map();
    let exchange = melee.exchanges.get(key);
    if (!exchange) {
      exchange = { melee, start: 0, end: 0, dropped: 1, swing: 0 };
      melee.exchanges.set(key, exchange);
    }
    return exchange;
  }

  /** Works an exchange out, dropping no more than `spare` of it. */
  refine(exchange: Exchange, wounds: Int32Array, spare: number): void {
    for (this.floor = spare * 1e-5; ; this.floor *= 1e-3) {
      this.run(exchange.melee, wounds);
      if (this.dropped <= spare) break;
    }
    exchange.dropped = this.dropped;
    this.store(exchange);
  }

  /** Shows a watcher each strike of a melee. */
  show(melee: Melee, wounds: Int32Array, chance: number, watcher: FirstRoundWatcher): void {
    this.watcher = watcher;
    this.weight = chance;
    this.floor = 1e-15;
    this.run(melee, wounds);
    this.watcher = undefined;
  }

  private run(melee: Melee, wounds: Int32Array): void {
    const { fray, harms, struck } = this;
    fray.begin(melee, wounds);
    this.layOut(melee, wounds);
    this.dropped = 0;
    current.clear();
    current.add(NO_BONUS, 1);
    for (const volleys of melee.steps) {
      next.clear();
      for (let entry = 0; entry < current.size; entry++) {
        const key = current.keys[entry];
        const chance = current.chances[entry];
        this.read(key);
        // Every harm is fixed before any lands, as blows of one step are struck at once.
        const count = this.gather(volleys, chance);
        if (count === 0) next.add(key, chance);
        else this.spread(harms, struck, count - 1, key, chance);
        this.budget.spend(8 * (this.work + 4));
        this.work = 0;
      }
      [current, next] = [next, current];
    }
  }

  private gather(volleys: Volley[], chance: number): number {
    let count = 0;
    for (const volley of volleys) {
      const harm = this.fray.harm(volley, chance * this.weight, this.watcher);
      if (harm === Harm.none) continue;
      this.harms[count] = harm;
      this.struck[count++] = volley.front;
    }
    return count;
  }

  private layOut({ fronts, most }: Melee, wounds: Int32Array): void {
    let stride = 2 ** BONUS_BITS;
    for (let front = 0; front < fronts.length; front++) {
      const size = 1 << (32 - Math.clz32(Math.min(most[front], wounds[fronts[front].pool])));
      this.strides[front] = stride;
      this.masks[front] = size - 1;
      stride *= size;
    }
    if (stride > 2 ** 53) throw new OverBudget();
  }

  private read(key: number): void {
    const { fray, strides, masks } = this;
    for (let front = 0; front < fray.melee.fronts.length; front++)
      fray.set(front, (key / strides[front]) & masks[front]);
  }

  /** Lands harms `last` down to 0 in every way that they can. */
  private spread(harms: Harm[], struck: number[], last: number, key: number, chance: number): void {
    const { fray, strides, floor } = this;
    const front = struck[last];
    const { pool, spill } = fray.melee.fronts[front];
    const { wounds, bonus, chances } = harms[last].on(fray.exposed(front));
    const behind = spill ? fray.melee.fronts.indexOf(spill) : front;
    const lost = fray.lost[front];
    const lostBehind = fray.lost[behind];
    const worth = fray.worth(front);
    // The usual case needs no bookkeeping: the last harm of a step, taken whole by its pool.
    const plain = last === 0 && !this.watcher ? fray.left[pool] : -1;
    this.work += chances.length;
    for (let i = 0; i < chances.length; i++) {
      const both = chance * chances[i];
      if (both < floor) {
        for (; i < chances.length; i++) this.dropped += chance * chances[i];
      } else if (wounds[i] <= plain) {
        next.add(key + wounds[i] * strides[front] + bonus[i] * worth, both);
      } else {
        const points = fray.land(front, wounds[i], bonus[i]);
        const taken = fray.lost[front] - lost;
        const spilt = spill ? fray.lost[behind] - lostBehind : 0;
        const landed = key + taken * strides[front] + spilt * strides[behind] + points * worth;
        if (worth !== 0) this.watcher?.scored(worth > 0 ? 0 : 1, taken + spilt + points, both * this.weight);
        if (last === 0) next.add(landed, both);
        else this.spread(harms, struck, last - 1, landed, both);
        fray.set(behind, lostBehind);
        fray.set(front, lost);
      }
    }
  }

  private store(exchange: Exchange): void {
    const { fray, strides, masks, index } = this;
    const { fronts } = fray.melee;
    const { size, keys } = current;
    const start = this.used;
    this.used += size;
    if (this.used > cells.chances.length) {
      cells.chances = atLeast(cells.chances, this.used);
      cells.tails = atLeast(cells.tails, this.used);
      cells.offsets = atLeast(cells.offsets, this.used);
      cells.losses = atLeast(cells.losses, this.used);
    }
    const { chances, tails, offsets, losses } = cells;
    const sorted = size > WORTH_SORTING;
    if (sorted) placeByMagnitude(current);
    let swing = 0;
    for (let entry = 0; entry < size; entry++) {
      const key = keys[entry];
      let lead = (key & (2 * NO_BONUS - 1)) - NO_BONUS;
      let offset = 0;
      let loss = 0;
      for (let front = 0; front < fronts.length; front++) {
        const lost = (key / strides[front]) & masks[front];
        const { pool } = fronts[front];
        lead += lost * fray.worth(front);
        offset -= lost * index.strides[pool];
        loss += lost << (16 * fray.pools[pool].side);
      }
      swing = Math.max(swing, Math.abs(lead));
      const cell = start + (sorted ? buckets[magnitude(current.chances[entry])]++ : entry);
      chances[cell] = current.chances[entry];
      offsets[cell] = offset + lead * index.size;
      losses[cell] = loss;
    }
    if (swing * index.size > MOST_CELLS) throw new OverBudget();
    for (let cell = this.used - 1, tail = exchange.dropped; cell >= start; cell--) {
      tail += chances[cell];
      tails[cell] = tail;
    }
    exchange.start = start;
    exchange.end = this.used;
    exchange.swing = swing;
  }
}

/** How many times a chance can be doubled and stay under 1, up to 63. */
function magnitude(chance: number): number {
  return chance >= 2 ** -31 ? Math.clz32(chance * 2 ** 31) : 31 + Math.clz32(chance * 2 ** 62);
}

/** A counting sort's first half: leaves in `buckets` the first place for each magnitude. */
function placeByMagnitude({ size, chances }: Tally): void {
  buckets.fill(0);
  for (let entry = 0; entry < size; entry++) buckets[magnitude(chances[entry]) + 1]++;
  for (let bucket = 1; bucket < buckets.length; bucket++) buckets[bucket] += buckets[bucket - 1];
}
