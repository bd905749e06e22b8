import { type AttackProfile, type ResolvedAttack, STEP } from "../../../combat/attack-profile.ts";
import type { ModelGroup } from "../../../combat/combatants.ts";
import { NO_CHARGE } from "../../../combat/contacts.ts";
import { limitedUsesOf } from "../../../combat/counters.ts";
import type { BlowTraits, Fighter, Pairing } from "../../../combat/fighter.ts";
import { allProfiles } from "../../../combat/fighters.ts";
import { characteristicTest } from "../../../combat/hit-counts.ts";
import type { Context, Variant } from "../../../combat/variant.ts";
import { NEVER } from "../../../dice/rolls.ts";
import { total } from "../../../dice/total.ts";
import { DamageDice } from "../../../engine/damage-dice.ts";
import { modified } from "../../../rules/characteristics.ts";
import type { DefenceTraits } from "../../../rules/combat-traits.ts";
import { IS } from "../../../rules/condition.ts";
import type { AttackTraits, Hits } from "../../../rules/effect.ts";
import { effectsIn } from "../../../rules/unit-notes.ts";
import { readRuleName } from "../../../schema/names.ts";
import { clamp } from "../../../util/clamp.ts";
import { once } from "../../../util/once.ts";
import { hitOn, strikeBlow } from "../blow.ts";
import { toHit } from "../charts.ts";
import type { Laws } from "../edition.ts";
import { passChance } from "../leadership.ts";
import { hatesStrangers } from "../rules/hatred.ts";
import { CHARIOTS } from "../terms.ts";
import { innateTraits } from "../traits.ts";
import { damageOfAttack } from "./damage.ts";

/** The parts of a round, in order. Within each, higher Initiative goes first. */
const ORDER = [
  "Impact hits",
  "Strikes first",
  "Pikes",
  "Charging",
  "Charging, but charged",
  "",
  "Strikes last",
  "Last of all",
];
const [IMPACT, FIRST, AHEAD, CHARGING, COUNTERED, USUAL, LAST, AFTER] = ORDER.keys();
const PART_OF_HITS: Partial<Record<Hits["at"], number>> = { impact: IMPACT, last: AFTER };
/** Hits that are no part of the order of blows. */
const STEP_OF_HITS: Partial<Record<Hits["at"], number>> = {
  start: STEP.start,
  slain: STEP.slain,
  wounded: STEP.wounded,
  before: STEP.before,
};
const STEP_NAMES: Partial<Record<number, string>> = {
  [STEP.start]: "Start of the round",
  [STEP.slain]: "After the blows",
};
/** A step has a part of the round in its units and an Initiative in its tenths. Its hundredths settle ties. */
const TIE = { first: 0.02, second: 0.06 };
const NO_ATTACKS = total([]);

/** How attacks are counted, ordered and rolled. */
export function attackRules(laws: Laws) {
  const apart = ({ blows: { hits } }: AttackProfile) => hits && STEP_OF_HITS[hits.at];
  const order = (context: Context, { blows: { hits, group, line }, order: traits }: AttackProfile) => {
    const part = (hits && PART_OF_HITS[hits.at]) ?? partOf(context, group, traits, laws);
    const own = halvedIf(traits.halvesSkill, clamp((traits.setI ?? line.profile.I) + traits.I, 1, 10));
    const initiative = part === IMPACT ? 10 : typeof hits?.at === "number" ? hits.at : own;
    return STEP.impact + part + (10 - initiative) / 10;
  };
  const tied = (context: Context) => {
    const steps = [new Set<number>(), new Set<number>()];
    for (const profile of allProfiles(context))
      if (apart(profile) === undefined) steps[profile.blows.group.combatant.side].add(order(context, profile));
    return [...steps[0]].some((step) => steps[1].has(step));
  };
  return {
    attacks(own, { A, frenzy }) {
      const attacks = [own, ...A, frenzy ? 1 : 0];
      return total(attacks) === NO_ATTACKS ? [] : attacks;
    },
    supports: ({ line }, { singleBehind }) =>
      line.role === "mount" ? undefined : laws.support === "by-rule" && !singleBehind ? "all" : "one",
    makesHits: () => true,
    resolveAttack: (pairing, traits, skill) => resolveAttack(pairing, traits, skill, laws),
    strikeOrder(context, profile) {
      const waits = context.state.firstInTies === 1 - profile.blows.group.combatant.side;
      return apart(profile) ?? order(context, profile) + (waits ? TIE.second : TIE.first);
    },
    stepName: (step) =>
      STEP_NAMES[step] || ORDER[Math.floor(step) - STEP.impact] || `Initiative ${10 - (Math.floor(step * 10) % 10)}`,
    challengesAfter: STEP.start,
    tied: laws.ties === "winner-first" ? once(tied) : undefined,
  } satisfies Partial<Variant>;
}

const halvedIf = (halved: boolean, value: number) => (halved ? Math.ceil(value / 2) : value);

function partOf(context: Context, group: ModelGroup, traits: AttackTraits, laws: Laws): number {
  const { combatant } = group;
  if (traits.strikeFirst) return FIRST;
  if (traits.alwaysLast) return LAST;
  if (traits.strikeAhead) return AHEAD;
  // Stakes can rob a charge of all that it gives.
  if (laws.chargersFirst && context.charge(combatant) !== NO_CHARGE && context.facts(group).now & IS.charged)
    return context.charge(combatant, 1 - combatant.side) === NO_CHARGE ? CHARGING : COUNTERED;
  return traits.strikeLast ? LAST : USUAL;
}

function resolveAttack(pairing: Pairing, traits: BlowTraits, skill: number | undefined, laws: Laws): ResolvedAttack {
  const { striker, line, victim } = pairing;
  const { model } = victim.group;
  const attack = victim.burnt ? { ...traits.attack, noRegeneration: true } : traits.attack;
  const { hatred, frenzy, rerollHit, testsToHit, testsToStrike, testsForSkill } = attack;
  const hates = hatred && !frenzy && (striker.facts.now & IS["first-round"]) !== 0;
  const made = skill === 0 ? 0 : attack.testsEachAttack ? characteristicTest(traits.strength) : 1;
  const blow = { attack, defence: traits.defence, strength: traits.strength, target: model, inCombat: true };
  const struck = { perModel: model.perModel, lone: victim.duelling };
  const strike = (need: number, regenerates: boolean) => {
    const hits = hitOn(need, hates ? [...rerollHit, "failures"] : rerollHit);
    return strikeBlow(made < 1 ? hits.map((chance) => chance * made) : hits, blow, laws, regenerates);
  };
  const need = skill === undefined ? 0 : needToHit(pairing, traits, skill, laws);
  const usual = strike(need, true);
  const { outcomes, limited, spared, ...rolls } = usual;
  const later = laws.regeneration === "after-blows" && rolls.regeneration < NEVER;
  const beforeRegeneration = later ? damageOfAttack(strike(need, false), attack, struck) : undefined;
  const resolved = {
    toHit: need,
    odds: { damage: damageOfAttack(usual, attack, struck), beforeRegeneration, ...rolls },
  };
  if (skill === undefined || !(testsToHit || testsToStrike || testsForSkill || attack.oneTests)) return resolved;

  // A beast tests on its own Leadership, where it has one.
  const fails =
    1 - passChance(striker.psychology, "leadership", (line.role === "mount" && line.profile.Ld) || striker.leadership);
  const worse = testsToHit ? 6 : needToHit(pairing, traits, 1, laws);
  const value = testsToStrike ? DamageDice.none : damageOfAttack(strike(worse, !later), attack, struck);
  const failedTest = testsToHit || testsToStrike || testsForSkill ? { chance: fails, value } : undefined;
  return { failedTest, oneIdle: attack.oneTests ? fails : 0, ...resolved };
}

function needToHit({ striker, victim }: Pairing, { attack, defence }: BlowTraits, skill: number, laws: Laws): number {
  const skillOf = (
    { afraidOfAny }: Pick<Fighter, "afraidOfAny">,
    own: number,
    { setWS = own, WS, halvesSkill }: AttackTraits | DefenceTraits,
  ) => (own > 0 && laws.fear === "each-round" && afraidOfAny ? 1 : halvedIf(halvesSkill, modified(setWS, WS)));
  const { WS, I } = victim.group.model.profile;
  const chart = toHit(skillOf(striker, skill, attack), attack.hitsByInitiative ? I : skillOf(victim, WS, defence));
  if (attack.hitsOn !== undefined || chart === 0) return attack.hitsOn ?? 0;
  const { fly, ignoresObstacles } = innateTraits(striker.group.model);
  if (striker.walledOff && fly === 0 && !ignoresObstacles) return 6;
  return laws.fear === "when-charged" && striker.afraid ? 6 : clamp(chart - attack.toHit, 2, 6);
}

/** What a fight leaves out of the rules that its blows call on. */
export function gapsInBlows(context: Context): string[] {
  const { groups, choices } = context.setup;
  // A blow is open to one single-use save, so a model's others go unused.
  const unused = groups.flatMap(({ model, combatant }) =>
    limitedUsesOf(combatant.compiled, choices)
      .filter(
        ({ owner, use }) => owner === model && model.effects.self.some(({ effect }) => effect.limitedSave === use),
      )
      .slice(0, -1)
      .map(({ source }) => source),
  );
  return [...unused, ...wrecks(context), ...unknownHatreds(context)];
}

function unknownHatreds({ setup: { combatants, groups } }: Context): string[] {
  return combatants.flatMap(({ compiled, side }) =>
    effectsIn(compiled).flatMap(({ effect, source }) => {
      const name = effect.hatred ? readRuleName(source) : undefined;
      if (name?.id !== "hatred") return [];
      const foes = groups.flatMap(({ combatant, model }) => (combatant.side === side ? [] : model));
      return hatesStrangers(name.value, foes) ? source : [];
    }),
  );
}

/** A rider whose chariot is wrecked at a blow should take a hit as he falls. */
function wrecks(context: Context): string[] {
  const wrecked = ({ blows: { victim }, attack }: AttackProfile) =>
    victim.model.rider && CHARIOTS.includes(victim.model.troop) && attack.slaysOn === 0;
  const ridden = context.setup.groups.some(({ model }) => model.rider);
  return ridden && allProfiles(context).some(wrecked) ? ["Thrown from a wrecked chariot"] : [];
}
