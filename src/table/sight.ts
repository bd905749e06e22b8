import type { Vector } from "@flatten-js/core";
import { type Battlefield, isLoose, opensTo, type Piece } from "./battlefield.ts";
import { arcCorners, centreOf, corners, FRONT, footprint, partInZone } from "./block.ts";
import { basesAt } from "./formation.ts";
import {
  apart,
  between,
  covered,
  crossings,
  EPSILON,
  gapToLine,
  heading,
  overlaps,
  type Shape,
  shapeOf,
  shorterWay,
  shortestShift,
  spansIn,
} from "./geometry.ts";

/** Radians. A gap narrower than this, as between two units that touch, is no gap. */
const SLIT = 1e-5;
/** A wider front is looked out from at this many places. */
const MOST_EYES = 11;

/** What may come between two units. */
interface SightBlockers {
  solid: Shape[];
  /** Woods that one of the two stands in, of which only so many inches can be seen through. */
  woods: Shape[];
  depth: number;
}

export type Target = Pick<Piece, "shape" | "block"> & Partial<Piece>;

/** Some model of one unit sees some part of another. */
export function sees(battlefield: Battlefield, looker: Piece, target: Target): boolean {
  const { block, mover } = looker;
  if (mover.arc === 90 && !isInArc(looker, target.shape)) return false;
  const blockers = blockersBetween(battlefield, looker, target);
  if (blockers.solid.length + blockers.woods.length === 0) return true;
  const eyes = mover.arc === 90 ? frontEyes(looker) : allRound(looker);
  return eyes.some((eye) => seesFrom(eye, mover.arc === 90 ? block.facing : undefined, target.shape, blockers));
}

/** Over half of a unit's models see another. They stand apart, so they do not hide it from each other. */
export function mostSee(battlefield: Battlefield, looker: Piece, target: Target): boolean {
  const blockers = blockersBetween(battlefield, looker, target);
  const facing = looker.mover.arc === 90 ? looker.block.facing : undefined;
  const bases = basesAt(looker.formation, looker.block);
  const seeing = bases.filter((base) =>
    [centreOf(base), ...corners(base)].some((eye) => seesFrom(eye, facing, target.shape, blockers)),
  );
  return seeing.length > bases.length / 2;
}

function isInArc({ block }: Piece, target: Shape): boolean {
  const [ahead, reach] = [heading(block.facing), target.centre.subtract(block.at)];
  const beyond = reach.dot(ahead) + block.width / 2 - Math.abs(reach.cross(ahead));
  if (!block.lance && Math.abs(beyond) > 1.5 * target.radius && Math.abs(reach.dot(ahead)) > target.radius)
    return beyond > 0 && reach.dot(ahead) > 0;
  const part = partInZone(target.points, block, FRONT);
  return part.length > 2 && shapeOf(part).radius > 100 * EPSILON;
}

function frontEyes({ block, shape, formation }: Piece): Vector[] {
  const points = arcCorners(block);
  if (block.lance) return [...points.slice(0, 2), ...shape.points.slice(0, 2)];
  const gaps = Math.min(Math.max(formation.files, 2), MOST_EYES - 1);
  return Array.from({ length: gaps + 1 }, (_, place) => between(points[0], points[1], place / gaps));
}

function allRound({ shape: { points, centre }, formation }: Piece): Vector[] {
  const middles = formation.places > 1 ? points.map((point, place) => between(point, points[(place + 1) % 4])) : [];
  return [centre, ...points, ...middles];
}

function blockersBetween(battlefield: Battlefield, looker: Piece, target: Target): SightBlockers {
  const [from, to] = [looker.shape, target.shape];
  const lane = Math.max(from.radius, to.radius);
  const isNear = ({ centre, radius }: Shape) => gapToLine(centre, from.centre, to.centre) < lane + radius;
  const blockers: SightBlockers = { solid: [], woods: [], depth: battlefield.rules.woodSight };
  const overHeads = looker.mover.large || target.mover?.large;
  const fromAbove = battlefield.vantage.has(looker) || battlefield.vantage.has(target);
  for (const piece of battlefield.pieces) {
    if (piece === looker || piece === target || !isNear(piece.shape) || opensTo(piece, looker)) continue;
    if (piece.mover.small || (overHeads && !piece.mover.large)) continue;
    if (fromAbove && !battlefield.vantage.has(piece)) continue;
    const hasGaps = isLoose(piece) && battlefield.rules.sightBetweenSkirmishers;
    blockers.solid.push(...(hasGaps ? basesAt(piece.formation, piece.block).map(footprint) : [piece.shape]));
  }
  for (const { kind, shape, blocksSight } of battlefield.features) {
    if (!blocksSight || !isNear(shape)) continue;
    const isEntered = kind !== "impassable" && kind !== "obstacle" && (overlaps(from, shape) || overlaps(to, shape));
    if (!isEntered) blockers.solid.push(shape);
    else if (kind === "wood" && blockers.depth < Infinity) blockers.woods.push(shape);
  }
  return blockers;
}

/** What is in the way can change only where a line brushes a corner, so one line between each two of those decides. */
function seesFrom(eye: Vector, facing: number | undefined, target: Shape, blockers: SightBlockers): boolean {
  const middle = Math.atan2(target.centre.x - eye.x, target.centre.y - eye.y);
  const offset = (point: Vector) => shorterWay(Math.atan2(point.x - eye.x, point.y - eye.y) - middle);
  const ahead = shorterWay((facing ?? middle) - middle);
  const half = facing === undefined ? Math.PI : Math.PI / 4;
  let [least, most] = [Infinity, -Infinity];
  for (const point of target.points) {
    if (apart(point, eye) <= EPSILON) continue;
    const angle = offset(point);
    least = Math.min(least, angle);
    most = Math.max(most, angle);
  }
  const left = Math.max(least, ahead - half);
  const right = Math.min(most, ahead + half);
  if (right - left < SLIT) return false;
  const { woods, depth } = blockers;
  const solid = blockers.solid.filter(
    ({ centre, radius }) => gapToLine(centre, eye, target.centre) < target.radius + radius,
  );
  const bearings = [left, right];
  const addBearing = (angle: number) => angle > left && angle < right && bearings.push(angle);
  for (const { points } of solid)
    for (let place = 0; place < points.length; place++)
      if (isBrushed(points, place, eye)) addBearing(offset(points[place]));
  // Gloom deepens little by little, so the likeliest lines are tried too: to the nearest point, and by each corner.
  if (woods.length > 0) {
    const nearest = eye.add(shortestShift([eye], target.points));
    for (const point of [nearest, ...target.points, ...woods.flatMap(({ points }) => points)])
      addBearing(offset(point));
  }
  const isClear = (angle: number) => {
    const way = heading(middle + angle);
    const length = crossings(target.points, eye, way)[0];
    if (length === undefined || solid.some((shape) => isAcross(shape, eye, way, length))) return false;
    return (
      woods.length === 0 || covered(woods.flatMap(({ points }) => spansIn(points, eye, way, length))) <= depth + EPSILON
    );
  };
  bearings.sort((a, b) => a - b);
  return bearings.some((to, place) => {
    const from = bearings[Math.max(0, place - 1)];
    if (to - from < SLIT) return false;
    return isClear((from + to) / 2) || (woods.length > 0 && (isClear(from + SLIT / 2) || isClear(to - SLIT / 2)));
  });
}

/** Whether a shape lies across a line's first `length` inches. Most lines miss even the circle around it. */
function isAcross({ points, centre, radius }: Shape, eye: Vector, way: Vector, length: number): boolean {
  const aside = (centre.x - eye.x) * way.y - (centre.y - eye.y) * way.x;
  return Math.abs(aside) <= radius && spansIn(points, eye, way, length).length > 0;
}

const sweep = (a: Vector, b: Vector, { x, y }: Vector) => (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);

/** Whether an outline turns back at one of its corners, as seen from a point. */
function isBrushed(points: Vector[], place: number, eye: Vector): boolean {
  const before = points[(place + points.length - 1) % points.length];
  const after = points[(place + 1) % points.length];
  return sweep(before, points[place], eye) * sweep(points[place], after, eye) < EPSILON;
}
