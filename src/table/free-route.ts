import { Vector } from "@flatten-js/core";
import { type Block, corners, footprint } from "./block.ts";
import { along, apart, HAIR, heading, type Shape, shapeOf, shortestShift } from "./plane.ts";
import { detours, farthest, type Quest, type Route, tryRoute } from "./route.ts";
import { shift } from "./steps.ts";

/** For a model that may change direction only once: whether it must set off the way it faces. */
export interface OneBend {
  setsOffAhead: boolean;
}

/** A place that the model may pass, as a shift from where it starts. */
interface Stop {
  at: Vector;
  /** No more than the way left. */
  left: number;
}

interface Lead {
  before: Route | undefined;
  from: Vector;
  to: Vector;
  stop: Stop | undefined;
  /** No more than the cost of any route that goes this way. */
  least: number;
  /** Set once the last leg has been tried. */
  route?: Route;
}

const HERE = new Vector(0, 0);
/** Inches between the places at which a single bend is tried. */
const BEND_EVERY = 0.5;

/** The cheapest way into contact for a model that turns freely. */
export function freeRoute(quest: Quest, oneBend?: OneBend): Route | undefined {
  const [nearest] = lastLegs(quest, HERE);
  if (nearest.length > farthest(quest)) return undefined;
  const direct = tryRoute(quest, [shift(quest.start, nearest)]);
  if (direct && direct.cost <= nearest.length + HAIR) return direct;
  const stops = stopsFor(quest);
  return search(quest, oneBend ? bendsFor(quest, stops, oneBend) : stops, !oneBend);
}

/** The shifts that would bring it into contact from a place, shortest first. */
function lastLegs({ start, goals, arrival }: Quest, from: Vector): Vector[] {
  if (arrival) return [arrival.subtract(from)];
  const base = corners(start).map((corner) => corner.add(from));
  const legs = goals.flatMap((goal) => [
    shortestShift(base, goal),
    ...goal.flatMap((end) => base.map((corner) => end.subtract(corner))),
  ]);
  return legs.sort((a, b) => a.length - b.length);
}

function stopsAt(quest: Quest, places: Vector[]): Stop[] {
  const base = corners(quest.start);
  const stopAt = (at: Vector) => {
    if (quest.arrival) return { at, left: apart(at, quest.arrival) };
    const moved = base.map((corner) => corner.add(at));
    return { at, left: Math.min(...quest.goals.map((goal) => shortestShift(moved, goal).length)) };
  };
  const most = farthest(quest);
  return places
    .filter((at) => at.length <= most)
    .map(stopAt)
    .filter(({ at, left }) => at.length + left <= most);
}

function stopsFor(quest: Quest): Stop[] {
  const { centre, radius } = footprint(quest.start);
  const goal = shapeOf(quest.goals.flat());
  const isInReach = (point: Vector) =>
    apart(centre, point) + apart(point, goal.centre) <= farthest(quest) + 3 * radius + goal.radius;
  return stopsAt(quest, brushings(quest.start, detours(quest), isInReach));
}

/** The shifts at which a corner of a base brushes a corner of something else, where alone a shortest way bends. */
export function brushings(start: Block, shapes: Shape[], isInReach: (corner: Vector) => boolean): Vector[] {
  const base = corners(start);
  const sides = base.map((corner, place) => [1, 3].map((next) => corner.subtract(base[(place + next) % 4])));
  return shapes.flatMap(({ points }) =>
    points.flatMap((point, place) => {
      if (!isInReach(point)) return [];
      const edges = [1, points.length - 1].map((next) => points[(place + next) % points.length].subtract(point));
      return base
        .filter((_, corner) => areParted([...edges, ...sides[corner]]))
        .map((corner) => point.subtract(corner));
    }),
  );
}

/** All of these directions lie to one side of some line. */
const areParted = (rays: Vector[]) => rays.some((line) => rays.every((ray) => line.cross(ray) > -HAIR));

function bendsFor(quest: Quest, stops: Stop[], { setsOffAhead }: OneBend): Stop[] {
  const passing = setsOffAhead ? [] : stops.filter(({ at }) => at.length > HAIR);
  const lines = passing.map(({ at }) => [at, at.normalize()]);
  const count = Math.ceil(farthest(quest) / BEND_EVERY);
  const places = [[HERE, heading(quest.start.facing)], ...lines].flatMap(([from, way]) =>
    Array.from({ length: count }, (_, step) => along(from, way, (step + 1) * BEND_EVERY)),
  );
  return [...passing, ...stopsAt(quest, places)];
}

/** A*, which tries a leg only when no other way could be cheaper. */
function search(quest: Quest, stops: Stop[], bendsAgain: boolean): Route | undefined {
  const open: Lead[] = [];
  const reached = new Set<Stop>();
  const add = (lead: Lead) => lead.least <= farthest(quest) && open.push(lead);
  const goOn = (before: Route | undefined, from: Vector) => {
    const spent = before?.cost ?? 0;
    for (const leg of lastLegs(quest, from))
      add({ before, from, to: from.add(leg), stop: undefined, least: spent + leg.length });
    for (const stop of before && !bendsAgain ? [] : stops)
      if (!reached.has(stop)) add({ before, from, to: stop.at, stop, least: spent + apart(from, stop.at) + stop.left });
    open.sort((a, b) => b.least - a.least);
  };
  goOn(undefined, HERE);
  for (let lead = open.pop(); lead; lead = open.pop()) {
    const { before, from, to, stop } = lead;
    if (stop && reached.has(stop)) continue;
    const earlier = before?.steps ?? [];
    const leg = () => shift(earlier.at(-1)?.to ?? quest.start, to.subtract(from));
    const route = lead.route ?? tryRoute(quest, [...earlier, leg()], !stop);
    if (!route) continue;
    const least = route.cost + (stop?.left ?? 0);
    if (least > lead.least + HAIR) {
      if (add({ ...lead, least, route })) open.sort((a, b) => b.least - a.least);
    } else if (!stop) return route;
    else {
      reached.add(stop);
      goOn(route, to);
    }
  }
  return undefined;
}
