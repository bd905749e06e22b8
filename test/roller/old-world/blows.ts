import type { Dice } from "../dice.ts";
import { type Attack, land, rollAttack, type Wound } from "./attack.ts";
import { HAND_WEAPON, TROOPS, type Weapon } from "./charts.ts";
import { type Place, stillStanding, takePlaces } from "./places.ts";
import {
  type Line,
  leadership,
  type Model,
  type Rules,
  ruleValue,
  type Unit,
  unitStrength,
  weaponInUse,
} from "./unit.ts";

/** A unit, the enemy that it strikes, and the places from which it does so. */
interface Front {
  unit: Unit;
  enemy: Unit;
  places: Place[];
}

/** A rider or a mount. */
interface Striker {
  line: Line;
  weapon: Weapon;
  isMount: boolean;
}

type Roll = (count: number, attack: Attack) => void;

/** One round's blows, from the Fear tests to the Stomps. */
export function exchangeBlows(pairs: [Unit, Unit][], firstRound: boolean, dice: Dice) {
  const fronts = pairs.map(([unit, enemy]) => ({ unit, enemy, places: takePlaces(unit, enemy) }));
  for (const { unit, enemy } of fronts) unit.afraid = failsFearTest(unit, enemy, dice);

  const strikeAtOnce = (strike: (front: Front, place: Place, roll: Roll) => void) => {
    const wounds: Wound[] = [];
    const roll: Roll = (count, attack) => {
      for (let made = 0; made < count; made++) {
        const wound = rollAttack(attack, dice);
        if (wound) wounds.push(wound);
      }
    };
    for (const front of fronts) {
      if (front.enemy.models.length === 0) continue;
      for (const place of stillStanding(front.places, front.unit)) strike(front, place, roll);
    }
    land(wounds, dice);
  };

  strikeAtOnce((front, { model, reach }, roll) => {
    const hits = model.rules.get("Impact Hits");
    if (hits && reach === "contact" && (front.unit.charged ?? 0) >= 3) roll(dice.roll(hits), impactHit(front, model));
  });
  for (const step of initiativeSteps(fronts)) {
    strikeAtOnce((front, place, roll) => {
      for (const striker of strikers(place.model, front.unit)) {
        if (initiative(front, place.model, striker) !== step) continue;
        roll(attacksMade(front.unit, place, striker, dice), blow(front, place.model, striker, firstRound));
      }
    });
  }
  strikeAtOnce((front, { model, reach }, roll) => {
    const hits = model.rules.get("Stomp Attacks");
    if (hits && reach === "contact") roll(dice.roll(hits), stomp(front, model));
  });
}

function failsFearTest(unit: Unit, enemy: Unit, dice: Dice): boolean {
  if (!enemy.rules.has("Fear") || unitStrength(enemy) <= unitStrength(unit)) return false;
  if (unit.frenzied || unit.rules.has("Immune to Psychology") || unit.rules.has("Terror")) return false;
  if (unit.rules.has("Fear") && !enemy.rules.has("Terror")) return false;
  const roll = dice.d6() + dice.d6();
  return roll === 12 || (roll !== 2 && roll > leadership(unit, enemy));
}

function strikers(model: Model, unit: Unit): Striker[] {
  const { profile, mount } = model.sheet;
  const rider = { line: profile, weapon: weaponInUse(model, unit), isMount: false };
  return mount ? [rider, { line: mount, weapon: HAND_WEAPON, isMount: true }] : [rider];
}

function initiativeSteps(fronts: Front[]): number[] {
  const steps = new Set<number>();
  for (const front of fronts) {
    for (const model of new Set(front.places.map((place) => place.model))) {
      for (const striker of strikers(model, front.unit)) steps.add(initiative(front, model, striker));
    }
  }
  return [...steps].sort((a, b) => b - a);
}

function initiative({ unit, enemy }: Front, model: Model, { line, weapon }: Striker): number {
  const first = model.rules.has("Strike First");
  const last = model.rules.has("Strike Last") || weapon.strikesLast;
  let value = line.I;
  if (first && !last) value = 10;
  if (last && !first) value = 1;
  if (unit.charged !== undefined) value += Math.min(Math.floor(unit.charged), enemy.engagedIn === "front" ? 3 : 4);
  if (weapon.braces && enemy.charged !== undefined && unit.engagedIn === "front") value++;
  return Math.min(value, 10);
}

function attacksCharacteristic(unit: Unit, model: Model, { line, weapon, isMount }: Striker, dice: Dice): number {
  const { troop, profile, mount } = model.sheet;
  let count = dice.roll(line.A) + (weapon.extraAttacks ?? 0);
  if (model.role === "champion" && !isMount) count++;
  if (troop === "war-machine") count -= profile.W - model.wounds;
  if (model.rules.has("Furious Charge") && (unit.charged ?? 0) >= 3) count++;
  const riddenMonster = TROOPS[troop].kind === "monster" && mount !== undefined;
  if (unit.frenzied && (unit.charged !== undefined || unit.followedUp) && isMount === riddenMonster) count++;
  return Math.max(count, 0);
}

function attacksMade(unit: Unit, { model, reach, supporting }: Place, striker: Striker, dice: Dice): number {
  if (reach === "far" || (supporting && striker.isMount)) return 0;
  const all = attacksCharacteristic(unit, model, striker, dice);
  return reach === "contact" ? all : Math.min(all, 1);
}

function blow({ unit, enemy }: Front, model: Model, { line, weapon }: Striker, firstRound: boolean): Attack {
  return {
    by: unit,
    at: enemy,
    skill: line.WS,
    strength: Math.min(line.S + weapon.strength, 10),
    piercing: weapon.piercing,
    armourBane: ruleValue(model.rules, "Armour Bane") + (weapon.armourBane ?? 0),
    rerollsMisses: firstRound && model.rules.has("Hatred"),
    rules: model.rules,
  };
}

function automaticHit({ unit, enemy }: Front, model: Model, piercing: number, rules: Rules): Attack {
  const strength = (model.sheet.mount ?? model.sheet.profile).S;
  const armourBane = ruleValue(model.rules, "Armour Bane");
  return { by: unit, at: enemy, strength, piercing, armourBane, rerollsMisses: false, rules };
}

function impactHit(front: Front, model: Model): Attack {
  return automaticHit(front, model, model.sheet.troop === "heavy-chariot" ? 2 : 0, new Map());
}

const SERVE_STOMPS = ["Killing Blow", "Cleaving Blow", "Monster Slayer"];

function stomp(front: Front, model: Model): Attack {
  const thunders = model.sheet.troop === "behemoth" && TROOPS[front.enemy.sheet.troop].kind !== "monster";
  const rules = new Map([...model.rules].filter(([name]) => SERVE_STOMPS.includes(name)));
  return automaticHit(front, model, thunders ? 2 : 0, rules);
}
