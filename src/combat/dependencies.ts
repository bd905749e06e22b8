import { DEFENCE, MOVEMENT, PSYCHOLOGY } from "../rules/combat-traits.ts";
import { IS } from "../rules/condition.ts";
import { ATTACK, type Effect } from "../rules/effect.ts";
import { readBy } from "../rules/facts.ts";
import type { ResolvedEffect } from "../rules/model.ts";
import { changesIn } from "../rules/modifiers.ts";
import type { TraitGroup } from "../rules/trait.ts";
import { type CompiledUnit, effectsIn } from "../rules/unit-notes.ts";
import { once } from "../util/once.ts";
import { diverts } from "./counters.ts";

/** What some effects can tell apart: circumstances as bits of `IS`, results of rolls, and places in `COUNTS` as bits. */
export interface Reads {
  circumstances: number;
  rolls: number;
  counts: number;
}

/** What a unit's rules depend on and can do, as they declare it. What none depends on is left out of the state. */
export interface RuleDependencies {
  /** For all its effects, for those that count after the blows, and for any few of them. */
  anywhere: Reads;
  afterBlows: Reads;
  readsOf(effects: readonly ResolvedEffect[]): Reads;
  /** Whether whose turn it is changes when it rolls or heals. */
  turns: boolean;
  /** The results of its rolls that bring Frenzy. */
  frenzyRolls: number;
  /** Whether the order of blows can differ with who is alive or what was rolled. */
  shiftingOrder: boolean;
  frenzy: boolean;
  fear: boolean;
  crumbles: boolean;
  supports: boolean;
  blunts: boolean;
  leads: boolean;
  /** Whether its Rank Bonus adds to its Leadership. */
  warband: boolean;
  /** Whether it regains Wounds of itself, and in any way at all. */
  recovers: boolean;
  heals: boolean;
  /** Whether anything that it does depends on its Wounds. */
  wounds: boolean;
  /** Whether it has hits for each enemy that touches it, or under a template. */
  touch: boolean;
  templates: boolean;
  /** Whether it causes hits, or regains Wounds, once all blows are struck; before a round; or as it crumbles or breaks. */
  lastGasp: boolean;
  beforeRound: boolean;
  parting: boolean;
  /** Whether it has hits that fall on the model that makes them. */
  hitsItself: boolean;
  /** Whether the blows depend on the Leadership or psychology of any who strike, and of any who are struck. */
  testsStrikers: boolean;
  testsVictims: boolean;
}

const changes = (resolved: ResolvedEffect, group: TraitGroup) => changesIn(resolved, group).length > 0;

/** Whether an effect matters to a model as one who strikes, which may be at itself, or as one who is struck. */
export const BEARS_ON = {
  striking: (resolved: ResolvedEffect) => changes(resolved, ATTACK) || changes(resolved, DEFENCE),
  struck: (resolved: ResolvedEffect) =>
    resolved.upon === "attackers" || (resolved.upon === "self" && changes(resolved, DEFENCE)),
};
export type Role = keyof typeof BEARS_ON;

const ORDER = ["I", "setI", "strikeFirst", "strikeAhead", "alwaysLast", "halvesSkill", "strikeLast", "slowed", "hits"];

/** The circumstances that the code for some traits reads. */
function impliedReads({ hatred, frenzy, hits = [] }: Effect): number {
  const all = [hits].flat();
  return (
    (hatred ? IS["first-round"] : 0) |
    (frenzy ? IS.frenzied : 0) |
    (all.some(({ at }) => at === "impact") ? IS["charged-3"] | IS["charged-foe"] : 0) |
    (all.some(({ per }) => per === "unit") ? IS["further-foe"] : 0) |
    all.reduce((bits, { like }) => bits | (like?.when ? readBy(like.when) : 0), 0)
  );
}

const union = <Item>(items: readonly Item[], bits: (item: Item) => number) =>
  items.reduce((all, item) => all | bits(item), 0);

/** `derived` are the effects behind circumstances that are themselves worked out, such as being frenzied. */
function readsOf(effects: readonly ResolvedEffect[], derived: readonly ResolvedEffect[], otherwise: number): Reads {
  const direct = union(effects, ({ reads, effect }) => reads | impliedReads(effect));
  const all =
    direct & (IS.frenzied | IS["uses-shield"]) || effects.some(({ test }) => test) ? [...effects, ...derived] : effects;
  return {
    circumstances: direct | union(all, ({ reads }) => reads),
    rolls: union(all, ({ rolled, test }) => rolled | (test ? otherwise : 0)),
    counts: union(all, ({ per }) => (per < 0 ? 0 : 1 << per)),
  };
}

const ownDependencies = once((unit: CompiledUnit) => survey(unit, effectsIn(unit)));

/** `given` is what other units may give it. The results of their rolls are not its own. */
export function dependenciesOf(unit: CompiledUnit, given: readonly ResolvedEffect[]): RuleDependencies {
  if (given.length === 0) return ownDependencies(unit);
  return survey(unit, [...effectsIn(unit), ...given.map((resolved) => ({ ...resolved, rolled: 0 }))]);
}

function survey({ rolls }: CompiledUnit, all: readonly ResolvedEffect[]): RuleDependencies {
  const effects = all.map(({ effect }) => effect);
  const hits = effects.flatMap((effect) => effect.hits ?? []);
  const derived = all.filter(
    ({ effect, lines }) => effect.frenzy || effect.shield || effect.twoHanded || typeof lines === "object",
  );
  const otherwise = union(rolls, ({ roll, bits }) => (roll.otherwise ? bits : 0));
  const reads = (some: readonly ResolvedEffect[]) => readsOf(some, derived, otherwise);
  const anywhere = reads(all);
  anywhere.circumstances |= union(rolls, ({ roll }) => (roll.rerollWhen ? readBy(roll.rerollWhen) : 0));
  const afterBlows = reads(
    all.filter(
      (resolved) => changes(resolved, PSYCHOLOGY) || changes(resolved, MOVEMENT) || hasPartingHits(resolved.effect),
    ),
  );
  afterBlows.rolls |= union(rolls, ({ roll, bits, used }) => used | (roll.lasts && roll.lasts !== "round" ? bits : 0));
  const shifting = ({ rolled, shared, upon, reads }: ResolvedEffect) =>
    rolled !== 0 || shared || upon !== "self" || (reads & IS.frenzied) !== 0;
  const heals = effects.some((effect) => effect.heals || effect.recovers);
  return {
    anywhere,
    afterBlows,
    readsOf: reads,
    turns:
      rolls.some(({ roll }) => roll.every !== "round" || roll.lasts === "turn" || roll.lasts === "enemy-turn") ||
      effects.flatMap((effect) => effect.recovers ?? []).some(({ after }) => after === "turn-start"),
    frenzyRolls: union(all, ({ effect, rolled }) => (effect.frenzy ? rolled : 0)),
    shiftingOrder: all.some((one) => shifting(one) && changesIn(one, ATTACK).some(({ key }) => ORDER.includes(key))),
    frenzy: effects.some((effect) => effect.frenzy),
    fear: effects.some((effect) => effect.fear || effect.terror || effect.frightens || effect.fearsFoe),
    crumbles: effects.some((effect) => effect.unstable || effect.daemonicInstability),
    supports: effects.some((effect) => effect.supports || effect.supportingRanks),
    leads: effects.some((effect) => effect.leads),
    warband: effects.some((effect) => effect.warband),
    blunts: effects.some((effect) => effect.blunts),
    recovers: effects.some((effect) => effect.recovers),
    heals: heals || hits.some(({ like }) => like?.heals),
    wounds: effects.some((effect) => effect.attacksPerWound || (effect.limitedSave && diverts(effect.limitedSave))),
    touch: hits.some(({ per }) => per === "enemy" || per === "neighbour"),
    templates: hits.some(({ area }) => area),
    lastGasp: heals || hits.some(({ at }) => at === "slain" || at === "wounded"),
    beforeRound: hits.some(({ at }) => at === "before"),
    parting: effects.some(hasPartingHits),
    hitsItself: hits.some(({ self }) => self),
    testsVictims: hits.some(({ avoidedBy, failedBy }) => avoidedBy === "Ld" || failedBy !== undefined),
    testsStrikers:
      hits.some(
        ({ like, self, avoidedBy, failedBy }) =>
          like?.strengthOfWill || (self && (avoidedBy || failedBy !== undefined)),
      ) ||
      effects.some(
        (effect) =>
          effect.testsToHit ||
          effect.testsToStrike ||
          effect.testsForSkill ||
          effect.oneTests ||
          effect.strengthOfWill ||
          effect.disarmed,
      ),
  };
}

const hasPartingHits = ({ hits = [] }: Effect) => [hits].flat().some(({ at, anyCause }) => at === "broken" || anyCause);
