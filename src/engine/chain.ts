import type { Weighted } from "../dice/weighted.ts";
import type { AttackGroup, Ranks } from "./attack-group.ts";
import type { AttackSequence } from "./attack-sequence.ts";
import { type Pool, type SideIndex, startingWounds } from "./pool.ts";

/*
 * What a game hands the solver. A fight is a Markov chain whose state is a ChainState and the Wounds left in each pool.
 * One round runs:
 *
 *   ChainState -> RoundStart (the rolls before blows) -> LineUp (the blows) -> CombatResult (the score and Break tests)
 *              -> RoundOutcome -> ChainState (after pursuit)
 *
 * The solver keeps what it works out by object, so a game should give the same object wherever the numbers are the
 * same. Each `id` counts from 0 within one fight. `wounds` arrays are lent for the call only.
 */

export interface CombatChain {
  pools: readonly Pool[];
  /** Each unit's pools, which are next to each other. */
  units: readonly { pools: readonly number[] }[];
  /** Whether any BreakOutcome has `losses`. */
  lossesAfterBlows: boolean;
  /** A rough count of what it has worked out and kept of its rounds. */
  size(): number;
}

export interface ChainState {
  id: number;
  /** Undefined once the fight is over. */
  rolls: ((wounds: Int32Array) => readonly Weighted<RoundStart>[]) | undefined;
}

export interface RoundStart {
  /** The Wounds left when the blows begin, where something changes them between rounds. */
  beforeBlows: ((wounds: Int32Array) => readonly Weighted<Int32Array>[]) | undefined;
  lineUp(wounds: Int32Array): LineUp;
}

/*
 * LineUp and BreakOutcome are classes because a fight makes so many. V8 would soon put object literals straight into
 * the old heap, where dead ones keep their whole fight from being collected young.
 */
export class LineUp {
  readonly sequence: AttackSequence;
  /** A challenge, which shares no pool with `sequence`. */
  readonly duel: AttackSequence | undefined;
  /** By the `slot` of an AttackGroup. */
  readonly ranks: readonly Ranks[];
  readonly result: CombatResult;

  constructor(
    sequence: AttackSequence,
    duel: AttackSequence | undefined,
    ranks: readonly Ranks[],
    result: CombatResult,
  ) {
    this.sequence = sequence;
    this.duel = duel;
    this.ranks = ranks;
    this.result = result;
  }
}

export interface CombatResult {
  id: number;
  at(wounds: Int32Array): StaticResult;
}

/** The combat result apart from the Wounds caused. A lead is side 0's points less side 1's. */
export interface StaticResult {
  lead: number;
  table: BreakTable;
}

/** One way in which a result can be taken. It ends the round, or passes `lead` on to a `further` step. */
export class BreakOutcome {
  readonly chance: number;
  /** Takes more Wounds off the pools, or gives back some that were lost in this round. */
  readonly losses: ((wounds: Int32Array) => void) | undefined;
  readonly outcome: RoundOutcome | undefined;
  readonly further: CombatResult | undefined;
  readonly lead: number;

  constructor(
    chance: number,
    losses: BreakOutcome["losses"],
    outcome?: RoundOutcome,
    further?: CombatResult,
    lead = 0,
  ) {
    this.chance = chance;
    this.losses = losses;
    this.outcome = outcome;
    this.further = further;
    this.lead = lead;
  }

  /** The same, where it follows something that has this chance. */
  given(chance: number): BreakOutcome {
    return new BreakOutcome(this.chance * chance, this.losses, this.outcome, this.further, this.lead);
  }
}

/** A lead's place in a list that holds both sides' leads, the smallest first. */
export const placeOfLead = (lead: number): number => (lead << 1) ^ (lead >> 31);

/** What follows from each lead. */
export class BreakTable {
  private readonly decide: (lead: number) => readonly BreakOutcome[];
  private readonly known: (readonly BreakOutcome[] | undefined)[] = [];

  constructor(decide: (lead: number) => readonly BreakOutcome[]) {
    this.decide = decide;
  }

  outcomes(lead: number): readonly BreakOutcome[] {
    const { known } = this;
    const place = placeOfLead(lead);
    while (known.length <= place) known.push(undefined);
    known[place] ??= this.decide(lead);
    return known[place];
  }
}

export interface RoundOutcome {
  id: number;
  next(): readonly Weighted<ChainState>[];
}

/** Fights that are still on at the start of a round, which counts from 0. */
export interface Unfinished {
  round: number;
  chances: readonly number[];
  stateOf(place: number): ChainState;
  woundsOf(place: number): Int32Array;
}

/** One way in which a fight can begin: with the Wounds that its pools start with, unless it has its own. */
export type Opening<State extends ChainState = ChainState> = Weighted<State> & { wounds?: Int32Array };

/** A fight before its first round. */
export function unbegun({ pools }: CombatChain, states: readonly Opening[]): Unfinished {
  const wounds = startingWounds(pools);
  const chances = states.map(({ chance }) => chance);
  return {
    round: 0,
    chances,
    stateOf: (place) => states[place].value,
    woundsOf: (place) => states[place].wounds ?? wounds,
  };
}

/** Is told what a solver finds. Every chance is of the whole fight. `late` means that the last round was reached. */
export interface Observer {
  fought?(round: number, outcome: RoundOutcome, chance: number): void;
  ended?(state: ChainState, chance: number): void;
  /** Only that unit's pools may be read from `wounds`. */
  unitEnded?(state: ChainState, unit: number, wounds: Int32Array, chance: number, late: boolean): void;
  /** Asks for every unit's Wounds together, which takes longer. */
  allEnded?: ((state: ChainState, wounds: Int32Array, chance: number, late: boolean) => void) | undefined;
  /** Asks for each side's Wounds lost in a round. These may add up to more than the round by what was neglected. */
  lost?: ((round: number, side: SideIndex, woundsLost: number, chance: number) => void) | undefined;
  firstRound?: FirstRoundObserver | undefined;
}

export interface FirstRoundObserver {
  linedUp(lineUp: LineUp, chance: number): void;
  /** A group makes this many attacks, on average over the whole fight. */
  attacked(group: AttackGroup, attacks: number): void;
  /** A side scores this many points with its blows, on the same average. */
  scored(side: SideIndex, points: number): void;
  /** `lead` is from the blows alone. */
  counted(result: StaticResult, lead: number, chance: number): void;
}
