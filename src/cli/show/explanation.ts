import {
  BLOWS_KEY,
  blowColumns,
  combatResultTable,
  RULES_APPLIED_TITLE,
  rulesApplied,
  sideNames,
} from "../../report/index.ts";
import { type Blow, type Result, SIDES } from "../../schema/index.ts";
import { type Column, showTable } from "./table.ts";
import { bullets, heading, paragraph } from "./text.ts";

/** Why the odds are what they are: the first round's blows and combat result, and the rules behind them. */
export function showExplanation(result: Result): string[] {
  const { explanation } = result;
  if (!explanation) return [];
  const { blows, rulings, errata } = explanation;
  const names = sideNames(result);
  return [
    `${heading("Order of blows in the first round")}\n${showBlows(blows)}\n${paragraph(BLOWS_KEY)}`,
    `${heading("Combat result in the first round")}\n${showTable(combatResultTable(explanation, names))}`,
    bullets(
      RULES_APPLIED_TITLE,
      SIDES.map((side) => `${names[side]}: ${rulesApplied(explanation, side)}`),
    ),
    bullets(
      "Rulings",
      rulings.map(({ text }) => text),
    ),
    paragraph(`Rules as of: ${errata}`),
  ];
}

function showBlows(blows: Blow[]): string {
  const targets = SIDES.map((side) => new Set(blows.flatMap((blow) => (blow.side === side ? [blow.at] : []))));
  const columns: Column<Blow>[] = [
    { title: "When", value: (blow) => blow.when },
    { title: "Who", value: (blow) => blow.by },
    ...(targets.some(({ size }) => size > 1) ? [{ title: "At", value: (blow: Blow) => blow.at }] : []),
    { title: "Weapon", value: (blow) => blow.weapon },
    ...blowColumns(blows),
  ];
  return showTable({ columns, rows: blows });
}
