import type { Dice } from "../dice.ts";
import { canBeCleaved, neededToHit, neededToWound, TROOPS } from "./charts.ts";
import type { Rules } from "./sheets.ts";
import { armourValue, type Front, lives, loseWound, type Model, nextToFall } from "./unit.ts";

export interface Attack {
  from: Front;
  at: Model;
  afraid: boolean;
  /** Absent for a hit that is automatic. */
  skill?: number;
  strength: number;
  piercing: number;
  armourBane: number;
  rerollsMisses: boolean;
  /** The striker's rules that serve this attack. */
  rules: Rules;
}

/** A wound that neither armour nor Ward saved. */
export interface Wound {
  from: Front;
  at: Model;
  slays: boolean;
  multiple: boolean;
  /** The Wounds that it costs. */
  count: number;
  regenerates: boolean;
}

function rollToHit(attack: Attack, dice: Dice): "miss" | "hit" | "six" {
  if (attack.skill === 0) return "miss";
  const targetSkill = attack.at.sheet.profile.WS;
  if (attack.skill === undefined || targetSkill === 0) return "hit";
  const needed = neededToHit(attack.skill, targetSkill) + (attack.afraid ? 1 : 0);
  const hits = (roll: number) => roll === 6 || (roll !== 1 && roll >= needed);
  let roll = dice.d6();
  if (!hits(roll) && attack.rerollsMisses) roll = dice.d6();
  if (roll === 6) return "six";
  return hits(roll) ? "hit" : "miss";
}

export function rollAttack(attack: Attack, dice: Dice): Wound | undefined {
  const { from, at, rules } = attack;
  const hit = rollToHit(attack, dice);
  if (hit === "miss") return undefined;

  const { troop, profile, ward = 7 } = at.sheet;
  const toWound = dice.d6();
  const poison = hit === "six" && rules.has("Poisoned Attacks") ? 2 : 0;
  if (toWound === 1 || toWound + poison < neededToWound(attack.strength, profile.T)) return undefined;

  const six = toWound === 6;
  const { kind } = TROOPS[troop];
  const slays =
    (six && rules.has("Killing Blow") && (kind === "infantry" || kind === "cavalry")) ||
    (six && rules.has("Monster Slayer") && kind === "monster");
  const cutsThrough = slays || (six && rules.has("Cleaving Blow") && canBeCleaved(troop));
  if (!cutsThrough) {
    const save = dice.d6();
    if (save !== 1 && save - attack.piercing - (six ? attack.armourBane : 0) >= armourValue(at)) return undefined;
  }
  if (ward < 7 && dice.d6() >= ward) return undefined;
  const multiple = rules.get("Multiple Wounds");
  return {
    from,
    at,
    slays,
    multiple: multiple !== undefined,
    count: dice.roll(multiple ?? 1),
    regenerates: !cutsThrough,
  };
}

/** Lands wounds that were struck at once, slaying blows first and single wounds last. */
export function land(wounds: Wound[], dice: Dice) {
  const turn = ({ slays, multiple }: Wound) => (slays ? 0 : multiple ? 1 : 2);
  for (const wound of wounds.sort((a, b) => turn(a) - turn(b))) landOne(wound, dice);
}

/** Wounds on the rank and file pass from one to the next, and at last to a champion who is not in a challenge. */
function victim(at: Model): Model | undefined {
  if (at.role === "champion" || at.role === "character") return at;
  const next = nextToFall(at.unit);
  return next?.rival || next?.hidesFrom ? undefined : next;
}

function landOne({ from, at, slays, count, regenerates }: Wound, dice: Dice) {
  const model = victim(at);
  if (!model) return;
  const { regeneration = 7 } = model.sheet;
  const { troops } = model.unit;
  const before = troops.length;
  let left = slays ? Math.max(model.wounds, 1) : count;
  for (; left > 0 && lives(model); left--) {
    from.unit.woundsCaused++;
    if (!(regenerates && regeneration < 7 && dice.d6() >= regeneration)) loseWound(model);
  }
  if (model.rival) from.unit.overkill += left;
  if (troops.length < before) from.opposite.fallen++;
}
