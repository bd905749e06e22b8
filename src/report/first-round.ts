import { SIDES, type Side } from "../schema/fields.ts";
import type { Blow, Explanation } from "../schema/result.ts";
import { sumOf } from "../util/collections.ts";
import type { SideNames } from "./fight.ts";
import { decimal, roll, signed, trimmed } from "./format.ts";
import type { Column, Table } from "./table.ts";

export const RULES_APPLIED_TITLE = "Rules applied";

export const BLOWS_KEY = "“4 of 6” attacks are made, on average, after earlier casualties.";

/** A column for a save that few models have, if any of these rows has it. */
export const saveIfAny = <Row>(rows: readonly Row[], title: string, value: (row: Row) => number): Column<Row>[] =>
  rows.some((row) => value(row) < 7) ? [{ title, value, format: roll }] : [];

function attacksMade({ made, attacks }: Blow): string {
  return trimmed(made) === trimmed(attacks) ? trimmed(attacks) : `${trimmed(made)} of ${trimmed(attacks)}`;
}

/** The rolls that some blows need, and what comes of them. */
export const blowColumns = (blows: Blow[]): Column<Blow>[] => [
  { title: "Attacks", value: attacksMade },
  { title: "S", value: (blow) => blow.strength },
  { title: "AP", value: (blow) => -Math.abs(blow.armourPiercing), format: (ap) => (ap === 0 ? "–" : signed(ap, 0)) },
  { title: "Hit", value: (blow) => blow.toHit, format: roll },
  { title: "Wound", value: (blow) => blow.toWound, format: roll },
  { title: "Save", value: (blow) => blow.armour, format: roll },
  ...saveIfAny(blows, "Ward", (blow) => blow.ward),
  ...saveIfAny(blows, "Regen", (blow) => blow.regeneration),
  { title: "Unsaved", value: (blow) => blow.made * blow.fate.unsaved, format: decimal },
];

type Line = Explanation["combatResult"][number];

/** Each side's mean points by line. The last row is the total. */
export function combatResultTable({ combatResult }: Explanation, names: SideNames): Table<Line> {
  const [attacker, defender] = SIDES.map((side) => sumOf(combatResult, (line) => line[side]));
  const format = (points: number) => (Math.abs(points) < 0.005 ? "–" : decimal(points));
  return {
    rows: [...combatResult, { line: "Total", attacker, defender }],
    columns: [
      { title: "Mean combat result", value: ({ line }) => line },
      ...SIDES.map((side): Column<Line> => ({ title: names[side], value: (line) => line[side], format })),
    ],
  };
}

export const rulesApplied = ({ applied }: Explanation, side: Side): string =>
  applied[side].join(", ") || "no special rules";
