import { Vector } from "@flatten-js/core";
import { along, between, EPSILON, heading, type Shape, shapeOf } from "./geometry.ts";

export const RIGHT_ANGLE = Math.PI / 2;

export interface BlockSize {
  /** Of the front edge. */
  width: number;
  depth: number;
  /** A Lance widens from a front of one model to this width, which it reaches so far back. */
  lance?: { width: number; back: number; rankDepth: number };
}

/** The ground that a unit stands on. */
export interface Block extends BlockSize {
  /** The middle of the front edge. */
  at: Vector;
  facing: number;
}

/** A block's sides, anticlockwise from the front.  */
export const [FRONT, LEFT, REAR, RIGHT] = [0, 1, 2, 3];
export const SIDES = [FRONT, LEFT, REAR, RIGHT];

/** The right and left ends of a line of some width across a block, so far behind its front. */
function across({ at }: Block, ahead: Vector, width: number, back: number): [right: Vector, left: Vector] {
  const x = at.x - ahead.x * back;
  const y = at.y - ahead.y * back;
  const east = (ahead.y * width) / 2;
  const north = (-ahead.x * width) / 2;
  return [new Vector(x + east, y + north), new Vector(x - east, y - north)];
}

/** Its corners, anticlockwise from the front right: four, or six for a Lance. */
export function corners(block: Block): Vector[] {
  const { width, depth, lance } = block;
  const ahead = heading(block.facing);
  const front = across(block, ahead, width, 0);
  const rear = across(block, ahead, lance?.width ?? width, depth);
  if (!lance) return [front[0], front[1], rear[1], rear[0]];
  const [right, left] = across(block, ahead, lance.width, lance.back);
  return [...front, left, rear[1], rear[0], right];
}

/** The four corners from which its arcs spread. A Lance's are those of its second rank and its last. */
export function arcCorners(block: Block): Vector[] {
  const { width, depth, lance } = block;
  if (!lance) return corners(block);
  const ahead = heading(block.facing);
  return [...across(block, ahead, 2 * width, lance.rankDepth), ...across(block, ahead, lance.width, depth).reverse()];
}

const LANCE_SIDES = [FRONT, LEFT, LEFT, REAR, RIGHT, RIGHT];

/** The edges that make up one side: one, or two for the flank of a Lance. */
export function edgesOf(block: Block, side: number): Vector[][] {
  const points = corners(block);
  const sides = block.lance ? LANCE_SIDES : SIDES;
  const edges: Vector[][] = [];
  for (let place = 0; place < sides.length; place++)
    if (sides[place] === side) edges.push([points[place], points[(place + 1) % points.length]]);
  return edges;
}

export const footprint = (block: Block): Shape => shapeOf(corners(block));
export const centreOf = ({ at, facing, depth }: Block) => along(at, heading(facing), -depth / 2);

/** A block with this centre. */
export function about(centre: Vector, facing: number, { width, depth, lance }: BlockSize): Block {
  return { at: along(centre, heading(facing), depth / 2), facing, width, depth, lance };
}

/** What is left of a convex outline on the side of a line that `normal` points to. */
function cut(points: Vector[], through: Vector, normal: Vector): Vector[] {
  const height = ({ x, y }: Vector) => (x - through.x) * normal.x + (y - through.y) * normal.y;
  const kept: Vector[] = [];
  points.forEach((point, place) => {
    const next = points[(place + 1) % points.length];
    const here = height(point);
    const there = height(next);
    if (here >= 0) kept.push(point);
    if (here * there < 0) kept.push(between(point, next, here / (here - there)));
  });
  return kept;
}

/** The part of a convex outline in the 90° zone that spreads from the corners of one side of a block. */
export function partInZone(points: Vector[], block: Block, side: number): Vector[] {
  const outwards = block.facing - side * RIGHT_ANGLE;
  const outline = arcCorners(block);
  const [right, left] = [outline[side], outline[(side + 1) % 4]];
  const beyond = cut(points, right, left.subtract(right).rotate90CW());
  return cut(cut(beyond, right, heading(outwards - Math.PI / 4)), left, heading(outwards + Math.PI / 4));
}

/** The sides of a block whose zones hold the most of an outline: one, or two if they hold it evenly. */
export function zonesHolding(points: Vector[], block: Block): number[] {
  const parts = SIDES.map((side) => partInZone(points, block, side));
  const held = SIDES.filter((side) => parts[side].length > 2);
  if (held.length === 1) return held;
  const areas = parts.map((part) =>
    part.reduce(
      (sum, a, place) => sum + a.subtract(block.at).cross(part[(place + 1) % part.length].subtract(block.at)) / 2,
      0,
    ),
  );
  return SIDES.filter((side) => areas[side] >= Math.max(...areas) - EPSILON);
}
