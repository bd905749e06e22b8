import { Budget, MOST_CELLS, MOST_WOUND_STATES, OverBudget } from "./budget.ts";
import { Chances } from "./chances.ts";
import type { Contest, Outcome, Reckoning, Sequel, SideIndex, Situation, Standing, Watcher } from "./contest.ts";
import { cells, type Exchange, Exchanges } from "./exchange.ts";
import { WoundIndex } from "./wound-index.ts";

export interface ExactSettings {
  rounds: number;
  /** The most chance that may be dropped over the whole fight. */
  tolerance: number;
  work: number;
}

/** One Opening of one state, in numbers. */
interface Plan {
  chance: number;
  exchanges: Exchange[];
  batch: Batch;
}

/** The states of a round that share a Reckoning. Their blows are added up before any result is worked out. */
interface Batch {
  reckoning: Reckoning;
  standings: Standing[];
  plans: Plan[];
  indices: number[];
  chances: number[];
  swing: number;
}

// Kept between fights, to spare allocation. All but `blows` are placed by slot times wound indices plus wound index.
const fighting = new Chances();
const finished = new Chances();
const sequels = new Chances();
/** Placed by lead in the combat result, and wound index. */
const blows = new Chances();

/** Carries the whole distribution through each round, and gives the chance that it dropped. */
export function solveExactly(contest: Contest, settings: ExactSettings, watcher: Watcher): number {
  try {
    return new Solver(contest, settings, watcher).solve();
  } finally {
    for (const table of [fighting, finished, sequels, blows]) table.clear();
  }
}

class Solver {
  private readonly contest: Contest;
  private readonly settings: ExactSettings;
  private readonly watcher: Watcher;
  private readonly index: WoundIndex;
  private readonly size: number;
  private readonly budget: Budget;
  private readonly exchanges: Exchanges;
  private readonly situations: Situation[] = [];
  private readonly sequels: Sequel[] = [];
  private readonly plans: Plan[][][] = [];
  private readonly batches = new Map<Reckoning, Batch>();
  /** Each side's spread of Wounds lost this round, if it is wanted. */
  private readonly spreads?: [Float64Array, Float64Array];
  private round = 0;
  private neglected = 0;

  constructor(contest: Contest, settings: ExactSettings, watcher: Watcher) {
    this.contest = contest;
    this.settings = settings;
    this.watcher = watcher;
    this.index = new WoundIndex(contest.pools);
    if (this.index.size > MOST_WOUND_STATES) throw new OverBudget();
    this.size = this.index.size | 0;
    this.budget = new Budget(settings.work);
    this.exchanges = new Exchanges(contest.pools, this.index, this.budget);
    if (watcher.bled) {
      const wounds = contest.pools.reduce((sum, pool) => sum + pool.wounds, 1);
      this.spreads = [new Float64Array(wounds), new Float64Array(wounds)];
    }
  }

  solve(): number {
    const { rounds, tolerance } = this.settings;
    for (const { chance, situation } of this.contest.start) this.enter(situation, this.size - 1, chance);
    for (; this.round < rounds && fighting.count > 0; this.round++) {
      if (this.round === rounds - 1) this.report(finished, false);
      // The first round is as good as whole; each later one may drop a share of what is left to drop.
      const share = this.round === 0 ? 1e-7 : Math.min(1, 1.5 / (rounds - this.round));
      const spare = ((tolerance * 0.999 - this.neglected) * share) / fighting.count;
      this.open(spare);
      for (const batch of this.batches.values()) this.fight(batch, spare);
      this.pursue();
      this.reportSpreads();
    }
    this.report(finished, this.round === rounds);
    this.report(fighting, true);
    return this.neglected;
  }

  private enter(situation: Situation, index: number, chance: number): void {
    if (situation.slot < 0) {
      situation.slot = this.situations.push(situation) - 1;
      fighting.reserve(this.situations.length * this.size, 0);
      finished.reserve(this.situations.length * this.size, 0);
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
      for (const plan of this.plans[slot]?.[index] ?? this.plan(slot, index, chance)) {
        const { batch, exchanges } = plan;
        const allowed = Math.min(0.5, spare / chance) / (2 * exchanges.length);
        for (const exchange of exchanges) {
          if (exchange.dropped > allowed) this.exchanges.refine(exchange, this.index.read(index), allowed);
        }
        batch.plans.push(plan);
        batch.indices.push(index);
        batch.chances.push(chance * plan.chance);
      }
    }
    fighting.count = 0;
  }

  private plan(slot: number, index: number, chance: number): Plan[] {
    const wounds = this.index.read(index);
    const watcher = this.round === 0 ? this.watcher.firstRound : undefined;
    this.budget.spend(300);
    this.plans[slot] ??= new Array(this.size);
    this.plans[slot][index] = (this.situations[slot].openings?.(wounds) ?? []).map((opening) => {
      if (watcher) {
        watcher.opened(opening, chance * opening.chance);
        for (const melee of opening.melees) this.exchanges.show(melee, wounds, chance * opening.chance, watcher);
      }
      const exchanges = opening.melees.map((melee) => this.exchanges.of(melee, wounds));
      return { chance: opening.chance, exchanges, batch: this.batch(opening.reckoning) };
    });
    return this.plans[slot][index];
  }

  private batch(reckoning: Reckoning): Batch {
    let batch = this.batches.get(reckoning);
    if (!batch) {
      if (this.batches.size * this.size > MOST_CELLS) throw new OverBudget();
      batch = { reckoning, standings: new Array(this.size), plans: [], indices: [], chances: [], swing: 0 };
      this.batches.set(reckoning, batch);
    }
    return batch;
  }

  private fight(batch: Batch, spare: number): void {
    const { plans, indices, chances } = batch;
    if (plans.length === 0) return;
    for (const { exchanges } of plans) {
      let swing = 0;
      for (const exchange of exchanges) swing += exchange.swing;
      batch.swing = Math.max(batch.swing, swing);
    }
    blows.reserve((2 * batch.swing + 1) * this.size, 0);
    for (let i = 0; i < plans.length; i++) {
      const { exchanges, chance } = plans[i];
      const place = batch.swing * this.size + indices[i];
      this.strike(batch, exchanges, exchanges.length - 1, place, chances[i], spare * chance, 0);
    }
    plans.length = indices.length = chances.length = 0;
    this.reckon(batch);
  }

  /** Spreads a state's chance over the ways in which exchanges `last` down to 0 can go. */
  private strike(
    batch: Batch,
    exchanges: Exchange[],
    last: number,
    from: number,
    chance: number,
    spare: number,
    loss: number,
  ): void {
    const exchange = exchanges[last];
    const { chances, tails, offsets, losses } = cells;
    const { start } = exchange;
    const end = cutOff(exchange, (last === 0 ? spare : spare / 2) / chance);
    this.neglected += chance * (end < exchange.end ? tails[end] : exchange.dropped);
    this.budget.spend(end - start + 8);
    if (last > 0) {
      // Each way's share of the spare must cover what the inner exchanges have dropped already.
      const even = spare / 4 / (end - start);
      for (let cell = start; cell < end; cell++) {
        const share = even + (spare / 4) * chances[cell];
        this.strike(
          batch,
          exchanges,
          last - 1,
          from + offsets[cell],
          chance * chances[cell],
          share,
          loss + losses[cell],
        );
      }
      return;
    }
    blows.reserve(0, end - start);
    const { at, used } = blows;
    let { count } = blows;
    for (let cell = start; cell < end; cell++) {
      const place = from + offsets[cell];
      const before = at[place];
      used[count] = place;
      count += before === 0 ? 1 : 0;
      at[place] = before + chance * chances[cell];
    }
    blows.count = count;
    if (this.spreads) this.countLosses(this.spreads, batch, start, end, from, chance, loss);
  }

  private countLosses(
    spreads: Float64Array[],
    batch: Batch,
    start: number,
    end: number,
    from: number,
    chance: number,
    loss: number,
  ): void {
    const { chances, offsets, losses } = cells;
    const [first, second] = spreads;
    const { crumbles, pools } = this.contest;
    for (let cell = start; cell < end; cell++) {
      const lost = loss + losses[cell];
      const both = chance * chances[cell];
      first[lost & 0xffff] += both;
      second[lost >> 16] += both;
      if (!crumbles) continue;
      for (const outcome of this.outcomes(batch, from + offsets[cell])) {
        if (!outcome.losses) continue;
        let after = lost;
        for (let pool = 0; pool < pools.length; pool++)
          after += Math.max(0, outcome.losses[pool]) << (16 * pools[pool].side);
        const moved = both * outcome.chance;
        first[lost & 0xffff] -= moved;
        second[lost >> 16] -= moved;
        first[after & 0xffff] += moved;
        second[after >> 16] += moved;
      }
    }
  }

  private outcomes(batch: Batch, place: number): readonly Outcome[] {
    const row = (place / this.size) | 0;
    const index = place - row * this.size;
    let standing = batch.standings[index];
    if (standing === undefined) {
      this.budget.spend(200);
      standing = batch.standings[index] = batch.reckoning.standing(this.index.read(index));
    }
    return standing.judge.outcomes(row - batch.swing + standing.lead);
  }

  private reckon(batch: Batch): void {
    const { size } = this;
    const watcher = this.round === 0 ? this.watcher.firstRound : undefined;
    this.budget.spend(10 * blows.count);
    for (let i = 0; i < blows.count; i++) {
      const place = blows.used[i];
      const chance = blows.take(place);
      const index = place % size;
      watcher?.settled(batch.reckoning, this.index.read(index), (place - index) / size - batch.swing, chance);
      const outcomes = this.outcomes(batch, place);
      for (let j = 0; j < outcomes.length; j++) {
        const { sequel, losses, chance: share } = outcomes[j];
        if (sequel.slot < 0) {
          sequel.slot = this.sequels.push(sequel) - 1;
          sequels.reserve(this.sequels.length * size, 0);
        }
        sequels.add(sequel.slot * size + index - (losses ? this.index.of(losses) : 0), chance * share);
      }
    }
    blows.count = 0;
  }

  private pursue(): void {
    const { size } = this;
    const totals = new Array<number>(this.sequels.length).fill(0);
    this.budget.spend(10 * sequels.count);
    for (let i = 0; i < sequels.count; i++) {
      const place = sequels.used[i];
      const chance = sequels.take(place);
      const slot = (place / size) | 0;
      totals[slot] += chance;
      for (const branch of this.sequels[slot].next)
        this.enter(branch.situation, place - slot * size, chance * branch.chance);
    }
    sequels.count = 0;
    totals.forEach((chance, slot) => {
      if (chance > 0) this.watcher.fought(this.round, this.sequels[slot], chance);
    });
  }

  private reportSpreads(): void {
    this.spreads?.forEach((spread, side) => {
      for (let lost = 0; lost < spread.length; lost++) {
        if (spread[lost] > 0) this.watcher.bled?.(this.round, side as SideIndex, lost, spread[lost]);
      }
      spread.fill(0);
    });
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

/** The first entry of an exchange from which the rest add up to no more than `spare`. */
function cutOff({ start, end }: Exchange, spare: number): number {
  const { tails } = cells;
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tails[middle] <= spare) high = middle;
    else low = middle + 1;
  }
  return low;
}
