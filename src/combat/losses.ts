// Fights that differ only in the Wounds lost on the way in, and in those that a Stand & Shoot scores for, are one fight
// with several beginnings. So it is compiled once, for the least wounded of them.
import { startingWounds } from "../engine/pool.ts";
import type { Fight } from "../schema/scenario.ts";
import type { Unit } from "../schema/unit.ts";
import { isSingle } from "./combatants.ts";
import type { FightSetup } from "./setup.ts";
import { type CombatState, withStatus } from "./state.ts";

const unitsIn = ({ attacker, defender }: Pick<Fight, "attacker" | "defender">) => [...attacker, ...defender];
const lostBy = ({ woundsLost = 0 }: Unit) => woundsLost;
const lossesIn = (fight: Fight) => unitsIn(fight).flatMap((unit) => [unit, ...unit.characters].map(lostBy));

/** The same for fights that differ in their losses alone. */
export const apartFromLosses = (fight: Fight): string =>
  JSON.stringify(fight, (key, value) => (key === "woundsLost" || key === "standAndShootWounds" ? undefined : value));

/** Of two such fights, whether nobody has lost more in the first. */
export function isNoMoreWounded(fight: Fight, other: Fight): boolean {
  const theirs = lossesIn(other);
  return lossesIn(fight).every((lost, place) => lost <= theirs[place]);
}

/** A regiment that heals itself stops at the Wounds that it began with, and they settle who can reach a hero too. */
export const takesLosses = ({ combatants, dependencies, targets }: FightSetup): boolean =>
  !targets.some(Boolean) && combatants.every(({ index, groups }) => !dependencies[index].heals || isSingle(groups[0]));

/** The Wounds with which the `other` fight begins. */
export function woundsAfter({ combatants, pools }: FightSetup, other: Fight): Int32Array {
  const wounds = startingWounds(pools);
  const units = unitsIn(other);
  for (const { index, unit, groups } of combatants) {
    for (const { model, pool } of groups) {
      if (model.role !== "troops" && model.role !== "character") continue;
      const same = units[index].characters[unit.characters.indexOf(model.unit)] ?? units[index];
      wounds[pool] = Math.max(0, wounds[pool] + lostBy(model.unit) - lostBy(same));
    }
  }
  return wounds;
}

/** A first state, with what a Stand & Shoot scores in the `other` fight. */
export const withShots = (first: CombatState, other: Fight): CombatState =>
  unitsIn(other).reduce(
    (state, { standAndShootWounds: shotWounds = 0 }, unit) =>
      state.statuses[unit].approaching ? withStatus(state, unit, { shotWounds }) : state,
    first,
  );
