import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Weighted } from "../dice/weighted.ts";
import { sumOf } from "../util/collections.ts";
import type { AttackSequence } from "./attack-sequence.ts";
import type {
  ChainState,
  CombatChain,
  CombatResult,
  FirstRoundObserver,
  LineUp,
  Observer,
  RoundOutcome,
  Unfinished,
} from "./chain.ts";
import { DamageDice } from "./damage-dice.ts";
import { SequenceCursor } from "./sequence-cursor.ts";

/** Follows one fight at a time through the steps that the exact solver takes all at once. */
export class Sampler {
  private readonly chain: CombatChain;
  private readonly rounds: number;
  private readonly generator: ReturnType<typeof xoroshiro128plus>;
  private readonly cursor: SequenceCursor;
  private readonly wounds: Int32Array;
  private readonly damages: DamageDice[] = [];
  /** Each side's Wounds lost in the round being fought. */
  private readonly lost = [0, 0];
  private detail: FirstRoundObserver | undefined = undefined;

  constructor(chain: CombatChain, rounds: number, seed: number) {
    this.chain = chain;
    this.rounds = rounds;
    this.generator = xoroshiro128plus(seed);
    // A small seed shows in the first numbers drawn.
    this.generator.jump();
    this.cursor = new SequenceCursor(chain.pools);
    this.wounds = new Int32Array(chain.pools.length);
  }

  /** Fights to the end so many times, spread evenly over some fights. They weigh `share` of those fights' chance in all. */
  finish(fights: Unfinished, trials: number, observer: Observer, share = 1): void {
    const { round, chances } = fights;
    const each = sumOf(chances, (chance) => chance) / trials;
    let place = 0;
    let rest = this.random() * each;
    for (let trial = 0; trial < trials; trial++, rest += each) {
      while (place < chances.length - 1 && rest >= chances[place]) rest -= chances[place++];
      this.fight(fights.stateOf(place), fights.woundsOf(place), round, each * share, observer);
    }
  }

  /** From 0 up to 1. */
  private random(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }

  /** Fights on from the start of a round to the end, and tells an observer of it as having the chance `weight`. */
  private fight(from: ChainState, start: Int32Array, first: number, weight: number, observer: Observer): void {
    const { wounds, lost } = this;
    for (let pool = 0; pool < wounds.length; pool++) wounds[pool] = start[pool];
    this.cursor.weight = weight;
    let state = from;
    let round = first;
    for (; round < this.rounds && state.rolls !== undefined; round++) {
      this.detail = round === 0 ? observer.firstRound : undefined;
      const roll = this.pick(state.rolls(wounds)).value;
      if (roll.beforeBlows !== undefined) wounds.set(this.pick(roll.beforeBlows(wounds)).value);
      const lineUp = roll.lineUp(wounds);
      this.detail?.linedUp(lineUp, weight);
      lost[0] = lost[1] = 0;
      const lead = this.strike(lineUp.sequence, lineUp) + (lineUp.duel ? this.strike(lineUp.duel, lineUp) : 0);
      const outcome = this.settle(lineUp.result, lead);
      observer.lost?.(round, 0, lost[0], weight);
      observer.lost?.(round, 1, lost[1], weight);
      observer.fought?.(round, outcome, weight);
      state = this.pick(outcome.next()).value;
    }
    const late = round === this.rounds;
    observer.ended?.(state, weight);
    for (let unit = 0; unit < this.chain.units.length; unit++) observer.unitEnded?.(state, unit, wounds, weight, late);
    observer.allEnded?.(state, wounds, weight, late);
  }

  private pick<Item extends Pick<Weighted<unknown>, "chance">>(items: readonly Item[]): Item {
    const last = items.length - 1;
    let place = 0;
    if (last > 0)
      for (let rest = this.random(); place < last && rest >= items[place].chance; ) rest -= items[place++].chance;
    return items[place];
  }

  /** Gives side 0's lead from the blows. */
  private strike(sequence: AttackSequence, { ranks }: LineUp): number {
    const { cursor, damages, detail, wounds, lost } = this;
    const { pools } = this.chain;
    let lead = 0;
    cursor.begin(sequence, ranks, wounds);
    for (let place = 0; place < sequence.steps.length; place++) {
      const step = sequence.steps[place];
      for (let i = 0; i < step.length; i++)
        damages[i] = cursor.canFall(step[i]) ? cursor.damage(step[i], detail) : DamageDice.none;
      for (let i = step.length - 1; i >= 0; i--) {
        if (damages[i] === DamageDice.none) continue;
        const { target, tally, spill, uses, worth } = step[i];
        const ways = cursor.distribution(step[i], damages[i]);
        const roll = this.random();
        let way = 0;
        while (roll < ways.tail(way + 1)) way++;
        const taken = ways.wounds(way);
        const spilt = spill < 0 ? 0 : Math.max(0, taken - cursor.left[target.pool]);
        cursor.add(tally, taken - spilt);
        if (spilt > 0) cursor.add(spill, spilt);
        if (uses >= 0) cursor.add(uses, ways.spent(way));
        if (worth === 0) continue;
        const points = taken + ways.bonus(way);
        lead += points * worth;
        detail?.scored(worth > 0 ? 0 : 1, points * cursor.weight);
      }
    }
    for (let tally = 0; tally < sequence.tallies.length; tally++) {
      const { pool, heals } = sequence.tallies[tally];
      wounds[pool] = cursor.left[pool];
      if (heals === undefined && !pools[pool].counter) lost[pools[pool].side] += cursor.lost[tally];
    }
    return lead;
  }

  private settle(first: CombatResult, fromBlows: number): RoundOutcome {
    const { wounds } = this;
    let result = first.at(wounds);
    let lead = fromBlows;
    this.detail?.counted(result, lead, this.cursor.weight);
    for (;;) {
      const way = this.pick(result.table.outcomes(lead + result.lead));
      if (way.losses !== undefined) {
        this.countWounds(1);
        way.losses(wounds);
        this.countWounds(-1);
      }
      if (way.further === undefined) return way.outcome as RoundOutcome;
      result = way.further.at(wounds);
      lead = way.lead;
    }
  }

  private countWounds(sign: number): void {
    const { pools } = this.chain;
    for (let pool = 0; pool < pools.length; pool++)
      if (!pools[pool].counter) this.lost[pools[pool].side] += sign * this.wounds[pool];
  }
}
