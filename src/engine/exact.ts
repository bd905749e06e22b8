import { atLeast, atMostUsual, Budget, MOST_WOUND_STATES, OverBudget } from "./budget.ts";
import { Chances } from "./chances.ts";
import type { Branch, Contest, Reckoning, Situation, Watcher } from "./contest.ts";
import { cells, type Exchange, Exchanges } from "./exchange.ts";
import { Spreads } from "./spreads.ts";
import { outcomes, Verdicts } from "./verdicts.ts";
import { WoundIndex } from "./wound-index.ts";

export interface ExactSettings {
  rounds: number;
  /** The most chance that may be dropped over the whole fight. */
  tolerance: number;
  work: number;
}

/** One Opening of one state, in numbers. */
interface Plan {
  index: number;
  share: number;
  exchange: Exchange;
  /** A second melee, which cannot affect the first. */
  aside: Exchange | undefined;
  batch: Batch;
  /** Its chance in this round. */
  chance: number;
  /** The state's next Opening, and the batch's next plan. */
  sibling: Plan | undefined;
  queued: Plan | undefined;
}

/** The states of a round that share a Reckoning. Their blows are added up before any result is worked out. */
interface Batch {
  reckoning: Reckoning;
  table: number;
  queue: Plan | undefined;
}

// Kept between fights, to spare allocation. All but `blows` are placed by slot times wound indices plus wound index.
const fighting = new Chances();
const finished = new Chances();
const sequels = new Chances();
/** Placed by lead in the combat result, and wound index. */
const blows = new Chances();
/** Placed as `blows` is: each verdict's run in `crumbling`. */
let runs = new Int32Array(1024);

/** Carries the whole distribution through each round. Its tables are shared, so only the newest may be used. */
export class ExactSolver {
  private readonly contest: Contest;
  private readonly settings: ExactSettings;
  private watcher: Watcher;
  private readonly index: WoundIndex;
  private readonly size: number;
  private readonly budget = new Budget();
  private readonly exchanges: Exchanges;
  private readonly verdicts: Verdicts;
  private readonly situations: Situation[] = [];
  private readonly plans: (Plan | undefined)[][] = [];
  private readonly batches = new Map<Reckoning, Batch>();
  private readonly spreads: Spreads | undefined;
  /** Where Wounds crumble: the strikes of the batch being fought, to be counted once its verdicts are known. */
  private readonly struck: number[] = [];
  private round = 0;
  private neglected = 0;
  /** Of the batch being fought: the row of `blows` for a lead of 0, and whether it is so full as to need no list. */
  private level = 0;
  private dense = false;

  constructor(contest: Contest, settings: ExactSettings, watcher: Watcher) {
    this.contest = contest;
    this.settings = settings;
    this.watcher = watcher;
    this.index = new WoundIndex(contest.pools);
    if (this.index.size > MOST_WOUND_STATES) throw new OverBudget();
    this.size = this.index.size | 0;
    this.exchanges = new Exchanges(contest.pools, this.index, this.budget);
    this.verdicts = new Verdicts(this.index, this.budget);
    this.spreads = watcher.bled && new Spreads(contest);
    for (const table of [fighting, finished, sequels, blows]) table.release();
    runs = atMostUsual(runs);
  }

  /** Gives the chance that it dropped. Another start of the same contest reuses all that was worked out for earlier ones. */
  solve(start: readonly Branch[], watcher: Watcher): number {
    this.watcher = watcher;
    this.round = 0;
    this.neglected = 0;
    this.budget.allow(this.settings.work);
    try {
      this.fightOut(start);
      return this.neglected;
    } catch (error) {
      blows.collect(blows.at.length);
      for (const table of [fighting, finished, sequels, blows]) table.clear();
      throw error;
    }
  }

  private fightOut(start: readonly Branch[]): void {
    const { rounds, tolerance } = this.settings;
    const first = this.index.of(this.contest.pools.map((pool) => pool.wounds));
    for (const { chance, situation } of start) this.enter(situation, first, chance);
    for (; this.round < rounds && fighting.count > 0; this.round++) {
      if (this.round === rounds - 1) this.report(finished, false);
      // The first round is as good as whole; each later one may drop a share of what is left to drop.
      const share = this.round === 0 ? 1e-7 : Math.min(1, 2 / (rounds - this.round));
      const spare = ((tolerance * 0.999 - this.neglected) * share) / fighting.count;
      this.open(spare);
      for (const batch of this.batches.values()) if (batch.queue) this.fight(batch, spare);
      this.pursue();
      this.spreads?.report(this.round, this.watcher);
    }
    this.report(finished, this.round === rounds);
    this.report(fighting, true);
  }

  private enter(situation: Situation, index: number, chance: number): void {
    if (situation.slot < 0) {
      situation.slot = this.situations.push(situation) - 1;
      fighting.reserve(this.situations.length * this.size);
      finished.reserve(this.situations.length * this.size);
      this.plans.push(situation.openings ? new Array(this.size) : []);
    }
    (situation.openings ? fighting : finished).add(situation.slot * this.size + index, chance);
  }

  /** Sorts the states still fighting into batches. Each may drop up to `spare`. */
  private open(spare: number): void {
    const { size } = this;
    for (let i = 0; i < fighting.count; i++) {
      const place = fighting.used[i];
      const chance = fighting.take(place);
      if (chance <= spare) {
        this.neglected += chance;
        continue;
      }
      const slot = (place / size) | 0;
      const index = place - slot * size;
      const allowed = spare / chance / 4;
      for (let plan = this.plans[slot][index] ?? this.plan(slot, index, chance); plan; plan = plan.sibling) {
        const { batch, exchange, aside } = plan;
        if (exchange.dropped > allowed) this.exchanges.refine(exchange, this.index.read(plan.index), allowed);
        if (aside && aside.dropped > allowed) this.exchanges.refine(aside, this.index.read(plan.index), allowed);
        plan.chance = chance * plan.share;
        plan.queued = batch.queue;
        batch.queue = plan;
      }
    }
    fighting.count = 0;
  }

  private plan(slot: number, index: number, chance: number): Plan | undefined {
    const start = this.index.read(index);
    const watcher = this.round === 0 ? this.watcher.firstRound : undefined;
    let plan: Plan | undefined;
    for (const opening of this.situations[slot].openings?.(start) ?? []) {
      const { melees, reckoning, wounds = start } = opening;
      this.budget.spend(300);
      if (watcher) {
        watcher.opened(opening, chance * opening.chance);
        for (const melee of melees) this.exchanges.show(melee, wounds, chance * opening.chance, watcher);
      }
      let batch = this.batches.get(reckoning);
      if (!batch) {
        batch = { reckoning, table: this.verdicts.open(), queue: undefined };
        this.batches.set(reckoning, batch);
      }
      const exchange = this.exchanges.of(melees[0], wounds);
      const aside = melees[1] && this.exchanges.of(melees[1], wounds);
      plan = {
        index: this.index.of(wounds),
        share: opening.chance,
        exchange,
        aside,
        batch,
        chance,
        sibling: plan,
        queued: undefined,
      };
    }
    this.plans[slot][index] = plan;
    return plan;
  }

  private fight(batch: Batch, spare: number): void {
    const { size } = this;
    let swing = 0;
    let ways = 0;
    for (let plan = batch.queue; plan; plan = plan.queued) {
      const { exchange, aside } = plan;
      swing = Math.max(swing, exchange.swing + (aside ? aside.swing : 0));
      ways += (exchange.end - exchange.start) * (aside ? aside.end - aside.start : 1);
    }
    const places = (2 * swing + 1) * size;
    blows.reserve(places);
    this.level = swing;
    this.dense = ways > places;
    for (let plan = batch.queue; plan; plan = plan.queued) {
      const { exchange, aside, chance } = plan;
      const from = swing * size + plan.index;
      if (aside) this.strikeBoth(exchange, aside, from, chance, spare * plan.share);
      else this.strike(exchange, from, chance, spare * plan.share, 0);
    }
    batch.queue = undefined;
    if (this.dense) blows.collect(places);
    if (this.spreads && this.struck.length > 0) this.countCrumbled(batch, this.spreads, places);
    this.reckon(batch);
  }

  /** Half the spare goes to the second melee, and half is shared among its ways for the first. */
  private strikeBoth(exchange: Exchange, aside: Exchange, from: number, chance: number, spare: number): void {
    const { chances, offsets, losses } = cells;
    const end = this.cut(aside, chance, spare / 2);
    for (let cell = aside.start; cell < end; cell++) {
      const share = (spare / 4) * (1 / (end - aside.start) + chances[cell]);
      this.strike(exchange, from + offsets[cell], chance * chances[cell], share, losses[cell]);
    }
  }

  /** Spreads a state's chance over the ways in which an exchange can go. `loss` has been suffered elsewhere. */
  private strike(exchange: Exchange, from: number, chance: number, spare: number, loss: number): void {
    const { chances, offsets } = cells;
    const { at } = blows;
    const { start } = exchange;
    const end = this.cut(exchange, chance, spare);
    this.budget.spend(end - start + 10);
    if (this.dense) for (let cell = start; cell < end; cell++) at[from + offsets[cell]] += chance * chances[cell];
    else for (let cell = start; cell < end; cell++) blows.add(from + offsets[cell], chance * chances[cell]);
    if (!this.spreads || end === start) return;
    if (this.contest.crumbles) this.struck.push(start, end, chance, loss, from);
    else if (loss === 0) this.spreads.use(exchange, end, chance);
    else this.spreads.count(start, end, chance, loss);
  }

  /** The first of an exchange's ways from which the rest come to no more than `spare`. Those are dropped. */
  private cut(exchange: Exchange, chance: number, spare: number): number {
    const { tails } = cells;
    const most = spare / chance;
    let low = exchange.start;
    let high = exchange.end;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tails[middle] <= most) high = middle;
      else low = middle + 1;
    }
    this.neglected += chance * (low < exchange.end ? tails[low] : exchange.dropped);
    return low;
  }

  private countCrumbled({ reckoning, table }: Batch, spreads: Spreads, places: number): void {
    const { size, verdicts, level, struck } = this;
    runs = atLeast(runs, places);
    for (let i = 0; i < blows.count; i++) {
      const place = blows.used[i];
      const row = (place / size) | 0;
      runs[place] = verdicts.crumbled(verdicts.find(reckoning, table, place - row * size, row - level));
    }
    for (let i = 0; i < struck.length; i += 5)
      spreads.countCrumbled(
        struck[i] | 0,
        struck[i + 1] | 0,
        struck[i + 2],
        struck[i + 3] | 0,
        struck[i + 4] | 0,
        runs,
      );
    struck.length = 0;
  }

  private reckon({ reckoning, table }: Batch): void {
    const { size, verdicts, level } = this;
    const { used, count } = blows;
    const watcher = this.round === 0 ? this.watcher.firstRound : undefined;
    this.budget.spend(6 * count);
    let known = 0;
    for (let i = 0; i < count; i++) {
      const place = used[i];
      const chance = blows.take(place);
      const row = (place / size) | 0;
      const index = place - row * size;
      watcher?.settled(reckoning, this.index.read(index), row - level, chance);
      let way = verdicts.find(reckoning, table, index, row - level);
      if (verdicts.sequels.length !== known) {
        known = verdicts.sequels.length;
        sequels.reserve(known * size);
      }
      const { chances, offsets } = outcomes;
      for (; chances[way] !== 0; way++) sequels.add(index + offsets[way], chance * chances[way]);
    }
    blows.count = 0;
  }

  private pursue(): void {
    const { size } = this;
    const known = this.verdicts.sequels;
    const totals = new Float64Array(known.length);
    this.budget.spend(10 * sequels.count);
    for (let i = 0; i < sequels.count; i++) {
      const place = sequels.used[i];
      const chance = sequels.take(place);
      const slot = (place / size) | 0;
      const { next } = known[slot];
      totals[slot] += chance;
      for (let way = 0; way < next.length; way++)
        this.enter(next[way].situation, place - slot * size, chance * next[way].chance);
    }
    sequels.count = 0;
    for (let slot = 0; slot < totals.length; slot++) {
      if (totals[slot] > 0) this.watcher.fought(this.round, known[slot], totals[slot]);
    }
  }

  private report(states: Chances, late: boolean): void {
    for (let i = 0; i < states.count; i++) {
      const place = states.used[i];
      const slot = (place / this.size) | 0;
      this.watcher.ended(this.situations[slot], this.index.read(place - slot * this.size), states.take(place), late);
    }
    states.count = 0;
  }
}
