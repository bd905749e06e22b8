import { toughnessOf } from "../../combat/hit-counts.ts";
import { type Again, limitedUsesFor } from "../../combat/limited-use.ts";
import { map, mean } from "../../dice/distribution.ts";
import { faces, NEVER, passes, type Reroll } from "../../dice/rolls.ts";
import { total } from "../../dice/total.ts";
import type { LimitedUses } from "../../engine/damage-dice.ts";
import type { AttackOutcome, Victim } from "../../engine/wound-distribution.ts";
import type { DefenceTraits } from "../../rules/combat-traits.ts";
import type { AttackTraits } from "../../rules/effect.ts";
import type { LimitedUse } from "../../rules/limited-use.ts";
import type { Model } from "../../rules/model.ts";
import type { Blow } from "../../schema/result.ts";
import { clamp } from "../../util/clamp.ts";
import type { Laws } from "./edition.ts";
import { passesTestOn, repeated, thinned, worsened } from "./further-wounds.ts";

/** The chance that an attack hits with each natural roll; place 0 is for a hit whose roll triggers nothing. */
export type HitChances = readonly number[];

export const AUTOMATIC: HitChances = [1];

/** One kind of blow against one kind of model, with every effect gathered. */
export interface BlowAgainst {
  attack: AttackTraits;
  defence: DefenceTraits;
  strength: number;
  target: Model;
  inCombat: boolean;
}

type Rolls = Pick<Blow, "strength" | "armourPiercing" | "toWound" | "armour" | "ward" | "regeneration" | "fate">;

export interface BlowOutcomes extends Rolls {
  outcomes: AttackOutcome[];
}

/** A blow with what changes it for a time: a limited use, and a Ward save that only a wounded model has. */
export interface Struck extends BlowOutcomes, Pick<Victim, "spared"> {
  limited: LimitedUses | undefined;
  limitedUse: LimitedUse | undefined;
}

const JUDGED = { autoWound: 0, noArmour: true };

/** A natural 1 misses and a natural 6 hits. */
export function hitOn(need: number, rerolls: readonly Reroll[]): HitChances {
  if (need === 0) return AUTOMATIC;
  const least = clamp(need, 2, 6);
  return faces(least, rerolls).map((chance, face) => (face < least ? 0 : chance));
}

export function armourValue(
  { target, defence, inCombat }: Omit<BlowAgainst, "attack" | "strength">,
  laws: Laws,
): number {
  if (defence.setArmour !== undefined) return defence.setArmour;
  const { magicShield, twoHanded, parry, wears, armour } = defence;
  const plain = target.shield ? (inCombat && parry && laws.parry ? 2 : 1) : 0;
  const shield = inCombat && twoHanded ? 0 : magicShield || plain;
  return clamp((wears < NEVER ? wears : target.armour) - shield - target.riding - armour, laws.bestArmour, NEVER);
}

/** The roll that a model's Regeneration needs against this kind of blow. */
export function regenerationOf({ attack, defence, target }: BlowAgainst): number {
  return attack.flaming || attack.noRegeneration ? NEVER : Math.min(target.regeneration, defence.regeneration);
}

/** One attack from the roll to wound on. With `regenerates` false, Regeneration is left to be rolled elsewhere. */
export function strikeBlow(hits: HitChances, blow: BlowAgainst, laws: Laws, regenerates: boolean): Struck {
  const { attack, defence, target } = blow;
  const again: Again = (more, saves, unsaveable = false) => {
    const changed = { ...blow, attack: { ...attack, ...more }, defence: { ...defence, ...saves } };
    return withKinds(hits, changed, (some, kind) => resolve(some, kind, laws, regenerates, unsaveable));
  };
  const usual = withKinds(hits, blow, (some, kind) => resolve(some, kind, laws, regenerates, false));
  // One blow is open to one limited use: the target's, if both have one.
  const use = defence.limitedSave ?? attack.limitedReroll;
  const limited = use && limitedUsesFor(use, usual, attack, { defence, model: target }, hits === AUTOMATIC, again);
  const { ward = NEVER, left = 0 } = attack.noWard ? {} : (defence.woundedWard ?? {});
  const spared = ward < usual.ward ? { left, chance: 1 - (1 - passes(ward)) / (1 - passes(usual.ward)) } : undefined;
  return { limited, limitedUse: limited && use, spared, ...usual };
}

/** Where some hits are unlike the rest, each kind is resolved by itself. The rolls that are shown are the usual kind's. */
function withKinds(
  hits: HitChances,
  blow: BlowAgainst,
  resolveKind: (hits: HitChances, blow: BlowAgainst) => BlowOutcomes,
): BlowOutcomes {
  const { attack, strength, target } = blow;
  const { sixesToHit: sixes, judges } = attack;
  if (!sixes && !judges) return resolveKind(hits, blow);
  const judged = 1 - passesTestOn(target.profile.Ld, true);
  const special = hits.map((chance, face) => chance * (sixes ? Number(face === 6) : judged));
  const like = sixes ? { multipleWounds: sixes.wounds ? [sixes.wounds] : attack.multipleWounds } : JUDGED;
  const other = resolveKind(special, {
    ...blow,
    strength: sixes?.strength ?? strength,
    attack: { ...attack, ...like },
  });
  const usual = resolveKind(
    hits.map((chance, face) => chance - special[face]),
    blow,
  );
  const fate = { ...usual.fate, missed: usual.fate.missed - 1 };
  for (const key of Object.keys(fate) as (keyof typeof fate)[]) fate[key] += other.fate[key];
  return { ...usual, fate, outcomes: [...usual.outcomes, ...other.outcomes] };
}

/** `unsaveable` keeps only the wounds that allow no armour save. */
function resolve(
  hits: HitChances,
  blow: BlowAgainst,
  laws: Laws,
  regenerates: boolean,
  unsaveable: boolean,
): BlowOutcomes {
  const { attack, defence, strength, target } = blow;
  const ap = attack.setAp ?? Math.max(0, strength + attack.piercing - 3) + attack.ap;
  const armour = attack.noArmour ? NEVER : clamp(armourValue(blow, laws) + Math.max(0, ap), 2, NEVER);
  const ward = attack.noWard ? NEVER : Math.min(target.ward, defence.ward);
  const regeneration = regenerationOf(blow);
  const hit = hits.reduce((sum, chance) => sum + chance, 0);
  const { need, wounds: byFace } = rollToWound(hits, hit, blow, laws);
  const fate = { missed: 1 - hit, noWound: hit, armour: 0, ward: 0, regeneration: 0, unsaved: 0 };
  const outcomes: AttackOutcome[] = [];
  const each = woundsEach(attack, target.perModel);
  byFace.forEach((chance, face) => {
    const cleaves = face >= attack.cleavingBlow;
    const saves = cleaves ? 0 : passes(armour + (face === 6 ? attack.armourBane : 0), defence.rerollArmour);
    if (chance === 0 || (unsaveable && saves > 0)) return;
    const regains = cleaves ? 0 : passes(regeneration);
    const beats = defence.wardBeatsRoll && face > 0 && !attack.noWard ? face + 1 : NEVER;
    const warded = passes(Math.min(ward, beats), defence.rerollWard);
    // Where Regeneration is one more ward, only the better is taken.
    const asWard = laws.regeneration === "ward";
    const pierced = chance * (1 - saves);
    const unwarded = pierced * (asWard && regains > warded ? 1 : 1 - warded);
    const healed = asWard && regains <= warded ? 0 : regains;
    fate.noWound -= chance;
    fate.armour += chance - pierced;
    fate.ward += pierced - unwarded;
    fate.regeneration += unwarded * healed;
    fate.unsaved += unwarded * (1 - healed);
    const slays = face >= attack.slaysOn;
    const lands = unwarded * (regenerates && (asWard || slays) ? 1 - healed : 1);
    const bonus = attack.scores;
    if (slays) outcomes.push({ chance: lands, wounds: "all", bonus });
    else {
      const kept = regenerates && !asWard && healed > 0 ? thinned(each.capped, 1 - healed) : each.rolled;
      for (const [wounds, share] of kept.entries()) outcomes.push({ chance: lands * share, wounds, bonus });
    }
  });
  fate.noWound = Math.max(0, fate.noWound);
  const armourPiercing = 0 - Math.max(0, ap);
  const all = worsened(repeated(outcomes, fate, attack), attack, characteristicsOf(blow));
  return { outcomes: all, strength, armourPiercing, toWound: need, armour, ward, regeneration, fate };
}

const characteristicsOf = ({ target: { profile }, defence }: BlowAgainst) => ({
  ...profile,
  T: toughnessOf(profile, defence),
});

/** The chance of a wound with each natural roll, and the roll needed. A test in its place is shown as the like roll. */
function rollToWound(hits: HitChances, hit: number, blow: BlowAgainst, laws: Laws) {
  const { woundsOnFailed: test, woundsOnlyOn } = blow.attack;
  if (test && woundsOnlyOn < NEVER) {
    const fails = 1 - passesTestOn(characteristicsOf(blow)[test], test === "Ld");
    return { need: Math.round(NEVER - 6 * fails), wounds: [hit * fails] };
  }
  const need = needToWound(blow, laws);
  return { need, wounds: woundRolls(hits, need, blow.attack) };
}

function needToWound({ attack, defence, strength, target }: BlowAgainst, laws: Laws): number {
  const chart = laws.toWound(strength, toughnessOf(target.profile, defence));
  const need = Math.min(chart === NEVER ? NEVER : chart - attack.toWound, attack.woundsOn);
  return clamp(Math.max(need, attack.woundsOnlyOn), 2, NEVER);
}

/** The chance of a wound with each natural roll; place 0 is for one made without a roll. */
function woundRolls(hits: HitChances, need: number, attack: AttackTraits): number[] {
  let rolled = 0;
  let automatic = 0;
  hits.forEach((chance, face) => {
    if (face >= attack.autoWound && attack.woundsOnlyOn < NEVER) automatic += chance;
    else rolled += chance;
  });
  return faces(need, attack.rerollWound).map((chance, face) =>
    face === 0 ? automatic : face < need ? 0 : chance * rolled,
  );
}

const ONE = total([1]);

/** The Wounds that an unsaved wound costs: as rolled, and at most as many as a model has. */
function woundsEach({ multipleWounds, doubleWounds }: AttackTraits, perModel: number) {
  if (multipleWounds.length === 0 && !doubleWounds) return { rolled: ONE, capped: ONE };
  const best = multipleWounds.map((dice) => total([dice])).reduce((a, b) => (mean(b) > mean(a) ? b : a), ONE);
  const rolled = map(best, (wounds) => wounds * (doubleWounds ? 2 : 1));
  return { rolled, capped: map(rolled, (wounds) => Math.min(wounds, perModel)) };
}
