import { type Distribution, mix } from "../../../dice/distribution.ts";
import type { Dice } from "../../../dice/expression.ts";
import { Harm } from "../../../engine/harm.ts";
import type { Contact } from "../../common/contacts.ts";
import { type Arm, mainArm } from "../arms.ts";
import { Binder, inherit } from "../binder.ts";
import { AUTOMATIC, hitInCombat, type Struck, strikeBlow, toughnessOf } from "../blow.ts";
import { modified, toHit } from "../charts.ts";
import { total } from "../dice-values.ts";
import { type Bound, covers } from "../gather.ts";
import { AFRAID, type Line, type Model } from "../kit.ts";
import { leadershipTest } from "../leadership.ts";
import { ATTACK, type AttackTraits, DEFENCE, type DefenceTraits } from "../vocabulary/combat.ts";
import type { Kind } from "../vocabulary/condition.ts";
import type { Hits } from "../vocabulary/effect.ts";
import type { Fighter } from "./field.ts";
import { DISORDERED } from "./moment.ts";
import { frightens } from "./nerve.ts";
import type { Scene } from "./scene.ts";

/** Steps of a round. Initiative values come between `IMPACT` and `STOMP`. */
export const START = 0;
export const IMPACT = 1;
export const STOMP = 12;
export const LAST_GASP = 13;
export const initiativeAt = (step: number): number => STOMP - step;

/** What one line of a model does to one victim with one weapon, or with one rule's hits. */
export interface Swing {
  line: Line;
  name: string;
  step: number;
  victim: Fighter;
  /** For each model in contact, or as `hits` says: how many blows, and all that they do. */
  count: Distribution;
  harm: Harm;
  /** One blow. */
  struck: Struck;
  toHit: number;
  /** Whether models that are not in contact make one, and those in the supporting rank. */
  reaches: boolean;
  supports: boolean;
  hits: Hits | undefined;
  /** A war machine's Attacks, of which it loses one with each Wound. */
  attacks: readonly Dice[];
}

interface Setting {
  scene: Scene;
  figure: Fighter;
  contact: Contact;
  victim: Fighter;
}

/** All that a figure's models do to a victim. */
export function swingsOf(scene: Scene, figure: Fighter, contact: Contact, victim: Fighter): Swing[] {
  scene.swings[figure.index] ??= [];
  scene.swings[figure.index][victim.index] ??= figure.body.lines.flatMap((line) =>
    lineSwings({ scene, figure, contact, victim }, line),
  );
  return scene.swings[figure.index][victim.index];
}

function lineSwings(setting: Setting, line: Line): Swing[] {
  const { scene, figure, contact, victim } = setting;
  const facts = scene.facts(figure, contact, victim);
  const main = mainArm(line.arms, facts);
  const plain = clash(setting, line, main, "attack", line.profile.S);
  const attacks = [plain.attack.setA ?? line.profile.A, ...plain.attack.A];
  const armed = total(attacks).length > 1 && (plain.attack.setA ?? line.profile.A) !== 0;
  const swings: Swing[] = [];
  for (const arm of line.arms) {
    if (!arm.attacks || (arm.usable && !arm.usable(facts))) continue;
    const count = "of" in arm.attacks ? arm.attacks.of : arm.attacks.extra;
    if ("of" in arm.attacks && !armed) continue;
    if ("of" in arm.attacks) attacks.push(-arm.attacks.of);
    swings.push(swing(setting, line, arm.name, clash(setting, line, arm, "attack", line.profile.S), [count]));
  }
  if (armed) {
    const { supports, supportsAllRound } = plain.attack;
    const behind =
      supports && line.role !== "mount" && (supportsAllRound || contact.arcs[figure.band.side] === "front");
    const ordinary = swing(setting, line, main.name, plain, attacks);
    ordinary.reaches = true;
    ordinary.supports = behind;
    swings.unshift(ordinary);
  }
  // A whole model's hits are made once: by its mount, if it has one and they are the mount's to make.
  const { lines } = figure.body;
  const mover = lines.find((other) => other.role === "mount") ?? lines[0];
  for (const hits of plain.attack.hits) {
    const maker = hits.at === "impact" || hits.at === "stomp" ? mover : lines[0];
    const shared =
      line !== maker && clash(setting, maker, mainArm(maker.arms, facts), "attack", 0).attack.hits.includes(hits);
    if (shared || (hits.at === "impact" && contact.charges[figure.band.side] < 3)) continue;
    swings.push(hitsSwing(setting, line, hits, line === mover, initiativeStep(setting, line, plain.attack)));
  }
  return swings;
}

interface Clash {
  attack: AttackTraits;
  defence: DefenceTraits;
  strength: number;
}

/** The striker's effects come first, as the victim's may depend on what it is struck by. */
function clash(
  { scene, figure, contact, victim }: Setting,
  line: Line,
  arm: Arm | undefined,
  kind: Kind,
  strength: number,
  like: readonly Bound[] = [],
): Clash {
  const facts = scene.facts(figure, contact, victim);
  facts.weapon = arm;
  const gathering = scene.gather(ATTACK, figure, facts, line, kind).add(like, facts);
  const strengthOf = ({ setS, S }: AttackTraits) => modified(setS ?? strength, S);
  const own = gathering.result;
  const theirs = scene.facts(victim, contact, figure, {
    strength: strengthOf(own),
    flaming: own.flaming,
    magical: own.magical,
  });
  const attack = gathering.add(scene.effects(victim, "attackers"), theirs).result;
  const defence = scene.gather(DEFENCE, victim, theirs, undefined, kind).add(
    scene.effects(figure, "target").filter((bound) => covers(bound.lines, line)),
    facts,
  ).result;
  return { attack, defence, strength: strengthOf(attack) };
}

function initiativeStep({ scene, figure }: Setting, line: Line, attack: AttackTraits, set?: number): number {
  const { band } = figure;
  const { strikeFirst, strikeLast, setI, I } = attack;
  const own = set ?? (strikeFirst === strikeLast ? (setI ?? line.profile.I) : strikeFirst ? 10 : 1) + I;
  let charge = 0;
  for (const { arcs, charges } of scene.flagged(band, DISORDERED) ? [] : scene.contacts[band.index]) {
    charge = Math.max(charge, Math.min(charges[band.side], arcs[1 - band.side] === "front" ? 3 : 4));
  }
  return STOMP - Math.max(1, Math.min(10, own + (set === undefined ? charge : 0)));
}

function swing(
  setting: Setting,
  line: Line,
  name: string,
  { attack, defence, strength }: Clash,
  attacks: readonly Dice[],
  skill: number | "none" = line.profile.WS,
): Swing {
  const { scene, figure, victim } = setting;
  const { profile, perModel, models } = victim.body;
  let need = 0;
  if (skill !== "none") {
    const afraid =
      scene.moment.postures[figure.band.index].boons & AFRAID && frightens(scene, victim.band, figure.band);
    const chart = toHit(modified(attack.setWS ?? skill, attack.WS), modified(defence.setWS ?? profile.WS, defence.WS));
    need = attack.hitsOn ?? (chart === 0 ? 0 : Math.max(2, chart - attack.toHit + (afraid ? 1 : 0)));
  }
  const alone = models === 1 || victim.body.role === "champion";
  const target = {
    model: victim.body,
    defence,
    toughness: toughnessOf(profile, defence),
    perModel,
    lone: alone && scene.duellists.includes(victim),
    inCombat: true,
  };
  const struck = strikeBlow(need === 0 ? AUTOMATIC : hitInCombat(need, attack), strength, attack, target);
  const count = total(attacks);
  const step = initiativeStep(setting, line, attack);
  return {
    line,
    name,
    step,
    victim,
    count,
    harm: struck.harm.several(count),
    struck,
    toHit: Math.min(7, need),
    reaches: false,
    supports: false,
    hits: undefined,
    attacks,
  };
}

const likes = new WeakMap<Hits, Bound[]>();

function likeOf(hits: Hits, model: Model): Bound[] {
  let bounds = likes.get(hits);
  if (!bounds) {
    const binder = new Binder(model, { gaps: [], choices: [], rolls: [], nextBoon: 1 }, new Set());
    binder.effects(hits.like ? [hits.like] : [], inherit(""));
    bounds = binder.bounds.map((bound) => ({ ...bound, on: "all" }));
    likes.set(hits, bounds);
  }
  return bounds;
}

const NAMES = { impact: "Impact Hits", stomp: "Stomp Attacks" } as const;
const STEPS = { start: START, impact: IMPACT, stomp: STOMP, slain: LAST_GASP, wounded: LAST_GASP } as const;

function hitsSwing(setting: Setting, line: Line, hits: Hits, mover: boolean, ownStep: number): Swing {
  const { at, WS, avoidedBy } = hits;
  const { body } = setting.figure;
  const kind = at === "impact" || at === "stomp" ? at : "hit";
  const strength = kind !== "hit" && mover ? (body.unit.impactStrength ?? line.profile.S) : line.profile.S;
  const met = clash(setting, line, undefined, kind, strength, likeOf(hits, body));
  const made = swing(
    setting,
    line,
    kind === "hit" ? "Special attack" : NAMES[kind],
    met,
    [hits.count],
    WS === "own" ? line.profile.WS : (WS ?? "none"),
  );
  made.hits = hits;
  made.step =
    at === "initiative" ? ownStep : typeof at === "number" ? initiativeStep(setting, line, met.attack, at) : STEPS[at];
  if (avoidedBy) {
    const avoids = avoidChance(setting, avoidedBy, met.defence);
    made.count = mix([
      [avoids, [1]],
      [1 - avoids, made.count],
    ]);
    made.harm = Harm.either([
      [avoids, Harm.none],
      [1 - avoids, made.harm],
    ]);
  }
  return made;
}

/** A natural 6 fails a characteristic test, and a natural 1 passes. */
function avoidChance({ scene, victim }: Setting, by: NonNullable<Hits["avoidedBy"]>, defence: DefenceTraits): number {
  if (by === "Ld")
    return leadershipTest(Math.max(...scene.present[victim.band.index].map((figure) => scene.ownLeadership(figure))));
  const { profile } = victim.body;
  return Math.min(5, by === "T" ? toughnessOf(profile, defence) : modified(defence.setI ?? profile.I, defence.I)) / 6;
}
