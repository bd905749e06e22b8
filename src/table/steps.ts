import type { Vector } from "@flatten-js/core";
import type { MeasuredMove, MoveMode, Pace } from "../games/common/board.ts";
import type { Manoeuvre, TerrainKind } from "../schema/board.ts";
import { type Battlefield, opensTo, type Piece, type TerrainFeature } from "./battlefield.ts";
import { about, type Block, centreOf, corners, edgesOf, FRONT, footprint, REAR, RIGHT_ANGLE } from "./block.ts";
import {
  along,
  between,
  covered,
  EPSILON,
  gap,
  heading,
  leastGap,
  overlaps,
  partInside,
  type Shape,
  type Span,
  shapeOf,
  spansIn,
  swept,
} from "./geometry.ts";
import { obstacleDefended } from "./ground.ts";

/** One part of a move. */
export interface Step {
  manoeuvre: Manoeuvre;
  length: number;
  /** Radians clockwise, for a wheel or a turn. */
  angle: number;
  to: Block;
  /** The ground that it passes over, in convex parts. */
  ground: Shape[];
  /** For a straight step: the line that is measured, the outline that leads, and whether all of that counts for terrain. */
  line?: { from: Vector; way: Vector; leading: Vector[]; broad: boolean };
}

/** A regiment goes straight, one of its sides leading. */
export function advance(from: Block, length: number, side = FRONT): Step {
  const way = heading(from.facing - side * RIGHT_ANGLE);
  // The rear ranks of a Lance need more room than its point.
  const leading = from.lance ? corners(from) : edgesOf(from, side)[0];
  return {
    manoeuvre: side === FRONT ? "forward" : side === REAR ? "backwards" : "sideways",
    length,
    angle: 0,
    to: { ...from, at: along(from.at, way, length) },
    ground: length > 100 * EPSILON ? [swept(leading, way.multiply(length))] : [],
    line: { from: between(leading[0], leading[1]), way, leading, broad: true },
  };
}

/** Radians of a wheel that are taken as straight. */
const CHORD = Math.PI / 24;

/** The front edge swings forward about one corner. The rear of the unit may swing over anything. */
export function wheel(from: Block, angle: number): Step {
  const hand = Math.sign(angle);
  const pivot = corners(from)[hand > 0 ? 0 : 1];
  const outwards = (turned: number) => heading(from.facing + turned - hand * RIGHT_ANGLE);
  const parts = Math.abs(angle) > 100 * EPSILON ? Math.ceil(Math.abs(angle) / RIGHT_ANGLE - EPSILON) : 0;
  const chords = Math.ceil(Math.abs(angle) / parts / CHORD - EPSILON);
  const ground = Array.from({ length: parts }, (_, part) => {
    const rim = Array.from({ length: chords + 1 }, (_, chord) =>
      along(pivot, outwards((angle * (part + chord / chords)) / parts), from.width),
    );
    return shapeOf([pivot, ...(hand > 0 ? rim.reverse() : rim)]);
  });
  const to = hand ? { ...from, at: along(pivot, outwards(angle), from.width / 2), facing: from.facing + angle } : from;
  // A Lance measures a wheel by its second rank, of two models.
  const radius = from.lance ? 2 * from.width : from.width;
  return { manoeuvre: "wheel", length: radius * Math.abs(angle), angle, to, ground };
}

/** Every model turns where it stands, by right angles, so that a file may become the front rank. */
export function turn(from: Block, angle: number): Step {
  const across = Math.round(angle / RIGHT_ANGLE) % 2 !== 0;
  const to = about(centreOf(from), from.facing + angle, across ? { width: from.depth, depth: from.width } : from);
  return { manoeuvre: "turn", length: 0, angle, to, ground: [] };
}

/** A model that turns freely is shifted as it stands. */
export function shift(from: Block, by: Vector): Step {
  const { length } = by;
  const leading = corners(from);
  const line = length > EPSILON ? { from: from.at, way: by.multiply(1 / length), leading, broad: false } : undefined;
  const ground = line ? [swept(leading, by)] : [];
  return { manoeuvre: "forward", length, angle: 0, to: { ...from, at: from.at.add(by) }, ground, line };
}

export type Obstruction = Pick<TerrainFeature, "name" | "shape">;

/** What one unit, in one mode, must reckon with. */
export interface Surroundings {
  mode: MoveMode;
  /** What it cannot pass through, and what it cannot stop on. */
  barriers: Obstruction[];
  occupied: Obstruction[];
  rough: TerrainFeature[];
  /** The gap to the unit that it charges. */
  gap?: number;
}

const ROUGH: TerrainKind[] = ["wood", "difficult", "very-difficult", "dangerous", "obstacle"];

export function surroundings(
  { pieces, features }: Battlefield,
  piece: Piece,
  mode: MoveMode,
  range: number,
): Surroundings {
  const isNear = ({ shape }: Obstruction) => leastGap(piece.shape, shape) <= range;
  // Skirmishers that it may pass through also make room for it to stop.
  const units = pieces.filter(
    (other) => other !== piece && isNear(other) && !(other.mover.free && opensTo(other, piece)),
  );
  const impassable = features.filter((feature) => feature.kind === "impassable" && isNear(feature));
  return {
    mode,
    barriers: mode.flies ? [] : mode.passesImpassable ? units : [...impassable, ...units],
    occupied: [...impassable, ...units],
    rough: features.filter((feature) => ROUGH.includes(feature.kind) && isNear(feature)),
  };
}

/** The same for a charge, which is measured to its target and stops at the obstacle that this defends. */
export function chargeSurroundings(
  battlefield: Battlefield,
  around: Surroundings,
  piece: Piece,
  target: Pick<Piece, "block" | "shape">,
): Surroundings {
  const defended = obstacleDefended(battlefield, target.block);
  return {
    ...around,
    gap: gap(piece.shape, target.shape),
    rough: around.rough.filter((feature) => feature !== defended),
  };
}

export function crosses({ ground }: Step, shape: Shape): boolean {
  for (const part of ground) if (overlaps(part, shape)) return true;
  return false;
}

export const inTheWay = (steps: Step[], { barriers }: Pick<Surroundings, "barriers">) =>
  barriers.find(({ shape }) => steps.some((step) => crosses(step, shape)));

export function underfoot(block: Block, { occupied }: Surroundings): Obstruction | undefined {
  const stood = footprint(block);
  return occupied.find(({ shape }) => overlaps(stood, shape));
}

/** The stretches of a step during which its leading edge is within an outline. A wheel counts whole. */
function spansOf(step: Step, { points }: Shape): Span[] {
  const { line, length, ground } = step;
  if (!line) return [[0, length]];
  const spans = spansIn(points, line.from, line.way, length);
  if (!line.broad) return spans;
  points.forEach((a, place) => {
    const b = points[(place + 1) % points.length];
    const ends = partInside(a, b, ground[0].points)?.map((share) =>
      between(a, b, share).subtract(line.from).dot(line.way),
    );
    if (ends) spans.push([Math.min(...ends), Math.max(...ends)]);
  });
  return spans;
}

/** To a thousandth of an inch, which hides the margin that tells touching from overlapping. */
const neat = (inches: number) => Math.round(inches * 1000) / 1000;

/** Measures a move for its game to price. */
export function measureMove(
  start: Block,
  steps: Step[],
  pace: Pace,
  { mode, rough, gap: range }: Surroundings,
): MeasuredMove {
  const made = steps.filter(({ manoeuvre, length }) => length > EPSILON || !["forward", "wheel"].includes(manoeuvre));
  const lengthOf = (some: Step[]) => some.reduce((sum, step) => sum + step.length, 0);
  const crossed = mode.flies ? [] : rough.filter(({ shape }) => steps.some((step) => crosses(step, shape)));
  const lengthIn = (counts: (kind: TerrainKind) => boolean) => {
    const areas = crossed.filter(({ kind }) => counts(kind));
    let length = 0;
    for (const step of areas.length > 0 ? made : []) {
      const spans: Span[] = [];
      for (const { shape } of areas) if (crosses(step, shape)) spans.push(...spansOf(step, shape));
      length += covered(spans);
    }
    return neat(length);
  };
  const isStoodIn = (block: Block) => {
    const stood = footprint(block);
    return rough.some(({ shape }) => overlaps(stood, shape));
  };
  return {
    pace,
    length: mode.wheelsFree && range !== undefined ? range : lengthOf(steps),
    shuffled: lengthOf(made.filter(({ manoeuvre }) => manoeuvre === "backwards" || manoeuvre === "sideways")),
    turns: made.flatMap(({ manoeuvre, angle }) =>
      manoeuvre === "turn" ? Math.round(Math.abs(angle) / RIGHT_ANGLE) : [],
    ),
    manoeuvres: new Set(made.map(({ manoeuvre }) => manoeuvre)),
    difficult: lengthIn((kind) => kind !== "obstacle"),
    veryDifficult: lengthIn((kind) => kind === "very-difficult"),
    obstacles: crossed.filter(({ kind }) => kind === "obstacle").length,
    rough: crossed.length > 0 || (rough.length > 0 && (isStoodIn(start) || isStoodIn(steps.at(-1)?.to ?? start))),
  };
}
