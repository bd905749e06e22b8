import { Scroller } from "./data-table.tsx";
import { numbered } from "./layout.tsx";

export interface HeatCell {
  /** From -1, all the column's way (orange), to 1, all the row's way (blue). */
  lean: number;
  text: string;
}

interface HeatMapProps {
  label: string;
  rows: readonly string[];
  columns: readonly string[];
  /** Undefined while the cell is not worked out. */
  cell(row: number, column: number): HeatCell | undefined;
  onOpen?(row: number, column: number): void;
}

function shade(lean: number): string {
  const strength = Math.round(Math.min(Math.abs(lean), 1) * 100);
  return `color-mix(in oklab, var(--${lean > 0 ? "attacker" : "defender"}-heat) ${strength}%, var(--surface))`;
}

export function HeatMap({ label, rows, columns, cell, onOpen }: HeatMapProps) {
  function draw(row: number, column: number) {
    const { lean, text } = cell(row, column) ?? {};
    if (lean === undefined) return <td key={column}>…</td>;
    const name = `${rows[row]} against ${columns[column]}: ${text}`;
    return (
      <td key={column} style={{ background: shade(lean) }} title={name}>
        {onOpen ? (
          <button type="button" aria-label={name} onClick={() => onOpen(row, column)}>
            {text}
          </button>
        ) : (
          text
        )}
      </td>
    );
  }

  return (
    <Scroller label={label}>
      <table className="heat">
        <thead>
          <tr>
            <td />
            {numbered(columns).map(([column, name]) => (
              <th key={column} scope="col">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbered(rows).map(([row, name]) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {columns.map((_, column) => draw(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
