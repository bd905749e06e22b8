import type { UnitInput } from "../../../src/index.ts";

/** A written-out unit with the fields that the roller needs filled in. */
export type Written = UnitInput & {
  troop: NonNullable<UnitInput["troop"]>;
  models: number;
  width: number;
  base: [number, number];
  profile: Record<"M" | "WS" | "S" | "T" | "W" | "I" | "A" | "Ld", number>;
  mount?: Record<"WS" | "S" | "I" | "A", number> & { T?: number };
  characters?: Written[];
};

/** Some models that lose Wounds together: a unit's rank and file, or a character. */
export class Troops {
  readonly of: Written;
  wounds: number;
  /** This round: Wounds lost, the models standing when it began, and Wounds beyond those that it had. */
  lost = 0;
  began = 0;
  excess = 0;
  burnt = false;
  beheaded = false;

  constructor(of: Written) {
    this.of = of;
    this.wounds = of.models * of.profile.W;
  }

  get models() {
    return Math.ceil(this.wounds / this.of.profile.W);
  }

  get strength() {
    const { troop } = this.of;
    const each = { "heavy-cavalry": 2, "monstrous-infantry": 3, "heavy-chariot": 4 }[troop as string] ?? 1;
    return this.models * each;
  }

  has(rule: string) {
    return this.of.rules?.includes(rule) ?? false;
  }

  /** The number in a rule's brackets. */
  value(rule: string) {
    return Number(/\d/.exec(this.of.rules?.find((one) => one.startsWith(rule)) ?? "0"));
  }

  take(wounds: number) {
    const taken = Math.min(wounds, this.wounds);
    this.wounds -= taken;
    this.lost += taken;
    return taken;
  }
}

export class Regiment {
  readonly troops: Troops;
  readonly hero: Troops | undefined;
  arc: "front" | "flank" | "rear" = "front";
  charged = false;
  afraid = false;
  beaten = false;

  constructor(of: Written) {
    this.troops = new Troops(of);
    this.hero = of.characters && new Troops(of.characters[0]);
  }

  get all() {
    return this.hero ? [this.troops, this.hero] : [this.troops];
  }

  get living() {
    return this.all.filter((one) => one.wounds > 0);
  }

  sum(key: "wounds" | "models" | "strength" | "lost" | "began") {
    return this.all.reduce((sum, one) => sum + one[key], 0);
  }

  /** A generated character has all of his unit's psychology. */
  has(rule: string) {
    return this.troops.has(rule);
  }

  get fearsome() {
    return this.has("Fear") || this.has("Undead");
  }

  get frenzied() {
    return this.has("Frenzy") && !this.beaten;
  }

  fears(foe: Regiment) {
    return foe.fearsome && !this.fearsome && !this.frenzied && !this.has("Unbreakable");
  }

  get leadership() {
    return Math.max(this.troops.of.general ?? 0, ...this.living.map((one) => one.of.profile.Ld));
  }

  /** The champion is the last to fall, the standard next to last. */
  carries(role: "standard" | "musician") {
    const command = this.troops.of.command ?? [];
    const place = (["champion", "standard", "musician"] as const).filter((one) => command.includes(one)).indexOf(role);
    return place >= 0 && this.troops.models > place;
  }

  /** Ranks of at least `least` models. */
  ranks(least: number) {
    let ranks = 0;
    const { width, troop } = this.troops.of;
    for (let left = this.sum("models"); left > 0; left -= width) if (Math.min(left, width) >= least) ranks++;
    return troop === "heavy-chariot" ? 0 : ranks;
  }
}
