import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Board, BoardUnit, Spot, Terrain } from "../../src/schema/board.ts";
import type { RulesetId } from "../../src/schema/fields.ts";
import { library, type Row, time } from "../measure.ts";

const TROOPS: Omit<BoardUnit, "side" | "at">[] = [
  { troop: "regular-infantry", models: 20, width: 5, base: [25, 25], profile: { M: 4, Ld: 7 } },
  { troop: "heavy-cavalry", models: 5, width: 5, base: [30, 60], profile: { M: 7, Ld: 8 } },
  { troop: "regular-infantry", character: true, base: [25, 25], profile: { M: 4, W: 2, Ld: 8 } },
  { troop: "monstrous-infantry", models: 6, width: 3, base: [40, 40], profile: { M: 6, Ld: 7 } },
  { troop: "heavy-cavalry", character: true, base: [30, 60], profile: { M: 8, W: 3, Ld: 9 } },
];
const KINDS: Terrain["kind"][] = ["wood", "hill", "impassable", "obstacle", "difficult"];

/** Two armies of 15 in two lines each, a charge apart, with 10 pieces of terrain between and behind them. */
function battle(ruleset: RulesetId): Board {
  const generator = xoroshiro128plus(8);
  const jitter = (most: number) => uniformInt(generator, -10 * most, 10 * most) / 10;
  const units = Array.from({ length: 30 }, (_, place): BoardUnit => {
    const [side, number] = [place % 2, Math.floor(place / 2)];
    const y = (number < 9 ? 5 : 13) + jitter(1);
    const at: Spot = [4 + (number % 9) * 8 + jitter(0.5), side ? y : -y];
    return { ...TROOPS[(number + 2 * side) % TROOPS.length], side: side + 1, at, facing: side * 180 + jitter(15) };
  });
  const terrain = Array.from({ length: 10 }, (_, place): Terrain => {
    const [x, y] = place < 6 ? [6 + place * 12, jitter(1)] : [place < 8 ? 56 : 66, place % 2 ? 14 : -14];
    const corner = (_: unknown, step: number): Spot => [
      x + 3 * Math.cos((step * Math.PI) / 4),
      y + 1.5 * Math.sin((step * Math.PI) / 4),
    ];
    return { kind: KINDS[place % KINDS.length], outline: Array.from({ length: 8 }, corner) };
  });
  return { ruleset, units, terrain };
}

/** One step of a drag: every answer on the board, and the dragged unit's reach. */
function dragging(ruleset: RulesetId) {
  const board = battle(ruleset);
  let step = 0;
  return time(() => {
    const [first, ...rest] = board.units;
    const moved = { ...board, units: [{ ...first, facing: step++ % 40 }, ...rest] };
    library.table(moved, { reach: 0 });
  });
}

export default (["old-world", "sixth-edition", "battleaxe"] as const).map((ruleset) => ({
  name: `Table, 30 units and 10 terrain pieces, ${ruleset}`,
  yardsticks: 0.2,
  measure: () => ({ ms: dragging(ruleset) }),
})) satisfies Row[];
