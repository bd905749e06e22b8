import { atLeast, atMostUsual, type Budget, MOST_CELLS, OverBudget } from "./budget.ts";
import { Chances } from "./chances.ts";
import { type FirstRoundWatcher, mostOf, type Pool } from "./contest.ts";
import { type Damage, Harm } from "./harm.ts";
import { Fray, type Melee, onLastModel, type Volley } from "./melee.ts";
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
  /** The end of its entries whose `uses` may be set; 0 for none. */
  reached: number;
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
  /** The chance of the states that went as far as this entry and dropped the rest, this round. */
  uses: new Float64Array(4096),
};

const FLOATS = ["chances", "tails", "uses"] as const;
const WHOLES = ["offsets", "losses"] as const;

/** Sorting costs more than it saves below this many entries. */
const WORTH_SORTING = 24;
const buckets = new Int32Array(66);
/** The ways so far, placed by a bit field for the Wounds lost at each front and, above those, the bonus points. */
let current = new Chances();
let next = new Chances();
/** The chance of the way that each harm of a step lands on. As an argument it would be boxed for every call. */
const reaching = new Float64Array(1024);
/** The work between two looks at the budget. */
const CHECKED_EVERY = 100_000;

/** Builds and keeps the exchanges of one fight. */
export class Exchanges {
  private readonly fray: Fray;
  private readonly index: WoundIndex;
  private readonly budget: Budget;
  private used = 0;
  private readonly shifts: number[] = [];
  private readonly masks: number[] = [];
  private bonusShift = 0;
  private readonly harms: Harm[] = [];
  private readonly struck: Volley[] = [];
  private floor = 0.5;
  private dropped = 0.5;
  private work = 0;
  private watcher: FirstRoundWatcher | undefined = undefined;
  private weight = 0.5;

  constructor(pools: readonly Pool[], index: WoundIndex, budget: Budget) {
    this.fray = new Fray(pools);
    this.index = index;
    this.budget = budget;
    for (const table of FLOATS) cells[table] = atMostUsual(cells[table]);
    for (const table of WHOLES) cells[table] = atMostUsual(cells[table]);
    for (const table of [current, next]) table.release();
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
    const memo = melee.exchanges.at(key);
    memo.value ??= { melee, start: 0, end: 0, dropped: 1.5, swing: 0, reached: 0 };
    return memo.value;
  }

  /** Works an exchange out, dropping no more than `spare` of it. */
  refine(exchange: Exchange, wounds: Int32Array, spare: number): void {
    // Well below the spare: many ways are dropped, and a likelier state may come to use this exchange.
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
    const { fray, harms, struck, shifts, masks, watcher } = this;
    const fronts = melee.fronts.length;
    fray.begin(melee, wounds);
    this.layOut(melee);
    this.dropped = 0;
    current.clear();
    current.add(melee.mostBonus[1] << this.bonusShift, 1);
    for (const volleys of melee.steps) {
      next.clear();
      this.work = 15 * current.count;
      for (let entry = 0; entry < current.count; entry++) {
        const place = current.used[entry];
        for (let front = 0; front < fronts; front++) fray.set(front, (place >> shifts[front]) & masks[front]);
        // Every harm is fixed before any lands, as blows of one step are struck at once.
        let count = 0;
        for (let i = 0; i < volleys.length; i++) {
          const harm = watcher
            ? fray.addUp(volleys[i], watcher, current.at[place] * this.weight)
            : fray.harm(volleys[i]);
          if (harm === Harm.none) continue;
          harms[count] = harm;
          struck[count++] = volleys[i];
        }
        if (count === 0) next.add(place, current.at[place]);
        else {
          reaching[count - 1] = current.at[place];
          this.spread(count - 1, place);
        }
        if (this.work > CHECKED_EVERY) this.charge();
      }
      this.charge();
      const done = next;
      next = current;
      current = done;
    }
  }

  private charge(): void {
    this.budget.spend(2 * this.work);
    this.work = 0;
  }

  private layOut({ fronts, most, mostBonus }: Melee): void {
    let shift = 0;
    for (let front = 0; front < fronts.length; front++) {
      const bits = 32 - Math.clz32(Math.min(most[front], mostOf(this.fray.pools[fronts[front].pool])));
      this.shifts[front] = shift;
      this.masks[front] = (1 << bits) - 1;
      shift += bits;
    }
    this.bonusShift = shift;
    if (shift > 23) throw new OverBudget();
    const places = (mostBonus[0] + mostBonus[1] + 1) * (1 << shift);
    current.reserve(places);
    next.reserve(places);
  }

  /** Lands harms `last` down to 0 in every way that they can. */
  private spread(last: number, place: number): void {
    const { fray, struck, harms } = this;
    const volley = struck[last];
    const damage = fray.damage(volley, harms[last]);
    if (this.watcher || !volley.simple || last > 1) this.land(last, damage, place);
    else if (last === 0) this.landSimply(volley, damage, place);
    else if (
      !struck[0].simple ||
      struck[0].pool === volley.pool ||
      (volley.luck >= 0 && volley.luck === struck[0].luck)
    )
      this.land(last, damage, place);
    else {
      const reply = fray.damage(struck[0], harms[0]);
      const perPoint = fray.melee.worths[volley.front] << this.bonusShift;
      const shift = this.shifts[volley.front];
      const perUse = this.perUse(volley);
      const { wounds, bonus, spent, chances } = damage;
      for (let way = 0, ways = this.likely(last, damage); way < ways; way++) {
        reaching[0] = reaching[last] * chances[way];
        this.landSimply(struck[0], reply, place + (wounds[way] << shift) + bonus[way] * perPoint + spent[way] * perUse);
      }
    }
  }

  private perUse({ luck }: Volley): number {
    return luck < 0 ? 0 : 1 << this.shifts[luck];
  }

  /** How many ways of harm `last` are likely enough to follow. The rest are dropped. */
  private likely(last: number, { chances, tails }: Damage): number {
    const chance = reaching[last];
    const least = this.floor / chance;
    let ways = chances.length;
    while (ways > 0 && chances[ways - 1] < least) ways--;
    this.work += ways;
    if (ways < chances.length) this.dropped += chance * tails[ways];
    return ways;
  }

  /** The usual case needs no bookkeeping: the last harm of a step, in a simple volley. */
  private landSimply(volley: Volley, damage: Damage, place: number): void {
    const { wounds, bonus, spent, chances } = damage;
    const { front } = volley;
    const perUse = this.perUse(volley);
    const chance = reaching[0];
    const perPoint = this.fray.melee.worths[front] << this.bonusShift;
    const shift = this.shifts[front];
    const { at, used } = next;
    let { count } = next;
    for (let way = 0, ways = this.likely(0, damage); way < ways; way++) {
      let landed = place + (wounds[way] << shift) + bonus[way] * perPoint;
      if (perUse !== 0) landed += spent[way] * perUse;
      const before = at[landed];
      const after = before + chance * chances[way];
      at[landed] = after;
      if (before === 0 && after > 0) used[count++] = landed;
    }
    next.count = count;
  }

  private land(last: number, damage: Damage, place: number): void {
    const { wounds, bonus, spent, chances } = damage;
    const { fray, shifts } = this;
    const { front, luck } = this.struck[last];
    const { spill } = fray.melee.fronts[front];
    const behind = spill ? fray.melee.fronts.indexOf(spill) : front;
    const lost = fray.lost[front];
    const lostBehind = fray.lost[behind];
    const worth = fray.melee.worths[front];
    const used = luck < 0 ? 0 : fray.lost[luck];
    const ways = this.likely(last, damage);
    this.work += 4 * ways;
    for (let way = 0; way < ways; way++) {
      const both = reaching[last] * chances[way];
      const points = fray.land(front, wounds[way], bonus[way]);
      const taken = fray.lost[front] - lost;
      const spilt = spill ? fray.lost[behind] - lostBehind : 0;
      let landed = place + (taken << shifts[front]) + (spilt << shifts[behind]) + ((points * worth) << this.bonusShift);
      if (luck >= 0) {
        fray.set(luck, used + spent[way]);
        landed += spent[way] << shifts[luck];
      }
      if (this.watcher && worth !== 0)
        this.watcher.scored(worth > 0 ? 0 : 1, taken + spilt + points, both * this.weight);
      if (last === 0) next.add(landed, both);
      else {
        reaching[last - 1] = both;
        this.spread(last - 1, landed);
      }
      if (spill) fray.set(behind, lostBehind);
      fray.set(front, lost);
    }
    if (luck >= 0) fray.set(luck, used);
  }

  private store(exchange: Exchange): void {
    const { shifts, masks, index, bonusShift } = this;
    const { fronts, worths, mostBonus } = exchange.melee;
    const { count, used, at } = current;
    const start = this.used;
    this.used += count;
    if (this.used > cells.chances.length) {
      for (const table of FLOATS) cells[table] = atLeast(cells[table], this.used);
      for (const table of WHOLES) cells[table] = atLeast(cells[table], this.used);
    }
    const { chances, tails, offsets, losses, uses } = cells;
    const sorted = count > WORTH_SORTING;
    if (sorted) placeByMagnitude(current);
    let swing = 0;
    for (let entry = 0; entry < count; entry++) {
      const place = used[entry];
      let lead = (place >> bonusShift) - mostBonus[1];
      let offset = 0;
      let loss = 0;
      for (let front = 0; front < fronts.length; front++) {
        const lost = (place >> shifts[front]) & masks[front];
        const { pool, heals } = fronts[front];
        lead += lost * worths[front];
        offset += (heals ? lost : -lost) * index.strides[pool];
        if (!heals) loss += lost * index.halves[pool];
      }
      swing = Math.max(swing, Math.abs(lead));
      const cell = start + (sorted ? buckets[magnitude(at[place])]++ : entry);
      chances[cell] = at[place];
      offsets[cell] = offset + lead * index.size;
      losses[cell] = loss;
    }
    if (swing * index.size > MOST_CELLS) throw new OverBudget();
    for (let cell = this.used - 1, tail = exchange.dropped; cell >= start; cell--) {
      tail += chances[cell];
      tails[cell] = tail;
      uses[cell] = 0;
    }
    exchange.start = start;
    exchange.end = this.used;
    exchange.swing = swing;
  }
}

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);
/** Which word of a float holds its exponent. */
const HIGH = new Uint8Array(Uint16Array.of(1).buffer)[0];

/** How many times a chance can be doubled and stay under 2, up to 63. */
function magnitude(chance: number): number {
  float[0] = chance;
  return Math.min(63, 1023 - (words[HIGH] >> 20));
}

/** A counting sort's first half: leaves in `buckets` the first place for each magnitude. */
function placeByMagnitude({ count, used, at }: Chances): void {
  for (let bucket = 0; bucket < buckets.length; bucket++) buckets[bucket] = 0;
  for (let entry = 0; entry < count; entry++) buckets[magnitude(at[used[entry]]) + 1]++;
  for (let bucket = 1; bucket < buckets.length; bucket++) buckets[bucket] += buckets[bucket - 1];
}
