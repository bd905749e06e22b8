/** A fight has more states, or needs more work, than the exact solver is allowed. */
export class OverBudget extends Error {}

/** The most places in any table that is laid out in full. Only the pages that are used take memory. */
export const MOST_PLACES = 2 ** 23;

/** What each kind of work costs, in units of about a ten-millionth of a yardstick. */
export const WORK = {
  /** For each thing that the game's rules work out and keep. */
  rules: 10_000,
  state: 130,
  plan: 400,
  table: 1000,
  tableEntry: 9,
  way: 10,
  cell: 1.4,
  row: 30,
  lead: 5,
  end: 15,
  staticResult: 300,
  further: 25,
};

/** Counts work, not time, so that the same fight always gets the same method. */
export class Budget {
  spent = 0;
  allowed = 0;
  private readonly rules: { size(): number };
  private size = 0;

  constructor(rules: { size(): number }) {
    this.rules = rules;
  }

  start(): void {
    this.spent = 0;
    this.size = this.rules.size();
  }

  spend(work: number): void {
    this.spent += work;
  }

  /** Gives up if the work done, with some that is sure to come, is past what is allowed. */
  check(toCome: number): void {
    const size = this.rules.size();
    this.spent += WORK.rules * (size - this.size);
    this.size = size;
    if (this.spent + toCome > this.allowed) throw new OverBudget();
  }
}

/** `table` itself where it holds `length` numbers, or else a longer copy. */
export function atLeast<Table extends Float64Array | Int32Array>(table: Table, length: number): Table {
  if (length <= table.length) return table;
  const grown = new (table.constructor as new (length: number) => Table)(2 ** Math.ceil(Math.log2(length)));
  grown.set(table);
  return grown;
}
