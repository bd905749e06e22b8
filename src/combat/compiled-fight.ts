import type { Weighted } from "../dice/weighted.ts";
import type { AttackGroup } from "../engine/attack-group.ts";
import type { CombatChain, Opening } from "../engine/chain.ts";
import type { SideIndex } from "../engine/pool.ts";
import type { Assumption, Blow } from "../schema/result.ts";
import type { Fight } from "../schema/scenario.ts";
import type { ChallengeOptions, ChallengeTerms } from "./challenge.ts";
import type { Combatant } from "./combatants.ts";
import type { FightState } from "./round.ts";
import type { VictoryPoints } from "./variant.ts";

export interface CompileOptions {
  /** False keeps every state apart, which is slow and changes no result. */
  merging?: boolean;
}

/** A fight that is ready to be solved, whoever charges and whoever challenges. */
export interface CompiledFight extends CombatChain {
  units: readonly Combatant[];
  /** The most rounds that the game fights, where that is fewer than a scenario may ask for. */
  rounds?: number;
  /** With `losses`, it begins as one of several fights, which differ from this one only by `losses.ts`. */
  begin(charge: Fight["charge"], challenge: ChallengeTerms | false, losses?: readonly Weighted<Fight>[]): FightStart;
  /** Whether it may be begun with `losses`: no rule of it depends on the Wounds that it starts with. */
  takesLosses(): boolean;
  /**
   * What each side may do about challenges, the side whose turn it is first. Undefined where the scenario says, or
   * where nobody has anything to decide.
   */
  challenges(charge: Fight["charge"]): [ChallengeOptions, ChallengeOptions] | undefined;
  /** The same, whoever has settled it. Undefined where no challenge could change the fight. */
  duellists(charge: Fight["charge"]): [ChallengeOptions, ChallengeOptions] | undefined;
  /** Whether it is the very fight that would be compiled for a scenario with this challenge. */
  serves(challenge: ChallengeTerms | false): boolean;
  /** What a player is told of a group of attacks; undefined for what is no blow, such as healing. */
  describe(attacks: AttackGroup): Omit<Blow, "attacks" | "made"> | undefined;
  applied(side: SideIndex): string[];
}

/** The fight after one charge and one challenge. */
export interface FightStart {
  states: readonly Opening<FightState>[];
  /** With every name filled in. Undefined where a side has no hero. */
  challenge: ChallengeTerms | false | undefined;
  victoryPoints: VictoryPoints | undefined;
  /** A unit's Rank Bonus before any blow. */
  rankBonus(unit: number): number;
  /** Asked for once the fight has been solved, which may find more. */
  unmodelled(): string[];
  assumptions(): Assumption[];
  rulings(): { id: string; text: string }[];
}
