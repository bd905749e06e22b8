import type { Spot } from "../../../schema/board.ts";
import type { ThreatCell } from "../../../table/threat.ts";
import { numbered } from "../../ui/layout.tsx";
import { grab, selectionAt } from "./actions.ts";
import type { Camera } from "./camera.ts";
import { minus } from "./edits.ts";
import { type Keys, onKey, usePointers } from "./gestures.ts";
import {
  Arcs,
  type Arrow,
  ChargeLabel,
  ChargeLine,
  Feature,
  FOCUSABLE,
  Ghost,
  Grid,
  Piece,
  Reach,
  Threat,
  toneOf,
} from "./layers.tsx";
import type { Table } from "./use-table.ts";
import "./board.css";

interface BoardProps {
  table: Table;
  camera: Camera;
  keys: Keys;
  arrows: Arrow[];
  threat: ThreatCell[] | undefined;
}

/** Pixels that a charge's label takes. */
const LABEL: Spot = [82, 36];

/** A place along each arrow where its label covers no other; an arrow with none keeps its figures in the list. */
function labelled(arrows: Arrow[], scale: number): { arrow: Arrow; at: Spot; place: number }[] {
  const taken: Spot[] = [];
  const isFree = (at: Spot) =>
    taken.every((other) => minus(at, other).some((gap, axis) => Math.abs(gap) * scale > LABEL[axis]));
  return arrows.flatMap((arrow, place) => {
    const [to, from = to] = arrow.charge.path.toReversed();
    const along = (share: number): Spot => [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    const at = arrow.faint ? undefined : [0.55, 0.3, 0.75, 0.1, 0.9].map(along).find(isFree);
    if (at) taken.push(at);
    return at ? [{ arrow, at, place }] : [];
  });
}

export function BoardView({ table, camera, keys, arrows, threat }: BoardProps) {
  const { board, answers, selection, unit, tool } = table;
  const trial = tool === "move" ? table.trial : undefined;
  const { centre, scale, size } = camera;
  const [width, height] = size.map((pixels) => pixels / scale);
  const box = [centre[0] - width / 2, -centre[1] - height / 2, width, height];
  const chosen = unit === undefined ? undefined : answers?.units[unit];
  const pointers = usePointers(
    camera,
    (element) => grab(table, element),
    (element) => {
      const arrow = arrows[Number(element.closest<SVGElement>("[data-arrow]")?.dataset.arrow)];
      if (arrow) table.openFight(arrow.unit, arrow.charge);
      else table.select(selectionAt(element));
    },
  );
  const stateOf = (place: number) => {
    if (place === unit) return "selected";
    return chosen && !chosen.sees.includes(answers?.units[place].name ?? "") ? "hidden" : "plain";
  };
  return (
    <svg
      viewBox={box.join(" ")}
      className={tool === "arrange" || tool === "move" ? "" : "drawing"}
      role="application"
      aria-label="Board"
      aria-describedby="table-keys"
      {...FOCUSABLE}
      data-gesture
      {...pointers}
      onKeyDown={(event) => {
        // The focus must not go with a unit that is removed.
        if (event.key === "Delete" || event.key === "Backspace") event.currentTarget.focus();
        onKey(event, keys);
      }}
      onKeyUp={({ key, target }) => key === "Tab" && table.select(selectionAt(target as Element))}
    >
      <Grid box={box} />
      {numbered(board.terrain ?? []).map(([place, terrain]) => (
        <Feature
          key={place}
          {...{ terrain, place, scale }}
          selected={selection?.kind === "terrain" && selection.place === place}
        />
      ))}
      {threat && <Threat cells={threat} />}
      {unit !== undefined && chosen && (
        <g className={`overlay ${toneOf(board.units[unit].side)}`}>
          <Arcs unit={board.units[unit]} answer={chosen} far={4 * (width + height)} />
          {answers?.reach && <Reach {...answers.reach} />}
        </g>
      )}
      {numbered(board.units).map(([place, each]) => (
        <Piece
          key={place}
          unit={each}
          answer={answers?.units[place]}
          place={place}
          scale={scale}
          state={stateOf(place)}
        />
      ))}
      {numbered(arrows).map(([place, arrow]) => (
        <ChargeLine key={place} {...{ arrow, place, scale }} />
      ))}
      {!trial && labelled(arrows, scale).map((label) => <ChargeLabel key={label.place} {...label} scale={scale} />)}
      {unit !== undefined && trial && <Ghost from={board.units[unit].at} trial={trial} />}
    </svg>
  );
}
