import { HAND_WEAPON, isRankedInfantry, isUndisciplined, TROOPS, type Troop, WEAPONS } from "./charts.ts";

export type Arc = "front" | "flank" | "rear";

/** The characteristics with which a rider, a crewman or a mount strikes. */
export interface Line {
  WS: number;
  S: number;
  I: number;
  A: number | string;
}

/** A unit as a scenario writes it out. */
export interface Sheet {
  troop: Troop;
  models: number;
  width: number;
  base: [number, number];
  profile: Line & { M: number; T: number; W: number; Ld: number };
  mount?: Line;
  armour?: number;
  shield?: boolean;
  ward?: number;
  regeneration?: number;
  weapon?: string;
  rules?: string[];
  command?: string[];
  general?: number;
  battleStandardNearby?: boolean;
  standAndShootWounds?: number;
}

/** Each rule's name, with what stands in its brackets. */
export type Rules = Map<string, string>;

/** Each model keeps its own sheet and rules, so that a unit can hold unlike ones. */
export interface Model {
  sheet: Sheet;
  rules: Rules;
  wounds: number;
  role?: string;
}

export interface Unit {
  sheet: Sheet;
  rules: Rules;
  /** The living, with the next to fall last. */
  models: Model[];
  /** Its own arc in which the enemy stands. */
  engagedIn: Arc;
  /** Inches charged this round. */
  charged?: number;
  followedUp: boolean;
  frenzied: boolean;
  stubborn: boolean;
  /** This round only: hit by a First Charge, and failed its Fear test. */
  shaken: boolean;
  afraid: boolean;
  /** This round's casualties, and the Wounds that it has caused. */
  fallen: number;
  woundsCaused: number;
}

export function readRules(sheet: Sheet): Rules {
  const rules: Rules = new Map();
  for (const rule of sheet.rules ?? []) {
    const [name, value = ""] = rule.split(/ \(|\)/);
    rules.set(name, value);
  }
  if (rules.has("Terror")) rules.set("Fear", "");
  if (sheet.troop === "heavy-chariot" || TROOPS[sheet.troop].kind === "monster") rules.set("Close Order", "");
  return rules;
}

export function muster(sheet: Sheet, rules: Rules, engagedIn: Arc): Unit {
  const lastToFall = ["champion", "standard", "musician"].filter((role) => sheet.command?.includes(role));
  const models: Model[] = [];
  for (let place = 0; place < sheet.models; place++) {
    models.push({ sheet, rules, wounds: sheet.profile.W, role: lastToFall[place] });
  }
  return {
    sheet,
    rules,
    models,
    engagedIn,
    followedUp: false,
    frenzied: rules.has("Frenzy"),
    stubborn: rules.has("Stubborn"),
    shaken: false,
    afraid: false,
    fallen: 0,
    woundsCaused: 0,
  };
}

export const ruleValue = (rules: Rules, name: string) => Number(rules.get(name) ?? 0);
export const woundsLeft = (unit: Unit) => unit.models.reduce((sum, model) => sum + model.wounds, 0);
export const hasLiving = (unit: Unit, role: string) => unit.models.some((model) => model.role === role);
export const front = (unit: Unit) => Math.min(unit.models.length, unit.sheet.width);
export const ranks = (unit: Unit) => Math.ceil(unit.models.length / unit.sheet.width);
export const isFormed = (unit: Unit) => !unit.rules.has("Skirmishers");
export const inCombatOrder = (unit: Unit) => isFormed(unit) && front(unit) >= ranks(unit);

export const unitStrength = (unit: Unit) =>
  unit.models.reduce((sum, { sheet }) => sum + (TROOPS[sheet.troop].strength || sheet.profile.W), 0);

export function weaponInUse(model: Model, unit: Unit) {
  const weapon = WEAPONS[model.sheet.weapon ?? "hand-weapon"];
  return unit.charged === undefined ? weapon.otherwise : weapon.charging;
}

export function armourValue(model: Model, unit: Unit): number {
  const { troop, armour = 7, shield } = model.sheet;
  const weapon = weaponInUse(model, unit);
  let value = armour - ruleValue(model.rules, "Armoured Hide");
  if (shield && !weapon.twoHands) value--;
  if (shield && weapon === HAND_WEAPON && isRankedInfantry(troop) && value > 3) value--;
  const { kind } = TROOPS[troop];
  return Math.max(value, kind === "infantry" || kind === "cavalry" ? 2 : 3);
}

function isDisrupted(unit: Unit, enemy: Unit): boolean {
  if (unit.shaken) return true;
  const needed = unit.sheet.troop === "heavy-infantry" ? 10 : 5;
  return unit.engagedIn !== "front" && isFormed(enemy) && unitStrength(enemy) >= needed;
}

export function rankBonus(unit: Unit, enemy: Unit): number {
  if (!inCombatOrder(unit) || isDisrupted(unit, enemy)) return 0;
  const { rankNeeds, topRankBonus } = TROOPS[unit.sheet.troop];
  const { width } = unit.sheet;
  let bonus = 0;
  for (let behind = unit.models.length - width; behind > 0; behind -= width) {
    if (Math.min(behind, width) >= rankNeeds) bonus++;
  }
  return Math.min(bonus, topRankBonus + (unit.rules.has("Horde") ? 1 : 0));
}

export function leadership(unit: Unit, enemy: Unit): number {
  let own = Math.max(...unit.models.map((model) => model.sheet.profile.Ld));
  if (unit.rules.has("Warband")) own = Math.min(10, own + rankBonus(unit, enemy));
  return isUndisciplined(unit.sheet.troop) ? own : Math.max(own, unit.sheet.general ?? 0);
}
