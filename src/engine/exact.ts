import { sumOf } from "../util/collections.ts";
import { atLeast, Budget, MOST_PLACES, OverBudget, WORK } from "./budget.ts";
import { CasualtyTables } from "./casualty-tables.ts";
import type { CasualtyTable } from "./cells.ts";
import type { ChainState, CombatChain, FirstRoundObserver, Observer, Opening, Unfinished } from "./chain.ts";
import { Endings } from "./endings.ts";
import type { RoundSize } from "./forecast.ts";
import { Forecast } from "./forecast.ts";
import { LossHistogram } from "./loss-histogram.ts";
import { type Plan, Planner } from "./plans.ts";
import { startingWounds } from "./pool.ts";
import { RoundEnds } from "./round-ends.ts";
import type { Workspace } from "./workspace.ts";
import { WoundIndex } from "./wound-index.ts";

export interface ExactSettings {
  rounds: number;
  /** The most chance that may be dropped over the whole fight. */
  tolerance: number;
}

export interface Solved {
  neglected: number;
  /** What is left, from the round that would have passed the budget. */
  unfinished?: Unfinished;
}

/** The first round is as good as whole, as it is the one that is explained. */
const FIRST_ROUND_SHARE = 1e-6;

/** Whether a fight's Wounds can stand in no more than so many ways, by default the most that the solver can number. */
export const fitsSolver = ({ pools }: CombatChain, most = MOST_PLACES): boolean => new WoundIndex(pools).size <= most;

/** Carries the whole distribution through each round. Only the newest solver of a workspace may be used. */
export class ExactSolver {
  private readonly chain: CombatChain;
  private readonly workspace: Workspace;
  private readonly settings: ExactSettings;
  private readonly index: WoundIndex;
  private readonly budget: Budget;
  private readonly tables: CasualtyTables;
  private readonly planner: Planner;
  private readonly roundEnds: RoundEnds;
  private readonly endings: Endings;
  /** By id. */
  private readonly states: ChainState[] = [];
  /** In the round being fought: the ids of the combat results that are counted, and by id the last plan of each. */
  private readonly results: number[] = [];
  private readonly batches: (Plan | undefined)[] = [];
  private observer!: Observer;
  private histogram: LossHistogram | undefined = undefined;
  /** Whether the Wounds lost in a round are wanted, and depend on how it ends. */
  private byOutcome = false;
  private late = false;
  private neglected = 0;

  constructor(chain: CombatChain, workspace: Workspace, settings: ExactSettings) {
    this.chain = chain;
    this.workspace = workspace;
    this.settings = settings;
    this.index = new WoundIndex(chain.pools);
    this.budget = new Budget(chain);
    this.tables = new CasualtyTables(chain.pools, this.index, workspace, this.budget);
    this.planner = new Planner(this.index, this.tables, workspace.plans, this.budget);
    this.roundEnds = new RoundEnds(this.index, workspace, this.budget, chain.lossesAfterBlows, this.enter);
    this.endings = new Endings(chain, this.index, workspace);
  }

  /** `work` is what is allowed, in the units of `WORK`. Another start reuses all that was worked out for earlier ones. */
  solve(start: readonly Opening[], observer: Observer, work: number): Solved {
    const { rounds } = this.settings;
    this.observer = observer;
    this.histogram = observer.lost && new LossHistogram(this.chain.pools, this.workspace);
    this.byOutcome = this.chain.lossesAfterBlows && this.histogram !== undefined;
    this.neglected = 0;
    this.late = false;
    const first = startingWounds(this.chain.pools);
    for (const { chance, value, wounds = first } of start) this.enter(value, this.index.of(wounds), chance);
    const forecast = new Forecast(this.budget, work);
    const { fighting, states } = this.workspace;
    fighting.gather(states);
    for (let round = 0; round < rounds && fighting.count > 0; round++) {
      if (round === rounds - 1) this.endings.report(observer, false);
      this.late = round === rounds - 1;
      if (!this.fightRound(round, forecast)) {
        this.endings.report(observer, false);
        return { neglected: this.neglected, unfinished: this.unfinished(round) };
      }
      fighting.gather(states);
    }
    const { chances, stateOf, indexOf } = this.unfinished(rounds);
    for (let place = 0; place < chances.length; place++) this.end(stateOf(place), indexOf(place), chances[place]);
    this.endings.report(observer, this.late);
    return { neglected: this.neglected };
  }

  private readonly enter = (state: ChainState, index: number, chance: number): void => {
    if (state.rolls === undefined) this.end(state, index, chance);
    else {
      this.states[state.id] = state;
      this.workspace.states.add(state.id, index, chance);
    }
  };

  private end(state: ChainState, index: number, chance: number): void {
    this.endings.add(state, index, chance);
    this.observer.allEnded?.(state, this.index.read(index), chance, this.late);
  }

  /** Takes the chances of the states that are still fighting out of the fight. */
  private unfinished(round: number): Unfinished & { indexOf(place: number): number } {
    const { firsts, seconds, chances, size } = this.workspace.states;
    const { unsorted, count } = this.workspace.fighting;
    const entries = [...unsorted.subarray(0, count)];
    const taken = entries.map((entry) => chances[entry]);
    chances.fill(0, 0, size);
    const indexOf = (place: number) => seconds[entries[place]];
    const stateOf = (place: number) => this.states[firsts[entries[place]]];
    return { round, chances: taken, stateOf, indexOf, woundsOf: (place) => this.index.read(indexOf(place)) };
  }

  /** False if the fight is too large. That is judged before any chance is moved, so the round can be sampled instead. */
  private fightRound(round: number, forecast: Forecast): boolean {
    const { rounds, tolerance } = this.settings;
    const { fighting, states } = this.workspace;
    const share = round === 0 ? FIRST_ROUND_SHARE : Math.min(1, 2 / (rounds - round));
    const observer = round === 0 ? this.observer.firstRound : undefined;
    fighting.prune(states, (tolerance * 0.999 - this.neglected) * share);
    for (const result of this.results.splice(0)) this.batches[result] = undefined;
    this.planner.begin(states.size);
    try {
      forecast.beforeRound(this.size(), rounds - round);
      const known = this.tables.count;
      this.plan();
      this.refine(observer, forecast, this.tables.count - known);
      this.budget.check(WORK.cell * sumOf(this.results, (result) => this.cut(result)) * (this.byOutcome ? 2 : 1));
    } catch (error) {
      if (error instanceof OverBudget) return false;
      throw error;
    }
    states.chances.fill(0, 0, states.size);
    this.neglected += fighting.dropped;
    this.roundEnds.observer = observer;
    for (const result of this.results) this.fight(this.batches[result] as Plan);
    this.roundEnds.finish((outcome, chance) => this.observer.fought?.(round, outcome, chance));
    if (this.observer.lost) this.histogram?.report(round, this.observer.lost);
    return true;
  }

  private size(): RoundSize {
    const { chances } = this.workspace.states;
    const { entries, likely } = this.workspace.fighting;
    let fresh = 0;
    let chance = 0;
    for (let i = 0; i < likely; i++) {
      if (!this.planner.has(entries[i])) fresh++;
      chance += chances[entries[i]];
    }
    return { states: likely, fresh, chance };
  }

  private plan(): void {
    const { planner } = this;
    const { states, fighting } = this.workspace;
    for (let i = 0; i < fighting.likely; i++) {
      const entry = fighting.entries[i];
      if (!planner.has(entry)) planner.make(entry, this.states[states.firsts[entry]], states.seconds[entry]);
      planner.want(entry, states.chances);
    }
  }

  /** Plans that share a combat result are fought as a batch: their blows are added up before any result is worked out. */
  private refine(observer: FirstRoundObserver | undefined, forecast: Forecast, newTables: number): void {
    const { batches, planner, budget } = this;
    const { spare } = this.workspace.fighting;
    const before = budget.spent;
    let made = 0;
    for (let i = 0; i < planner.count; i++) {
      const plan = planner.wanted[i];
      const { table, duel, result } = plan;
      const most = Math.min(1, (spare * plan.states) / plan.chance / 4);
      if (observer || table.dropped > most || (duel !== undefined && duel.dropped > most)) {
        planner.refine(plan, most, observer);
        forecast.amidTables(budget.spent - before, ++made, newTables);
      }
      while (batches.length <= result) batches.push(undefined);
      plan.next = batches[result];
      if (plan.next === undefined) this.results.push(result);
      batches[result] = plan;
    }
  }

  /** Finds where each plan of a batch may stop, and gives the cells that they come to. A challenge keeps half of the spare. */
  private cut(result: number): number {
    const { cells, fighting } = this.workspace;
    let count = 0;
    for (let plan = this.batches[result]; plan !== undefined; plan = plan.next) {
      const { table, duel, states, chance } = plan;
      plan.cut = table.cut(cells, (fighting.spare * states) / chance / (duel ? 2 : 1));
      count += (plan.cut - table.start) * (duel && this.byOutcome ? (duel.end - duel.start) / 4 : 1);
    }
    return count;
  }

  private fight(batch: Plan): void {
    const { workspace, histogram } = this;
    const { afterBlows, cells } = workspace;
    let byDuel: Map<CasualtyTable, Plan[]> | undefined;
    let least = 0;
    let most = 0;
    let neglected = 0;
    let work = 0;
    for (let plan: Plan | undefined = batch; plan !== undefined; plan = plan.next) {
      const { table, duel } = plan;
      least = Math.min(least, table.leastLead + (duel ? duel.leastLead : 0));
      most = Math.max(most, table.mostLead + (duel ? duel.mostLead : 0));
      neglected += plan.chance * table.beyond(cells, plan.cut);
      work += plan.cut - table.start + 20;
    }
    this.neglected += neglected;
    this.budget.spend(WORK.cell * work);
    afterBlows.open(this.index.size, least, most);
    for (let plan: Plan | undefined = batch; plan !== undefined; plan = plan.next) {
      if (!plan.duel) afterBlows.spread(cells, plan.table.start, plan.cut, plan.index, plan.chance);
      else if (!byDuel?.get(plan.duel)?.push(plan)) byDuel = (byDuel ?? new Map()).set(plan.duel, [plan]);
    }
    if (byDuel) for (const [duel, own] of byDuel) this.fightWithDuel(duel, own);
    if (this.byOutcome) workspace.lossOf = atLeast(workspace.lossOf, afterBlows.end).fill(0, 0, afterBlows.end);
    this.roundEnds.settle(batch.lineUp.result, afterBlows, this.byOutcome ? workspace.lossOf : undefined);
    for (let plan: Plan | undefined = batch; histogram && plan; plan = plan.next) this.countLosses(histogram, plan);
    afterBlows.clear();
  }

  /** A challenge cannot affect the rest, so it is struck once the rest have been added up. */
  private fightWithDuel(duel: CasualtyTable, plans: readonly Plan[]): void {
    const { afterBlows, beforeDuel, cells, fighting } = this.workspace;
    const least = afterBlows.least - duel.leastLead;
    beforeDuel.open(this.index.size, least, afterBlows.least + afterBlows.width - 1 - duel.mostLead);
    let shares = 0;
    for (const { table, cut, index, chance, states } of plans) {
      beforeDuel.spread(cells, table.start, cut, index, chance);
      shares += states;
    }
    const each = (fighting.spare * shares) / 4 / beforeDuel.rows;
    for (let row = 0; row < beforeDuel.rows; row++) {
      const chance = beforeDuel.chanceOf(row);
      const cut = duel.cut(cells, each / chance);
      this.neglected += chance * duel.beyond(cells, cut);
      this.budget.spend(WORK.cell * afterBlows.spreadRow(cells, duel.start, cut, beforeDuel, row));
    }
    beforeDuel.clear();
  }

  private countLosses(histogram: LossHistogram, plan: Plan): void {
    const { afterBlows, cells, fighting } = this.workspace;
    const { table, duel, index, chance, cut } = plan;
    if (!this.chain.lossesAfterBlows) histogram.addBlows(table, duel, chance);
    else if (!duel) {
      histogram.addCells(afterBlows, table.start, cut, index, 0, 0, chance);
      this.budget.spend(WORK.cell * (cut - table.start));
    } else {
      const each = (fighting.spare * plan.states) / (duel.end - duel.start);
      for (let cell = duel.start; cell < duel.end; cell++) {
        const both = chance * cells.chances[cell];
        const end = table.cut(cells, each / both);
        const from = index + cells.offsets[cell];
        histogram.addCells(afterBlows, table.start, end, from, cells.leads[cell], cells.losses[cell], both);
        this.budget.spend(WORK.cell * (end - table.start + 10));
      }
    }
  }
}
