import type { CommonOptions } from "./options.ts";
import { showTable, type Table } from "./show/table.ts";
import { harmless } from "./show/text.ts";

/** One answer in each form that can be asked for. */
export interface Answer<Row> {
  json: unknown;
  /** For `--csv`, and for a person when there is no `text`. */
  table: Table<Row>;
  /** Blocks to print with a blank line between them; empty ones are left out. */
  text?: () => (string | false | undefined)[];
}

export async function print<Row>(options: CommonOptions, { json, table, text }: Answer<Row>): Promise<void> {
  if (options.json) printJson(json);
  else if (options.csv) process.stdout.write((await import("./show/csv.ts")).csv(table));
  else printText(text ? text() : [showTable(table)]);
}

export function printJson(value: unknown): void {
  // JSON leaves some of a terminal's control characters as they are; escaped, they read back the same.
  const lines = JSON.stringify(value, null, 2).split("\n");
  process.stdout.write(`${lines.map(harmless).join("\n")}\n`);
}

export function printText(blocks: (string | false | undefined)[]): void {
  process.stdout.write(`${blocks.filter(Boolean).join("\n\n")}\n`);
}
