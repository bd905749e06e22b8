import type { Ranks } from "./attack-group.ts";
import type { AttackSequence } from "./attack-sequence.ts";
import { type Budget, WORK } from "./budget.ts";
import { CasualtyTable, type Cells, FIELDS } from "./cells.ts";
import type { FirstRoundObserver } from "./chain.ts";
import type { ChanceTable } from "./chance-table.ts";
import { countByMagnitude, magnitude } from "./magnitude.ts";
import { Memo } from "./memo.ts";
import type { Pool } from "./pool.ts";
import { SequenceBounds } from "./sequence-bounds.ts";
import { SequenceWays } from "./sequence-ways.ts";
import type { Workspace } from "./workspace.ts";
import type { WoundIndex } from "./wound-index.ts";

/** Sorting costs more than it saves below this many cells. */
const WORTH_SORTING = 16;
/** A table is worked out more finely than is asked, as a likelier state may come to use it. */
const MARGIN = 1 / 100;

/** Builds and keeps the casualty tables of one fight. */
export class CasualtyTables {
  /** How many have been found, whether or not they are worked out. */
  count = 0;
  private readonly index: WoundIndex;
  private readonly cells: Cells;
  private readonly budget: Budget;
  private readonly bounds: SequenceBounds;
  private readonly ways: SequenceWays;
  private readonly known = new Memo<CasualtyTable>();

  constructor(pools: readonly Pool[], index: WoundIndex, workspace: Workspace, budget: Budget) {
    this.index = index;
    this.cells = workspace.cells;
    this.budget = budget;
    this.bounds = new SequenceBounds(pools);
    this.ways = new SequenceWays(pools, workspace, budget);
  }

  /** The table for these Wounds, which may not be worked out yet. Pools too deep to be emptied share one. */
  find(sequence: AttackSequence, ranks: readonly Ranks[], wounds: Int32Array): CasualtyTable {
    const { bounds } = this;
    bounds.measure(sequence, ranks, wounds);
    let key = 0;
    for (const pool of sequence.pools)
      key +=
        (bounds.matters(pool) ? bounds.standIn(pool, wounds[pool]) : Math.min(1, wounds[pool])) *
        this.index.strides[pool];
    let memo = this.known.at(sequence);
    for (const slot of sequence.slots) memo = memo.at(ranks[slot].id);
    memo = memo.at(key);
    memo.value ??= new CasualtyTable(this.count++);
    return memo.value;
  }

  /** The next table that is worked out is shown to this observer, as having this chance. */
  show(observer: FirstRoundObserver | undefined, chance: number): void {
    this.ways.observer = observer;
    this.ways.weight = chance;
  }

  /** Works a table out, dropping no more than `spare` of it. */
  fill(table: CasualtyTable, sequence: AttackSequence, ranks: readonly Ranks[], wounds: Int32Array, spare: number) {
    const { bounds, ways } = this;
    bounds.measure(sequence, ranks, wounds);
    const found = ways.follow(sequence, ranks, wounds, bounds, Math.min(1, spare) * MARGIN);
    ways.observer = undefined;
    this.budget.spend(WORK.table + WORK.tableEntry * found.count);
    table.dropped = ways.dropped;
    this.store(table, found);
  }

  /** Notes where a place holds each live tally, and what a Wound on it does to a cell. Gives the numbers noted. */
  private measureTallies(): number {
    const { shifts, masks, live, liveCount, sequence } = this.ways.cursor;
    const { strides, halves } = this.index;
    const { fields } = this.cells;
    for (let i = 0; i < liveCount; i++) {
      const tally = live[i];
      const { pool, heals } = sequence.tallies[tally];
      fields[FIELDS * i] = shifts[tally];
      fields[FIELDS * i + 1] = masks[tally];
      fields[FIELDS * i + 2] = sequence.worths[tally];
      fields[FIELDS * i + 3] = heals === undefined ? -strides[pool] : strides[pool];
      fields[FIELDS * i + 4] = heals === undefined ? halves[pool] : 0;
    }
    return FIELDS * liveCount;
  }

  private store(table: CasualtyTable, found: ChanceTable): void {
    const { bonusShift, noBonus } = this.ways.cursor;
    const { count, used, at } = found;
    const end = this.measureTallies();
    const { buckets, fields } = this.cells;
    const start = this.cells.claim(count);
    const { chances, tails, offsets, leads, losses } = this.cells;
    const sorted = count > WORTH_SORTING;
    if (sorted) countByMagnitude(at, used, count, buckets);
    let least = 0;
    let most = 0;
    for (let entry = 0; entry < count; entry++) {
      const place = used[entry];
      let lead = (place >> bonusShift) - noBonus;
      let offset = 0;
      let loss = 0;
      for (let field = 0; field < end; field += FIELDS) {
        const lost = (place >> fields[field]) & fields[field + 1];
        lead = (lead + Math.imul(lost, fields[field + 2])) | 0;
        offset = (offset + Math.imul(lost, fields[field + 3])) | 0;
        loss = (loss + Math.imul(lost, fields[field + 4])) | 0;
      }
      if (lead < least) least = lead;
      if (lead > most) most = lead;
      const cell = start + (sorted ? buckets[magnitude(at[place])]++ : entry);
      chances[cell] = at[place];
      offsets[cell] = offset;
      leads[cell] = lead;
      losses[cell] = loss;
    }
    for (let cell = start + count - 1, tail = table.dropped; cell >= start; cell--) {
      tail += chances[cell];
      tails[cell] = tail;
    }
    table.start = start;
    table.end = start + count;
    table.leastLead = least;
    table.mostLead = most;
  }
}
