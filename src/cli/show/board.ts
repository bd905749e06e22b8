import {
  finePercent,
  NO_CHARGES,
  plannedCharge,
  plannedOutcome,
  planTitle,
  roughCharges,
  threatInWords,
} from "../../report/index.ts";
import type {
  BestCharges,
  Board,
  BoardResult,
  ChargeAnswer,
  MoveAnswer,
  PlannedCharge,
  UnitAnswer,
} from "../../schema/index.ts";
import { showTable, type Table } from "./table.ts";
import { caveats, colours, harmless, heading } from "./text.ts";

const inches = (length: number) => `${Number(length.toFixed(2))}"`;

export function chargeTable({ units }: BoardResult): Table<ChargeAnswer & { charger: string }> {
  return {
    rows: units.flatMap(({ name, charges }) => charges.map((charge) => ({ ...charge, charger: name }))),
    columns: [
      { key: "charger", title: "Charger", value: ({ charger }) => charger },
      { key: "target", title: "Target", value: ({ target }) => target },
      { key: "arc", title: "Hits", value: ({ arc, orArc }) => (orArc ? `${arc} or ${orArc}` : arc) },
      { key: "distance", title: "Distance", value: ({ distance }) => distance, format: inches },
      { key: "chance", title: "Arrives", value: ({ chance }) => chance, format: finePercent },
      ...(units.some(({ charges }) => charges.some(({ catches }) => catches !== undefined))
        ? [
            {
              key: "catches",
              title: "Catches it fleeing",
              value: ({ catches }: ChargeAnswer) => catches,
              format: finePercent,
            },
          ]
        : []),
    ],
  };
}

function marches({ canMarch, marchNote, marchChance }: UnitAnswer): string {
  if (!canMarch || !marchNote) return canMarch ? "yes" : "no";
  return marchChance === undefined ? "on a test" : `on a test, ${finePercent(marchChance)}`;
}

function unitTable({ units }: BoardResult): Table<UnitAnswer> {
  return {
    rows: units,
    columns: [
      { title: "Unit", value: ({ name }) => name },
      { title: "Arc", value: ({ arc }) => arc, format: (arc) => `${arc}°` },
      { title: "Marches", value: marches },
      { title: "Sees", value: ({ sees }) => sees.join(", ") || "nobody" },
    ],
  };
}

function moveTable({ moves = [] }: Board, result: BoardResult): Table<MoveAnswer & { unit: string; kind: string }> {
  const rows = (result.moves ?? []).map((answer, place) => {
    const { unit, kind = "move" } = moves[place];
    return { ...answer, kind, unit: typeof unit === "number" ? result.units[unit].name : unit };
  });
  return {
    rows,
    columns: [
      { title: "Unit", value: ({ unit }) => unit },
      { title: "Kind", value: ({ kind }) => kind },
      { title: "Cost", value: ({ cost }) => cost, format: inches },
      { title: "Of", value: ({ allowance }) => allowance, format: inches },
      { title: "Faces", value: ({ facing }) => facing, format: (facing) => `${Math.round(facing)}°` },
      {
        title: "Legal",
        value: ({ legal, reason, chance = 1 }) =>
          !legal ? `no. ${reason}` : chance < 1 ? `yes, ${finePercent(chance)}` : "yes",
        style: ({ legal }) => (legal ? undefined : colours.yellow),
      },
    ],
  };
}

export function showBoard(board: Board, result: BoardResult): (string | false)[] {
  const charges = chargeTable(result);
  return [
    result.units.length > 0 && showTable(unitTable(result)),
    charges.rows.length > 0 ? `${heading("Charges")}\n${showTable(charges)}` : NO_CHARGES,
    !!board.moves?.length && `${heading("Moves")}\n${showTable(moveTable(board, result))}`,
    ...caveats(result),
  ];
}

export function plannedTable({ plans }: BestCharges): Table<PlannedCharge & { plan: number }> {
  return {
    rows: plans.flatMap(({ charges }, place) => charges.map((charge) => ({ ...charge, plan: place + 1 }))),
    columns: [
      { key: "plan", value: ({ plan }) => plan },
      { key: "chargers", value: ({ chargers }) => chargers.map(({ name }) => name).join(" + ") },
      ...(["target", "reaction", "contact", "wins", "caught", "gain"] as const).map((key) => ({
        key,
        value: (row: PlannedCharge) => row[key],
      })),
    ],
  };
}

export function showBestCharges(best: BestCharges): (string | false | undefined)[] {
  const plans = best.plans.map((plan, place) => {
    const charges = plan.charges.flatMap((charge) => [plannedCharge(charge), `  ${plannedOutcome(charge)}`]);
    const threats = plan.threats.map((threat) => `In the next turn, ${threatInWords(threat)}`);
    return [heading(`${place + 1}. ${planTitle(plan)}`), ...[...charges, ...threats].map(harmless)].join("\n");
  });
  return [...plans, roughCharges(best), ...caveats({ unmodelled: best.unmodelled, assumptions: [] })];
}
