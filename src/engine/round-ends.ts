import { type Budget, WORK } from "./budget.ts";
import {
  type BreakOutcome,
  type BreakTable,
  type ChainState,
  type CombatResult,
  type FirstRoundObserver,
  placeOfLead,
  type RoundOutcome,
  type StaticResult,
} from "./chain.ts";
import type { ChanceMap } from "./chance-map.ts";
import type { LeadTable } from "./lead-table.ts";
import type { OutcomeRuns } from "./outcome-runs.ts";
import type { Workspace } from "./workspace.ts";
import type { WoundIndex } from "./wound-index.ts";

type Enter = (state: ChainState, index: number, chance: number) => void;

/** Carries the chances after the blows through the combat result, the Break tests and the pursuit. */
export class RoundEnds {
  observer: FirstRoundObserver | undefined = undefined;

  private readonly index: WoundIndex;
  private readonly budget: Budget;
  private readonly enter: Enter;
  private readonly keys: ChanceMap;
  private readonly runs: OutcomeRuns;
  /** The chance in this round of each outcome, by its id and the wound index that it leaves. */
  private readonly ends: ChanceMap;
  /** By entry in `keys`: the result, and once it is asked for the run that follows from each lead. */
  private readonly statics: StaticResult[] = [];
  private readonly starts: (number[] | undefined)[] = [];
  /** Where no result costs Wounds, all that share a table share their runs. */
  private readonly shared: Map<BreakTable, number[]> | undefined;
  /** By id: each outcome met, and its chance in the row being read and in the whole round. */
  private readonly outcomes: (RoundOutcome | undefined)[] = [];
  private readonly sums: number[] = [];
  private readonly totals: number[] = [];
  /** The ids of those that the row has reached. */
  private readonly touched: number[] = [];

  constructor(index: WoundIndex, workspace: Workspace, budget: Budget, lossesAfterBlows: boolean, enter: Enter) {
    this.index = index;
    this.keys = workspace.results;
    this.runs = workspace.runs;
    this.ends = workspace.roundEnds;
    this.budget = budget;
    this.enter = enter;
    this.shared = lossesAfterBlows ? undefined : new Map();
  }

  /** `lossOf` is given the further loss, as OutcomeRuns gives it, for each place of the table that has a chance. */
  settle(result: CombatResult, table: LeadTable, lossOf: Int32Array | undefined): void {
    let leads = 0;
    for (let row = 0; row < table.rows; row++) leads += this.settleRow(result, table, row, lossOf);
    this.budget.spend(WORK.row * table.rows + WORK.lead * leads);
  }

  /** Gives the number of leads that have a chance. */
  private settleRow(result: CombatResult, table: LeadTable, row: number, lossOf: Int32Array | undefined): number {
    const { chances, width } = table;
    const { observer, runs, ends } = this;
    const index = table.indices[row];
    const first = 1 + row * width;
    const entry = this.entryOf(result, index);
    const known = this.statics[entry];
    const starts = this.starts[entry] ?? this.startsOf(entry);
    const shift = table.least - first + known.lead;
    let count = 0;
    let leads = 0;
    for (let place = first; place < first + width; place++) {
      const chance = chances[place];
      if (chance === 0) continue;
      const lead = place + shift;
      const slot = placeOfLead(lead);
      let way = slot < starts.length ? starts[slot] : 0;
      if (way === 0) way = this.addRun(known, lead, index, starts, slot);
      if (lossOf !== undefined) lossOf[place] = runs.lossOf(way);
      observer?.counted(known, lead - known.lead, chance);
      leads++;
      const { sums, touched } = this;
      for (const { ids, offsets, shares } = runs; shares[way] !== 0; way++) {
        const id = ids[way];
        const part = chance * shares[way];
        if (offsets[way] !== 0) ends.add(id, index + offsets[way], part);
        else if (part > 0) {
          if (sums[id] === 0) touched[count++] = id;
          sums[id] += part;
        }
      }
    }
    for (let i = 0; i < count; i++) {
      const id = this.touched[i];
      if (this.shared) this.leave(id, index, this.sums[id]);
      else ends.add(id, index, this.sums[id]);
      this.sums[id] = 0;
    }
    return leads;
  }

  /** Enters the states that follow an outcome. */
  private leave(id: number, index: number, chance: number): void {
    const next = (this.outcomes[id] as RoundOutcome).next();
    this.totals[id] += chance;
    this.budget.spend(WORK.end);
    for (let i = 0; i < next.length; i++) this.enter(next[i].value, index, chance * next[i].chance);
  }

  /** Once all are settled: enters the last of the states that follow, and tells of each outcome's chance in the round. */
  finish(tell: (outcome: RoundOutcome, chance: number) => void): void {
    const { ends, outcomes, totals } = this;
    for (let entry = 0; entry < ends.size; entry++)
      this.leave(ends.firsts[entry], ends.seconds[entry], ends.chances[entry]);
    ends.clear();
    for (let id = 0; id < outcomes.length; id++) {
      if (totals[id] > 0) tell(outcomes[id] as RoundOutcome, totals[id]);
      totals[id] = 0;
    }
  }

  private entryOf(result: CombatResult, index: number): number {
    const entry = this.keys.entry(result.id, index);
    if (entry === this.statics.length) {
      this.budget.spend(WORK.staticResult);
      this.statics.push(result.at(this.index.read(index)));
      this.starts.push(undefined);
    }
    return entry;
  }

  private startsOf(entry: number): number[] {
    const { table } = this.statics[entry];
    const starts = this.shared?.get(table) ?? [];
    this.shared?.set(table, starts);
    this.starts[entry] = starts;
    return starts;
  }

  private addRun({ table }: StaticResult, lead: number, index: number, starts: number[], slot: number): number {
    while (starts.length <= slot) starts.push(0);
    starts[slot] = this.runs.open();
    for (const way of table.outcomes(lead)) this.follow(way, index, index, 1, 0);
    this.runs.close();
    return starts[slot];
  }

  /** `share` is the chance of getting from the wound index `start` to `from`, and `lost` the Wounds lost on the way. */
  private follow(way: BreakOutcome, start: number, from: number, share: number, lost: number): void {
    const { outcome, further } = way;
    let index = from;
    let loss = lost;
    this.budget.spend(WORK.further);
    if (way.losses !== undefined) {
      const wounds = this.index.read(from);
      loss += this.index.bySide(wounds);
      way.losses(wounds);
      loss -= this.index.bySide(wounds);
      index = this.index.of(wounds);
    }
    if (outcome !== undefined) {
      while (this.outcomes.length <= outcome.id) {
        this.outcomes.push(undefined);
        this.sums.push(0);
        this.totals.push(0);
      }
      this.outcomes[outcome.id] = outcome;
      this.runs.add(outcome.id, index - start, loss, share * way.chance);
    } else if (further !== undefined) {
      const { table, lead } = this.statics[this.entryOf(further, index)];
      for (const next of table.outcomes(way.lead + lead)) this.follow(next, start, index, share * way.chance, loss);
    }
  }
}
