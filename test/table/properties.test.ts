import { Point, Polygon, Segment } from "@flatten-js/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { table } from "../../src/index.ts";
import { hero, regiment, rider } from "./boards.ts";

const RUNS = { seed: 8, numRuns: Number(process.env.TABLE_RUNS ?? 120) };
/** Whole inches and right angles line things up exactly, which is where rounding would tell. */
const inches = (most) =>
  fc.oneof(
    fc.integer({ min: -most, max: most }),
    fc.integer({ min: -most * 97, max: most * 97 }).map((n) => n / 97),
  );
const spot = fc.tuple(inches(12), inches(12));
const facing = fc.oneof(fc.constantFrom(0, 90, 180, 270), fc.integer({ min: 0, max: 359 }));

const KINDS = [
  regiment("", 1, [0, 0]),
  regiment("", 1, [0, 0], 0, { troop: "heavy-cavalry", models: 5, base: [30, 60], profile: { M: 8, Ld: 8 } }),
  regiment("", 1, [0, 0], 0, { rules: ["Skirmishers"] }),
  regiment("", 1, [0, 0], 0, { troop: "behemoth", models: 1, base: [60, 100], rules: ["Large Target", "Fly (9)"] }),
  hero(),
  rider(),
];
const units = fc
  .array(fc.tuple(fc.constantFrom(...KINDS), spot, facing), { minLength: 3, maxLength: 7 })
  .map((all) =>
    all.map(([kind, at, facing], place) => ({ ...kind, name: `U${place}`, side: 1 + (place % 2), at, facing })),
  );
const feature = fc
  .tuple(
    fc.constantFrom("wood", "hill", "obstacle", "impassable", "difficult"),
    spot,
    fc.integer({ min: 1, max: 6 }),
    fc.integer({ min: 1, max: 4 }),
    fc.boolean(),
  )
  .map(([kind, [x, y], wide, deep, notched]) => ({
    kind,
    outline: [
      [x, y],
      [x + wide, y],
      [x + wide, y + deep],
      ...(notched ? [[x + wide / 2, y + deep / 3]] : []),
      [x, y + deep],
    ],
  }));
const moves = fc.array(
  fc.record({
    unit: fc.nat(2),
    kind: fc.constantFrom("move", "march", "charge"),
    path: fc.array(spot, { minLength: 1, maxLength: 2 }),
    facing,
  }),
  { maxLength: 3 },
);
const ruleset = fc.constantFrom("old-world", "sixth-edition", "battleaxe");
const board = fc.record({ ruleset, units, terrain: fc.array(feature, { maxLength: 3 }), moves });

/** Units that overlap are not a position of the game. */
const isSound = ({ assumptions }) => !assumptions.some(({ text }) => text.includes("overlaps"));

test("turning or shifting the whole board changes no answer", () => {
  const gist = ({ units, moves }, close) => ({
    units: units.map(({ arc, canMarch, sees, targets, charges }) => ({
      ...{ arc, canMarch, sees, targets },
      charges: charges.map(({ target, arc, cost, chance }) => ({
        target,
        arc,
        cost: close(cost),
        chance: close(chance),
      })),
    })),
    moves: moves.map(({ legal, cost }) => ({ legal, cost: legal && close(cost) })),
  });
  fc.assert(
    fc.property(board, facing, spot, (given, angle, [east, north]) => {
      const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
      const moved = ([x, y]) => [x * cos + y * sin + east, y * cos - x * sin + north];
      const before = table(given);
      fc.pre(isSound(before));
      const after = table({
        ...given,
        units: given.units.map((unit) => ({ ...unit, at: moved(unit.at), facing: unit.facing + angle })),
        terrain: given.terrain.map((each) => ({ ...each, outline: each.outline.map(moved) })),
        moves: given.moves.map((move) => ({ ...move, path: move.path.map(moved), facing: move.facing + angle })),
      });
      expect(gist(after, Number)).toEqual(gist(before, (value) => expect.closeTo(value, 2)));
    }),
    RUNS,
  );
});

test("adding terrain never adds sight or reach", () => {
  fc.assert(
    fc.property(board, feature, (given, added) => {
      const more = { ...given, terrain: [...given.terrain, added] };
      const [before, after] = [table(given), table(more)];
      fc.pre(isSound(after));
      after.units.forEach(({ sees, charges, canMarch }, place) => {
        const was = before.units[place];
        expect(was.sees).toEqual(expect.arrayContaining(sees));
        expect(was.canMarch || !canMarch).toBe(true);
        for (const { target, chance } of charges)
          expect(was.charges.find((each) => each.target === target)?.chance).toBeGreaterThanOrEqual(chance - 1e-9);
      });
      after.moves.forEach(({ legal }, place) => {
        expect(before.moves[place].legal || !legal).toBe(true);
      });
      // A regiment's patches are the same ways, cut short. A free model gains ways round corners, so its moves are tried.
      const goes = (of) =>
        table({ ...of, moves: given.moves.map(({ unit, path }) => ({ unit, kind: "march", to: path[0] })) }).moves;
      const went = goes(given);
      expect(goes(more).filter(({ legal }, place) => legal && !went[place].legal)).toEqual([]);
      if (given.units[0].models === 1 || given.units[0].rules) return;
      const ground = (of) =>
        Object.values(table(of, { reach: 0 }).reach)
          .flat()
          .reduce((sum, patch) => sum + new Polygon(patch).area(), 0);
      expect(ground(more)).toBeLessThanOrEqual(ground(given) * 1.01);
    }),
    RUNS,
  );
});

test("whatever a plain search with the geometry library can see, the Table sees", () => {
  let lines = 0;
  fc.assert(
    fc.property(units, (given) => {
      const plain = given.map(({ rules, ...unit }) => unit);
      const result = table({ ruleset: "sixth-edition", units: plain });
      fc.pre(isSound(result));
      const shapes = result.units.map(({ footprint }) => new Polygon(footprint));
      const [{ at, facing }] = plain;
      // The middle of an odd front is no corner of a base, so the look is from the corners of the front.
      for (const eye of result.units[0].footprint.slice(0, 2)) {
        result.units.slice(1).forEach(({ name }, place) => {
          const aim = shapes[place + 1].box.center;
          const off = (Math.atan2(aim.x - eye[0], aim.y - eye[1]) * 180) / Math.PI - facing;
          const line = new Segment(new Point(...eye), aim);
          const isOpen = shapes.every(
            (shape, other) => other === 0 || other === place + 1 || shape.intersect(line).length === 0,
          );
          if (!isOpen || Math.cos((off * Math.PI) / 180) < 0.71) return;
          lines++;
          expect(result.units[0].sees, `from ${at}`).toContain(name);
        });
      }
    }),
    RUNS,
  );
  expect(lines).toBeGreaterThan(20);
});

test("no charge with one wheel, tried as a move, is shorter than the one that is found", () => {
  let legal = 0;
  const knights = { ...KINDS[1], name: "Knights" };
  const ahead = fc.tuple(inches(9), fc.integer({ min: 3, max: 12 }));
  fc.assert(
    fc.property(ahead, facing, fc.array(feature, { maxLength: 2 }), (at, facing, features) => {
      const terrain = features.map((each) => ({ ...each, kind: "impassable", blocksSight: false }));
      const tries = [0, 1.5, 3, 5].flatMap((lead) =>
        Array.from({ length: 41 }, (_, step) => {
          const angle = ((step - 20) * Math.PI) / 60;
          return {
            unit: 0,
            kind: "charge",
            target: 1,
            path: [
              [0, lead],
              [25 * Math.sin(angle), lead + 25 * Math.cos(angle)],
            ],
          };
        }),
      );
      const result = table({
        ruleset: "sixth-edition",
        units: [knights, regiment("Foe", 2, at, facing)],
        terrain,
        moves: tries,
      });
      fc.pre(isSound(result));
      const least = Math.min(...result.moves.filter(({ legal }) => legal).map(({ cost }) => cost));
      if (least === Infinity) return;
      legal++;
      expect(result.units[0].charges[0]?.distance).toBeLessThanOrEqual(least + 0.1);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 3 },
  );
  expect(legal).toBeGreaterThan(10);
});
