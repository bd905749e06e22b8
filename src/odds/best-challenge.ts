import type { ChallengeOptions, ChallengeTerms } from "../combat/challenge.ts";
import type { CompiledFight, FightStart } from "../combat/compiled-fight.ts";
import type { FightState } from "../combat/round.ts";
import type { VictoryPoints } from "../combat/variant.ts";
import { isPriced, pointsGiven } from "../combat/victory-points.ts";
import { type ChainState, type Observer, type Unfinished, unbegun } from "../engine/chain.ts";
import { startingWounds } from "../engine/pool.ts";
import { Sampler } from "../engine/sampler.ts";
import type { Fight } from "../schema/scenario.ts";
import { clamp } from "../util/clamp.ts";
import { sumOf } from "../util/collections.ts";

type Terms = ChallengeTerms | false;
/** The attackers' gain from a challenge. */
type Worth = (terms: Terms) => number;

/**
 * The choices share the `first` trials. Of those that could still change the outcome, the least tried double theirs,
 * up to the `most`.
 */
export interface ChallengeTrials {
  first: number;
  most: number;
}

/** However many choices there are, each gets a share at least as large as if there were this many. */
const MOST_SHARES = 30;
const MOST_FIRST_TRIALS = 32;
/** The search ends once the fight has kept this much more than the first trials made it. */
const MOST_KEPT = 2000;
/** Standard errors within which two choices cannot be told apart. */
const DOUBT = 2;
/** A difference of this share of the points at stake is not worth more trials. */
const TRIFLE = 0.025;
const SEED = 1;

/**
 * The challenge that two good players come to. The side whose turn it is may issue one, and if it does not the other
 * may. Each looks for the most Victory Points, or for the best chance to win where a unit's cost is not known.
 */
export function bestChallenge(
  fight: CompiledFight,
  charge: Fight["charge"],
  rounds: number,
  { first, most }: ChallengeTrials,
): Terms {
  const sides = fight.challenges(charge);
  if (!sides) return false;
  const choices = (sides[0].heroes.length + 1) * (sides[1].heroes.length + 1);
  const firstTrials = clamp(Math.round(first / choices), Math.ceil(first / MOST_SHARES), MOST_FIRST_TRIALS);
  const estimates = new Map<string, Estimate>();
  const estimateOf = (terms: Terms) => {
    const key = keyOf(terms);
    const estimate = estimates.get(key) ?? new Estimate(fight, fight.begin(charge, terms), rounds, firstTrials);
    estimates.set(key, estimate);
    return estimate;
  };
  decide(sides, (one) => estimateOf(one).mean);
  const limit = fight.size() + MOST_KEPT;
  for (;;) {
    const terms = decide(sides, (one) => estimateOf(one).mean);
    if (most === 0 || fight.size() > limit) return terms;
    const best = estimateOf(terms);
    const couldChange = (rival: Estimate) => {
      const doubt = DOUBT * Math.hypot(rival.error, best.error) - TRIFLE * best.stake;
      const shifted = (by: number) =>
        decide(sides, (one) => estimateOf(one).mean + (estimateOf(one) === rival ? by : 0));
      return doubt > 0 && [doubt, -doubt].some((by) => estimateOf(shifted(by)) !== best);
    };
    const rivals = [...estimates.values()].filter((rival) => rival !== best && couldChange(rival));
    const unsure = rivals.length > 0 ? [best, ...rivals].filter(({ trials }) => trials < most) : [];
    if (unsure.length === 0) return terms;
    const fewest = Math.min(...unsure.map(({ trials }) => trials));
    for (const estimate of unsure) if (estimate.trials === fewest) estimate.sample(fewest);
  }
}

/** A challenge goes the same way whichever hero issued it, and so does one that is refused, as long as he lives. */
function keyOf(terms: Terms): string {
  if (!terms) return "";
  const { by, challenger, opponent, response } = terms;
  if (response === "refuse")
    return `
${by}
${opponent}`;
  return by === "attacker"
    ? `${challenger}
${opponent}`
    : `${opponent}
${challenger}`;
}

function decide([active, other]: readonly ChallengeOptions[], worth: Worth): Terms {
  return issue(active, other, worth, () => issue(other, active, worth, () => false));
}

/** What one side does when it may issue a challenge. It issues one only if that does better than to `pass`. */
function issue(own: ChallengeOptions, enemy: ChallengeOptions, worth: Worth, pass: () => Terms): Terms {
  const gain = (terms: Terms) => (own.side === "attacker" ? worth(terms) : -worth(terms));
  const bound = own.mustIssue.length > 0;
  let best = bound ? undefined : pass();
  for (const challenger of bound ? own.mustIssue : own.heroes) {
    const least = best === undefined ? Number.NEGATIVE_INFINITY : gain(best);
    const answer = bestAnswer(own, challenger, enemy, gain, least);
    if (gain(answer) > least) best = answer;
  }
  return best ?? false;
}

/** The answer that gains the challenger least. The search stops at any that gains him no more than `least`. */
function bestAnswer(
  own: ChallengeOptions,
  challenger: string,
  enemy: ChallengeOptions,
  gain: Worth,
  least: number,
): Terms {
  const answers = (response: "accept" | "refuse") =>
    enemy.heroes.map((opponent): Terms => ({ by: own.side, challenger, response, opponent }));
  const [first, ...others] = answers("accept");
  let best = first;
  for (const terms of others) if (gain(best) > least && gain(terms) < gain(best)) best = terms;
  if (gain(best) <= least || !enemy.mayRefuse || own.compelling.includes(challenger)) return best;
  // The challenger says who retires.
  let refusal: Terms | undefined;
  for (const terms of answers("refuse")) {
    if (gain(terms) >= gain(best)) return best;
    if (refusal === undefined || gain(terms) > gain(refusal)) refusal = terms;
  }
  return refusal ?? best;
}

/** The attackers' mean gain from one start of a fight, by sampling. */
class Estimate implements Observer {
  trials = 0;
  /** The difference between the best outcome and an even one. */
  readonly stake: number = 1;
  private sum = 0;
  private squares = 0;
  private readonly fight: CompiledFight;
  private readonly table: VictoryPoints | undefined;
  private readonly sampler: Sampler;
  private readonly from: Unfinished;

  constructor(fight: CompiledFight, start: FightStart, rounds: number, trials: number) {
    const { units, pools } = fight;
    this.fight = fight;
    this.table = units.every((unit) => isPriced(start.victoryPoints, unit, pools)) ? start.victoryPoints : undefined;
    if (this.table)
      this.stake = sumOf(units, (unit) => this.table?.given(unit, "destroyed", startingWounds(pools), false) ?? 0) / 2;
    this.sampler = new Sampler(fight, rounds, SEED);
    this.from = unbegun(fight, start.states);
    this.sample(trials);
  }

  get mean(): number {
    return this.sum / this.trials;
  }

  /** A few trials may all agree by luck, so one more is counted that is a whole stake out. */
  get error(): number {
    return Math.sqrt(this.squares - this.sum * this.mean + this.stake ** 2) / this.trials;
  }

  sample(trials: number): void {
    this.sampler.finish(this.from, trials, this);
    this.trials += trials;
  }

  allEnded(state: ChainState, wounds: Int32Array, _chance: number, late: boolean): void {
    const { statuses, winner } = state as FightState;
    let gain = this.table ? 0 : winner === 0 ? 1 : winner === 1 ? -1 : 0;
    if (this.table) {
      for (const unit of this.fight.units)
        gain += (unit.side * 2 - 1) * pointsGiven(this.table, unit, statuses[unit.index], wounds, late);
    }
    this.sum += gain;
    this.squares += gain ** 2;
  }
}
