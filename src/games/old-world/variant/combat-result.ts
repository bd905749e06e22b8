import { BATTLE_STANDARD, HIGH_GROUND, SPECIAL_RULES, STANDARD } from "../../../combat/combat-result.ts";
import { strengthOfUnits } from "../../../combat/formation.ts";
import type { ScoreLine, SideView } from "../../../combat/variant.ts";
import { rankBonus } from "./psychology.ts";

/** The Unit Strength that a Lance, and a unit in Close Order, needs for its point. */
const FORMED = { lance: 5, closeOrder: 10 };

function standAndShoot({ context, side }: SideView): number {
  let wounds = 0;
  for (const combatant of context.setup.combatants)
    if (combatant.side === side) wounds += context.status(combatant).shotWounds;
  return wounds;
}

function ranks({ context, formations, own }: SideView): number {
  let best = 0;
  for (const unit of own)
    best = Math.max(best, rankBonus(context, unit, formations) * (1 + context.unitPsychology(unit).perRank));
  return best;
}

function formation({ context, formations, own }: SideView): number {
  let points = 0;
  for (const unit of own) {
    const { strength, inOrder } = formations[unit.index];
    const closed =
      context.setup.formationTypes[unit.index] === "close-order" && inOrder && strength >= FORMED.closeOrder;
    if (context.status(unit).inLance ? strength >= FORMED.lance : closed) points++;
  }
  return points;
}

/** Each enemy unit gives up its flank and its rear once. */
function arcs({ context, formations, side, foes }: SideView): number {
  let points = 0;
  for (const foe of foes) {
    let flank = 0;
    let rear = 0;
    for (const { arcs: met, units } of context.contacts[foe.index]) {
      const arc = met[foe.side];
      if (arc === "front" || formations[units[side]].strength === 0 || context.unitPsychology(foe).guards.includes(arc))
        continue;
      if (arc === "flank") flank = 1;
      else rear = 2;
    }
    points += flank + rear;
  }
  return points;
}

const massed = ({ context, formations, own, foes }: SideView) =>
  strengthOfUnits(own, formations) > strengthOfUnits(foes, formations) &&
  own.some((unit) => context.unitPsychology(unit).massedInfantry);

/** The combat result apart from Wounds, counted after casualties. */
export const COMBAT_RESULT: readonly ScoreLine[] = [
  { name: "Stand & Shoot", points: standAndShoot },
  { name: "Ranks", points: ranks },
  { name: "Formation", points: formation },
  STANDARD,
  BATTLE_STANDARD,
  { name: "Flank and rear", points: arcs },
  HIGH_GROUND,
  { name: "Massed Infantry", points: massed },
  SPECIAL_RULES,
];
