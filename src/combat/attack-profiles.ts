import type { Distribution } from "../dice/distribution.ts";
import type { Dice } from "../dice/expression.ts";
import { total } from "../dice/total.ts";
import { IS } from "../rules/condition.ts";
import { ATTACK, type AttackTraits, type Hits } from "../rules/effect.ts";
import { towards } from "../rules/facts.ts";
import type { ResolvedEffect } from "../rules/model.ts";
import { resolveLike } from "../rules/resolver.ts";
import { mainWeapon } from "../rules/weapons.ts";
import type { AttackProfile, AttackRules, Blows, ResolvedAttack } from "./attack-profile.ts";
import { mountOf } from "./combatants.ts";
import { type BlowTraits, blowTraits, type Fighter, type Pairing } from "./fighter.ts";
import { countOfHits } from "./hit-counts.ts";

const HITS_NAMES = { impact: "Impact Hits", stomp: "Stomp Attacks", hit: "Special attack", attack: "Special attack" };

/** All that a fighter's models do to a victim. `byTouch` is whether any rule asks if the two are in base contact. */
export function attackProfiles(rules: AttackRules, striker: Fighter, victim: Fighter, byTouch: boolean) {
  const profiles: AttackProfile[] = [];
  for (const line of striker.group.model.lines)
    addLine(profiles, rules, { striker, line, victim, touching: true }, byTouch);
  return profiles;
}

function addLine(profiles: AttackProfile[], rules: AttackRules, pairing: Pairing, byTouch: boolean): void {
  const { striker, line, victim } = pairing;
  const facts = towards(striker.facts, victim.group.model);
  const weapons = striker.psychology.disarmed ? line.weapons.filter(({ magic }) => !magic) : line.weapons;
  const held = mainWeapon({ weapons }, facts);
  const armed = blowTraits(pairing, held, "attack", line.profile.S);
  const main = armed.attack.unarmed ? undefined : held;
  const usual = main ? armed : blowTraits(pairing, undefined, "attack", line.profile.S);
  const own = usual.attack.setA ?? line.profile.A;
  const attacks = own === 0 ? [] : rules.attacks(own, usual.attack);
  const ordinary = attacks.length > 0;
  const first = profiles.length;
  for (const weapon of weapons) {
    if (!weapon.attacks || (weapon.usable && !weapon.usable(facts)) || ("of" in weapon.attacks && own === 0)) continue;
    if ("of" in weapon.attacks) attacks.push(-weapon.attacks.of);
    const count = "of" in weapon.attacks ? weapon.attacks.of : weapon.attacks.extra;
    profiles.push(
      weaponProfile(rules, pairing, weapon.name, blowTraits(pairing, weapon, "attack", line.profile.S), [count]),
    );
  }
  if (ordinary) {
    const name = main?.name ?? "No weapon";
    const inContact = weaponProfile(rules, pairing, name, usual, attacks);
    inContact.blows.oneFewer = usual.attack.oneFewer;
    let distant = inContact;
    if (byTouch) {
      const apart = { ...pairing, touching: false };
      distant = weaponProfile(rules, apart, name, blowTraits(apart, main, "attack", line.profile.S), []);
      profiles.push(distant);
    }
    distant.blows.reaches = true;
    distant.blows.supports = rules.supports(pairing, usual.attack);
    profiles.splice(first, 0, inContact);
  }
  for (const hits of usual.attack.hits) {
    if (hits.asAttacks ? own === 0 : !makesHits(rules, pairing, hits)) continue;
    const order = hits.spell ? blowTraits(pairing, undefined, "attack", line.profile.S) : usual;
    profiles.push(hitsProfile(rules, pairing, hits, order.attack));
  }
}

/** A whole model's hits are made once: by its mount, if it has one and they are the mount's to make. */
function makesHits(rules: AttackRules, pairing: Pairing, hits: Hits): boolean {
  const { striker, line } = pairing;
  if (hits.per === "unit" && !hits.everyFoe && striker.facts.now & IS["further-foe"]) return false;
  const { mover, lines } = striker.group.model;
  const maker = hits.at === "impact" || hits.at === "stomp" ? mover : lines[0];
  const { attack } =
    line === maker
      ? { attack: undefined }
      : blowTraits({ ...pairing, line: maker }, mainWeapon(maker, striker.facts), "attack", 0);
  const ridden = mountOf(striker.group)?.model.effects.self.some(({ effect }) => [effect.hits].flat().includes(hits));
  return !attack?.hits.includes(hits) && !ridden && rules.makesHits(pairing, hits);
}

function profileOf(
  pairing: Pairing,
  name: string,
  resolved: ResolvedAttack,
  count: Distribution,
  attack: AttackTraits,
  order: AttackTraits,
): AttackProfile {
  const { toHit, odds, failedTest } = resolved;
  const blows: Blows = {
    group: pairing.striker.group,
    line: pairing.line,
    victim: pairing.victim.group,
    hits: undefined,
    count,
    damage: odds.damage,
    failedTest: failedTest?.chance ?? 0,
    damageIfFailed: failedTest?.value,
    limitedUse: odds.limitedUse,
    oneFewer: 0,
    oneIdle: resolved.oneIdle ?? 0,
    reaches: false,
    supports: undefined,
    halved: order.halved,
    perWound: 0,
    attacks: undefined,
    heals: attack.heals,
    onWound: attack.onWound,
  };
  return { blows, name, toHit, odds, failedTest, attack, order };
}

function weaponProfile(rules: AttackRules, pairing: Pairing, name: string, traits: BlowTraits, attacks: Dice[]) {
  const { attack } = traits;
  const resolved = rules.resolveAttack(pairing, traits, pairing.line.profile.WS);
  const profile = profileOf(pairing, name, resolved, total(attacks), attack, attack);
  if (attacks.length > 0 && attack.attacksPerWound !== 0) {
    profile.blows.perWound = attack.attacksPerWound;
    profile.blows.attacks = attacks;
  }
  return profile;
}

const likes = new WeakMap<Hits, readonly ResolvedEffect[]>();

function hitsProfile(rules: AttackRules, from: Pairing, hits: Hits, order: AttackTraits): AttackProfile {
  const { at, WS = hits.asAttacks && "own" } = hits;
  const { striker, line } = from;
  const { model, combatant } = striker.group;
  // Merging leaves a striker whole where any hits are of this kind.
  const pairing = hits.self ? { ...from, victim: striker as Fighter } : from;
  const kind = hits.asAttacks ? "attack" : at === "impact" || at === "stomp" ? at : "hit";
  const own = (at === kind && line === model.mover ? model.impactStrength : undefined) ?? line.profile.S;
  const { models, characters, width } = combatant.unit;
  const strength = hits.pushed
    ? line.profile.S + Math.max(0, Math.floor((models + characters.length) / width) - 1)
    : own;
  const like = likes.get(hits) ?? resolveLike(hits.like ? [hits.like] : [], model, rules).like;
  likes.set(hits, like);
  const traits = blowTraits(pairing, undefined, kind, strength, like);
  const { toHit, odds } = rules.resolveAttack(pairing, traits, WS === "own" ? line.profile.WS : WS);
  const count = countOfHits(hits, rules, pairing.victim, traits.defence);
  const profile = profileOf(pairing, hits.name ?? HITS_NAMES[kind], { toHit, odds }, count, traits.attack, order);
  profile.blows.hits = hits;
  profile.blows.onWound = ATTACK.blank.onWound;
  return profile;
}
