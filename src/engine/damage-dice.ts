import type { Distribution } from "../dice/distribution.ts";
import { InputError } from "../schema/errors.ts";
import { Memo } from "./memo.ts";
import {
  type AttackOutcome,
  allocate,
  EMPTY,
  MOST_USES,
  MOST_WOUNDS,
  mixed,
  type TargetState,
  together,
  type UnallocatedWounds,
  type Victim,
  type WoundDistribution,
  withBlow,
} from "./wound-distribution.ts";

/** Something that changes a blow, but only so many times, such as a re-roll of one die. */
export interface LimitedUses {
  uses: number;
  /** How the blow can end while a use is left. */
  outcomes?: readonly AttackOutcome[];
  /** The chance that a use spares a model's last Wound. */
  reprieve?: number;
}

type Recipe =
  | { kind: "blow"; outcomes: readonly AttackOutcome[]; whileUsed: readonly AttackOutcome[] | undefined }
  | { kind: "both"; first: DamageDice; second: DamageDice }
  | { kind: "either"; parts: (readonly [number, DamageDice])[] };

/** What some blows come to against one state of their target: the distributions are by the most Wounds that count. */
interface Tables {
  landed: UnallocatedWounds;
  damages: (WoundDistribution | undefined)[];
}

/** Equal blows share their tables across fights, until those come to about this many bytes. */
const MOST_KEPT = 8e6;
const BYTES = { dice: 400, table: 300, place: 8, pileRow: 16, damageRow: 24 };
let known = new Memo<DamageDice>();
let kept = 0;
let made = 0;

/**
 * What some blows, all struck at once, do to one target. It keeps every table that it has worked out, so equal
 * attacks should share one.
 */
export class DamageDice {
  static readonly none = new DamageDice(
    { kind: "blow", outcomes: [{ chance: 1, wounds: 0 }], whileUsed: undefined },
    { perModel: 1, lone: false },
  );

  /** Tells it from others in the solver's tables. */
  readonly id = made++ | 0;
  /** The most Wounds that can be lost, and the most bonus points. */
  readonly most: number = 0;
  readonly mostBonus: number = 0;
  private readonly recipe: Recipe;
  private readonly victim: Victim;
  /** Whether the effect of its blows depends on those before them, as that of multiplied wounds and of limited uses does. */
  private readonly ordered: boolean = false;
  private readonly slays: boolean = false;
  private readonly limited: LimitedUses | undefined;
  private readonly unallocated = new Memo<UnallocatedWounds>();
  private readonly tables = new Memo<Tables>();
  /** What it comes to with other damage after it, or as many times as some dice say. */
  private readonly partners = new Memo<DamageDice>();
  /** This is `count` of `unit`, so that multiples of the same damage add up without new tables. */
  private unit: DamageDice = this;
  private count = 1;
  private multiples: DamageDice[] | undefined = undefined;

  private constructor(recipe: Recipe, victim: Victim, limited?: LimitedUses) {
    this.recipe = recipe;
    this.victim = victim;
    this.limited = limited;
    kept += BYTES.dice;
    if (recipe.kind === "blow") {
      for (const { wounds, bonus = 0, multiple, spends } of recipe.outcomes.concat(recipe.whileUsed ?? [])) {
        this.most = Math.max(this.most, wounds === "all" ? victim.perModel : wounds);
        this.mostBonus = Math.max(this.mostBonus, bonus);
        this.ordered ||= multiple === true || spends === true || victim.spared !== undefined;
        this.slays ||= wounds === "all";
      }
      return;
    }
    const both = recipe.kind === "both";
    for (const part of both ? [recipe.first, recipe.second] : recipe.parts.map(([, dice]) => dice)) {
      this.most = both ? this.most + part.most : Math.max(this.most, part.most);
      this.mostBonus = both ? this.mostBonus + part.mostBonus : Math.max(this.mostBonus, part.mostBonus);
      this.ordered ||= part.ordered;
      this.slays ||= part.slays;
      this.limited ??= part.limited;
    }
    if (Math.max(this.most, this.mostBonus) > MOST_WOUNDS) {
      throw new InputError(`too many dice: blows struck at once may come to at most ${MOST_WOUNDS} Wounds.`);
    }
  }

  static blow(outcomes: readonly AttackOutcome[], victim: Victim, limited?: LimitedUses): DamageDice {
    const plain = tidy(outcomes, victim);
    const whileUsed = limited?.outcomes && tidy(limited.outcomes, victim);
    if (plain.length === 0 && !whileUsed?.some(({ wounds, bonus }) => wounds !== 0 || bonus)) return DamageDice.none;
    if (kept > MOST_KEPT) [known, kept] = [new Memo(), 0];
    let memo = pathOf(known.at(victim.lone ? -victim.perModel : victim.perModel), plain);
    if (victim.spared) memo = memo.at(-200 - victim.spared.left).at(victim.spared.chance);
    if (limited) memo = pathOf(memo.at(-100 - limited.uses).at(limited.reprieve ?? -1), whileUsed ?? []);
    if (!memo.value) {
      const recipe = {
        kind: "blow",
        outcomes: completed(plain),
        whileUsed: whileUsed && completed(whileUsed),
      } as const;
      memo.value = new DamageDice(
        recipe,
        { perModel: victim.perModel, lone: victim.lone, spared: victim.spared },
        limited,
      );
    }
    return memo.value;
  }

  /** One of several kinds of damage to the same target, each with its chance; the chances add up to 1. */
  static either(parts: readonly (readonly [number, DamageDice])[]): DamageDice {
    const possible = parts.filter(([chance]) => chance > 0);
    if (possible.length === 1) return possible[0][1];
    if (possible.length > 2) return DamageDice.oneOf(possible);
    // Two-way tests are made anew for each fight, so these are kept as single blows are.
    const [[chance, first], [, second]] = possible;
    const memo = known.at(first).at(second).at(chance);
    memo.value ??= DamageDice.oneOf(possible);
    return memo.value;
  }

  private static oneOf(possible: (readonly [number, DamageDice])[]): DamageDice {
    const harmful = possible.find(([, dice]) => !dice.harmless);
    return harmful ? new DamageDice({ kind: "either", parts: possible }, harmful[1].victim) : DamageDice.none;
  }

  get harmless(): boolean {
    return this.most === 0 && this.mostBonus === 0;
  }

  /** Whether it comes to the same whatever lands before or after it. */
  get plain(): boolean {
    return !this.ordered && !this.slays && !this.limited;
  }

  plus(other: DamageDice): DamageDice {
    if (other.harmless) return this;
    if (this.harmless) return other;
    if (this.unit === other.unit) return this.unit.times(this.count + other.count);
    const memo = this.partners.at(other);
    memo.value ??= this.followedBy(other);
    return memo.value;
  }

  times(count: number): DamageDice {
    if (this.harmless) return this;
    if (this.unit !== this) return this.unit.times(this.count * count);
    this.multiples ??= [DamageDice.none, this];
    const { multiples } = this;
    while (multiples.length <= count) {
      const multiple = multiples[multiples.length - 1].followedBy(this);
      multiple.unit = this;
      multiple.count = multiples.length;
      multiples.push(multiple);
    }
    return multiples[count];
  }

  /** As many of this as the dice say. */
  several(count: Distribution): DamageDice {
    if (count[count.length - 1] === 1 || this.harmless) return this.times(count.length - 1);
    const memo = this.partners.at(count);
    memo.value ??= this.anyOf(count);
    return memo.value;
  }

  /**
   * The totals against a unit whose first model has `left` Wounds; those past `most` are counted as that. Unless `uses`
   * says how many are left, all are. With a `stop`, nothing is regenerated once that many Wounds are lost. Up to
   * `overkill` of the Wounds past `most` score as bonus points.
   */
  on(left: number, most = this.most, uses = this.limited?.uses ?? 0, stop = 0, overkill = 0): WoundDistribution {
    const stops = stop > 0 && this.mostBonus > 0 && stop <= this.most;
    const cap = Math.min(most, this.most);
    const usual = overkill === 0 && !stops && this.plain ? this.tables.value?.damages[cap] : undefined;
    return usual ?? this.lookUp(left, cap, uses, stops ? stop : 0, overkill);
  }

  private lookUp(left: number, cap: number, uses: number, stop: number, overkill: number): WoundDistribution {
    const excess = Math.min(overkill, this.most - cap);
    const same = this.plain && stop === 0 ? this.tables : this.tables.at(placeOf(left, this.limited ? uses : 0, stop));
    const memo = excess > 0 ? same.at(-excess) : same;
    memo.value ??= this.tablesOn({ left, uses: this.limited ? uses : 0, stop });
    const { landed, damages } = memo.value;
    let damage = damages[cap];
    if (!damage) {
      const reprieve = uses > 0 ? this.limited?.reprieve : undefined;
      damage = allocate(landed, this.victim, left, cap, excess, reprieve);
      damages[cap] = damage;
      kept += BYTES.table + BYTES.damageRow * damage.count;
    }
    return damage;
  }

  private tablesOn(target: TargetState): Tables {
    kept += BYTES.place * this.most;
    return { landed: this.landed(target), damages: new Array(this.most + 1).fill(undefined) };
  }

  private followedBy(second: DamageDice): DamageDice {
    return new DamageDice({ kind: "both", first: this, second }, this.victim);
  }

  private anyOf(count: Distribution): DamageDice {
    return DamageDice.either(count.map((chance, times) => [chance, this.times(times)]));
  }

  private landed(target: TargetState): UnallocatedWounds {
    const { left, uses, stop } = target;
    const memo = this.ordered || stop > 0 ? this.unallocated.at(placeOf(left, uses, stop)) : this.unallocated;
    if (!memo.value) {
      memo.value = this.addTo(EMPTY, target);
      kept += BYTES.table + BYTES.pileRow * memo.value.keys.length;
    }
    return memo.value;
  }

  private onto(landed: UnallocatedWounds, target: TargetState): UnallocatedWounds {
    if (landed === EMPTY) return this.landed(target);
    return this.ordered || target.stop > 0 ? this.addTo(landed, target) : together(landed, this.landed(target));
  }

  private addTo(landed: UnallocatedWounds, target: TargetState): UnallocatedWounds {
    const { recipe } = this;
    if (recipe.kind === "both") return recipe.second.onto(recipe.first.onto(landed, target), target);
    if (recipe.kind === "either")
      return mixed(recipe.parts.map(([chance, part]) => [chance, part.onto(landed, target)]));
    return withBlow(landed, recipe.outcomes, recipe.whileUsed, this.victim, target);
  }
}

/** Where the tables for one state of a target are kept. */
function placeOf(left: number, uses: number, stop: number): number {
  return (stop * (MOST_USES + 1) + uses) * 64 + left;
}

/** Like outcomes as one. Order matters only among several models of several Wounds; elsewhere all are single Wounds. */
function tidy(outcomes: readonly AttackOutcome[], { perModel, lone }: Victim): AttackOutcome[] {
  const distinct: AttackOutcome[] = [];
  for (const outcome of outcomes) {
    const { chance, bonus = 0, spends = false } = outcome;
    if (chance === 0 || (outcome.wounds === 0 && bonus === 0 && !spends)) continue;
    const wounds =
      outcome.wounds === "all"
        ? perModel === 1
          ? 1
          : "all"
        : lone
          ? outcome.wounds
          : Math.min(outcome.wounds, perModel);
    const multiple = wounds !== "all" && !lone && perModel > 1 && wounds > (outcome.multiple ? 0 : 1);
    const same = distinct.find(
      (other) =>
        other.wounds === wounds && other.multiple === multiple && other.bonus === bonus && other.spends === spends,
    );
    if (same) same.chance += chance;
    else distinct.push({ chance, wounds, multiple, bonus, spends });
  }
  // Outcomes may be given as the difference of two, which leaves crumbs.
  return distinct.filter(({ chance }) => chance > 1e-15);
}

function completed(outcomes: AttackOutcome[]): AttackOutcome[] {
  const rest = outcomes.reduce((left, { chance }) => left - chance, 1);
  return rest > 1e-14 ? [...outcomes, { chance: rest, wounds: 0 }] : outcomes;
}

function pathOf(from: Memo<DamageDice>, outcomes: readonly AttackOutcome[]): Memo<DamageDice> {
  let memo = from;
  for (const { chance, wounds, multiple, bonus = 0, spends } of outcomes) {
    memo = memo
      .at((bonus * 256 + (wounds === "all" ? 255 : wounds)) * 4 + (multiple ? 2 : 0) + (spends ? 1 : 0))
      .at(chance);
  }
  return memo;
}
