import { Vector } from "@flatten-js/core";
import { corners, edgeOf, FRONT, RIGHT_ANGLE } from "./block.ts";
import { freeRun, HAIR, heading, type Shape } from "./plane.ts";
import { detours, farthest, type Quest, type Route, tryRoute } from "./route.ts";
import { advance, crosses, wheel } from "./steps.ts";
import { grazing, Lane, meeting } from "./wheels.ts";

/** Forward, one wheel, and forward again. */
interface Course {
  lead: number;
  angle: number;
  run: number;
  length: number;
}

/** A corner to get past, with the directions of the edges that meet there. */
interface Mark {
  at: Vector;
  edges: [Vector, Vector];
}

/** A quest as seen from the corner that is wheeled about: x outwards from it, y ahead. */
interface Outlook {
  /** 1 for a wheel to the right, -1 to the left. */
  hand: number;
  goals: Vector[][];
  barriers: Vector[][];
  marks: Mark[];
}

const HANDS = [1, -1];

/** A regiment's cheapest way into contact with at most one wheel. */
export function wheeledRoute(quest: Quest): Route | undefined {
  const [direct] = HANDS.flatMap((hand) => coursesFrom(quest, outlook(quest, hand, [], []), 0)).sort(byLength);
  if (!direct) return undefined;
  const shortest = cheapest(quest, [direct]);
  if (shortest && (!quest.around.gait.avoidsRough || shortest.cost <= direct.length + HAIR)) return shortest;
  const barriers = quest.around.barriers.map(({ shape }) => shape);
  const outlines = detours(quest);
  const straight = advance(quest.start, farthest(quest));
  const front = edgeOf(corners(quest.start), FRONT);
  const ahead = barriers.filter((shape) => crosses(straight, shape));
  const runs = ahead.map((shape) => freeRun(front, heading(quest.start.facing), farthest(quest), shape));
  const courses = HANDS.flatMap((hand) => {
    const seen = outlook(quest, hand, barriers, outlines);
    return leads(seen, Math.min(...runs)).flatMap((lead) => coursesFrom(quest, seen, lead));
  });
  return cheapest(quest, courses.sort(byLength));
}

/** Of two that are as long, the straighter comes first. */
const byLength = (a: Course, b: Course) =>
  Math.abs(a.length - b.length) > HAIR ? a.length - b.length : Math.abs(a.angle) - Math.abs(b.angle);

function cheapest(quest: Quest, courses: Course[]): Route | undefined {
  let best: Route | undefined;
  for (const { lead, angle, run, length } of courses) {
    if (best && (!quest.around.gait.avoidsRough || length >= best.cost - HAIR)) break;
    const first = advance(quest.start, lead);
    const second = wheel(first.to, angle);
    const route = tryRoute(quest, [first, second, advance(second.to, run)]);
    if (route && route.cost < (best?.cost ?? Infinity) - HAIR) best = route;
  }
  return best;
}

function outlook({ start, goals }: Quest, hand: number, barriers: Shape[], outlines: Shape[]): Outlook {
  const { at, facing, width } = start;
  const ahead = heading(facing);
  const see = ({ x, y }: Vector) =>
    new Vector(
      hand * ((x - at.x) * ahead.y - (y - at.y) * ahead.x) - width / 2,
      (x - at.x) * ahead.x + (y - at.y) * ahead.y,
    );
  const seen = goals.map((goal) => (hand > 0 ? goal : goal.toReversed()).map(see));
  // Whatever the course, the front edge keeps within these bounds.
  const ends = seen.flat();
  const outmost = ends.reduce((most, { x }) => Math.max(most, x), 0) + width;
  const foremost = ends.reduce((most, { y }) => Math.max(most, y), 0) + width;
  const isNear = ({ x, y }: Vector, slack = 0) =>
    x > -width - slack && x < outmost + slack && y > -slack && y < foremost + slack;
  const seenOutlines = new Map<Shape, Vector[]>();
  const marks: Mark[] = [];
  for (const shape of outlines) {
    if (!isNear(see(shape.centre), shape.radius)) continue;
    const points = shape.points.map(see);
    seenOutlines.set(shape, points);
    points.forEach((at, place) => {
      const edge = (step: number) => points[(place + step) % points.length].subtract(at);
      if (isNear(at)) marks.push({ at, edges: [edge(1), edge(points.length - 1)] });
    });
  }
  const inTheWay = barriers.map((shape) => seenOutlines.get(shape)).filter((points) => points !== undefined);
  return { hand, goals: seen, barriers: inTheWay, marks };
}

/** A line through a corner, in this direction, leaves both of its edges on one side: 1 is outwards. */
function brushes({ edges }: Mark, x: number, y: number, side: number): boolean {
  return edges.every((edge) => side * (edge.x * y - edge.y * x) > -HAIR);
}

/** Where a wheel may be worth making: at once, abreast of a corner, or where a corner and an end of the goal line up. */
function leads({ goals, marks }: Outlook, room: number): number[] {
  const ends = goals.flat();
  const most = Math.min(room, Math.max(...ends.map(({ y }) => y)));
  const found = marks.flatMap((mark) => {
    const { x, y } = mark.at;
    const beyond = x < -HAIR ? [] : ends.filter((end) => end.x > x + HAIR && brushes(mark, end.x - x, end.y - y, 1));
    const lined = beyond.map((end) => y - (x * (end.y - y)) / (end.x - x));
    return beyond.length > 0 ? [y, ...lined] : [];
  });
  const sorted = found.filter((lead) => lead > HAIR && lead < most).sort((a, b) => a - b);
  return [0, ...sorted.filter((lead, place) => !(lead - sorted[place - 1] < HAIR))];
}

function coursesFrom(quest: Quest, { hand, goals, barriers, marks }: Outlook, lead: number): Course[] {
  const { width } = quest.start;
  const passing: number[] = [];
  for (const mark of marks) {
    grazing(mark.at.x, mark.at.y - lead, width).forEach((angle, outer) => {
      const isWheel = angle > 0 && angle < RIGHT_ANGLE;
      if (isWheel && brushes(mark, Math.sin(angle), Math.cos(angle), outer ? -1 : 1)) passing.push(angle);
    });
  }
  const [back, most] = [new Vector(0, -lead), farthest(quest)];
  const courses: Course[] = [];
  for (const [a, b] of goals) {
    for (const angle of [0, ...meeting(a.add(back), b.add(back), width), ...passing]) {
      if (angle < 0 || angle > RIGHT_ANGLE + HAIR || (angle === 0 && (hand < 0 || lead > 0))) continue;
      const lane = new Lane(lead, angle, width);
      const met = lane.runTo(a, b, HAIR / 10);
      const run = Math.max(0, met);
      const length = lead + angle * width + run;
      if (met < -HAIR || (quest.around.gait.wheelsFree ? lead + run : length) > most) continue;
      if (!barriers.some((outline) => lane.isBarredBy(outline, run)))
        courses.push({ lead, angle: hand * angle, run, length });
    }
  }
  return courses;
}
