import { assumedOf } from "../../combat/caveats.ts";
import { hasBattleStandard } from "../../combat/combat-result.ts";
import { aliveIn, type Combatant, type ModelGroup } from "../../combat/combatants.ts";
import { setUp } from "../../combat/compile.ts";
import { type Contact, NO_CHARGE } from "../../combat/contacts.ts";
import { Contexts, RoundContext, unknownTraits } from "../../combat/context.ts";
import type { Aura } from "../../combat/fighter.ts";
import { measure, rollBeforeBlows } from "../../combat/rolls-before-blows.ts";
import type { FightSetup } from "../../combat/setup.ts";
import { BLANK_STATUS, type CombatState, withStatus } from "../../combat/state.ts";
import type { Variant } from "../../combat/variant.ts";
import { andThen, mapMerged, surely, type Weighted } from "../../dice/weighted.ts";
import { type SideIndex, startingWounds } from "../../engine/pool.ts";
import { choicesIn } from "../../rules/choices.ts";
import type { Psychology, TestKind } from "../../rules/combat-traits.ts";
import { IS } from "../../rules/condition.ts";
import type { Phase } from "../../rules/entry.ts";
import { gapsIn } from "../../rules/gaps.ts";
import type { BlowFacts, Effects, Facts } from "../../rules/model.ts";
import type { Modifiers } from "../../rules/modifiers.ts";
import type { TraitGroup, Traits } from "../../rules/trait.ts";
import type { UnitRoll } from "../../rules/unit-notes.ts";
import type { Assumption } from "../../schema/result.ts";
import type { Fight } from "../../schema/scenario.ts";
import type { Unit } from "../../schema/unit.ts";
import { once } from "../../util/once.ts";
import { aidIn } from "./aid.ts";
import { findSpell } from "./magic/spellbook.ts";
import { OLD_WORLD } from "./variant/index.ts";
import { fearTest, leadership, passChance, rankBonus } from "./variant/psychology.ts";
/** A round's context in which the two sides stand apart. */
export class Standoff extends RoundContext<Variant> {
  /** Bits of `IS` that hold for both sides. */
  readonly now: number;
  private readonly variants: Map<string, Standoff>;

  constructor(
    all: Contexts<Variant>,
    state: CombatState,
    alive: number,
    now = 0,
    variants = new Map<string, Standoff>(),
  ) {
    super(all, all.setup.merger.state(state), alive);
    this.now = now;
    this.variants = variants;
    this.traits = unknownTraits(all.setup);
  }

  /** The same, with more circumstances, or with others alive. */
  vary(more: number, alive = this.alive): Standoff {
    const now = this.now | more;
    if (now === this.now && (alive & this.setup.livingBits) === this.alive) return this;
    const key = `${now} ${alive}`;
    const variant = this.variants.get(key) ?? new Standoff(this.all, this.state, alive, now, this.variants);
    this.variants.set(key, variant);
    return variant;
  }

  override facts(group: ModelGroup, _?: Contact, foe?: ModelGroup, blow?: BlowFacts): Facts {
    const other = this.setup.combatants.find(({ side }) => side !== group.combatant.side);
    const facts = super.facts(group, undefined, foe ?? (other && this.leader(other)));
    facts.now = (facts.now & ~(IS.combat | IS.touching)) | this.now;
    facts.blow = blow;
    return facts;
  }

  override friends(combatant: Combatant): Combatant[] {
    if (!(this.now & IS.volley)) return [];
    return this.setup.combatants.filter((other) => other !== combatant && other.side === combatant.side);
  }

  override effects(group: ModelGroup): Effects {
    const effects = super.effects(group);
    if (!effects.self.some(({ single }) => single)) return effects;
    return {
      ...effects,
      self: [...effects.self.filter(({ single }) => !single), ...aidIn(this.setup)[group.combatant.index]],
    };
  }

  /** What enemies do to those that they touch does not reach so far. */
  override auras(): readonly Aura[] {
    return [];
  }

  /** The chance that the attacker fails a Fear test to charge the defender. */
  fear(wounds: Int32Array): number {
    const { all, state, alive, now } = this;
    const met = new Standoff(all, { ...state, contacts: [{ ...APART, units: [0, 1] }] }, alive, now);
    return fearTest(met, this.setup.combatants[0], this.formations(wounds));
  }

  /** A group's traits, with what the units that oppose it do `upon: "enemy"`. */
  opposed<T extends Traits>(traits: TraitGroup<T>, group: ModelGroup, foes: readonly Combatant[]): Modifiers<T> {
    const modifiers = this.modifiers(traits, group);
    const cast = new Set<object>();
    for (const foe of foes.flatMap(({ index }) => this.present[index])) {
      const effects = this.effects(foe).enemy.filter(({ effect }) => !cast.has(effect));
      for (const { effect } of effects) cast.add(effect);
      modifiers.add(effects, this.facts(foe, undefined, group));
    }
    return modifiers;
  }

  rankBonus(combatant: Combatant, wounds: Int32Array): number {
    return rankBonus(this, combatant, this.formations(wounds));
  }

  leadership(combatant: Combatant, wounds: Int32Array): number {
    return leadership(this, combatant, this.rankBonus(combatant, wounds));
  }

  /** The Battle Standard's re-roll serves Panic and Rally tests. */
  steadied(combatant: Combatant): Psychology {
    const psychology = this.unitPsychology(combatant);
    const near =
      !psychology.undisciplined && (combatant.unit.battleStandardNearby || hasBattleStandard(this, combatant));
    return near ? { ...psychology, rerollTest: [...psychology.rerollTest, "panic", "rally"] } : psychology;
  }

  passes(combatant: Combatant, test: TestKind, wounds: Int32Array, less = 0): number {
    const psychology = this.steadied(combatant);
    return passChance(psychology, test, this.leadership(combatant, wounds) - (psychology.unshaken ? 0 : less));
  }
}

export type Setup = FightSetup<Variant>;

export function setupOf(attacker: Unit[], defender: Unit[], assumptions?: Fight["assumptions"]): Setup {
  return setUp({ attacker, defender, assumptions, challenge: false }, OLD_WORLD);
}

/** The Wounds of every pool at the start, and after them the uses left of each single-use item. */
export const woundsOf = ({ pools }: Setup): Int32Array => startingWounds(pools);

/** How two units that stand apart are told to the code for blows. */
export const APART: Contact = { units: [0, 0], arcs: ["front", "front"], charges: [NO_CHARGE, NO_CHARGE] };

/** The ways that things can stand in one side's turn, with the spells in play and the rolls of the Command sub-phase. */
export function standoffs(setup: Setup, turn: SideIndex, now = 0): { chance: number; context: Standoff }[] {
  const all = contextsOf(setup);
  const statuses = setup.combatants.map(({ unit }) => ({ ...BLANK_STATUS, inLance: unit.formation === "lance" }));
  const apart: CombatState = { round: 0, turn, firstInTies: undefined, challenge: undefined, contacts: [], statuses };
  let ways = surely(apart);
  for (const combatant of setup.combatants) {
    const rolled = activeRollsOf(setup, combatant, apart, now);
    ways = andThen(ways, (state) =>
      mapMerged(rolled, (activeRolls) => withStatus(state, combatant.index, { activeRolls })),
    );
  }
  return ways.map(({ chance, value }) => ({
    chance,
    context: new Standoff(all, value, aliveIn(woundsOf(setup)), now),
  }));
}

const contextsOf = once((setup: Setup) => new Contexts(setup));
const bitsOf = (rolls: readonly UnitRoll[]) => rolls.reduce((bits, roll) => bits | roll.bits, 0);

/** The bits of a unit's active rolls that say which spells are in play on it. */
export function spellBits({ compiled, unit: { spells = [], army } }: Combatant): number {
  const cast = spells.map(
    (spell) => findSpell(typeof spell === "string" ? spell : spell.name, army).listing.entry.name,
  );
  return bitsOf(compiled.rolls.filter(({ source }) => cast.includes(source)));
}

/** A unit makes its rolls in its own turn, and they count in the enemy's if they last so long. */
function activeRollsOf(setup: Setup, combatant: Combatant, apart: CombatState, now: number): Weighted<number>[] {
  const { index, side, compiled } = combatant;
  const made = ({ roll: { every, lasts = "round", once } }: UnitRoll) =>
    every !== "round" && (side === apart.turn || lasts !== "round") && !(once && now & IS["later-turn"]);
  const kept = spellBits(combatant) | bitsOf(compiled.rolls.filter(made));
  if (kept === 0) return surely(0);
  // Rolls are made only by units that have a foe; its own place stands in for one, so that no other unit rolls.
  const contacts = [{ ...APART, units: [index, index] as const }];
  const state = withStatus({ ...apart, turn: side, contacts }, index, { approaching: true });
  const wounds = woundsOf(setup);
  const context = new Standoff(contextsOf(setup), state, aliveIn(wounds), now & (IS.volley | IS["later-turn"]));
  const rolled = rollBeforeBlows(context, measure(context, context.formations(wounds)));
  return mapMerged(rolled, ({ statuses }) => statuses[index].activeRolls & kept);
}

const WEAKENS_LEADERSHIP = ["leadership", "Ld", "shaken", "worseDie", "noGeneral"];

/** Rules that weaken the Leadership of enemies nearby. How near is not held, so they are applied only in a fight. */
function aurasIn({ groups }: Setup): string[] {
  const auras = groups
    .flatMap(({ model }) => model.auras)
    .filter(
      ({ effect, reads }) => !(reads & (IS.combat | IS.touching)) && WEAKENS_LEADERSHIP.some((key) => key in effect),
    );
  return [...new Set(auras.map(({ source }) => `${source}, at a distance`))];
}

/** What is not applied, and what was assumed of the units or left to its default, as far as it bears on these phases. */
export function notesOf(setup: Setup, ...phases: Phase[]): { unmodelled: string[]; assumptions: Assumption[] } {
  const units = setup.combatants.map(({ compiled }) => compiled);
  return {
    unmodelled: [...gapsIn(units, ...phases), ...aurasIn(setup)],
    assumptions: [...setup.combatants.flatMap(assumedOf), ...choicesIn(units, setup.choices, ...phases)],
  };
}
