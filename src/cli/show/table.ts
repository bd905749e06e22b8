import stringWidth from "string-width";
import { colours, harmless, type Style } from "./text.ts";

type Cell = string | number | boolean | undefined;

export interface Column<Row> {
  /** Its heading in CSV. A column without one is for a person only. */
  key?: string;
  /** Its heading for a person. A column without one is for CSV only. */
  title?: string;
  value: (row: Row) => Cell;
  /** How a person sees its numbers, such as `percent`; CSV keeps them in full. */
  format?: (value: number) => string;
  style?: (row: Row) => Style | undefined;
}

export interface Table<Row> {
  columns: Column<Row>[];
  rows: readonly Row[];
}

/** Aligned columns of harmless text, with numbers to the right. Empty titles leave out the line of headings. */
export function showTable<Row>({ columns, rows }: Table<Row>): string {
  const shown = columns.filter(({ title }) => title !== undefined).map((column) => showColumn(column, rows));
  const lines = shown[0].map((_, line) => shown.map((cells) => cells[line]).join("  "));
  return lines
    .slice(columns.some(({ title }) => title) ? 0 : 1)
    .map((line) => line.trimEnd())
    .join("\n");
}

function showColumn<Row>({ title = "", value, format = String, style }: Column<Row>, rows: readonly Row[]): string[] {
  const values = rows.map(value);
  const texts = [title, ...values].map((cell) =>
    harmless(typeof cell === "number" ? format(cell) : String(cell ?? "")),
  );
  const widths = texts.map((text) => stringWidth(text));
  const widest = widths.reduce((most, width) => Math.max(most, width));
  const toTheRight = values.some((cell) => typeof cell === "number");
  return texts.map((text, line) => {
    const paint = line === 0 ? colours.dim : style?.(rows[line - 1]);
    const painted = paint && text ? paint(text) : text;
    const gap = " ".repeat(widest - widths[line]);
    return toTheRight ? gap + painted : painted + gap;
  });
}
