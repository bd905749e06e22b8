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
  const grown = new (table.constructor as new (length: number) => Table)(Math.min(MOST_CELLS, length * 2));
  grown.set(table);
  return grown;
}
