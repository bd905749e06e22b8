import type { Pool } from "../engine/pool.ts";
import type { Combatant } from "./combatants.ts";
import type { UnitStatus } from "./state.ts";
import type { VictoryPoints } from "./variant.ts";

type Ending = Pick<UnitStatus, "fate" | "leftEarlier">;

/** The chance that a unit is not fleeing at the end. One that fled gets a Rally test, unless that was in a `late` round, the last. */
export function steadyChance(
  table: VictoryPoints,
  combatant: Combatant,
  { fate, leftEarlier }: Ending,
  wounds: Int32Array,
  late: boolean,
): number {
  return fate !== "fled" ? 1 : late && !leftEarlier ? 0 : table.rallies(combatant, wounds);
}

/** What a unit gives up by ending so, on average over that test. */
export function pointsGiven(
  table: VictoryPoints,
  combatant: Combatant,
  ending: Ending,
  wounds: Int32Array,
  late: boolean,
): number {
  const { fate } = ending;
  const rallies = steadyChance(table, combatant, ending, wounds, late);
  const steady = rallies > 0 ? (table.given(combatant, fate, wounds, false) ?? 0) : 0;
  return rallies === 1 ? steady : rallies * steady + (1 - rallies) * (table.given(combatant, fate, wounds, true) ?? 0);
}

/** Whether the cost of a unit and all its characters is known. */
export function isPriced(table: VictoryPoints | undefined, combatant: Combatant, pools: readonly Pool[]): boolean {
  return table?.given(combatant, "destroyed", new Int32Array(pools.length), false) !== undefined;
}
