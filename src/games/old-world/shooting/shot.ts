import type { ModelGroup } from "../../../combat/combatants.ts";
import { chanceThat, type Distribution, mean, mix, repeat } from "../../../dice/distribution.ts";
import type { Dice } from "../../../dice/expression.ts";
import { faces } from "../../../dice/rolls.ts";
import { total } from "../../../dice/total.ts";
import { DamageDice } from "../../../engine/damage-dice.ts";
import { modified } from "../../../rules/characteristics.ts";
import { IS } from "../../../rules/condition.ts";
import { AIM, type AimTraits, ATTACK } from "../../../rules/effect.ts";
import type { Line } from "../../../rules/model.ts";
import { Modifiers } from "../../../rules/modifiers.ts";
import type { Penalty } from "../../../rules/ranged-traits.ts";
import type { Firing } from "../../../schema/ranged.ts";
import { bestLane } from "../../common/lanes.ts";
import { onOneModel } from "../blow.ts";
import type { Standoff } from "../standoff.ts";
import { harmTo, woundsTo } from "./damage.ts";
import { type HitSource, hitAtRange, meet, needToShoot, strike } from "./hit.ts";
import { several } from "./hit-outcomes.ts";
import type { MissileWeapon } from "./missile-weapons.ts";
import type { ShotResult } from "./shot-result.ts";
import { type Hit, perModel, remembered, type Target } from "./target.ts";

/** One line of a figure with one of its missile weapons, and how it stands to the target. */
export interface Shooter {
  group: ModelGroup;
  line: Line;
  weapon: MissileWeapon;
  firing: Firing;
  /** In a volley of several turns, how many of its `spareRerolls` it has used. */
  rerolled?: number;
}

/** The hits that some shots make, before they are shared out. */
export interface HitRoll {
  count: Distribution;
  hit: Hit;
  shots: number;
  toHit: number;
  backfire: number | undefined;
}

/** A shooter's shot at a target. */
export class Shot {
  readonly shooter: Shooter;
  readonly target: Target;
  readonly context: Standoff;
  readonly aim: AimTraits;
  readonly source: HitSource;
  /** The die that it may re-roll with a re-roll which would otherwise be kept for a later turn. */
  readonly spare: "artillery" | "scatter" | undefined;
  readonly skill: number;
  /** Inches to the target, and the least and most that the weapon shoots. */
  readonly range: number;
  readonly reach: readonly [number, number];
  /** The place of the hero whom the player wants hit. */
  readonly aimedAt: number | undefined;

  constructor(shooter: Shooter, target: Target, massed = false) {
    const { group, line, weapon, firing } = shooter;
    const { range = [0, Number.POSITIVE_INFINITY], S, plusS = 0, against, inPassing } = weapon.missile;
    const [least, most] = typeof range === "number" ? [0, range] : range;
    this.shooter = shooter;
    this.target = target;
    this.range = firing.range ?? Math.max(1, least);
    this.aimedAt = target.placeOf(target.context.setup.targets[group.index]);
    const phase = firing.standAndShoot ? IS["stand-and-shoot"] : IS["shooting-phase"] | (this.moved ? IS.moved : 0);
    const near = target.context.vary(inPassing ? 0 : phase);
    const { range: further, halfRange } = this.modifiers(near);
    this.reach = [least, halfRange ? Math.ceil((most + further) / 2) : most + further];
    this.context = near.vary(this.long ? IS["long-range"] : 0);
    const aim = this.modifiers(this.context);
    const spare = aim.spareRerolls[shooter.rerolled ?? 0];
    // No die is re-rolled twice, so a re-roll that comes each turn leaves nothing for a spare one to do.
    const needed = spare === "scatter" ? !aim.rerollScatter : spare !== undefined && !rerollsMisfire(aim);
    const kept = shooter.rerolled !== undefined;
    this.spare = needed && kept ? (spare === "scatter" ? spare : "artillery") : undefined;
    this.aim = needed && !kept ? withReroll(aim, spare) : aim;
    this.skill = modified(this.aim.setBS ?? skillOf(group, line), this.aim.BS);
    const left = ((target.wounds[group.pool] - 1) % group.model.perModel) + 1;
    const strength = typeof S === "number" ? S : S === "wounds" ? left : this.wielder().strength + plusS;
    const kind = inPassing ? "hit" : "shot";
    this.source = {
      group,
      line,
      weapon: weapon.held,
      kind,
      strength,
      like: massed ? weapon.massed : weapon.like,
      against,
    };
  }

  get moved(): boolean {
    const { moved, marched, standAndShoot } = this.shooter.firing;
    return !standAndShoot && (moved === true || marched === true);
  }

  private get long(): boolean {
    return !this.shooter.firing.standAndShoot && this.range > this.reach[1] / 2;
  }

  /** Why it cannot be fired, if it cannot. */
  get hindrance(): string | undefined {
    const { aim, shooter, range, reach } = this;
    const { fires, special, inPassing } = shooter.weapon.missile;
    const method = fires?.as;
    const rollsToHit = !fires || method === "barrels" || (fires.as === "table" && fires.aimed);
    if (this.skill === 0 && rollsToHit) return "it has no Ballistic Skill";
    if (aim.holdsFire && !inPassing) return "it is kept from shooting";
    if (shooter.firing.standAndShoot)
      return aim.cumbersome || (special && !rollsToHit) || method === "breath" ? "it cannot Stand & Shoot" : undefined;
    if (inPassing) return undefined;
    if (this.moved && aim.moveOrShoot) return "it cannot shoot after moving";
    if (shooter.firing.marched && !aim.moveAndShoot) return "it cannot shoot after marching";
    if (range < reach[0]) return `the target is within its least range of ${reach[0]}"`;
    // A ball or a flame carries past the point that is measured to.
    const carries = method === "cannon" || method === "column-of-fire";
    return range > reach[1] && !carries ? `the target is beyond its range of ${reach[1]}"` : undefined;
  }

  /** What a hit that needs no roll does. */
  automatic(source = this.source, now = 0): Hit {
    return remembered((victim) => strike(this.context.vary(now), source, victim).damage);
  }

  /** The hero whom its shots fall on, where it may single one out. */
  get picked(): number | undefined {
    const { aimedAt, aim, target } = this;
    return aimedAt !== undefined && (aim.picksModel || target.standsOut(aimedAt)) ? aimedAt : undefined;
  }

  /** Whether its hits fall on the unit as a whole, whatever its size and shape. */
  get fallsAnywhere(): boolean {
    const { fires } = this.shooter.weapon.missile;
    return (
      (!fires || fires.as === "barrels" || fires.as === "grapeshot") && !this.aim.pierces && this.picked === undefined
    );
  }

  /** Rolls to hit for so many shots from each of so many models. */
  roll(shots: Distribution, models: number, multiple = false, further = 0): HitRoll {
    const { target, context, source, aim, picked, shooter } = this;
    const { attack, strength } = meet(context, source, picked === undefined ? target.mainModel : target.places[picked]);
    const penalty = this.penalty(multiple) + further - attack.toHit;
    const toHit = needToShoot(this.skill, aim.ignores.includes("any") ? Math.min(0, penalty) : penalty, attack);
    const chances = hitAtRange(this.skill, toHit, attack);
    const lands = Math.min(
      1,
      chances.reduce((sum, chance) => sum + chance),
    );
    const given = chances.map((chance) => (lands > 0 ? chance / lands : 0));
    const one = mix([
      [1 - lands, [1]],
      [lands, total([aim.hitsEach ?? shooter.weapon.missile.hits ?? 1])],
    ]);
    const each = mix(shots.flatMap((chance, count) => (chance > 0 ? [[chance, repeat(one, count)] as const] : [])));
    const ranks = aim.pierces && !target.skirmishing ? Math.min(strength, this.depth) : 1;
    const hit: Hit = (victim) => {
      let harm = DamageDice.none;
      for (let rank = 0; rank < (victim === target.places[0] ? ranks : 1); rank++)
        harm = harm.plus(strike(context, source, victim, rank === 0 ? given : undefined, rank).damage);
      if (!aim.followUp) return harm;
      const further = harmTo(victim, aim.followUp, context, shooter.group);
      return onOneModel(harm.plus(further), { perModel: perModel(victim), lone: false });
    };
    const fired = mean(shots) * models;
    const backfire = fired * this.backfire(faces(toHit, attack.rerollHit)[1], 1 - lands);
    return { count: repeat(each, models), hit, shots: fired, toHit, backfire: backfire || undefined };
  }

  /** The mean Wounds that one shot costs the shooter, given the chances of a natural 1 and of a miss. */
  private backfire(one: number, miss: number): number {
    const { group, weapon, firing } = this.shooter;
    if (!weapon.missile.backfire) return 0;
    const { on, chance = 1, damage } = weapon.missile.backfire;
    return (
      chance * (on === "one" ? one : firing.standAndShoot ? 0 : miss) * woundsTo(group, damage, this.context, "hit")
    );
  }

  /** Ranks of the target from its front or rear, and files from its flank. */
  private get depth(): number {
    return bestLane(this.target.layout(this.shooter.firing.arc ?? "front")).length;
  }

  land({ count, hit, ...groups }: HitRoll): ShotResult {
    const { target, picked } = this;
    const outcomes = picked === undefined ? target.share(count, hit) : several(count, target.strike(picked, hit));
    return { outcomes, ...groups, hits: mean(count), hitsAny: chanceThat(count, (hits) => hits > 0) };
  }

  shots(multiple: boolean): Distribution {
    const { multipleShots = 1, shotsPerAttack, extraShots } = this.aim;
    return total([...(shotsPerAttack ? this.wielder().attacks : [multiple ? multipleShots : 1]), extraShots]);
  }

  private penalty(multiple: boolean): number {
    const { aim, target, shooter } = this;
    const { cover, largeTarget } = target.exposure();
    const hidden = largeTarget ? 0 : Math.max(cover, ["partial", "full"].indexOf(shooter.firing.cover ?? "") + 1);
    const small = target.places.every(({ model }, place) => target.counts[place] === 0 || model.strength === 1);
    const penalties: [Penalty, number | boolean | undefined][] = [
      ["moving", this.moved && 1 + Number(aim.ponderous) - Number(aim.quickShot)],
      ["long-range", this.long],
      ["stand-and-shoot", shooter.firing.standAndShoot],
      ["cover", hidden],
      ["multiple-shots", multiple],
      ["skirmishers", target.skirmishing && small],
    ];
    return penalties.reduce((sum, [name, points = 0]) => sum + (aim.ignores.includes(name) ? 0 : Number(points)), 0);
  }

  private modifiers(context: Standoff): AimTraits {
    const { group, line, weapon } = this.shooter;
    const { mainModel } = this.target;
    const facts = { ...context.facts(group, undefined, mainModel), weapon: weapon.held };
    return context
      .modifiers(AIM, group, facts, line, "shot")
      .add(weapon.like, facts)
      .add(context.effects(mainModel).attackers, context.facts(mainModel, undefined, group)).result;
  }

  /** The wielder's characteristics, with what changes those and not just some of its blows. */
  private wielder(): { strength: number; attacks: Dice[] } {
    const { group, line, weapon } = this.shooter;
    const general = this.context.effects(group).self.filter(({ on }) => on === undefined);
    const facts = { ...this.context.facts(group), weapon: weapon.held };
    const { S, setS, A, setA } = new Modifiers(ATTACK, line).add(general, facts).result;
    return { strength: modified(setS ?? line.profile.S, S), attacks: [setA ?? line.profile.A, ...A] };
  }
}

export const rerollsMisfire = (aim: AimTraits) => aim.rerollArtillery.some((which) => which !== "bounce");

function withReroll(aim: AimTraits, which: AimTraits["spareRerolls"][number]): AimTraits {
  if (which === "scatter") return { ...aim, rerollScatter: true };
  return { ...aim, rerollArtillery: [...aim.rerollArtillery, which] };
}

/** A beast that carries a weapon for its crew has no skill of its own. */
function skillOf({ model }: ModelGroup, line: Line): number {
  const skill = line.profile.BS || model.profile.BS;
  return typeof skill === "number" ? skill : Math.max(0, 7 - (Number.parseInt(skill, 10) || 7));
}
