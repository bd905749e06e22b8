import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { clamp } from "../util/clamp.ts";
import { sumOf } from "../util/collections.ts";
import type { AttackSequence } from "./attack-sequence.ts";
import type {
  ChainState,
  CombatChain,
  CombatResult,
  FirstRoundObserver,
  Observer,
  RoundOutcome,
  Unfinished,
} from "./chain.ts";
import { DamageDice } from "./damage-dice.ts";
import { SequenceCursor } from "./sequence-cursor.ts";
import { fraction, Trial, TrialGroups } from "./trial.ts";

/**
 * Follows single fights through the steps that the exact solver takes all at once. A batch takes each step together,
 * in groups that need the same tables, as a trial on its own mostly waits for memory.
 */
export class Sampler {
  /** The most trials in a batch. Each pool multiplies what the rules may work out and keep for one. */
  readonly batch: number;
  private readonly chain: CombatChain;
  private readonly rounds: number;
  /** For each trial's dice, and for where the trials of a call begin among its fights. */
  private readonly seeds: RandomGenerator;
  private readonly offsets: RandomGenerator;
  private readonly cursor: SequenceCursor;
  private readonly damages: DamageDice[] = [];
  private detail: FirstRoundObserver | undefined = undefined;

  constructor(chain: CombatChain, rounds: number, seed: number) {
    this.batch = 2 ** clamp(23 - chain.pools.length, 8, 12);
    this.chain = chain;
    this.rounds = rounds;
    const generator = xoroshiro128plus(seed);
    // A small seed shows in the first numbers drawn.
    generator.jump();
    this.seeds = generator.clone();
    generator.jump();
    this.offsets = generator;
    this.cursor = new SequenceCursor(chain.pools);
  }

  /** Fights to the end so many times, spread evenly over some fights. They weigh `share` of those fights' chance in all. */
  finish(fights: Unfinished, trials: number, observer: Observer, share = 1): void {
    const { chances } = fights;
    const each = sumOf(chances, (chance) => chance) / trials;
    this.cursor.weight = each * share;
    let place = 0;
    let rest = fraction(this.offsets) * each;
    for (let left = trials; left > 0; left -= this.batch) {
      let states = new TrialGroups<ChainState>();
      for (let trial = Math.min(left, this.batch); trial > 0; trial--, rest += each) {
        while (place < chances.length - 1 && rest >= chances[place]) rest -= chances[place++];
        states.add(fights.stateOf(place), new Trial(fights.woundsOf(place), this.seeds));
      }
      for (let round = fights.round; states.size > 0; round++) states = this.fightRound(states, round, observer);
    }
  }

  private fightRound(states: TrialGroups<ChainState>, round: number, observer: Observer): TrialGroups<ChainState> {
    this.detail = round === 0 ? observer.firstRound : undefined;
    const sequences = new TrialGroups<AttackSequence>();
    const results = new TrialGroups<CombatResult>();
    const outcomes = new TrialGroups<RoundOutcome>();
    const next = new TrialGroups<ChainState>();
    const late = round === this.rounds;
    for (const [state, trials] of states) {
      if (state.rolls === undefined || late) this.end(state, trials, late, observer);
      else this.lineUp(state.rolls, trials, sequences);
    }
    for (const trials of sequences.values()) this.strikeAll(trials, results);
    for (const [result, trials] of results) for (const trial of trials) outcomes.add(this.settle(result, trial), trial);
    for (const [outcome, trials] of outcomes) this.leave(outcome, trials, round, observer, next);
    return next;
  }

  private end(state: ChainState, trials: readonly Trial[], late: boolean, observer: Observer): void {
    const { weight } = this.cursor;
    for (const { wounds } of trials) {
      observer.ended?.(state, weight);
      for (let unit = 0; unit < this.chain.units.length; unit++)
        observer.unitEnded?.(state, unit, wounds, weight, late);
      observer.allEnded?.(state, wounds, weight, late);
    }
  }

  private lineUp(rolls: NonNullable<ChainState["rolls"]>, trials: readonly Trial[], into: TrialGroups<AttackSequence>) {
    for (const trial of trials) {
      const { wounds } = trial;
      const roll = trial.pick(rolls(wounds)).value;
      if (roll.beforeBlows !== undefined) wounds.set(trial.pick(roll.beforeBlows(wounds)).value);
      trial.lineUp = roll.lineUp(wounds);
      this.detail?.linedUp(trial.lineUp, this.cursor.weight);
      into.add(trial.lineUp.sequence, trial);
    }
  }

  private strikeAll(trials: readonly Trial[], into: TrialGroups<CombatResult>): void {
    for (const trial of trials) {
      const { sequence, duel, result } = trial.lineUp;
      trial.lead = trial.lost[0] = trial.lost[1] = 0;
      this.strike(sequence, trial);
      if (duel !== undefined) this.strike(duel, trial);
      into.add(result, trial);
    }
  }

  private strike(sequence: AttackSequence, trial: Trial): void {
    const { cursor, damages, detail } = this;
    const { wounds, lost } = trial;
    const { pools } = this.chain;
    cursor.begin(sequence, trial.lineUp.ranks, wounds);
    for (let place = 0; place < sequence.steps.length; place++) {
      const step = sequence.steps[place];
      for (let i = 0; i < step.length; i++)
        damages[i] = cursor.canFall(step[i]) ? cursor.damage(step[i], detail) : DamageDice.none;
      for (let i = step.length - 1; i >= 0; i--) {
        if (damages[i] === DamageDice.none) continue;
        const { target, tally, spill, uses, worth } = step[i];
        const ways = cursor.distribution(step[i], damages[i]);
        const roll = trial.random();
        let way = 0;
        while (roll < ways.tail(way + 1)) way++;
        const taken = ways.wounds(way);
        const spilt = spill < 0 ? 0 : Math.max(0, taken - cursor.left[target.pool]);
        cursor.add(tally, taken - spilt);
        if (spilt > 0) cursor.add(spill, spilt);
        if (uses >= 0) cursor.add(uses, ways.spent(way));
        if (worth === 0) continue;
        const points = taken + ways.bonus(way);
        trial.lead += points * worth;
        detail?.scored(worth > 0 ? 0 : 1, points * cursor.weight);
      }
    }
    for (let tally = 0; tally < sequence.tallies.length; tally++) {
      const { pool, heals } = sequence.tallies[tally];
      wounds[pool] = cursor.left[pool];
      if (heals === undefined && !pools[pool].counter) lost[pools[pool].side] += cursor.lost[tally];
    }
  }

  private settle(first: CombatResult, trial: Trial): RoundOutcome {
    const { wounds } = trial;
    let result = first.at(wounds);
    let { lead } = trial;
    this.detail?.counted(result, lead, this.cursor.weight);
    for (;;) {
      const way = trial.pick(result.table.outcomes(lead + result.lead));
      if (way.losses !== undefined) {
        this.countWounds(trial, 1);
        way.losses(wounds);
        this.countWounds(trial, -1);
      }
      if (way.further === undefined) return way.outcome as RoundOutcome;
      result = way.further.at(wounds);
      lead = way.lead;
    }
  }

  private countWounds({ wounds, lost }: Trial, sign: number): void {
    const { pools } = this.chain;
    for (let pool = 0; pool < pools.length; pool++)
      if (!pools[pool].counter) lost[pools[pool].side] += sign * wounds[pool];
  }

  private leave(
    outcome: RoundOutcome,
    trials: readonly Trial[],
    round: number,
    observer: Observer,
    into: TrialGroups<ChainState>,
  ) {
    const { weight } = this.cursor;
    const next = outcome.next();
    observer.fought?.(round, outcome, weight * trials.length);
    for (const trial of trials) {
      observer.lost?.(round, 0, trial.lost[0], weight);
      observer.lost?.(round, 1, trial.lost[1], weight);
      into.add(trial.pick(next).value, trial);
    }
  }
}
