import type { Distribution } from "../dice/distribution.ts";
import { InputError } from "../schema/errors.ts";
import { Memo } from "./memo.ts";
import { Tally } from "./tally.ts";

/** One way in which a single blow can end. Ways that do nothing may be left out. */
export interface Landing {
  chance: number;
  /** Wounds that one model loses; what it cannot take is wasted. */
  wounds: number | "all";
  /** Lands as a multiplied wound does, ahead of single ones, even if only one Wound is lost. */
  multiple?: boolean;
  /** Points of combat result beyond the Wounds lost, as for a Wound that is regenerated. */
  bonus?: number;
}

/** Who is struck: the Wounds of a whole model, and whether it stands alone, so that excess can be counted. */
export interface Victim {
  perModel: number;
  lone: boolean;
}

/** Every total that some blows can come to, in parallel lists. */
export interface Damage {
  wounds: number[];
  bonus: number[];
  /** The likeliest come first, so that a reader can stop early; `tails` holds the chance of each and all after it. */
  chances: number[];
  tails: number[];
}

/** Blows that have landed but are not yet shared among the models, as packed counts with their chances. */
interface Pile {
  keys: number[];
  chances: number[];
}

/** The most Wounds, or points, that blows at one target can come to in one step. It keeps each count in ten bits. */
export const MOST_WOUNDS = 1000;
const FIELD = 1023;
const SINGLE = 1;
const BONUS = 2 ** 10;
const SLAIN = 2 ** 20;
/** Multiplied wounds start on the wounded model, or on a fresh one if that is slain outright: both totals are kept. */
const FROM_WOUNDED = 2 ** 30;
const FROM_FRESH = 2 ** 40;

const EMPTY: Pile = { keys: [0], chances: [1] };
const tally = new Tally();

/** Equal blows share their tables across fights, until there are this many kinds. */
const MOST_KEPT = 3000;
let known = new Memo<Harm>();
let kinds = 0;

type Recipe =
  | { kind: "blow"; landings: Landing[] }
  | { kind: "both"; first: Harm; second: Harm }
  | { kind: "either"; parts: (readonly [number, Harm])[] };

/**
 * What some blows, all struck at once, do to one target. Slaying blows land first, then multiplied wounds, then single
 * ones. A Harm keeps every table that it has worked out, so equal attacks should share one.
 */
export class Harm {
  static readonly none = new Harm({ kind: "blow", landings: [{ chance: 1, wounds: 0 }] }, { perModel: 1, lone: false });

  /** The most Wounds that can be lost, and the most bonus points. */
  readonly most: number;
  readonly mostBonus: number;
  private readonly recipe: Recipe;
  private readonly victim: Victim;
  /** Whether it holds multiplied wounds, whose effect depends on those before them. */
  private readonly ordered: boolean;
  private readonly slays: boolean;
  private readonly piles: Pile[] = [];
  private readonly damages: Damage[][] = [];
  /** This is `count` of `unit`, so that multiples of one harm add up without new tables. */
  private unit: Harm = this;
  private count = 1;
  private multiples?: Harm[];
  private partners?: Map<Harm | Distribution, Harm>;

  private constructor(recipe: Recipe, victim: Victim) {
    this.recipe = recipe;
    this.victim = victim;
    if (recipe.kind === "blow") {
      const { landings } = recipe;
      this.most = Math.max(0, ...landings.map(({ wounds }) => (wounds === "all" ? victim.perModel : wounds)));
      this.mostBonus = Math.max(0, ...landings.map(({ bonus = 0 }) => bonus));
      this.ordered = landings.some((landing) => landing.multiple);
      this.slays = landings.some((landing) => landing.wounds === "all");
      return;
    }
    const parts = recipe.kind === "both" ? [recipe.first, recipe.second] : recipe.parts.map(([, part]) => part);
    const total = recipe.kind === "both" ? (a: number, b: number) => a + b : Math.max;
    this.most = parts.reduce((most, part) => total(most, part.most), 0);
    this.mostBonus = parts.reduce((most, part) => total(most, part.mostBonus), 0);
    this.ordered = parts.some((part) => part.ordered);
    this.slays = parts.some((part) => part.slays);
    if (Math.max(this.most, this.mostBonus) > MOST_WOUNDS) {
      throw new InputError(`too many dice: blows struck at once may come to at most ${MOST_WOUNDS} Wounds.`);
    }
  }

  static blow(landings: readonly Landing[], victim: Victim): Harm {
    const kept: Landing[] = [];
    let rest = 1;
    for (const landing of landings) {
      if (landing.chance === 0 || (landing.wounds === 0 && !landing.bonus)) continue;
      const { chance, wounds, multiple, bonus } = simplify(landing, victim);
      const same = kept.find(
        (other) => other.wounds === wounds && other.multiple === multiple && other.bonus === bonus,
      );
      if (same) same.chance += chance;
      else kept.push({ chance, wounds, multiple, bonus });
      rest -= chance;
    }
    if (kept.length === 0) return Harm.none;
    if (kinds > MOST_KEPT) [known, kinds] = [new Memo(), 0];
    let memo = known.at(victim.lone ? -victim.perModel : victim.perModel);
    for (const { chance, wounds, multiple, bonus = 0 } of kept) {
      memo = memo.at((wounds === "all" ? -1 : wounds) * 2 + (multiple ? 1 : 0) + bonus * 1024).at(chance);
    }
    if (!memo.value) {
      kinds++;
      if (rest > 1e-14) kept.push({ chance: rest, wounds: 0 });
      memo.value = new Harm({ kind: "blow", landings: kept }, victim);
    }
    return memo.value;
  }

  /** One of several harms to the same target, each with its chance; the chances add up to 1. */
  static either(parts: readonly (readonly [number, Harm])[]): Harm {
    const possible = parts.filter(([chance]) => chance > 0);
    if (possible.length === 1) return possible[0][1];
    if (possible.length === 2) {
      // Two-way tests are made anew for each fight, so these are kept as single blows are.
      const [[chance, first], [, second]] = possible;
      const memo = known.at(first).at(second).at(chance);
      if (!memo.value) kinds++;
      memo.value ??= Harm.oneOf(possible);
      return memo.value;
    }
    return Harm.oneOf(possible);
  }

  private static oneOf(possible: (readonly [number, Harm])[]): Harm {
    const harmful = possible.find(([, harm]) => !harm.harmless);
    return harmful ? new Harm({ kind: "either", parts: possible }, harmful[1].victim) : Harm.none;
  }

  get harmless(): boolean {
    return this.most === 0 && this.mostBonus === 0;
  }

  plus(other: Harm): Harm {
    if (other.harmless) return this;
    if (this.harmless) return other;
    if (this.unit === other.unit) return this.unit.times(this.count + other.count);
    return this.partners?.get(other) ?? this.keep(other, this.followedBy(other));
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
    return this.partners?.get(count) ?? this.keep(count, Harm.either(count.map((p, n) => [p, this.times(n)])));
  }

  /** The totals against a unit whose first model has `left` Wounds. Those past `most` are counted as that. */
  on(left: number, most = this.most): Damage {
    const cap = most < this.most ? most : 0;
    const first = this.ordered || this.slays ? left : 0;
    this.damages[first] ??= [];
    this.damages[first][cap] ??= this.shareOut(left, cap || MOST_WOUNDS);
    return this.damages[first][cap];
  }

  private followedBy(second: Harm): Harm {
    return new Harm({ kind: "both", first: this, second }, this.victim);
  }

  private keep(partner: Harm | Distribution, harm: Harm): Harm {
    this.partners ??= new Map();
    this.partners.set(partner, harm);
    return harm;
  }

  private shareOut(left: number, most: number): Damage {
    const { keys, chances } = this.pile(left);
    const { perModel, lone } = this.victim;
    tally.clear();
    keys.forEach((key, i) => {
      const slain = (key / SLAIN) & FIELD;
      const outright = slain === 0 ? 0 : left + (slain - 1) * (lone ? 1 : perModel);
      const multiplied = (key / (slain === 0 ? FROM_WOUNDED : FROM_FRESH)) & FIELD;
      tally.add((key & (SLAIN - BONUS)) + Math.min(most, (key & FIELD) + outright + multiplied), chances[i]);
    });
    const { keys: totals, chances: odds } = drain();
    const damage: Damage = { wounds: [], bonus: [], chances: [], tails: [] };
    for (const way of totals.map((_, i) => i).sort((a, b) => odds[b] - odds[a])) {
      damage.wounds.push(totals[way] & FIELD);
      damage.bonus.push(totals[way] >> 10);
      damage.chances.push(odds[way]);
      damage.tails.push(odds[way]);
    }
    for (let way = totals.length - 2; way >= 0; way--) damage.tails[way] += damage.tails[way + 1];
    return damage;
  }

  private pile(left: number): Pile {
    const key = this.ordered ? left : 0;
    this.piles[key] ??= this.heap(EMPTY, left);
    return this.piles[key];
  }

  private onto(pile: Pile, left: number): Pile {
    if (pile === EMPTY) return this.pile(left);
    if (this.ordered) return this.heap(pile, left);
    const own = this.pile(left);
    tally.clear();
    for (let i = 0; i < pile.keys.length; i++) {
      for (let j = 0; j < own.keys.length; j++) tally.add(pile.keys[i] + own.keys[j], pile.chances[i] * own.chances[j]);
    }
    return drain();
  }

  private heap(pile: Pile, left: number): Pile {
    const { recipe } = this;
    if (recipe.kind === "both") return recipe.second.onto(recipe.first.onto(pile, left), left);
    if (recipe.kind === "either") {
      const piles = recipe.parts.map(([, part]) => part.onto(pile, left));
      tally.clear();
      piles.forEach(({ keys, chances }, part) => {
        for (let i = 0; i < keys.length; i++) tally.add(keys[i], chances[i] * recipe.parts[part][0]);
      });
      return drain();
    }
    tally.clear();
    pile.keys.forEach((key, i) => {
      for (const landing of recipe.landings) {
        tally.add(key + step(key, landing, left, this.victim.perModel), pile.chances[i] * landing.chance);
      }
    });
    return drain();
  }
}

/** Order matters only among several models of several Wounds; elsewhere every landing is so many single Wounds. */
function simplify({ chance, wounds, multiple = false, bonus = 0 }: Landing, { perModel, lone }: Victim): Landing {
  if (wounds === "all") return { chance, wounds: perModel === 1 ? 1 : "all", multiple: false, bonus };
  if (lone) return { chance, wounds, multiple: false, bonus };
  const taken = Math.min(wounds, perModel);
  return { chance, wounds: taken, multiple: perModel > 1 && (taken > 1 || (multiple && taken > 0)), bonus };
}

function step(key: number, { wounds, multiple, bonus = 0 }: Landing, left: number, perModel: number): number {
  if (wounds === "all") return SLAIN + bonus * BONUS;
  if (!multiple) return wounds * SINGLE + bonus * BONUS;
  const fromWounded = perModel - ((perModel - left + ((key / FROM_WOUNDED) & FIELD)) % perModel);
  const fromFresh = perModel - (((key / FROM_FRESH) & FIELD) % perModel);
  return Math.min(wounds, fromWounded) * FROM_WOUNDED + Math.min(wounds, fromFresh) * FROM_FRESH + bonus * BONUS;
}

function drain(): Pile {
  const pile: Pile = { keys: [], chances: [] };
  for (let i = 0; i < tally.size; i++) {
    pile.keys.push(tally.keys[i]);
    pile.chances.push(tally.chances[i]);
  }
  return pile;
}
