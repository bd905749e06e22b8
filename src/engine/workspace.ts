import { Cells } from "./cells.ts";
import { ChanceMap } from "./chance-map.ts";
import { ChanceTable } from "./chance-table.ts";
import type { DamageDice } from "./damage-dice.ts";
import { Fighting } from "./fighting.ts";
import { LeadTable } from "./lead-table.ts";
import { OutcomeRuns } from "./outcome-runs.ts";
import { Recent } from "./recent.ts";
import type { WoundDistribution } from "./wound-distribution.ts";

/** A workspace whose tables have grown past this many numbers is not worth keeping. */
const MOST_KEPT = 2 ** 17;

/** The exact solver's tables. Making them costs more than a small fight, so one set serves fight after fight. */
export class Workspace {
  readonly cells = new Cells();
  /** The ways in which some attacks have gone before a step and after it, and two for the middle of one. */
  readonly ways = [new ChanceTable(), new ChanceTable(), new ChanceTable(), new ChanceTable()];
  /** For one step: what its attacks do, and the number of its ways that suffer each list of damages. */
  readonly damages = new Recent<DamageDice>();
  readonly distributions = new Recent<WoundDistribution>();
  readonly alike = new ChanceMap();
  /** After all the blows, and after all but those of a challenge. */
  readonly afterBlows = new LeadTable();
  readonly beforeDuel = new LeadTable();
  /** Keyed by a ChainState or a CombatResult, with a wound index. */
  readonly states = new ChanceMap();
  readonly results = new ChanceMap();
  /** Keyed by a CasualtyTable, with a wound index. */
  readonly plans = new ChanceMap();
  readonly fighting = new Fighting();
  ends = new Float64Array(4096);
  /** Keyed by a RoundOutcome, with a wound index. */
  readonly roundEnds = new ChanceMap();
  readonly runs = new OutcomeRuns();
  /** By place in `afterBlows`. */
  lossOf = new Int32Array(4096);

  /** Readies it for another fight, or gives a new one in place of one that a huge fight has left. */
  renewed(): Workspace {
    const { cells, ways, afterBlows, states } = this;
    const largest = [
      cells.chances,
      ways[0].at,
      afterBlows.chances,
      afterBlows.rowOf,
      states.chances,
      this.ends,
      this.runs.ids,
    ];
    if (largest.some(({ length }) => length > MOST_KEPT)) return new Workspace();
    cells.count = 0;
    const maps = [states, this.results, this.plans, this.roundEnds];
    for (const table of [...ways, ...maps, afterBlows, this.beforeDuel, this.runs]) table.clear();
    return this;
  }
}
