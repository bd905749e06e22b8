import { type Distribution, map, mean } from "../dice/distribution.ts";
import { total } from "../dice/total.ts";
import type { AttackGroup, Attacks, WoundTally } from "../engine/attack-group.ts";
import { DamageDice } from "../engine/damage-dice.ts";
import { MOST_USES } from "../engine/wound-distribution.ts";
import { clamp } from "../util/clamp.ts";
import type { Blows } from "./attack-profile.ts";
import { type ModelGroup, sharesPool } from "./combatants.ts";
import type { FightingRanks } from "./fighting-ranks.ts";
import type { FightSetup } from "./setup.ts";
import type { PlannedAttacks, Strikers, Variant } from "./variant.ts";

const ONE = total([1]);
const EVENS = [0.5, 0.5];
const ALONE: Strikers = { touching: 1, near: 0, supporting: 0 };
const NOBODY: Strikers = { touching: 0, near: 0, supporting: 0 };

/** Hits on every foe for a model's fall. */
export const bursts = ({ hits }: Blows): boolean => hits?.at === "slain" && hits.everyFoe === true;

/** All that so many blows do. A model that must test before it strikes tests once for them all. */
export function damageOf({ damage, failedTest, damageIfFailed }: Blows, count: Distribution): DamageDice {
  const passed = damage.several(count);
  if (!damageIfFailed) return passed;
  return DamageDice.either([
    [1 - failedTest, passed],
    [failedTest, damageIfFailed.several(count)],
  ]);
}

/** Planned attacks as the solver takes them. */
export class PlannedGroup implements AttackGroup {
  readonly id: number;
  readonly step: number;
  readonly target: WoundTally;
  readonly source: WoundTally | undefined;
  readonly posthumous: boolean;
  readonly after: readonly number[] | undefined;
  readonly until: readonly number[] | undefined;
  readonly atWounded: boolean;
  readonly uses: WoundTally | undefined;
  readonly plain: boolean;
  readonly slot: number;
  readonly plan: PlannedAttacks;
  private readonly setup: FightSetup<Variant>;
  private readonly known: (Attacks | undefined)[] = [];

  constructor(id: number, plan: PlannedAttacks, setup: FightSetup<Variant>) {
    this.id = id;
    this.step = plan.step;
    this.target = plan.target;
    this.source = plan.source;
    this.posthumous = plan.posthumous;
    this.after = plan.after;
    this.until = plan.until;
    this.atWounded = plan.atWounded;
    this.uses = plan.uses;
    this.plain = plan.blows?.damage.plain ?? false;
    this.slot = plan.slot;
    this.plan = plan;
    this.setup = setup;
  }

  madeBy(ranks: FightingRanks): Attacks {
    const { known } = this;
    while (known.length <= ranks.id) known.push(undefined);
    known[ranks.id] ??= new AttacksMade(this.plan, ranks, this.setup);
    return known[ranks.id] as Attacks;
  }
}

/** The attacks of some fighting ranks, for any casualties. */
class AttacksMade implements Attacks {
  readonly most: number;
  readonly mostBonus: number;
  readonly places: number = 0;
  private readonly plan: PlannedAttacks;
  private readonly ranks: FightingRanks;
  private readonly setup: FightSetup<Variant>;
  /** Whether the Wounds lost count, and not only the models fallen. */
  private readonly byWounds: boolean;
  private readonly known: (DamageDice | undefined)[] = [];
  private counts: (number | undefined)[] | undefined = undefined;

  constructor(plan: PlannedAttacks, ranks: FightingRanks, setup: FightSetup<Variant>) {
    this.plan = plan;
    this.ranks = ranks;
    this.setup = setup;
    const { blows, damage, posthumous, target } = plan;
    this.byWounds = !blows || blows.hits?.at === "wounded" || blows.perWound !== 0;
    if (!blows) {
      this.most = target.heals ? setup.pools[target.pool].most : (damage?.most ?? 0);
      this.mostBonus = 0;
      return;
    }
    const { role, models, perModel } = blows.group.model;
    // A lone model holds its one place in every arc, so each of them sees it fall.
    if (bursts(blows) && models === 1) this.places = 1;
    else if (role === "troops" && !posthumous && this.handlers() === undefined) this.places = ranks.places;
    const worst = posthumous ? damageOf(blows, this.each(blows, 0)) : this.work(0, blows.perWound > 0 ? perModel : 0);
    const times = blows.hits?.perUse ? MOST_USES : posthumous ? models * (this.byWounds ? perModel : 1) : 1;
    this.most = worst.most * times;
    this.mostBonus = worst.mostBonus * times;
  }

  damage(fallen: number, woundsLost: number): DamageDice {
    const { known } = this;
    const place = this.placeOfLosses(fallen, woundsLost);
    while (known.length <= place) known.push(undefined);
    known[place] ??= this.work(fallen, woundsLost);
    return known[place];
  }

  count(fallen: number, woundsLost: number): number {
    const { blows } = this.plan;
    if (!blows) return 0;
    const place = this.placeOfLosses(fallen, woundsLost);
    this.counts ??= [];
    while (this.counts.length <= place) this.counts.push(undefined);
    this.counts[place] ??= this.meanMade(blows, fallen, woundsLost);
    return this.counts[place];
  }

  private meanMade(blows: Blows, fallen: number, woundsLost: number): number {
    const { full, single } = this.strikers(blows, fallen, woundsLost);
    const each = mean(this.each(blows, woundsLost));
    const lost = full === 0 ? 0 : each - Math.max(0, each - blows.oneFewer) * (1 - blows.oneIdle);
    return (full * each - lost + single) * (blows.halved ? 0.5 : 1);
  }

  /** Where both count it is Cantor's pairing, which keeps small pairs close together. */
  private placeOfLosses(fallen: number, woundsLost: number): number {
    return this.byWounds ? (((fallen + woundsLost) * (fallen + woundsLost + 1)) >> 1) + fallen : fallen;
  }

  private work(fallen: number, woundsLost: number): DamageDice {
    const { blows, damage = DamageDice.none, trigger } = this.plan;
    if (!blows) {
      const caused = trigger === "any-death" ? fallen : woundsLost;
      return damage.times(trigger === "always" ? 1 : trigger === "each-wound" ? caused : Math.min(1, caused));
    }
    const { full, single } = this.strikers(blows, fallen, woundsLost);
    const all = full === 0 ? DamageDice.none : inFull(blows, this.each(blows, woundsLost), full);
    return single === 0 ? all : all.plus(madeBy(damageOf(blows, ONE), single, blows.halved));
  }

  private each({ perWound, attacks = [], count, hits, group, victim }: Blows, woundsLost: number): Distribution {
    const { foe, foeArc = "front", wounded } = this.ranks;
    if (hits?.area)
      return (foe && this.setup.rules.hitsUnder?.(victim.combatant, foe, foeArc, hits.area, count)) ?? ONE;
    return perWound === 0 ? count : total([...attacks, perWound * ((wounded?.[placeOf(group)] ?? 0) + woundsLost)]);
  }

  /** Handlers fight while they live, and each is a use of their monster's counter. */
  private handlers(): number | undefined {
    const { blows } = this.plan;
    if (blows?.line.role !== "crew" || !this.setup.counters.handlers(blows.group)) return undefined;
    return this.ranks.handlers?.[placeOf(blows.group)];
  }

  /** How many make the whole count of blows, and how many make one. */
  private strikers(blows: Blows, fallen: number, woundsLost: number): { full: number; single: number } {
    const { hits, line, reaches, supports, group } = blows;
    const { posthumous, aiming, most } = this.plan;
    const champion = group.model.role === "champion";
    const standing = this.standing(group, fallen);
    // A champion is the last of his pool to fall; what his troops do for each loss, or once for the unit, includes him.
    const counted = hits && ((sharesPool(group) && posthumous) || (champion && hits.per && hits.per !== "model"));
    if (counted || standing === NOBODY) return { full: 0, single: 0 };
    const handlers = this.handlers();
    if (handlers !== undefined) return { full: clamp(handlers - fallen, 0, line.count), single: 0 };
    if (posthumous) return { full: hits?.at === "slain" ? fallen : woundsLost, single: 0 };
    const touching =
      aiming === undefined
        ? standing.touching
        : aiming
          ? Math.min(most, standing.touching)
          : Math.max(0, standing.touching - most);
    if (hits?.per === "neighbour") return { full: neighbours(blows, this.ranks.touched), single: 0 };
    if (hits?.per === "unit" || hits?.per === "enemy")
      return { full: hits.per === "unit" ? 1 : this.ranks.touched, single: 0 };
    if (hits) return { full: touching * (hits.asAttacks ? line.count : 1), single: 0 };
    const { near, supporting } = reaches && !aiming ? standing : NOBODY;
    return {
      full: (touching + (supports === "all" ? supporting : 0)) * line.count,
      single: (near + (supports === "one" ? supporting : 0)) * line.count,
    };
  }

  private standing({ model, combatant }: ModelGroup, fallen: number): Strikers {
    const { rows, behind, champion } = this.ranks;
    const { rules } = this.setup;
    if (model.role === "champion") return champion ? ALONE : NOBODY;
    if (model.role === "followers") return behind ? rules.strikers(behind, fallen) : NOBODY;
    if (model.role !== "troops") return ALONE;
    return rows ? rules.strikers(rows, fallen) : combatant.unit.character ? ALONE : NOBODY;
  }
}

const placeOf = ({ index, combatant }: ModelGroup) => index - combatant.groups[0].index;

/** What so many models do with all their attacks, of which one model may lose some. */
function inFull(blows: Blows, count: Distribution, models: number): DamageDice {
  const { oneFewer, oneIdle, halved } = blows;
  if (oneFewer + oneIdle === 0) return madeBy(damageOf(blows, count), models, halved);
  const one = damageOf(
    blows,
    map(count, (attacks) => attacks - oneFewer),
  ).several([oneIdle, 1 - oneIdle]);
  return madeBy(damageOf(blows, count), models - 1, halved).plus(madeBy(one, 1, halved));
}

/** How many enemy models touch one of a group's, where `touched` touch its unit. Corners count. */
export function neighbours({ group, victim }: Blows, touched: number): number {
  const { models, characters } = group.combatant.unit;
  const across = Math.floor(group.model.base[0] / victim.model.base[0]) + 2;
  return models + characters.length === 1 ? touched : Math.min(touched, across);
}

/** Where only half fight, an odd one does so on a 4+. */
function madeBy(each: DamageDice, models: number, halved: boolean): DamageDice {
  if (!halved) return each.times(models);
  const half = each.times(models >> 1);
  return models % 2 === 0 ? half : half.plus(each.several(EVENS));
}
