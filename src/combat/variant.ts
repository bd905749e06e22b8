import type { Distribution } from "../dice/distribution.ts";
import type { Weighted } from "../dice/weighted.ts";
import type { AttackGroup } from "../engine/attack-group.ts";
import type { CombatResult, StaticResult } from "../engine/chain.ts";
import type { DamageDice } from "../engine/damage-dice.ts";
import type { SideIndex } from "../engine/pool.ts";
import type { Choosable, Switch } from "../rules/choices.ts";
import type { BlowKind } from "../rules/condition.ts";
import type { Area } from "../rules/effect.ts";
import type { Phase } from "../rules/entry.ts";
import type { Choices } from "../rules/model.ts";
import type { Registry } from "../rules/registry.ts";
import type { CompiledUnit } from "../rules/unit-notes.ts";
import type { Arc } from "../schema/fields.ts";
import type { Fight } from "../schema/scenario.ts";
import type { Unit } from "../schema/unit.ts";
import type { AttackProfile, Blows } from "./attack-profile.ts";
import type { Challenge } from "./challenge.ts";
import type { Combatant, ModelGroup } from "./combatants.ts";
import type { Contact } from "./contacts.ts";
import type { RoundContext } from "./context.ts";
import type { Formation } from "./formation.ts";
import type { Lacking } from "./refuse.ts";
import type { FightSetup, SetupRules } from "./setup.ts";
import type { CombatState, Fate, UnitStatus } from "./state.ts";

export type Context = RoundContext<Variant>;
type Formations = readonly Formation[];

/** Who of a unit stands against one contact, fixed at the start of the round. */
export interface FightingModels {
  /** The troops' places, and the followers', in numbers that only the game's `strikers` reads. */
  rows: readonly number[] | undefined;
  behind: readonly number[] | undefined;
  champion: boolean;
  /** For a unit that fights in several arcs: the troops who stand here, so that no more strike than are alive. */
  places: number;
  /** The enemy's models in contact, where a rule asks. */
  touched: number;
}

/** Models that make all their Attacks, that make one from the fighting ranks, and that support. */
export interface Strikers {
  touching: number;
  near: number;
  supporting: number;
}

/** Which of a group's models make some attacks: all, or those who can or cannot touch a hero, of whom `most` can. */
export interface Portion {
  aiming: boolean | undefined;
  most: number;
}

/** Attacks that a round may hold, or something that follows from them. */
export interface PlannedAttacks extends Omit<AttackGroup, "plain" | "madeBy">, Portion {
  blows: Blows | undefined;
  /** In place of blows: some damage, done once or for the Wounds or the models lost at its source. */
  damage: DamageDice | undefined;
  trigger: "always" | "any-wound" | "each-wound" | "any-death" | undefined;
  /** To tell a player of the blows. */
  profile: AttackProfile | undefined;
}

/** One side as it stands when the combat result is counted. */
export interface SideView {
  context: Context;
  formations: Formations;
  side: SideIndex;
  own: readonly Combatant[];
  foes: readonly Combatant[];
}

/** A line of the combat result, beside Wounds. */
export interface ScoreLine {
  name: string;
  points(view: SideView): number | boolean;
  /** It is counted before any model falls. */
  beforeBlows?: boolean;
}

export interface Account {
  /** The combat result apart from the blows, as each side's mean points. */
  lines: { line: string; points: readonly [number, number] }[];
  /** Side 0's final lead. */
  margins: Weighted<number>[];
}

/** A StaticResult that can tell a player about itself, given the lead from the blows. */
export interface ExplainedResult extends StaticResult {
  account(lead: number): Account;
}

export interface ResultStep extends CombatResult {
  at(wounds: Int32Array): ExplainedResult;
}

export type TestResult = "givesGround" | "fallsBack" | "holds" | "breaks";
export type BreakOdds = Record<TestResult, number>;

/** All that a unit's Break test takes from the numbers on either side. */
export interface BreakFacts {
  leadership: number;
  /** For a stubborn unit, where the game takes only that of its stubborn models. */
  stubbornLeadership: number | undefined;
  /** By more than two to one. */
  outnumbered: boolean;
  /** Beaten by a feared enemy of greater Unit Strength. */
  feared: boolean;
  /** It has more ranks than the enemy. */
  steadfast: boolean;
}

/** What a losing unit does, and its status once that has used up whatever it does. */
export interface Reaction {
  result: TestResult;
  /** It stays where it is, whatever the result is called. */
  stays: boolean;
  status: UnitStatus;
}

/** By unit; none for winners and the dead. */
export type Reactions = readonly (Reaction | undefined)[];

/** How units run and chase. */
export interface Chase {
  /** The chance that a winner stays where it is. */
  restrains(combatant: Combatant): number;
  /** Undefined for a unit that never pursues. */
  pursuitRoll(combatant: Combatant): Distribution | undefined;
  fleeRoll(combatant: Combatant, result: "fallsBack" | "breaks"): Distribution;
  /** No rule tells a longer pursuit from one of this many inches. */
  longestCharge: number;
}

export interface VictoryPoints {
  /** What a unit gives up, with its characters, by ending so; undefined where a cost is not known. */
  given(combatant: Combatant, fate: Fate | undefined, wounds: Int32Array, fleeing: boolean): number | undefined;
  /** The chance that a unit which has fled passes one Rally test. */
  rallies(combatant: Combatant, wounds: Int32Array): number;
}

/** What is done where the rules are silent or leave a choice to the players. */
export interface Ruling {
  id: string;
  text: string;
  /** Whether it can bear on a fight; always, if left out. */
  bears?(setup: FightSetup, challenge: Challenge | undefined): unknown;
}

/** How one edition fights a round, in the order of the round. `round.ts` calls these. */
export interface Variant extends SetupRules {
  /** The ways in which things stand once `newcomers` have made contact, each with any test that its charge causes. */
  engage(
    context: Context,
    newcomers: readonly Combatant[],
    formations: Formations,
    charge: Fight["charge"],
  ): Weighted<CombatState>[];
  /** What holds of a refusal now: the refusal, a duel in its place, or nothing. */
  afterRefusal(challenge: Challenge, alive: number): Challenge | undefined;

  rankBonus(context: Context, combatant: Combatant, formations: Formations): number;
  /** The best that a unit can use, given the Rank Bonus that some may add. */
  leadership(context: Context, combatant: Combatant, rankBonus: number): number;
  /** The chance that a unit fails a Fear test before this round's blows. */
  fearTest(context: Context, combatant: Combatant, formations: Formations): number;

  /** For each of a unit's contacts. */
  fightingModels(context: Context, combatant: Combatant, formations: Formations): FightingModels[];
  strikers(rows: readonly number[], fallen: number): Strikers;
  /** The kinds of blow that can be directed at a hero through a contact. */
  mayAim(context: Context, contact: Contact, hero: ModelGroup, formations: Formations): readonly BlowKind[];
  /** The hits on a unit from a template, with `each` for every model under it. */
  hitsUnder?(foe: Combatant, formation: Formation, arc: Arc, area: Area, each: Distribution): Distribution;
  /** The step at which some blows are struck, and what a player calls it. */
  strikeOrder(context: Context, profile: AttackProfile): number;
  stepName(step: number): string;
  /** Challenges are issued after this step. */
  challengesAfter: number;
  /** Whether the sides have blows at one step, in a game where those are struck in turn. */
  tied?(context: Context): boolean;

  /** Regeneration that is rolled once all blows are struck. */
  afterBlows?(setup: FightSetup<Variant>): AfterBlows | undefined;
  combatResult(setup: FightSetup<Variant>): readonly ScoreLine[];

  /** The Wounds that a beaten unit loses before any test, and how they are shared among its models. */
  crumbling(context: Context, combatant: Combatant, leadership: number, margin: number): Weighted<number>[];
  crumble(combatant: Combatant, wounds: Int32Array, count: number): void;
  breakFacts(context: Context, combatant: Combatant, formations: Formations): BreakFacts;
  breakTest(context: Context, combatant: Combatant, facts: BreakFacts, margin: number): Weighted<Reaction>[];
  /** The rules that a reaction uses up or loses, by name. */
  spent(context: Context, combatant: Combatant, reaction: Reaction): string[];
  /** What the losers' tests do to one another. */
  panic?(context: Context, reactions: Reactions, facts: readonly BreakFacts[]): Weighted<Reactions>[];
  /** Further Wounds lost once the tests are over, in a fight where there can be any. */
  afterTests?(setup: FightSetup<Variant>): AfterTests | undefined;

  pursuit(context: Context): Chase;
  /** What else changes for a unit that fights on. */
  carryOver(context: Context, combatant: Combatant, status: UnitStatus, winner: SideIndex | undefined): UnitStatus;
  /** `context` is the start of the fight. */
  victoryPoints(context: Context): VictoryPoints;

  rulings: readonly Ruling[];
  /** What of the game's own rules this fight leaves out. */
  unmodelled?(context: Context): string[];
}

export interface AfterBlows {
  /** Changes a round's attacks so as to keep what it needs to know. */
  plan(context: Context, attacks: PlannedAttacks[]): PlannedAttacks[];
  /** The step before the count, given the Wounds at the start of the round. `count` is the step for a state. */
  step(
    context: Context,
    wounds: Int32Array,
    count: (state: CombatState) => ResultStep,
    newId: () => number,
  ): ResultStep;
}

/** Wounds that a unit loses: the chance of each number, and how that many are taken off its pools. */
export interface Loss {
  counts: readonly Weighted<number>[];
  take(wounds: Int32Array, count: number): void;
}

/** The further losses that a round's end brings, in their order. */
export type AfterTests = (context: Context, reactions: Reactions) => readonly Loss[];

/** An open point of a game. */
export interface OpenPoint extends Switch {
  /** The questions that it bears on. */
  phases: readonly Phase[];
  /** Whether it can bear on a fight that starts so; always, if left out. */
  bears?(context: Context): unknown;
}

/** A game, as the combat compiler knows it. */
export interface CombatRules<Rules extends Variant = Variant> extends Choosable {
  name: string;
  lacking: Lacking;
  registry: Registry;
  switches: readonly OpenPoint[];
  compile(unit: Unit): CompiledUnit;
  /** With every switch set. */
  variant(choices: Choices): Rules;
}
