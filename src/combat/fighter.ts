import { modified } from "../rules/characteristics.ts";
import { DEFENCE, type DefenceTraits, type Psychology } from "../rules/combat-traits.ts";
import { type BlowKind, IS } from "../rules/condition.ts";
import { ATTACK, type AttackTraits } from "../rules/effect.ts";
import { towards } from "../rules/facts.ts";
import type { Effects, Facts, Line, Model, ResolvedEffect, Wielded } from "../rules/model.ts";
import { Modifiers } from "../rules/modifiers.ts";
import type { TraitGroup, Traits } from "../rules/trait.ts";
import type { Arc } from "../schema/fields.ts";
import type { ModelGroup } from "./combatants.ts";

/** What the enemy's model puts on all that touch its unit, with the facts from its side. */
export interface Aura {
  effects: readonly ResolvedEffect[];
  facts: Facts;
  /** The place of the unit that it comes from. */
  from: number;
}

/** A group as it stands against one enemy. This is all that its attacks, and those made at it, can depend on. */
export interface Fighter {
  group: ModelGroup;
  effects: Effects;
  facts: Facts;
  auras: readonly Aura[];
  /** The arc in which it is met. */
  arc: Arc;
  duelling: boolean;
  /** It failed its Fear test, and fears this enemy; or any that it touches. */
  afraid: boolean;
  afraidOfAny: boolean;
  /** It fights this enemy over an obstacle. */
  walledOff: boolean;
  burnt: boolean;
  /** Blank and 0, unless some rule calls for a test amid the blows. */
  psychology: Psychology;
  unitPsychology: Psychology;
  leadership: number;
}

/** Starts adding up a group's traits: its own effects, and those that the enemies touching its unit put on it. */
export function modifiersOf<T extends Traits>(
  group: TraitGroup<T>,
  { effects, auras }: Pick<Fighter, "effects" | "auras">,
  facts: Facts,
  line?: Line,
  kind?: BlowKind,
): Modifiers<T> {
  const modifiers = new Modifiers(group, line, kind).add(effects.self, facts);
  for (const aura of auras)
    modifiers.add(aura.effects, towards(aura.facts, facts.self, (facts.now & IS.touching) !== 0, facts.blow));
  return modifiers;
}

export function ownLeadership({ profile }: Model, { Ld, setLd }: Psychology): number {
  return modified(setLd ?? profile.Ld, Ld);
}

/** A fighter in each of its roles, with only what can bear on that role. */
export type Striking = Omit<Fighter, "duelling" | "burnt">;
export type Struck = Omit<Fighter, "arc" | "afraid">;

/** One line of a fighter's models, set against a victim. */
export interface Pairing {
  striker: Striking;
  line: Line;
  victim: Struck;
  /** False for the models that fight without being in base contact. */
  touching: boolean;
}

/** One kind of blow against one kind of model, with every effect added up. */
export interface BlowTraits {
  attack: AttackTraits;
  defence: DefenceTraits;
  strength: number;
}

const NONE: readonly ResolvedEffect[] = [];
/** The most that a weapon which matches its foe's Toughness can come to. */
const MOST_MATCHED = 6;

/** The striker's effects come first, as the victim's may depend on what it is struck by. */
export function blowTraits(
  { striker, line, victim, touching }: Pairing,
  weapon: Wielded | undefined,
  kind: BlowKind,
  strength: number,
  like = NONE,
): BlowTraits {
  const [own, foe] = [striker.group.model, victim.group.model];
  const facts = towards(striker.facts, foe, touching);
  facts.weapon = weapon;
  const modifiers = modifiersOf(ATTACK, striker, facts, line, kind).add(like, facts);
  const strengthOf = (attack: AttackTraits): number => {
    if (attack.strengthOfWill) return ownLeadership(own, striker.psychology);
    const { setS = strength, S } =
      attack.ownStrength && weapon
        ? modifiersOf(ATTACK, striker, { ...facts, weapon: undefined }, line, kind).result
        : attack;
    const matched = attack.matchesToughness === undefined ? 0 : foe.profile.T + attack.matchesToughness;
    return Math.max(modified(setS, S), Math.min(MOST_MATCHED, matched));
  };
  const { flaming, magical, breath } = modifiers.result;
  const theirs = towards(victim.facts, own, touching, {
    strength: strengthOf(modifiers.result),
    flaming,
    magical,
    breath,
  });
  const attack = modifiers.add(victim.effects.attackers, theirs).result;
  const defence = modifiersOf(DEFENCE, victim, theirs, undefined, kind).add(striker.effects.target, facts, line).result;
  return { attack, defence, strength: strengthOf(attack) };
}
