import type { Harm } from "./harm.ts";
import type { Melee } from "./melee.ts";

/*
 * What a ruleset hands the solver. A fight is a Markov chain whose state is a Situation and the Wounds left in each
 * pool. One round runs:
 *
 *   Situation -> Opening (tests before blows) -> Melees (the blows) -> Reckoning (the combat result)
 *             -> Sequel (what the Break tests came to) -> Situation (after pursuit)
 *
 * The solver asks each question once and keeps the answer by object, so a ruleset should return the same object
 * wherever the numbers are the same. `wounds` arrays are lent for the call only.
 */

export type SideIndex = 0 | 1;

/** Wounds that are lost together: a unit's rank and file, or a character. */
export interface Pool {
  side: SideIndex;
  /** At the start of the fight, and the most that healing can bring it to where that is more. */
  wounds: number;
  most?: number;
  perModel: number;
  /** It holds not Wounds but something else to remember, such as the uses left of an item. */
  mark?: boolean;
}

export const mostOf = (pool: Pool): number => pool.most ?? pool.wounds;

/** Where blows fall. A unit that fights in two arcs has two fronts on one pool, each with its own casualties. */
export interface Front {
  pool: number;
  /** Takes the Wounds that this pool cannot. */
  spill?: Front;
  /** The most points that excess Wounds score. */
  overkill?: number;
  /** Wounds lost here do not count in the combat result. */
  unscored?: boolean;
  /** The front that this is a part of, and whose casualties include these. */
  whole?: Front;
  /** Wounds that land here are regained: by a model that lives, by a pool that is empty, or by a mark. It must be `unscored`. */
  heals?: "wounded" | "slain" | "mark";
}

/** Fronts made here all have one shape, which keeps the solver's inner loops quick. */
export function makeFront(pool: number, { spill, overkill, unscored, whole, heals }: Omit<Front, "pool"> = {}): Front {
  return { pool, spill, overkill, unscored, whole, heals };
}

/** Like attacks, made at one moment. */
export interface Strike {
  /** Lower steps strike first; equal ones at once. */
  step: number;
  target: Front;
  /** Where the strikers stand. The strike is not made once that pool is empty, unless it is `posthumous`. */
  source?: Front;
  posthumous?: boolean;
  /** For a pool with several fronts: the models that stand at `source`, so that no more strike than are alive. */
  places?: number;
  /** Made only once all these pools are empty: the strikers' first choices. */
  after?: readonly number[];
  /** Made only while all these pools have Wounds. */
  until?: readonly number[];
  /** Made only if the first model of its target is wounded. */
  atWounded?: boolean;
  /** The mark that holds the uses left of the Luck in its harm. Strikes at one front in one step share theirs. */
  luck?: Front;
  /** What it does, given the models and Wounds lost at `source` so far this round. */
  harm(fallen: number, woundsLost: number): Harm;
  /** Whether `harm` looks at the models fallen alone, so that it need be asked only once for each count. */
  byFallen?: boolean;
  /** No `harm` costs more Wounds than this, or scores more bonus points. */
  most: number;
  mostBonus: number;
}

export type Melees = readonly [Melee] | readonly [Melee, Melee];

export interface Opening {
  chance: number;
  /** The Wounds left when the blows begin, where something has changed them since the last round. */
  wounds?: Int32Array;
  /** A second melee shares no pool with the first, as a challenge does not with the fight around it. */
  melees: Melees;
  reckoning: Reckoning;
}

export interface Reckoning {
  standing(wounds: Int32Array): Standing;
}

/** The combat result apart from the Wounds caused. */
export interface Standing {
  /** Side 0's points less side 1's. */
  lead: number;
  judge: Judge;
}

export interface Outcome {
  chance: number;
  sequel: Sequel;
  /** Further Wounds that each pool loses, down to 0. Below 0 they are Wounds lost in this round that come back. */
  losses?: readonly number[];
}

/** The outcomes of a round, by side 0's lead in the combat result. */
export class Judge {
  private readonly decide: (lead: number) => readonly Outcome[];
  private readonly known: (readonly Outcome[])[] = [];

  constructor(decide: (lead: number) => readonly Outcome[]) {
    this.decide = decide;
  }

  outcomes(lead: number): readonly Outcome[] {
    const place = lead < 0 ? -2 * lead - 1 : 2 * lead;
    this.known[place] ??= this.decide(lead);
    return this.known[place];
  }
}

/** The solver numbers the Situations and Sequels of a fight as it meets them; a new one has -1. */
interface Numbered {
  slot: number;
}

export interface Sequel extends Numbered {
  next: readonly Branch[];
}

export interface Branch {
  chance: number;
  situation: Situation;
}

export interface Situation extends Numbered {
  /** Absent once the fight is over. */
  openings?(wounds: Int32Array): readonly Opening[];
}

export interface Contest {
  pools: readonly Pool[];
  start: readonly Branch[];
  /** Whether any Outcome has `losses`. */
  crumbles: boolean;
}

/** Is told what the solver finds. Every chance is of the whole fight, not conditional. */
export interface Watcher {
  /** Rounds count from 0. */
  fought(round: number, sequel: Sequel, chance: number): void;
  /** `late` is true where the fight lasted into the last round allowed. */
  ended(situation: Situation, wounds: Int32Array, chance: number, late: boolean): void;
  /** When present, it is given each side's spread of Wounds lost in a round. */
  bled?(round: number, side: SideIndex, woundsLost: number, chance: number): void;
  /** When present, it is shown the first round in detail. */
  firstRound?: FirstRoundWatcher;
}

export interface FirstRoundWatcher {
  opened(opening: Opening, chance: number): void;
  struck(strike: Strike, fallen: number, woundsLost: number, chance: number): void;
  /** `lead` is side 0's points less side 1's, from the blows alone. */
  settled(reckoning: Reckoning, wounds: Int32Array, lead: number, chance: number): void;
  /** Points that a side scored with its blows. */
  scored(side: SideIndex, points: number, chance: number): void;
}
