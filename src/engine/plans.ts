import { type Budget, WORK } from "./budget.ts";
import type { CasualtyTables } from "./casualty-tables.ts";
import type { CasualtyTable } from "./cells.ts";
import type { ChainState, FirstRoundObserver, LineUp, RoundStart } from "./chain.ts";
import type { ChanceMap } from "./chance-map.ts";
import type { WoundIndex } from "./wound-index.ts";

/** The blows of a round from some Wounds, in numbers. All the states and rolls that come to the same share one. */
export class Plan {
  /** The wound index when the blows begin. */
  readonly index: number;
  readonly lineUp: LineUp;
  /** The id of its combat result. */
  readonly result: number;
  readonly table: CasualtyTable;
  readonly duel: CasualtyTable | undefined;
  /** Another with its table and its wound index. */
  readonly rival: Plan | undefined;
  /** The last round that it was wanted in. There: its chance, and the states that it stands for, in whole or part. */
  round = -1;
  chance = 0.5;
  states = 0.5;
  /** In that round: the cell of its table at which it stops, and the next plan with its combat result. */
  cut = 0;
  next: Plan | undefined = undefined;

  constructor(
    index: number,
    lineUp: LineUp,
    table: CasualtyTable,
    duel: CasualtyTable | undefined,
    rival: Plan | undefined,
  ) {
    this.index = index;
    this.lineUp = lineUp;
    this.result = lineUp.result.id;
    this.table = table;
    this.duel = duel;
    this.rival = rival;
  }
}

/** Turns states into plans, and sees that their tables are fine enough. */
export class Planner {
  /** The first `count` are those of the round being planned, in the order in which they were first wanted. */
  readonly wanted: Plan[] = [];
  count = 0;
  private readonly index: WoundIndex;
  private readonly tables: CasualtyTables;
  private readonly budget: Budget;
  /** Numbers each table with a wound index; and by that number, the last plan made for them. */
  private readonly keys: ChanceMap;
  private readonly known: Plan[] = [];
  /** Each state's plans with their shares of its chance, end to end; and by a state's entry, where its own are. */
  private readonly plans: Plan[] = [];
  private readonly shares: number[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private round = 0;

  constructor(index: WoundIndex, tables: CasualtyTables, keys: ChanceMap, budget: Budget) {
    this.index = index;
    this.tables = tables;
    this.keys = keys;
    this.budget = budget;
  }

  /** Starts on a round that is fought from states with entries below `entries`. */
  begin(entries: number): void {
    this.round++;
    this.count = 0;
    while (this.starts.length < entries) {
      this.starts.push(-1);
      this.ends.push(0);
    }
  }

  has(entry: number): boolean {
    return this.starts[entry] >= 0;
  }

  /** Makes the plans of a state with the wound index `from`. */
  make(entry: number, state: ChainState, from: number): void {
    const first = this.plans.length;
    const start = this.index.read(from);
    for (const { chance, value: roll } of state.rolls?.(start) ?? []) {
      if (!roll.beforeBlows) this.add(roll, start, chance);
      else for (const way of roll.beforeBlows(start)) this.add(roll, way.value, chance * way.chance);
    }
    this.starts[entry] = first;
    this.ends[entry] = this.plans.length;
    this.budget.spend(WORK.plan * (this.plans.length - first));
    this.budget.check(0);
  }

  /** Shares a state's chance among its plans. */
  want(entry: number, chances: Float64Array): void {
    const { plans, shares, round } = this;
    for (let place = this.starts[entry], end = this.ends[entry]; place < end; place++) {
      const plan = plans[place];
      if (plan.round !== round) {
        plan.round = round;
        plan.chance = plan.states = 0;
        this.wanted[this.count++] = plan;
      }
      plan.chance += chances[entry] * shares[place];
      plan.states += shares[place];
    }
  }

  /** Neither table may drop more than `spare` of itself. For an observer they are worked out anew. */
  refine(plan: Plan, spare: number, observer: FirstRoundObserver | undefined): void {
    const { table, duel, lineUp, index, chance } = plan;
    observer?.linedUp(lineUp, chance);
    if (observer || table.dropped > spare) {
      this.tables.show(observer, chance);
      this.tables.fill(table, lineUp.sequence, lineUp.ranks, this.index.read(index), Math.min(spare, table.dropped));
    }
    if (duel && lineUp.duel && (observer || duel.dropped > spare)) {
      this.tables.show(observer, chance);
      this.tables.fill(duel, lineUp.duel, lineUp.ranks, this.index.read(index), Math.min(spare, duel.dropped));
    }
  }

  private add(roll: RoundStart, wounds: Int32Array, share: number): void {
    const { tables, known } = this;
    const index = this.index.of(wounds);
    const lineUp = roll.lineUp(wounds);
    const table = tables.find(lineUp.sequence, lineUp.ranks, wounds);
    const duel = lineUp.duel && tables.find(lineUp.duel, lineUp.ranks, wounds);
    const key = this.keys.entry(table.id, index);
    const last = key < known.length ? known[key] : undefined;
    let plan = last;
    while (plan !== undefined && (plan.result !== lineUp.result.id || plan.duel !== duel)) plan = plan.rival;
    if (plan === undefined) {
      plan = new Plan(index, lineUp, table, duel, last);
      known[key] = plan;
    }
    this.plans.push(plan);
    this.shares.push(share);
  }
}
