/** A fight has more states, or needs more work, than the exact solver is allowed. */
export class OverBudget extends Error {}

/** The most combinations of Wounds left that an exact fight may have. */
export const MOST_WOUND_STATES = 400_000;
/** The most numbers in any one of the exact solver's tables: 64 MB. */
export const MOST_CELLS = 2 ** 23;
/** The work allowed by default, in units of one table entry visited: about half a second. */
export const USUAL_WORK = 100_000_000;

/** Counts work, not time, so that the same fight always gets the same method. */
export class Budget {
  private left = 0;

  allow(work: number): void {
    this.left = work;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw new OverBudget();
  }
}

/** A zeroed or copied table of at least `length` numbers: `table` itself where it is long enough. */
export function atLeast<Table extends Float64Array | Int32Array>(table: Table, length: number): Table {
  if (length <= table.length) return table;
  if (length > MOST_CELLS) throw new OverBudget();
  const grown = blankLike(table, Math.min(MOST_CELLS, length * 2));
  grown.set(table);
  return grown;
}

/** Tables up to this long are kept from one fight to the next. */
const USUAL_CELLS = 2 ** 19;

/** For a new fight: `table`, or a short zeroed one in place of one that a huge fight has left. */
export function atMostUsual<Table extends Float64Array | Int32Array>(table: Table): Table {
  return table.length <= USUAL_CELLS ? table : blankLike(table, USUAL_CELLS);
}

function blankLike<Table extends Float64Array | Int32Array>(table: Table, length: number): Table {
  return new (table.constructor as new (length: number) => Table)(length);
}
