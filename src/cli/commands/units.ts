import type { Command } from "commander";
import { searchUnits, type UnitSummary } from "../../catalogue/index.ts";
import { loadCombat } from "../../odds/index.ts";
import { TROOP_TYPE } from "../../report/index.ts";
import { type CommonOptions, examples, withCommonOptions } from "../options.ts";
import { print } from "../output.ts";
import { type Column, showTable } from "../show/table.ts";
import { paragraph } from "../show/text.ts";

const COLUMNS: Column<UnitSummary>[] = [
  { key: "id", value: (unit) => unit.id },
  { key: "name", title: "Name", value: (unit) => unit.name },
  { key: "army", value: (unit) => unit.army },
  { key: "troop", value: (unit) => unit.troop },
  { title: TROOP_TYPE, value: (unit) => (unit.incomplete ? "(incomplete)" : unit.troop) },
  { key: "points", title: "Points", value: (unit) => unit.points },
  { key: "minimum", title: "Least", value: (unit) => unit.minimum },
  { key: "incomplete", value: (unit) => unit.incomplete ?? false },
  { title: "Id", value: (unit) => unit.id },
];

export default function units(command: Command): void {
  command
    .description("find units in the catalogue")
    .argument("[query...]", "words of a unit's name, army or troop type; without any, all units");
  withCommonOptions(command)
    .addHelpText("after", examples("units chaos knights", "units empire cavalry", "units skaven --csv"))
    .action(async (words: string[], options: CommonOptions) => {
      const query = words.join(" ");
      const rows = searchUnits((await loadCombat(options.ruleset)).catalogue, query);
      const table = { columns: COLUMNS, rows };
      const text = () => [rows.length > 0 ? showTable(table) : paragraph(`No unit matches "${query}".`)];
      await print(options, { json: rows, table, text });
    });
}
