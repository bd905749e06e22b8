import type { Distribution } from "../dice/distribution.ts";
import { InputError } from "../schema/errors.ts";
import { Memo } from "./memo.ts";
import {
  type Damage,
  EMPTY,
  type Ground,
  type Landing,
  MOST_LUCK,
  MOST_WOUNDS,
  mixed,
  type Pile,
  shareOut,
  together,
  type Victim,
  withBlow,
} from "./pile.ts";

export type { Damage, Landing, Victim };

/** Something that changes a blow, but only so many times, such as a re-roll of one die. */
export interface Luck {
  uses: number;
  /** How the blow can end while a use is left. */
  landings?: readonly Landing[];
  /** The chance that a use spares a model's last Wound. */
  reprieve?: number;
}

type Recipe =
  | { kind: "blow"; landings: readonly Landing[]; lucky: readonly Landing[] | undefined }
  | { kind: "both"; first: Harm; second: Harm }
  | { kind: "either"; parts: (readonly [number, Harm])[] };

/** What some blows come to on one Ground: the Damage is by the most Wounds that count. */
interface Tables {
  pile: Pile;
  damages: (Damage | undefined)[];
}

/** Equal blows share their tables across fights, until those come to about this many bytes. */
const MOST_KEPT = 60e6;
const BYTES = { harm: 400, table: 300, place: 8, pileRow: 16, damageRow: 32 };
let known = new Memo<Harm>();
let kept = 0;

/**
 * What some blows, all struck at once, do to one target. A Harm keeps every table that it has worked out, so equal
 * attacks should share one.
 */
export class Harm {
  static readonly none = new Harm(
    { kind: "blow", landings: [{ chance: 1, wounds: 0 }], lucky: undefined },
    { perModel: 1, lone: false },
  );

  /** The most Wounds that can be lost, and the most bonus points. */
  readonly most: number = 0;
  readonly mostBonus: number = 0;
  private readonly recipe: Recipe;
  private readonly victim: Victim;
  /** Whether the effect of its blows depends on those before them, as that of multiplied wounds and of luck does. */
  private readonly ordered: boolean = false;
  private readonly slays: boolean = false;
  private readonly luck: Luck | undefined;
  private readonly piles = new Memo<Pile>();
  private readonly tables = new Memo<Tables>();
  /** What it comes to with another Harm after it, or as many times as some dice say. */
  private readonly partners = new Memo<Harm>();
  /** This is `count` of `unit`, so that multiples of one harm add up without new tables. */
  private unit: Harm = this;
  private count = 1;
  private multiples: Harm[] | undefined = undefined;

  private constructor(recipe: Recipe, victim: Victim, luck?: Luck) {
    this.recipe = recipe;
    this.victim = victim;
    this.luck = luck;
    kept += BYTES.harm;
    if (recipe.kind === "blow") {
      for (const { wounds, bonus = 0, multiple, spends } of recipe.landings.concat(recipe.lucky ?? [])) {
        this.most = Math.max(this.most, wounds === "all" ? victim.perModel : wounds);
        this.mostBonus = Math.max(this.mostBonus, bonus);
        this.ordered ||= multiple === true || spends === true;
        this.slays ||= wounds === "all";
      }
      return;
    }
    const both = recipe.kind === "both";
    for (const part of both ? [recipe.first, recipe.second] : recipe.parts.map(([, harm]) => harm)) {
      this.most = both ? this.most + part.most : Math.max(this.most, part.most);
      this.mostBonus = both ? this.mostBonus + part.mostBonus : Math.max(this.mostBonus, part.mostBonus);
      this.ordered ||= part.ordered;
      this.slays ||= part.slays;
      this.luck ??= part.luck;
    }
    if (Math.max(this.most, this.mostBonus) > MOST_WOUNDS) {
      throw new InputError(`too many dice: blows struck at once may come to at most ${MOST_WOUNDS} Wounds.`);
    }
  }

  static blow(landings: readonly Landing[], victim: Victim, luck?: Luck): Harm {
    const plain = tidy(landings, victim);
    const lucky = luck?.landings && tidy(luck.landings, victim);
    if (plain.length === 0 && !lucky?.some(({ wounds, bonus }) => wounds !== 0 || bonus)) return Harm.none;
    if (kept > MOST_KEPT) [known, kept] = [new Memo(), 0];
    let memo = pathOf(known.at(victim.lone ? -victim.perModel : victim.perModel), plain);
    if (luck) memo = pathOf(memo.at(-100 - luck.uses).at(luck.reprieve ?? -1), lucky ?? []);
    if (!memo.value) {
      const recipe = { kind: "blow", landings: completed(plain), lucky: lucky && completed(lucky) } as const;
      memo.value = new Harm(recipe, { perModel: victim.perModel, lone: victim.lone }, luck);
    }
    return memo.value;
  }

  /** One of several harms to the same target, each with its chance; the chances add up to 1. */
  static either(parts: readonly (readonly [number, Harm])[]): Harm {
    const possible = parts.filter(([chance]) => chance > 0);
    if (possible.length === 1) return possible[0][1];
    if (possible.length > 2) return Harm.oneOf(possible);
    // Two-way tests are made anew for each fight, so these are kept as single blows are.
    const [[chance, first], [, second]] = possible;
    const memo = known.at(first).at(second).at(chance);
    memo.value ??= Harm.oneOf(possible);
    return memo.value;
  }

  private static oneOf(possible: (readonly [number, Harm])[]): Harm {
    const harmful = possible.find(([, harm]) => !harm.harmless);
    return harmful ? new Harm({ kind: "either", parts: possible }, harmful[1].victim) : Harm.none;
  }

  get harmless(): boolean {
    return this.most === 0 && this.mostBonus === 0;
  }

  /** Whether it comes to the same whatever lands before or after it. */
  get plain(): boolean {
    return !this.ordered && !this.slays && !this.luck;
  }

  plus(other: Harm): Harm {
    if (other.harmless) return this;
    if (this.harmless) return other;
    if (this.unit === other.unit) return this.unit.times(this.count + other.count);
    const memo = this.partners.at(other);
    memo.value ??= this.followedBy(other);
    return memo.value;
  }

  times(count: number): Harm {
    if (this.harmless) return this;
    if (this.unit !== this) return this.unit.times(this.count * count);
    this.multiples ??= [Harm.none, this];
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
  several(count: Distribution): Harm {
    if (count[count.length - 1] === 1 || this.harmless) return this.times(count.length - 1);
    const memo = this.partners.at(count);
    memo.value ??= this.anyOf(count);
    return memo.value;
  }

  /**
   * The totals against a unit whose first model has `left` Wounds; those past `most` are counted as that. Unless `uses`
   * says how much luck is left, all of it is. With a `stop`, nothing is regenerated once that many Wounds are lost.
   */
  on(left: number, most = this.most, uses = this.luck?.uses ?? 0, stop = 0): Damage {
    const stops = stop > 0 && this.mostBonus > 0 && stop <= this.most;
    const cap = Math.min(most, this.most);
    const memo =
      this.plain && !stops ? this.tables : this.tables.at(placeOf(left, this.luck ? uses : 0, stops ? stop : 0));
    memo.value ??= this.tablesOn({ left, uses: this.luck ? uses : 0, stop: stops ? stop : 0 });
    const { pile, damages } = memo.value;
    let damage = damages[cap];
    if (!damage) {
      const reprieve = uses > 0 ? this.luck?.reprieve : undefined;
      damage = shareOut(pile, this.victim, left, stops && most >= this.most ? MOST_WOUNDS : cap, reprieve);
      damages[cap] = damage;
      kept += BYTES.table + BYTES.damageRow * damage.chances.length;
    }
    return damage;
  }

  private tablesOn(ground: Ground): Tables {
    kept += BYTES.place * this.most;
    return { pile: this.pile(ground), damages: new Array(this.most + 1).fill(undefined) };
  }

  private followedBy(second: Harm): Harm {
    return new Harm({ kind: "both", first: this, second }, this.victim);
  }

  private anyOf(count: Distribution): Harm {
    return Harm.either(count.map((chance, times) => [chance, this.times(times)]));
  }

  private pile(ground: Ground): Pile {
    const { left, uses, stop } = ground;
    const memo = this.ordered || stop > 0 ? this.piles.at(placeOf(left, uses, stop)) : this.piles;
    if (!memo.value) {
      memo.value = this.heap(EMPTY, ground);
      kept += BYTES.table + BYTES.pileRow * memo.value.keys.length;
    }
    return memo.value;
  }

  private onto(pile: Pile, ground: Ground): Pile {
    if (pile === EMPTY) return this.pile(ground);
    return this.ordered || ground.stop > 0 ? this.heap(pile, ground) : together(pile, this.pile(ground));
  }

  private heap(pile: Pile, ground: Ground): Pile {
    const { recipe } = this;
    if (recipe.kind === "both") return recipe.second.onto(recipe.first.onto(pile, ground), ground);
    if (recipe.kind === "either") return mixed(recipe.parts.map(([chance, part]) => [chance, part.onto(pile, ground)]));
    return withBlow(pile, recipe.landings, recipe.lucky, this.victim, ground);
  }
}

/** Where a Harm keeps its tables for some Ground. */
function placeOf(left: number, uses: number, stop: number): number {
  return (stop * (MOST_LUCK + 1) + uses) * 64 + left;
}

/** Like landings as one. Order matters only among several models of several Wounds; elsewhere all are single Wounds. */
function tidy(landings: readonly Landing[], { perModel, lone }: Victim): Landing[] {
  const distinct: Landing[] = [];
  for (const landing of landings) {
    const { chance, bonus = 0, spends = false } = landing;
    if (chance === 0 || (landing.wounds === 0 && bonus === 0 && !spends)) continue;
    const wounds =
      landing.wounds === "all"
        ? perModel === 1
          ? 1
          : "all"
        : lone
          ? landing.wounds
          : Math.min(landing.wounds, perModel);
    const multiple = wounds !== "all" && !lone && perModel > 1 && wounds > (landing.multiple ? 0 : 1);
    const same = distinct.find(
      (other) =>
        other.wounds === wounds && other.multiple === multiple && other.bonus === bonus && other.spends === spends,
    );
    if (same) same.chance += chance;
    else distinct.push({ chance, wounds, multiple, bonus, spends });
  }
  // Landings may be given as the difference of two, which leaves crumbs.
  return distinct.filter(({ chance }) => chance > 1e-15);
}

function completed(landings: Landing[]): Landing[] {
  const rest = landings.reduce((left, { chance }) => left - chance, 1);
  return rest > 1e-14 ? [...landings, { chance: rest, wounds: 0 }] : landings;
}

function pathOf(from: Memo<Harm>, landings: readonly Landing[]): Memo<Harm> {
  let memo = from;
  for (const { chance, wounds, multiple, bonus = 0, spends } of landings) {
    memo = memo
      .at((bonus * 256 + (wounds === "all" ? 255 : wounds)) * 4 + (multiple ? 2 : 0) + (spends ? 1 : 0))
      .at(chance);
  }
  return memo;
}
