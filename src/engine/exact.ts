import { atLeast, Budget, MOST_PLACES, OverBudget, WORK } from "./budget.ts";
import { CasualtyTables } from "./casualty-tables.ts";
import type { CasualtyTable } from "./cells.ts";
import type {
  ChainState,
  CombatChain,
  CombatResult,
  FirstRoundObserver,
  Observer,
  Opening,
  Unfinished,
} from "./chain.ts";
import { Endings } from "./endings.ts";
import type { RoundSize } from "./forecast.ts";
import { Forecast } from "./forecast.ts";
import { LossHistogram } from "./loss-histogram.ts";
import { type Plan, Planner } from "./plans.ts";
import { startingWounds } from "./pool.ts";
import { prune } from "./prune.ts";
import { RoundEnds } from "./round-ends.ts";
import type { Workspace } from "./workspace.ts";
import { WoundIndex } from "./wound-index.ts";

export interface ExactSettings {
  rounds: number;
  /** The most chance that may be dropped over the whole fight. */
  tolerance: number;
  /** The work allowed for each start, in the units of `WORK`. */
  work: number;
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
  private readonly planner: Planner;
  private readonly roundEnds: RoundEnds;
  private readonly endings: Endings;
  /** By id; and by entry in the workspace's `states`. */
  private readonly states: ChainState[] = [];
  private readonly plans: (Plan | undefined)[] = [];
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
    const tables = new CasualtyTables(chain.pools, this.index, workspace, this.budget);
    this.planner = new Planner(this.index, tables, this.budget);
    this.roundEnds = new RoundEnds(this.index, workspace, this.budget, chain.lossesAfterBlows, this.enter);
    this.endings = new Endings(chain, this.index, workspace);
  }

  /** Another start of the same chain reuses all that was worked out for earlier ones. */
  solve(start: readonly Opening[], observer: Observer, work = this.settings.work): Solved {
    const { rounds } = this.settings;
    this.observer = observer;
    this.histogram = observer.lost && new LossHistogram(this.chain.pools, this.workspace);
    this.byOutcome = this.chain.lossesAfterBlows && this.histogram !== undefined;
    this.neglected = 0;
    this.late = false;
    const first = startingWounds(this.chain.pools);
    for (const { chance, value, wounds = first } of start) this.enter(value, this.index.of(wounds), chance);
    const forecast = new Forecast(this.budget, work);
    for (let round = 0; round < rounds; round++) {
      const fighting = this.fighting();
      if (fighting.length === 0) break;
      if (round === rounds - 1) this.endings.report(observer, false);
      this.late = round === rounds - 1;
      if (!this.fightRound(round, fighting, forecast)) {
        this.endings.report(observer, false);
        return { neglected: this.neglected, unfinished: this.unfinished(round, fighting) };
      }
    }
    const { chances, stateOf, indexOf } = this.unfinished(rounds, this.fighting());
    for (let place = 0; place < chances.length; place++) this.end(stateOf(place), indexOf(place), chances[place]);
    this.endings.report(observer, this.late);
    return { neglected: this.neglected };
  }

  private readonly enter = (state: ChainState, index: number, chance: number): void => {
    if (state.rolls === undefined) this.end(state, index, chance);
    else {
      this.states[state.id] = state;
      this.workspace.states.add(state.id * this.index.size + index, chance);
    }
  };

  private end(state: ChainState, index: number, chance: number): void {
    this.endings.add(state, index, chance);
    this.observer.allEnded?.(state, this.index.read(index), chance, this.late);
  }

  /** The entries of the states that are still fighting. */
  private fighting(): number[] {
    const { chances, size } = this.workspace.states;
    const entries: number[] = [];
    for (let entry = 0; entry < size; entry++) if (chances[entry] > 0) entries.push(entry);
    while (this.plans.length < size) this.plans.push(undefined);
    return entries;
  }

  /** Takes some entries' chances out of the fight. */
  private unfinished(round: number, entries: readonly number[]): Unfinished & { indexOf(place: number): number } {
    const { keys, chances } = this.workspace.states;
    const taken = entries.map((entry) => chances[entry]);
    for (const entry of entries) chances[entry] = 0;
    const indexOf = (place: number) => (keys[entries[place]] % this.index.size) | 0;
    const stateOf = (place: number) => this.states[Math.floor(keys[entries[place]] / this.index.size)];
    return { round, chances: taken, stateOf, indexOf, woundsOf: (place) => this.index.read(indexOf(place)) };
  }

  /** False if the fight is too large. That is judged before any chance is moved, so the round can be sampled instead. */
  private fightRound(round: number, fighting: readonly number[], forecast: Forecast): boolean {
    const { rounds, tolerance } = this.settings;
    const { chances } = this.workspace.states;
    const share = round === 0 ? FIRST_ROUND_SHARE : Math.min(1, 2 / (rounds - round));
    const { likely, dropped, spare } = prune(fighting, chances, (tolerance * 0.999 - this.neglected) * share);
    const batches = new Map<CombatResult, Plan[]>();
    try {
      forecast.beforeRound(this.sizeOf(likely), rounds - round);
      const observer = round === 0 ? this.observer.firstRound : undefined;
      for (let i = 0; i < likely.length; i++) this.plan(likely[i], spare, observer, batches);
      let cells = 0;
      for (const plans of batches.values()) cells += this.cut(plans, spare);
      this.budget.check(WORK.cell * cells * (this.byOutcome ? 2 : 1));
    } catch (error) {
      if (error instanceof OverBudget) return false;
      throw error;
    }
    for (const entry of fighting) chances[entry] = 0;
    this.neglected += dropped;
    this.roundEnds.observer = round === 0 ? this.observer.firstRound : undefined;
    for (const [result, plans] of batches) this.fight(result, plans, spare);
    this.roundEnds.finish((outcome, chance) => this.observer.fought?.(round, outcome, chance));
    if (this.observer.lost) this.histogram?.report(round, this.observer.lost);
    return true;
  }

  private sizeOf(entries: readonly number[]): RoundSize {
    const { chances } = this.workspace.states;
    let fresh = 0;
    let chance = 0;
    for (let i = 0; i < entries.length; i++) {
      if (this.plans[entries[i]] === undefined) fresh++;
      chance += chances[entries[i]];
    }
    return { states: entries.length, fresh, chance };
  }

  /** States that share a combat result are fought together: their blows are added up before any result is worked out. */
  private plan(
    entry: number,
    spare: number,
    observer: FirstRoundObserver | undefined,
    batches: Map<CombatResult, Plan[]>,
  ): void {
    const { keys, chances } = this.workspace.states;
    if (this.plans[entry] === undefined) {
      const id = Math.floor(keys[entry] / this.index.size);
      this.plans[entry] = this.planner.plansOf(this.states[id], (keys[entry] - id * this.index.size) | 0);
      this.budget.check(0);
    }
    const most = Math.min(1, spare / chances[entry] / 4);
    for (let plan = this.plans[entry]; plan !== undefined; plan = plan.sibling) {
      plan.chance = chances[entry] * plan.share;
      if (observer || plan.duel || plan.table.dropped > most) this.planner.refine(plan, most, observer);
      const batch = batches.get(plan.lineUp.result);
      if (batch) batch.push(plan);
      else batches.set(plan.lineUp.result, [plan]);
    }
  }

  /** Finds where each plan may stop, and gives the cells that they come to. A challenge keeps half of the spare. */
  private cut(plans: readonly Plan[], spare: number): number {
    let cells = 0;
    for (const plan of plans) {
      const { table, duel, share, chance } = plan;
      plan.cut = table.cut(this.workspace.cells, (spare * share) / chance / (duel ? 2 : 1));
      cells += (plan.cut - table.start) * (duel && this.byOutcome ? (duel.end - duel.start) / 4 : 1);
    }
    return cells;
  }

  private fight(result: CombatResult, plans: readonly Plan[], spare: number): void {
    const { afterBlows, cells } = this.workspace;
    const byDuel = new Map<CasualtyTable, Plan[]>();
    let least = 0;
    let most = 0;
    for (const plan of plans) {
      const { table, duel } = plan;
      least = Math.min(least, table.leastLead + (duel ? duel.leastLead : 0));
      most = Math.max(most, table.mostLead + (duel ? duel.mostLead : 0));
      this.neglected += plan.chance * table.beyond(cells, plan.cut);
      this.budget.spend(WORK.cell * (plan.cut - table.start + 20));
    }
    afterBlows.open(this.index.size, least, most);
    for (const plan of plans) {
      if (!plan.duel) afterBlows.spread(cells, plan.table.start, plan.cut, plan.index, 0, plan.chance);
      else if (!byDuel.get(plan.duel)?.push(plan)) byDuel.set(plan.duel, [plan]);
    }
    for (const [duel, own] of byDuel) this.fightWithDuel(duel, own, spare);
    const { workspace } = this;
    if (this.byOutcome) workspace.lossOf = atLeast(workspace.lossOf, afterBlows.end).fill(0, 0, afterBlows.end);
    this.roundEnds.settle(result, afterBlows, this.byOutcome ? workspace.lossOf : undefined);
    if (this.histogram) for (const plan of plans) this.countLosses(this.histogram, plan, spare);
    afterBlows.clear();
  }

  /** A challenge cannot affect the rest, so it is struck once the rest have been added up. */
  private fightWithDuel(duel: CasualtyTable, plans: readonly Plan[], spare: number): void {
    const { afterBlows, beforeDuel, cells } = this.workspace;
    const least = afterBlows.least - duel.leastLead;
    beforeDuel.open(this.index.size, least, afterBlows.least + afterBlows.width - 1 - duel.mostLead);
    let shares = 0;
    for (const { table, cut, index, chance, share } of plans) {
      beforeDuel.spread(cells, table.start, cut, index, 0, chance);
      shares += share;
    }
    const { chances, indices, width, end } = beforeDuel;
    let used = 0;
    for (let place = 1; place < end; place++) if (chances[place] > 0) used++;
    const each = (spare * shares) / 4 / used;
    for (let place = 1; place < end; place++) {
      const chance = chances[place];
      if (chance === 0) continue;
      const row = ((place - 1) / width) | 0;
      const cut = duel.cut(cells, each / chance);
      this.neglected += chance * duel.beyond(cells, cut);
      this.budget.spend(WORK.cell * (cut - duel.start + 10));
      afterBlows.spread(cells, duel.start, cut, indices[row], place - 1 - row * width + least, chance);
    }
    beforeDuel.clear();
  }

  private countLosses(histogram: LossHistogram, plan: Plan, spare: number): void {
    const { afterBlows, cells } = this.workspace;
    const { table, duel, index, chance, cut } = plan;
    if (!this.chain.lossesAfterBlows) histogram.addBlows(table, duel, chance);
    else if (!duel) {
      histogram.addCells(afterBlows, table.start, cut, index, 0, 0, chance);
      this.budget.spend(WORK.cell * (cut - table.start));
    } else {
      const each = (spare * plan.share) / (duel.end - duel.start);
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
