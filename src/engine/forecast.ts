import { type Budget, OverBudget, WORK } from "./budget.ts";

/** The forecast is too rough to tell apart amounts of work below this. */
const LEAST_FORESEEN = 10e6;
/** How far a fight that was expected to fit may run over. */
const OVERRUN = 1.6;
/** A first round that takes more than this share of the work leaves too little for the rest. */
const FIRST_ROUND = 0.2;
/** So much work on a round's new casualty tables shows what the rest will take, to within a factor of two. */
const TELLING = 5e6;

/** The states of a round that are worth following, those of them that are new, and their chance. */
export interface RoundSize {
  states: number;
  fresh: number;
  chance: number;
}

/** Judges before each round whether the rest of a fight fits in the work allowed, so that little is wasted on one that does not. */
export class Forecast {
  private readonly budget: Budget;
  private readonly allowed: number;
  private last: (RoundSize & { spent: number }) | undefined = undefined;

  constructor(budget: Budget, allowed: number) {
    this.budget = budget;
    this.allowed = allowed;
    budget.start();
  }

  /** `left` counts this round and those that may follow it. */
  beforeRound(round: RoundSize, left: number): void {
    const { budget, last, allowed } = this;
    const foresees = allowed >= LEAST_FORESEEN && left > 1;
    budget.spend(WORK.state * round.states);
    budget.allowed = allowed * OVERRUN;
    budget.check(0);
    this.last = { spent: budget.spent, ...round };
    // Work already done counts only by half, as giving up would waste it.
    if (last && foresees && budget.spent / 2 + workLeft(round, last, budget.spent - last.spent) > allowed)
      throw new OverBudget();
    if (!last && foresees) budget.allowed = allowed * FIRST_ROUND;
  }

  /** A round may be far larger than the last, as when a unit arrives. `work` has gone on `made` of its new tables. */
  amidTables(work: number, made: number, all: number): void {
    if (work > TELLING && made < all) this.budget.check((work / made) * (all - made));
  }
}

/** A power law fitted to fights from real lists. Two times in three it is right to within a factor of 2.3. */
function workLeft({ fresh, chance }: RoundSize, last: RoundSize, lastWork: number): number {
  const lasting = Math.min(1, chance / last.chance);
  return 7.4e6 * (fresh + 1) ** 0.35 * (lastWork / 1e6) ** 0.58 * (last.states + 1) ** -0.25 * lasting ** 0.45;
}
