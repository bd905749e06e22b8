import { Distinct } from "../../combat/distinct.ts";
import type { FightState, RoundEnd } from "../../combat/round.ts";
import { BLANK_STATUS, type UnitStatus } from "../../combat/state.ts";
import type { Account, ExplainedResult, ResultStep, TestResult } from "../../combat/variant.ts";
import { surely } from "../../dice/weighted.ts";
import { BreakOutcome, BreakTable } from "../../engine/chain.ts";
import { type SideIndex, takeWounds } from "../../engine/pool.ts";
import type { Arc } from "../../schema/fields.ts";
import type { Unit } from "../../schema/unit.ts";
import { clamp } from "../../util/clamp.ts";
import { sumOf } from "../../util/collections.ts";
import { breakTest } from "../old-world/leadership.ts";
import { TROOP_TYPES } from "../old-world/troops.ts";
import { modelsLeft } from "./blows.ts";
import { statlineOf } from "./statline.ts";

const FOR_ARC: Record<Arc, number> = { front: 0, flank: 1, rear: 2 };

export function rankBonus(unit: Unit): number {
  const { rank, topRanks } = TROOP_TYPES[unit.troop];
  const { width } = unit;
  if (rank === 0 || width < rank) return 0;
  const behind = Math.max(0, modelsLeft(unit) - width);
  const ranks = Math.floor(behind / width) + (behind % width >= rank ? 1 : 0);
  return Math.min(ranks, topRanks + statlineOf(unit).psychology.topRanks);
}

function unitStrength(unit: Unit): number {
  const { strength } = TROOP_TYPES[unit.troop];
  return modelsLeft(unit) * (strength === "wounds" ? unit.profile.W : strength);
}

/** The combat result and the Break test, with ranks and Unit Strength as they were before any blow. */
export class SimpleResult implements ResultStep {
  readonly id = 0;
  private readonly units: readonly Unit[];
  private readonly lines: Account["lines"];
  private readonly counts = new Distinct<ExplainedResult>();
  private readonly ends = new Distinct<RoundEnd>();

  /** `arcs` holds the arc in which each unit is met. */
  constructor(units: readonly Unit[], arcs: readonly Arc[]) {
    const line = (name: string, points: (unit: Unit, side: number) => number | boolean) => ({
      line: name,
      points: [Number(points(units[0], 0)), Number(points(units[1], 1))] as const,
    });
    this.units = units;
    this.lines = [
      line("Ranks", rankBonus),
      line("Standard", (unit) => unit.command.includes("standard")),
      line("Battle Standard", (unit) => unit.command.includes("battle-standard")),
      line("Flank and rear", (_, side) => FOR_ARC[arcs[1 - side]]),
    ];
  }

  at(wounds: Int32Array): ExplainedResult {
    const { lines } = this;
    // Only an Unstable unit's fate turns on how many Wounds it has left.
    const left = this.units.map((unit, side) =>
      statlineOf(unit).psychology.unstable ? wounds[side] : Math.sign(wounds[side]),
    );
    return this.counts.list(left, () => {
      const lead = sumOf(lines, ({ points }) => points[0] - points[1]);
      const table = new BreakTable((all) => this.outcomes(left, all));
      return { lead, table, account: (fromBlows) => ({ lines, margins: surely(fromBlows + lead) }) };
    });
  }

  private outcomes(left: readonly number[], lead: number): BreakOutcome[] {
    const wiped = [left[0] === 0, left[1] === 0] as const;
    const ending = (chance: number, outcome: RoundEnd, losses?: BreakOutcome["losses"]) =>
      new BreakOutcome(chance, losses, outcome);
    if (wiped[0] || wiped[1] || lead === 0) return [ending(1, this.end(wiped))];
    const winner = lead > 0 ? 0 : 1;
    const loser = this.units[1 - winner];
    const { stubborn, unbreakable, unstable, indomitable } = statlineOf(loser).psychology;
    const margin = Math.abs(lead);
    const crumbled = unstable ? clamp(margin - indomitable, 0, left[1 - winner]) : 0;
    const losses = crumbled === 0 ? undefined : (wounds: Int32Array) => void takeWounds(wounds, [1 - winner], crumbled);
    if (crumbled === left[1 - winner]) return [ending(1, this.end([winner === 1, winner === 0]), losses)];
    const odds = breakTest({
      leadership: Math.max(loser.profile.Ld, loser.general ?? 0),
      margin,
      reroll: loser.battleStandardNearby || loser.command.includes("battle-standard"),
      outnumbered: unitStrength(this.units[winner]) > 2 * unitStrength(loser),
      stubborn: stubborn && loser.useStubborn !== false,
      unbreakable,
    });
    return (Object.entries(odds) as [TestResult, number][])
      .filter(([, chance]) => chance > 0)
      .map(([result, chance]) => ending(chance, this.end(wiped, winner, result), losses));
  }

  private end(wiped: readonly [boolean, boolean], victor?: SideIndex, result?: TestResult): RoundEnd {
    return this.ends.list([Number(wiped[0]), Number(wiped[1]), victor, result], (_, id) => {
      const winner = wiped[0] === wiped[1] ? victor : wiped[0] ? 1 : 0;
      const reactions = wiped.map((_, side) => (result && side !== winner ? { result, stays: false } : undefined));
      const statuses = wiped.map(
        (gone, side): UnitStatus => ({
          ...BLANK_STATUS,
          fate: gone ? "destroyed" : reactions[side]?.result === "breaks" ? "fled" : undefined,
        }),
      );
      const over = statuses.some(({ fate }) => fate);
      const next = surely<FightState>({
        id: id + 1,
        statuses,
        winner: over ? (winner ?? "neither") : undefined,
        rolls: undefined,
      });
      return { id, winner, reactions, spent: () => [], wiped, next: () => next };
    });
  }
}
