import { Polygon, Vector } from "@flatten-js/core";
import type { Spot } from "../schema/board.ts";

/** Inches under which two things touch. It keeps rounding from changing an answer when a board is turned. */
export const EPSILON = 1e-6;

/** A polygon or a line, with a circle around it that rules most tests out. */
export interface Shape {
  points: Vector[];
  centre: Vector;
  radius: number;
}

export type Span = [from: number, to: number];

export const vectorOf = ([x, y]: Spot) => new Vector(x, y);
export const rounded = (value: number) => Math.round(value * 1e6) / 1e6 + 0;
export const spotOf = ({ x, y }: Vector): Spot => [rounded(x), rounded(y)];
export const along = (from: Vector, way: Vector, far: number) => new Vector(from.x + way.x * far, from.y + way.y * far);
export const between = (a: Vector, b: Vector, share = 0.5) =>
  new Vector(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
export const apart = (a: Vector, b: Vector) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const polygonOf = (points: Vector[]) => new Polygon(points.map(({ x, y }): Spot => [x, y]));

/** Bearings are radians, clockwise from +y. */
export const heading = (bearing: number) => new Vector(Math.sin(bearing), Math.cos(bearing));
export const bearingOf = ({ x, y }: Vector) => Math.atan2(x, y);
/** The same angle, between a half turn left and a half turn right. */
export const shorterWay = (angle: number) => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
export const radians = (degrees: number) => (degrees * Math.PI) / 180;
export const degrees = (angle: number) => rounded((angle * 180) / Math.PI);

/** A facing as a board gives it: degrees from 0 up to 360. */
export const compass = (angle: number) => rounded(((degrees(angle) % 360) + 360) % 360);

export function shapeOf(points: Vector[]): Shape {
  const centre = new Vector(0, 0);
  for (const { x, y } of points) {
    centre.x += x / points.length;
    centre.y += y / points.length;
  }
  return { points, centre, radius: points.reduce((most, point) => Math.max(most, apart(point, centre)), 0) };
}

/** No more than the gap between two shapes. */
export const leastGap = (a: Shape, b: Shape) => apart(a.centre, b.centre) - a.radius - b.radius;

// The library's own polygon relations build an index for each call. What follows runs thousands of times in an update.

function shareNearest(point: Vector, a: Vector, b: Vector): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  return Math.min(1, Math.max(0, ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1)));
}

export function gapToLine(point: Vector, a: Vector, b: Vector): number {
  const share = shareNearest(point, a, b);
  return Math.sqrt((a.x + (b.x - a.x) * share - point.x) ** 2 + (a.y + (b.y - a.y) * share - point.y) ** 2);
}

/** The shortest shift that brings one outline to touch another. */
export function shortestShift(from: Vector[], to: Vector[]): Vector {
  let least = Infinity;
  let shift = new Vector(0, 0);
  const measure = (corners: Vector[], outline: Vector[], sign: number) => {
    for (let place = 0; place < outline.length; place++) {
      const a = outline[place];
      const b = outline[(place + 1) % outline.length];
      for (const corner of corners) {
        const gap = gapToLine(corner, a, b);
        if (gap >= least) continue;
        least = gap;
        shift = between(a, b, shareNearest(corner, a, b))
          .subtract(corner)
          .multiply(sign);
      }
    }
  };
  measure(from, to, 1);
  measure(to, from, -1);
  return shift;
}

export const gap = (convex: Shape, other: Shape) =>
  overlaps(convex, other) ? 0 : shortestShift(convex.points, other.points).length;

export const within = (convex: Shape, other: Shape, inches: number) =>
  leastGap(convex, other) <= inches + EPSILON && gap(convex, other) <= inches + EPSILON;

/** How far along a line, of unit direction, it meets an outline; in order, so that each pair lies inside. */
export function crossings(outline: Vector[], from: Vector, way: Vector): number[] {
  const found: number[] = [];
  let last = outline[outline.length - 1];
  let lastSide = (last.x - from.x) * way.y - (last.y - from.y) * way.x;
  for (const point of outline) {
    const side = (point.x - from.x) * way.y - (point.y - from.y) * way.x;
    if (side > 0 !== lastSide > 0) {
      const share = lastSide / (lastSide - side);
      const x = last.x + (point.x - last.x) * share - from.x;
      const y = last.y + (point.y - last.y) * share - from.y;
      const far = x * way.x + y * way.y;
      let place = found.length;
      for (; place > 0 && found[place - 1] > far; place--) found[place] = found[place - 1];
      found[place] = far;
    }
    last = point;
    lastSide = side;
  }
  return found;
}

/** The stretches of a line's first `length` inches that lie within an outline. */
export function spansIn(outline: Vector[], from: Vector, way: Vector, length: number): Span[] {
  const found = crossings(outline, from, way);
  const spans: Span[] = [];
  for (let place = 0; place < found.length; place += 2) {
    if (found[place] < length - EPSILON && found[place + 1] > EPSILON)
      spans.push([Math.max(0, found[place]), Math.min(length, found[place + 1])]);
  }
  return spans;
}

/** The length that some spans cover between them. */
export function covered(spans: Span[]): number {
  let [total, end] = [0, -Infinity];
  for (const [from, to] of spans.toSorted((a, b) => a[0] - b[0])) {
    total += Math.max(0, to - Math.max(from, end));
    end = Math.max(end, to);
  }
  return total;
}

/** The part of the line from `a` to `b`, in shares of it, that is well inside an anticlockwise convex outline. */
export function partInside(a: Vector, b: Vector, convex: Vector[]): Span | undefined {
  let from = 0;
  let to = 1;
  let last = convex[convex.length - 1];
  for (const point of convex) {
    const x = point.x - last.x;
    const y = point.y - last.y;
    const margin = 10 * EPSILON * (Math.abs(x) + Math.abs(y));
    const start = x * (a.y - last.y) - y * (a.x - last.x) - margin;
    const end = x * (b.y - last.y) - y * (b.x - last.x) - margin;
    if (margin < EPSILON * EPSILON) continue;
    if (start < 0 && end < 0) return undefined;
    if (start < 0) from = Math.max(from, start / (start - end));
    else if (end < 0) to = Math.min(to, start / (start - end));
    last = point;
  }
  return from < to ? [from, to] : undefined;
}

const EAST = new Vector(1, 0);

/** They share some ground; touching is not enough. */
export function overlaps(convex: Shape, other: Shape): boolean {
  if (leastGap(convex, other) >= 0) return false;
  const { points } = other;
  if (points.some((a, place) => partInside(a, points[(place + 1) % points.length], convex.points))) return true;
  const found = crossings(points, convex.centre, EAST);
  return found.filter((far) => far > EPSILON).length % 2 === 1 && found.every((far) => Math.abs(far) > EPSILON);
}

/** The ground that an anticlockwise convex outline, or a line, covers as it is shifted. */
export function swept(convex: Vector[], shift: Vector): Shape {
  const leads = convex.map((a, place) => convex[(place + 1) % convex.length].subtract(a).cross(shift) < 0);
  const points: Vector[] = [];
  convex.forEach((point, place) => {
    const [before, after] = [leads.at(place - 1), leads[place]];
    points.push(before ? point.add(shift) : point);
    if (before !== after) points.push(after ? point.add(shift) : point);
  });
  return shapeOf(points);
}

/** How far an anticlockwise convex outline's leading edge can go, up to `most`, before it runs into a shape. */
export function freeRun(convex: Vector[], way: Vector, most: number, { points }: Shape): number {
  if (most < 100 * EPSILON) return most;
  const lane = swept(convex, way.multiply(most)).points;
  let run = most;
  points.forEach((a, place) => {
    const b = points[(place + 1) % points.length];
    const part = partInside(a, b, lane);
    if (!part) return;
    const ends = part.map((share) => between(a, b, share));
    for (const end of ends) run = Math.min(run, ...crossings(convex, end, way.invert()).map(Math.abs));
    for (const corner of convex) run = Math.min(run, ...crossings(ends, corner, way).map(Math.abs));
  });
  return run;
}
