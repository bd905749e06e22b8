import type { Combatant, ModelGroup } from "../../../combat/combatants.ts";
import { add, certain, mean } from "../../../dice/distribution.ts";
import { DamageDice } from "../../../engine/damage-dice.ts";
import { IS } from "../../../rules/condition.ts";
import type { Line } from "../../../rules/model.ts";
import { InputError, inField } from "../../../schema/errors.ts";
import { didYouMean, slug } from "../../../schema/names.ts";
import type { Firing } from "../../../schema/ranged.ts";
import type { Shots } from "../../../schema/ranged-result.ts";
import { ranksOf } from "../../common/bases.ts";
import type { Standoff } from "../standoff.ts";
import { strike } from "./hit.ts";
import { type HitOutcome, simultaneous } from "./hit-outcomes.ts";
import { fireMachine, inTurn } from "./machines.ts";
import { carried, type MissileWeapon, offered, preferred } from "./missile-weapons.ts";
import { type Shooter, Shot } from "./shot.ts";
import type { ShotResult } from "./shot-result.ts";
import { perModel, type Target } from "./target.ts";
import type { RangedAttack } from "./volley-sequence.ts";

/** Inches to a target whose range is not given, for the weapons that point-blank range would not suit. */
const TYPICAL_RANGES: Record<string, number> = { cannon: 24, line: 12, "column-of-fire": 8 };

/** So many like weapons, fired in one way. */
interface Group extends Shooter {
  count: number;
  multiple: boolean;
}

/** A unit's fire, with each choice made against the target as it starts. */
export class UnitShooting implements RangedAttack {
  readonly groups: Group[] = [];
  /** Who cannot shoot, and why. */
  readonly idle = new Set<string>();
  readonly weapons: MissileWeapon[] = [];
  readonly panics: RangedAttack["panics"];
  readonly endurance: number | undefined;
  readonly dismays: number;
  readonly spent: UnitShooting | undefined;
  /** Whether it may Stand & Shoot however near the charger. */
  readonly quick: boolean;
  /** Weapons whose several shots could hit one model of several Wounds, and bring its `followUp` more than once. */
  readonly repeating: string[];
  /** The range that a machine was given, for want of the player's. */
  assumedRange?: number;
  private readonly start: Target;
  /** Each group's fire at the target as it starts, which is asked for more than once. */
  private readonly opening = new Map<Group, ShotResult>();
  /** By who is alive, the outcomes that are the same however many rank and file are left. */
  private readonly atAnySize = new Map<Standoff, HitOutcome[]>();
  private readonly combatant: Combatant;
  private readonly firing: Firing;
  private readonly rerolled: Shooter["rerolled"];

  constructor(combatant: Combatant, firing: Firing, start: Target, rerolled?: number) {
    this.rerolled = rerolled;
    this.combatant = combatant;
    this.firing = firing;
    this.start = start;
    inField(combatant.path, () => {
      for (const group of start.context.present[combatant.index]) this.arm(group);
      this.checkShot();
    });
    const shots = this.groups.map((group) => this.shot(group, start));
    if (shots.some(({ aim, shooter }) => aim.causesPanic || shooter.weapon.missile.panics)) this.panics = "wounded";
    if (shots.some(({ shooter }) => shooter.weapon.missile.panics === "apart")) this.panics = "apart";
    const tough = start.places.some((group) => perModel(group) > 1);
    this.repeating = this.groups
      .filter(({ multiple }, place) => tough && shots[place].aim.followUp && shots[place].shots(multiple).length > 2)
      .map(({ weapon }) => weapon.name);
    this.quick = shots.length > 0 && (shots[0].aim.quickShot || shots[0].aim.alwaysStandsAndShoots);
    this.dismays = Math.max(0, ...shots.map(({ aim }) => aim.dismays));
    if (shots.some(({ spare }) => spare)) this.spent = new UnitShooting(combatant, firing, start, (rerolled ?? 0) + 1);
    this.endurance = combatant.unit.models === 1 ? start.wounds[combatant.pools[0]] : undefined;
  }

  outcomes(target: Target): HitOutcome[] {
    const screened = !target.exposed && target.followers === undefined;
    const known = screened && this.atAnySize.get(target.context);
    if (known) return known;
    const outcomes = this.outcomesAt(target);
    if (screened && this.groups.every((group) => this.shot(group, target).fallsAnywhere))
      this.atAnySize.set(target.context, outcomes);
    return outcomes;
  }

  private outcomesAt(target: Target): HitOutcome[] {
    const pooled =
      target.exposed || target.sharing === "evenly" ? this.groups.filter((group) => this.pools(group, target)) : [];
    const parts = this.groups
      .filter((group) => !pooled.includes(group))
      .map((group) => this.fire(group, target).outcomes);
    for (const weapon of new Set(pooled.map((group) => group.weapon))) {
      parts.push(
        this.together(
          pooled.filter((group) => group.weapon === weapon),
          target,
        ),
      );
    }
    return simultaneous(parts);
  }

  /** For the player. */
  rows(): Shots[] {
    return this.groups.map((group) => {
      const shot = this.shot(group, this.start);
      const { outcomes, source: own, ...groups } = this.fire(group, this.start);
      const victim = shot.picked === undefined ? this.start.mainModel : this.start.places[shot.picked];
      const strength = group.weapon.missile.S === "artillery" ? 6 : shot.source.strength;
      const {
        damage: _,
        limitedUse: _use,
        fate,
        ...rolls
      } = strike(shot.context, own ?? { ...shot.source, strength }, victim);
      const chanceOf = (holds: (outcome: HitOutcome) => unknown) =>
        outcomes.reduce((sum, outcome) => sum + (holds(outcome) ? outcome.chance : 0), 0);
      const misfire = chanceOf(({ mishap }) => mishap);
      const risks = misfire > 0 && { misfire, explodes: chanceOf(({ mishap }) => mishap === "destroyed") };
      const by = group.line.name;
      const kinds = [group.weapon.listing.entry.missile].flat().flatMap((it) => it?.name?.toLowerCase() ?? []);
      return {
        by,
        weapon: group.weapon.name,
        models: group.count,
        ...(Number.isFinite(shot.reach[1]) && { reach: shot.reach[1] }),
        ...(kinds.length > 1 && { kinds }),
        ...groups,
        ...rolls,
        unsaved: fate.unsaved,
        ...risks,
      };
    });
  }

  private shot(group: Group, target: Target): Shot {
    const { massed } = group.weapon.missile;
    const together = this.groups.reduce((sum, other) => sum + (other.weapon === group.weapon ? other.count : 0), 0);
    return new Shot(group, target, massed !== undefined && together >= massed.models);
  }

  private fire(group: Group, target: Target): ShotResult {
    if (target !== this.start || group.weapon.missile.massed) return this.fireAt(group, target);
    const fired = this.opening.get(group) ?? this.fireAt(group, target);
    this.opening.set(group, fired);
    return fired;
  }

  private fireAt(group: Group, target: Target): ShotResult {
    const shot = this.shot(group, target);
    const { fires, special } = group.weapon.missile;
    if (!fires) return shot.land(shot.roll(shot.shots(group.multiple), group.count, group.multiple));
    const one = inField(this.combatant.path, () => fireMachine(shot, fires));
    const goes = group.count * (1 + (special ? 0 : shot.aim.extraShots));
    return goes === 1 ? one : inTurn(certain(goes), one);
  }

  private pools(group: Group, target: Target): boolean {
    return !group.weapon.missile.fires && this.shot(group, target).picked === undefined;
  }

  /** Where hits are shared among heroes, those of a champion and his troops with one weapon are shared as one lot. */
  private together(groups: Group[], target: Target): HitOutcome[] {
    const rolls = groups.map((group) => {
      const shot = this.shot(group, target);
      return shot.roll(shot.shots(group.multiple), group.count, group.multiple);
    });
    const count = rolls.map((roll) => roll.count).reduce(add);
    return target.share(count, (victim) =>
      DamageDice.either(rolls.map((roll) => [mean(roll.count) / mean(count) || 0, roll.hit(victim)])),
    );
  }

  /** Each line fires one weapon. A heavy one is fired by one of the crew, and the rest use their own. */
  private arm(group: ModelGroup): void {
    const { lines, unit } = group.model;
    const later = this.start.context.now & IS["later-turn"];
    const held = lines.map((line) => carried(group, line).filter(({ missile }) => !(later && missile.once)));
    const armed = offered(held, unit.missile).map((weapons) => preferred(weapons, unit.missile, this.firing));
    this.weapons.push(...armed.flat());
    let busy = 0;
    lines.forEach((line, place) => {
      const heavy = this.choose(
        group,
        line,
        armed[place].filter(({ listing }) => listing.entry.heavy),
        1,
      );
      if (
        heavy?.weapon.listing.entry.heavy === true &&
        (place === 0 || (!line.profile.BS && !heavy.weapon.missile.fires))
      )
        busy++;
    });
    lines.forEach((line, place) => {
      const light = armed[place].filter(({ listing }) => !listing.entry.heavy);
      const each = line.count - (place === 0 ? busy : 0);
      const further = light.find(({ missile }) => missile.alongside);
      if (further) this.choose(group, line, [further], each);
      const rest = further ? light.filter((other) => other !== further && other.listing === further.listing) : light;
      this.choose(group, line, rest, each);
    });
  }

  /** Takes the way to fire that does most harm. A champion fires the unit's weapon as the unit does. */
  private choose(group: ModelGroup, line: Line, weapons: MissileWeapon[], each: number): Group | undefined {
    const { start } = this;
    const typical = weapons.map(({ missile }) => TYPICAL_RANGES[missile.fires?.as ?? ""]).find(Boolean);
    const firing = { ...this.firing, range: this.firing.range ?? typical };
    const options: Group[] = [];
    const reasons: string[] = [];
    for (const weapon of each > 0 ? weapons : []) {
      const shooter = { group, line, weapon, firing, rerolled: this.rerolled };
      const shot = new Shot(shooter, start);
      const count = each * this.shooting(group, shot);
      const { hindrance } = shot;
      if (hindrance) reasons.push(`${this.combatant.unit.name}, ${weapon.name.toLowerCase()}: ${hindrance}.`);
      if (hindrance || count === 0) continue;
      const led =
        group.model.role === "champion" ? this.groups.find((group) => group.weapon === weapon)?.multiple : undefined;
      const wanted = shot.aim.multipleShots === undefined ? false : (firing.multipleShots ?? led);
      for (const multiple of wanted === undefined ? [false, true] : [wanted])
        options.push({ ...shooter, count, multiple });
    }
    if (options.length === 0) {
      for (const reason of reasons) this.idle.add(reason);
      return undefined;
    }
    const harms = options.map((group) => (options.length > 1 ? start.meanLoss(this.fire(group, start).outcomes) : 0));
    const best = options[harms.findIndex((harm) => harm >= Math.max(...harms) - 1e-12)];
    if (this.firing.range === undefined) this.assumedRange ??= typical;
    this.groups.push(best);
    return best;
  }

  /** How many of a figure's models shoot. Heroes stand in the front rank, and followers at the back. */
  private shooting(group: ModelGroup, { aim, moved, shooter }: Shot): number {
    const { combatant, firing, start } = this;
    const {
      counts,
      taken: [taken],
    } = start.context.formation(combatant, start.wounds);
    const countOf = (role: string) => counts[combatant.groups.findIndex(({ model }) => model.role === role)] ?? 0;
    const [troops, champion, followers] = ["troops", "champion", "followers"].map(countOf);
    const { role } = group.model;
    const most = firing.shooters ?? Number.POSITIVE_INFINITY;
    if (role === "character" || role === "champion") return Math.min(1, most);
    const loose =
      shooter.weapon.missile.inPassing || start.context.setup.formationTypes[combatant.index] === "skirmish";
    const full = 1 + Number(firing.hill === true) + Number(start.exposure().largeTarget) + aim.extraRanks;
    const volleys = aim.volleyFire && (aim.alwaysVolleys || !(moved || firing.standAndShoot));
    const among = (models: number) => {
      const ranks = ranksOf(models + champion + taken, combatant.unit.width);
      const places = ranks.reduce(
        (sum, rank, place) => sum + (loose || place < full ? rank : volleys ? Math.ceil(rank / 2) : 0),
        0,
      );
      return Math.max(0, Math.min(most - champion, places - champion - taken));
    };
    return role === "troops" ? among(troops) : among(troops + followers) - among(troops);
  }

  private checkShot(): void {
    const { shot } = this.firing;
    const names = this.weapons.flatMap(({ missile }) => (missile.name ? slug(missile.name) : []));
    if (shot === undefined || names.includes(slug(shot)) || names.length === 0) return;
    const hint = didYouMean(slug(shot), names);
    throw new InputError(`expected ${[...new Set(names)].join(" or ")}, got ${JSON.stringify(shot)}.${hint}`, "shot");
  }
}
