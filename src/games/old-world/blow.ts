import type { AttackOdds } from "../../combat/attack-profile.ts";
import { type Again, limitedUsesFor } from "../../combat/limited-use.ts";
import { type Distribution, join, map, mean, mix, repeat } from "../../dice/distribution.ts";
import { faces, NEVER, passes } from "../../dice/rolls.ts";
import { total } from "../../dice/total.ts";
import { DamageDice, type LimitedUses } from "../../engine/damage-dice.ts";
import type { AttackOutcome, Victim } from "../../engine/wound-distribution.ts";
import type { AttackTraits } from "../../rules/effect.ts";
import type { BlowOutcomes, Target } from "./blow-outcomes.ts";
import { toWound } from "./charts.ts";
import { leadershipTest } from "./leadership.ts";
import { mountArmour } from "./magic-armour.ts";
import { TROOP_TYPES } from "./troops.ts";

/** The chance that an attack hits with each natural roll; place 0 is for a hit whose roll triggers nothing. */
export type HitChances = readonly number[];

export const AUTOMATIC: HitChances = [1];

/** A natural 1 misses and a natural 6 hits. */
export function hitInCombat(need: number, attack: AttackTraits): HitChances {
  if (need === 0) return AUTOMATIC;
  if (need === Number.POSITIVE_INFINITY) return [0];
  const least = Math.max(2, Math.min(6, need));
  const chances = faces(least, attack.rerollHit);
  return need > 6 ? [chances[6]] : chances.map((chance, face) => (face < least ? 0 : chance));
}

export function armourValue({ model, defence, inCombat }: Target): number {
  if (defence.fixedArmour !== undefined) return defence.fixedArmour;
  if (defence.setArmour !== undefined) return defence.setArmour;
  const { unit } = model;
  const shield = (model.shield || defence.shield) && !(inCombat && defence.twoHanded);
  const suit = defence.wears < NEVER ? defence.wears : model.armour;
  const worn = suit - (unit.barding ? 1 : 0) - (shield ? 1 : 0) - defence.extraArmour;
  const best = defence.ownArmour ? worn : Math.min(worn, mountArmour(unit));
  const { category } = TROOP_TYPES[unit.troop];
  const value = Math.max(category === "infantry" || category === "cavalry" ? 2 : 3, best - defence.armour);
  return Math.min(NEVER, inCombat && shield && defence.parry && value > 3 ? value - 1 : value);
}

function improved(save: number, by: number): number {
  return save >= NEVER ? NEVER : Math.max(2, Math.min(6, save - by));
}

const JUDGED = 7;
const CLEAVED = ["regular-infantry", "heavy-infantry", "light-cavalry", "heavy-cavalry", "war-beast"];

/** One attack from the roll to wound on, in combat or at range. */
export function strikeBlow(hits: HitChances, strength: number, attack: AttackTraits, target: Target): AttackOdds {
  const usual = resolve(hits, strength, attack, target, false);
  const { defence } = target;
  const again: Again = (more, saves, unsaveable = false) =>
    resolve(hits, strength, { ...attack, ...more }, { ...target, defence: { ...defence, ...saves } }, unsaveable);
  // One blow is open to one limited use: the target's, if both have one.
  const limitedUse = defence.limitedSave ?? attack.limitedReroll;
  const limited = limitedUse && limitedUsesFor(limitedUse, usual, attack, target, hits === AUTOMATIC, again);
  const { armourPiercing, toWound, armour, ward, regeneration, fate } = usual;
  const damage = damageDiceOf(usual.outcomes, attack, target, limited);
  return {
    damage: attack.hitsOnOne ? onOneModel(damage.several(total([attack.hitsOnOne])), target) : damage,
    limitedUse: limited && limitedUse,
    strength,
    armourPiercing,
    toWound,
    armour,
    ward,
    regeneration,
    fate,
  };
}

/** Some blows as one, so that what is past its model's Wounds is lost. */
export function onOneModel(damage: DamageDice, victim: Victim): DamageDice {
  const ways = damage.on(victim.perModel, damage.most, undefined, victim.perModel);
  return DamageDice.blow(
    ways.map((way) => ({ chance: ways.chance(way), wounds: ways.wounds(way), bonus: ways.bonus(way), multiple: true })),
    victim,
  );
}

function savesOf(attack: AttackTraits, target: Target) {
  const { defence, model } = target;
  const { ward = NEVER, regeneration = NEVER } = model.unit;
  const ap = Math.max(0, (attack.setAp ?? 0) + attack.ap);
  const against = attack.multipleWounds.length > 0 && !attack.separateWounds ? defence.wardAgainstSlaying : NEVER;
  return {
    ap,
    armour: attack.noArmour
      ? NEVER
      : Math.min(NEVER, armourValue(target) + (defence.fixedArmour === undefined ? ap : 0)),
    ward: attack.noWard ? NEVER : improved(Math.min(ward, defence.ward, against), defence.betterWard),
    regeneration: attack.noRegeneration
      ? NEVER
      : improved(Math.min(regeneration, defence.regeneration), defence.betterRegeneration),
  };
}

function resolve(
  hits: HitChances,
  strength: number,
  attack: AttackTraits,
  target: Target,
  unsaveable: boolean,
): BlowOutcomes {
  const { defence, model } = target;
  const { troop } = model.unit;
  const { category } = TROOP_TYPES[troop];
  const killsOn = category === "infantry" || category === "cavalry" ? attack.killingBlow : NEVER;
  const slaysOn = category === "monster" ? attack.monsterSlayer : killsOn;
  const cleavesOn = Math.min(slaysOn, CLEAVED.includes(troop) ? attack.cleavingBlow : NEVER, attack.noSavesOn);
  const { ap, armour, ward, regeneration } = savesOf(attack, target);
  const { need, wounds, hit } = rollToWound(hits, toWound(strength, target.toughness), attack);
  const fate = { missed: 1 - hit, noWound: hit, armour: 0, ward: 0, regeneration: 0, unsaved: 0 };
  const outcomes: AttackOutcome[] = [];
  const multiple = multipleWounds(attack);
  const judged = attack.judges && attack.woundsOnlyOn < NEVER ? 1 - leadershipTest(model.profile.Ld) : 0;
  // The place after the six faces is for wounds that were judged, which have no roll and no armour save.
  for (let place = 0; place <= JUDGED; place++) {
    const chance = place === JUDGED ? hit * judged : wounds[place] * (1 - judged);
    if (chance === 0) continue;
    const face = place % JUDGED;
    const bane = face === 6 && defence.fixedArmour === undefined ? attack.armourBane : 0;
    const saves = face >= cleavesOn || place === JUDGED ? 0 : passes(armour + bane, defence.rerollArmour);
    if (unsaveable && saves > 0) continue;
    const wardless = face >= Math.min(attack.noSavesOn, attack.onlyArmourOn);
    const kills = face >= killsOn;
    const each = wardless
      ? 0
      : passes(kills && !attack.noWard ? Math.min(ward, defence.wardAgainstSlaying) : ward, defence.rerollWard);
    const through = attack.separateWounds && multiple ? pastWard(multiple, each) : undefined;
    const wards = through?.[0] ?? each;
    const pierced = chance * (1 - saves);
    const unwarded = pierced * (1 - wards) * (kills ? 1 - passes(defence.parriesSlaying) : 1);
    const regains = wardless || face >= cleavesOn ? 0 : passes(regeneration, defence.rerollRegeneration);
    fate.noWound -= chance;
    fate.armour += chance - pierced;
    fate.ward += pierced - unwarded;
    fate.regeneration += unwarded * regains;
    fate.unsaved += unwarded * (1 - regains);
    if (face >= slaysOn || face >= attack.slaysOn) {
      outcomes.push(
        { chance: unwarded * (1 - regains), wounds: "all" },
        { chance: unwarded * regains, wounds: 0, bonus: 1 },
      );
    } else
      land(
        outcomes,
        unwarded,
        through?.map((p, count) => (count > 0 ? p / (1 - wards) : 0)) ?? multiple,
        regains,
        target.perModel,
      );
  }
  fate.noWound = Math.max(0, fate.noWound);
  if (attack.scores > 0) for (const outcome of outcomes) outcome.bonus = (outcome.bonus ?? 0) + attack.scores;
  return { outcomes, armourPiercing: 0 - ap, toWound: need, armour, ward, regeneration, fate };
}

/** Attacks that breed attacks are cut off after this many wounds from one. */
const LONGEST_CHAIN = 24;
const chains = new WeakMap<DamageDice, DamageDice[]>();

function damageDiceOf(
  outcomes: AttackOutcome[],
  attack: AttackTraits,
  target: Target,
  limited: LimitedUses | undefined,
): DamageDice {
  const damage = DamageDice.blow(outcomes, target, limited);
  if (!attack.chains || damage === DamageDice.none) return damage;
  const chained = chains.get(damage) ?? [damage];
  chains.set(damage, chained);
  const unsaved = outcomes.reduce((sum, outcome) => sum + outcome.chance, 0);
  const wound = DamageDice.blow(
    outcomes.map((outcome) => ({ ...outcome, chance: outcome.chance / unsaved })),
    target,
  );
  const length = attack.chains === "once" ? 1 : Math.min(LONGEST_CHAIN, Math.ceil(Math.log(1e-16) / Math.log(unsaved)));
  while (chained.length <= length)
    chained.push(
      DamageDice.either([
        [1 - unsaved, DamageDice.none],
        [unsaved, wound.plus(chained[chained.length - 1])],
      ]),
    );
  return chained[length];
}

/** The chance of a wound with each natural roll; place 0 is for one made without a roll. */
function rollToWound(hits: HitChances, chart: number, attack: AttackTraits) {
  const wounds = [0, 0, 0, 0, 0, 0, 0];
  const needWith = (bonus: number) => {
    const need = Math.min(
      chart === NEVER ? NEVER : chart - attack.toWound - bonus,
      attack.woundsOn - bonus * (attack.woundsOn < NEVER ? 1 : 0),
    );
    return Math.min(NEVER, Math.max(2, need, attack.woundsOnlyOn));
  };
  let plain = 0;
  let poisoned = 0;
  hits.forEach((chance, face) => {
    if (face >= attack.autoWound && attack.woundsOnlyOn < NEVER) wounds[0] += chance;
    else if (face >= attack.poison) poisoned += chance;
    else plain += chance;
  });
  const hit = plain + poisoned + wounds[0];
  const roll = (chance: number, need: number) => {
    const rolled = faces(need, attack.rerollWound);
    for (let face = need; face <= 6; face++) wounds[face] += chance * rolled[face];
  };
  const need = needWith(0);
  roll(plain, need);
  if (poisoned > 0) roll(poisoned, needWith(2));
  return { need, wounds, hit };
}

/** The Wounds that an unsaved wound costs; undefined for just the one. */
function multipleWounds({
  multipleWounds,
  separateWounds,
  fewerWounds,
  extraWoundOn,
}: AttackTraits): Distribution | undefined {
  if (multipleWounds.length === 0 && extraWoundOn === NEVER) return undefined;
  const best = multipleWounds.map((dice) => total([dice])).reduce((a, b) => (mean(b) > mean(a) ? b : a), total([1]));
  const extra = passes(extraWoundOn);
  return join(
    map(best, (wounds) => Math.max(1, wounds - (separateWounds ? 0 : fewerWounds))),
    [1 - extra, extra],
    (wounds, more) => wounds + more,
  );
}

function pastWard(wounds: Distribution, wards: number): Distribution {
  return mix(wounds.map((chance, count) => [chance, repeat([wards, 1 - wards], count)]));
}

function land(
  outcomes: AttackOutcome[],
  chance: number,
  multiple: Distribution | undefined,
  regains: number,
  perModel: number,
): void {
  if (!multiple) {
    outcomes.push({ chance: chance * (1 - regains), wounds: 1 });
    if (regains > 0) outcomes.push({ chance: chance * regains, wounds: 0, bonus: 1 });
    return;
  }
  // Each Wound is regenerated or lost in turn. Once a whole model's are lost the rest are excess, and need no roll.
  multiple.forEach((rolled, count) => {
    let ways = [chance * rolled];
    for (let done = 0; done < count; done++) {
      const next = [...ways.map(() => 0), 0];
      ways.forEach((way, regained) => {
        const again = done - regained < perModel ? regains : 0;
        next[regained] += way * (1 - again);
        next[regained + 1] += way * again;
      });
      ways = next;
    }
    ways.forEach((way, regained) => {
      outcomes.push({ chance: way, wounds: count - regained, multiple: true, bonus: regained });
    });
  });
}
