import { atLeast, atMostUsual, type Budget } from "./budget.ts";
import type { Judge, Outcome, Reckoning, Sequel } from "./contest.ts";
import type { WoundIndex } from "./wound-index.ts";

/** The outcomes of every verdict of the fight being solved. They are kept between fights, to spare allocation. */
export const outcomes = {
  /** 0 ends a verdict's run of outcomes. */
  chances: new Float64Array(1024),
  /** The Sequel's slot times the number of wound indices, less the index of the Wounds that crumble. */
  offsets: new Int32Array(1024),
  /** Those Wounds: side 0's in the low half, side 1's in the high. */
  losses: new Int32Array(1024),
  /** At a verdict's first outcome: the start of its run in `crumbling`, or 0 until that is asked for. */
  runs: new Int32Array(1024),
};

/** Runs of outcomes with only their losses told apart. A chance of 0 ends each. */
export const crumbling = { chances: new Float64Array(1024), losses: new Int32Array(1024) };

/** For each Reckoning, a Judge's row and a lead by wound index; for each Judge, a verdict by lead. 0 is not yet known. */
let tables = new Int32Array(16_384);
/** Leads further from 0 than this are rare enough to be asked for each time. */
const REACH = 48;

/** Asks a fight's Reckonings what follows the blows, and keeps the answers in flat tables. */
export class Verdicts {
  readonly sequels: Sequel[] = [];
  private readonly index: WoundIndex;
  private readonly budget: Budget;
  private readonly rows = new Map<Judge, number>();
  private readonly judges = new Map<number, Judge>();
  private readonly stored = new Map<readonly Outcome[], number>();
  private usedTables = 1;
  private usedOutcomes = 1;
  private usedCrumbling = 1;

  constructor(index: WoundIndex, budget: Budget) {
    this.index = index;
    this.budget = budget;
    tables = atMostUsual(tables);
  }

  /** Sets aside a Reckoning's table. */
  open(): number {
    return this.claim(2 * this.index.size);
  }

  /** Where the outcomes start, for a lead from the blows with these Wounds left. */
  find(reckoning: Reckoning, table: number, index: number, fromBlows: number): number {
    const place = table + 2 * index;
    const row = tables[place] || this.stand(reckoning, place, index);
    const lead = fromBlows + tables[place + 1];
    return (lead >= -REACH && lead <= REACH && tables[row + lead]) || this.judge(row, lead);
  }

  /** The run in `crumbling` for the outcomes that start here. */
  crumbled(start: number): number {
    if (outcomes.runs[start] !== 0) return outcomes.runs[start];
    const run = this.usedCrumbling;
    let end = run;
    for (let way = start; outcomes.chances[way] !== 0; way++) {
      crumbling.chances = atLeast(crumbling.chances, end + 2);
      crumbling.losses = atLeast(crumbling.losses, end + 2);
      let same = run;
      while (same < end && crumbling.losses[same] !== outcomes.losses[way]) same++;
      if (same === end) crumbling.chances[end++] = 0;
      crumbling.losses[same] = outcomes.losses[way];
      crumbling.chances[same] += outcomes.chances[way];
    }
    crumbling.chances[end] = 0;
    this.usedCrumbling = end + 1;
    outcomes.runs[start] = run;
    return run;
  }

  private stand(reckoning: Reckoning, place: number, index: number): number {
    this.budget.spend(150);
    const { judge, lead } = reckoning.standing(this.index.read(index));
    let row = this.rows.get(judge);
    if (row === undefined) {
      row = this.claim(2 * REACH + 1) + REACH;
      this.rows.set(judge, row);
      this.judges.set(row, judge);
    }
    tables[place] = row;
    tables[place + 1] = lead;
    return row;
  }

  private judge(row: number, lead: number): number {
    const found = this.judges.get(row)?.outcomes(lead) ?? [];
    const start = this.stored.get(found) ?? this.store(found);
    if (lead >= -REACH && lead <= REACH) tables[row + lead] = start;
    return start;
  }

  private store(found: readonly Outcome[]): number {
    const start = this.usedOutcomes;
    this.budget.spend(100 * found.length);
    this.stored.set(found, start);
    outcomes.chances = atLeast(outcomes.chances, start + found.length + 1);
    outcomes.offsets = atLeast(outcomes.offsets, start + found.length + 1);
    outcomes.losses = atLeast(outcomes.losses, start + found.length + 1);
    outcomes.runs = atLeast(outcomes.runs, start + 1);
    outcomes.runs[start] = 0;
    let place = start;
    for (const { chance, sequel, losses } of found) {
      if (chance === 0) continue;
      if (sequel.slot < 0) sequel.slot = this.sequels.push(sequel) - 1;
      outcomes.chances[place] = chance;
      outcomes.offsets[place] = sequel.slot * this.index.size - (losses ? this.index.of(losses) : 0);
      outcomes.losses[place++] = losses ? this.index.bySide(losses) : 0;
    }
    outcomes.chances[place] = 0;
    this.usedOutcomes = place + 1;
    return start;
  }

  private claim(length: number): number {
    const start = this.usedTables;
    this.usedTables += length;
    tables = atLeast(tables, this.usedTables);
    tables.fill(0, start, this.usedTables);
    return start;
  }
}
