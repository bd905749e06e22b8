import type { SideIndex } from "../engine/pool.ts";
import { type Circumstance, COUNTS, type Count } from "../rules/condition.ts";
import type { Challenge } from "./challenge.ts";
import type { Contact } from "./contacts.ts";

export type Fate = "destroyed" | "runDown" | "fled" | "withdrew";

/** What has befallen one unit, its Wounds apart. */
export interface UnitStatus {
  fate: Fate | undefined;
  /** It fled before the round just fought. */
  leftEarlier: boolean;
  /** It has yet to arrive. */
  waiting: boolean;
  /** Its first round; and the same, for the rolls made on the approach. */
  firstRound: boolean;
  approaching: boolean;
  /** The Wounds that its Stand & Shoot has caused, in the round that counts them. */
  shotWounds: number;
  followedUp: boolean;
  disordered: boolean;
  /** It has failed this round's Fear test. */
  afraid: boolean;
  inLance: boolean;
  /** It fights over an obstacle that the enemy defends. */
  walledOff: boolean;
  /** It has lost a round; and the same, where that has cost it its Frenzy. */
  beaten: boolean;
  frenzyLost: boolean;
  stubbornSpent: boolean;
  shieldwallSpent: boolean;
  standsOnceSpent: boolean;
  steadyOnceSpent: boolean;
  /** Its General fell in an earlier round. */
  leaderless: boolean;
  /** Bits of its pools: the heroes who have refused a challenge, and those whom fire has robbed of Regeneration. */
  shirkers: number;
  burnt: number;
  /** Bits for the results of its rolls that are in force. */
  activeRolls: number;
  /** At the start of the round: its Rank Bonus, and its first foe's ranks. */
  rankBonus: number;
  foeRanks: number;
}

export interface StatusField<Value> {
  blank: Value;
  /** It is carried into the next round. Otherwise it is blank again by then. */
  lasts?: true;
  /** Only the blows depend on it. */
  blowsOnly?: true;
  /** The blows do not depend on it. */
  afterBlowsOnly?: true;
  /** Only a rule that asks about this circumstance, or counts this, can tell it from blank. */
  readAs?: Circumstance;
  countedAs?: Count;
}

/** All that the merging of states needs to know of each field. */
export const STATUS_FIELDS: { readonly [Key in keyof UnitStatus]: StatusField<UnitStatus[Key]> } = {
  fate: { blank: undefined, lasts: true, afterBlowsOnly: true },
  leftEarlier: { blank: false, afterBlowsOnly: true },
  waiting: { blank: false, lasts: true },
  firstRound: { blank: false, readAs: "first-round" },
  approaching: { blank: false, blowsOnly: true },
  shotWounds: { blank: 0, afterBlowsOnly: true },
  followedUp: { blank: false, readAs: "followed-up" },
  disordered: { blank: false, blowsOnly: true },
  afraid: { blank: false, blowsOnly: true },
  inLance: { blank: false, lasts: true },
  walledOff: { blank: false, lasts: true },
  beaten: { blank: false, lasts: true, readAs: "unbeaten" },
  frenzyLost: { blank: false, lasts: true, readAs: "frenzied" },
  stubbornSpent: { blank: false, lasts: true, afterBlowsOnly: true },
  shieldwallSpent: { blank: false, lasts: true, afterBlowsOnly: true },
  standsOnceSpent: { blank: false, lasts: true, afterBlowsOnly: true },
  steadyOnceSpent: { blank: false, lasts: true, afterBlowsOnly: true },
  leaderless: { blank: false, lasts: true },
  shirkers: { blank: 0, lasts: true, readAs: "shirked" },
  burnt: { blank: 0, lasts: true },
  activeRolls: { blank: 0, lasts: true },
  rankBonus: { blank: 0, blowsOnly: true, countedAs: "rank" },
  foeRanks: { blank: 0, blowsOnly: true, countedAs: "foe-rank" },
};

const FIELDS = Object.entries(STATUS_FIELDS) as [keyof UnitStatus, StatusField<unknown>][];

/** The blank values of the fields that fit, to be laid over a status. */
export function blanksOf(fits: (field: StatusField<unknown>) => boolean): Partial<UnitStatus> {
  return { ...Object.fromEntries(FIELDS.flatMap(([key, field]) => (fits(field) ? [[key, field.blank]] : []))) };
}

export const BLANK_STATUS = blanksOf(() => true) as UnitStatus;

const COUNTED = COUNTS.map((count) => FIELDS.find(([, { countedAs }]) => countedAs === count)?.[0]);

/** A status's figure for each of `COUNTS`. */
export const countsOf = (status: UnitStatus): number[] => COUNTED.map((key) => (key ? Number(status[key]) : 0));

/** All of a fight's state but the Wounds. */
export interface CombatState {
  /** From 1, while that matters: in the first round, and until every unit has had its chance to arrive. Then 0. */
  round: number;
  turn: SideIndex;
  /** The side that strikes first at equal Initiative, in a game where one does. */
  firstInTies: SideIndex | undefined;
  /** The challenge, or the refusal of one, that holds in this round. */
  challenge: Challenge | undefined;
  contacts: readonly Contact[];
  /** By the unit's place in the fight. */
  statuses: readonly UnitStatus[];
}

/** A status with some fields changed. Where none differs it is the same object, which is much quicker to merge. */
export function laidOver(status: UnitStatus, change: Partial<UnitStatus>): UnitStatus {
  for (const key in change)
    if (status[key as keyof UnitStatus] !== change[key as keyof UnitStatus]) return { ...status, ...change };
  return status;
}

export function withStatus(state: CombatState, unit: number, change: Partial<UnitStatus>): CombatState {
  return { ...state, statuses: state.statuses.with(unit, laidOver(state.statuses[unit], change)) };
}
