import type { Combatant } from "../combat/combatants.ts";
import type { FightState } from "../combat/round.ts";
import type { VictoryPoints } from "../combat/variant.ts";
import { steadyChance } from "../combat/victory-points.ts";
import { andThen, either } from "../dice/weighted.ts";
import type { ChainState } from "../engine/chain.ts";

/** The chance of each difference in Victory Points: what the defenders give up, less what the attackers do. */
export class VictoryPointSpread {
  private readonly units: readonly Combatant[];
  private readonly table: VictoryPoints;
  private readonly chances = new Map<number, number>();

  constructor(units: readonly Combatant[], table: VictoryPoints) {
    this.units = units;
    this.table = table;
  }

  readonly add = (state: ChainState, wounds: Int32Array, chance: number, late: boolean): void => {
    let ways = [{ chance, value: 0 }];
    for (const combatant of this.units) {
      const status = (state as FightState).statuses[combatant.index];
      const rallies = steadyChance(this.table, combatant, status, wounds, late);
      const net = (fleeing: boolean) =>
        (combatant.side * 2 - 1) * (this.table.given(combatant, status.fate, wounds, fleeing) ?? 0);
      ways = andThen(ways, (before) => either(rallies, before + net(false), before + net(true)));
    }
    for (const way of ways) this.chances.set(way.value, (this.chances.get(way.value) ?? 0) + way.chance);
  };

  result(): { net: number; chance: number }[] {
    return [...this.chances].sort(([a], [b]) => a - b).map(([net, chance]) => ({ net, chance }));
  }
}
