import Papa from "papaparse";
import type { Table } from "./table.ts";
import { harmless } from "./text.ts";

/**
 * A table as CSV, each line ended. Text that a spreadsheet would run as a formula gets a leading `'`; a lone dash is none.
 * Leave out the `header` to add rows to a file.
 */
export function csv<Row>({ columns, rows }: Table<Row>, { header = true } = {}): string {
  const kept = columns.filter(({ key }) => key !== undefined);
  const lines = rows.map((row) => kept.map(({ value }) => value(row)));
  if (header) lines.unshift(kept.map(({ key }) => key));
  const cells = lines.map((line) => line.map((cell) => (typeof cell === "string" ? harmless(cell) : cell)));
  if (cells.length === 0) return "";
  // Joining makes one flat string. Added together, a line that is kept would hold ten times its size in pieces.
  return [Papa.unparse(cells, { escapeFormulae: /^(?!-$)\s*[=+\-@]/, newline: "\n" }), ""].join("\n");
}
