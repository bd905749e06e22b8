import { Point, Polygon } from "@flatten-js/core";
import { describe, expect, test } from "vitest";
import { table } from "../../src/index.ts";
import { game, hero, INCH, patch, regiment, rider } from "./boards.ts";

const { all, first, charge, move } = game("sixth-edition");
const foe = (at, facing = 180, more = {}) => regiment("Foe", 2, at, facing, more);
const friend = (at, more = {}) => regiment("Friends", 1, at, 0, more);
const WOOD = patch("wood", -20, -20, 20, 20);
const WALL = {
  kind: "obstacle",
  outline: [
    [-5, 2],
    [5, 2],
  ],
};
const behind = foe([0, -6], 0);

describe("alone", () => {
  test("he is a unit of one model, whatever else he is", () => {
    const wizard = first([hero({ wizard: 4 }), foe([0, 5])]);
    expect(wizard.footprint).toEqual([
      [0.5, 0],
      [-0.5, 0],
      [-0.5, -1],
      [0.5, -1],
    ]);
    expect(wizard).toEqual(first([hero(), foe([0, 5])]));
    expect(() => first([hero({ wizard: 5 })])).toThrow("units[0].wizard: expected at most 4");
  });

  test("his path may bend any number of times, and only its length counts", () => {
    const path = [
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 2],
    ];
    expect(move([hero()], { path })).toMatchObject({ legal: true, cost: 4 });
    expect(move([rider()], { path, facing: 200 })).toMatchObject({ legal: true, cost: 4 });
    expect(move([hero()], { path: [...path, [0.1, 2]] })).toMatchObject({
      legal: false,
      reason: 'It goes 0.1" too far.',
    });
  });

  test("a path may begin with where he stands", () => {
    expect(
      move([hero()], {
        path: [
          [0, 0],
          [0, 3],
        ],
      }),
    ).toEqual(move([hero()], { path: [[0, 3]] }));
  });

  test("impassable terrain always blocks him, and he may go round it", () => {
    const rock = [patch("impassable", -1, 1, 1, 2)];
    expect(move([hero()], { path: [[0, 4]] }, rock).reason).toBe("Its way is blocked by impassable ground.");
    expect(
      move(
        [hero()],
        {
          path: [
            [1.5, 0],
            [1.5, 3],
          ],
          kind: "march",
        },
        rock,
      ),
    ).toMatchObject({ legal: true, cost: 4.5 });
  });

  test("given only where to end, he finds his own way round, and his reach shows it", () => {
    const rock = [patch("impassable", -1, 1, 1, 2)];
    // His base, 1" square, brushes the near corner and then the far one.
    expect(move([hero()], { kind: "march", to: [0, 5] }, rock)).toMatchObject({
      legal: true,
      cost: expect.closeTo(Math.hypot(1.5, 1) + 2 + Math.hypot(1.5, 2)),
      at: [0, 5],
    });
    const { reach } = table({ ruleset: "sixth-edition", units: [hero()], terrain: rock }, { reach: 0 });
    // No straight line gets there.
    expect(reach.march.some((ground) => new Polygon(ground).contains(new Point(2, 6)))).toBe(true);
  });

  test("his charge bends round what is in the way", () => {
    const pond = [patch("impassable", -1, 1, 1, 2, { blocksSight: false })];
    // His base clears the corner by shifting (1.5, 1), and has 4" left to go.
    expect(charge([hero(), foe([0, 5])], pond).distance).toBeCloseTo(Math.hypot(1.5, 1) + 4);
    expect(charge([hero(), foe([0, 7.5])], pond)).toBeUndefined();
  });

  test("he may end facing any way", () => {
    expect(move([rider()], { path: [[0, 8]], facing: 135 })).toMatchObject({
      legal: true,
      cost: 8,
      facing: 135,
      at: [0, 8],
    });
    expect(move([hero()], { facing: -90 })).toMatchObject({ legal: true, cost: 0, facing: 270 });
  });

  test.each(["charge", "flee", "flight", "pursue", "pursuit"])("after a %s he faces the way he went", (kind) => {
    const units = [hero(), ...(kind === "charge" ? [foe([5, 2], 270)] : [])];
    expect(
      move(units, {
        kind,
        path: [
          [0, 2],
          [5, 2],
        ],
        facing: 0,
      }),
    ).toMatchObject({ legal: true, cost: 7, facing: 90 });
  });

  test('he marches at twice his Movement even within 8" of the enemy, where a regiment cannot', () => {
    for (const character of [hero(), rider()]) expect(first([character, foe([0, 3])]).canMarch).toBe(true);
    expect(first([friend([0, 0]), foe([0, 3])]).canMarch).toBe(false);
    expect(move([hero(), foe([0, 3])], { kind: "march", path: [[0, -8.1]] }).legal).toBe(false);
  });

  test("on foot he sees, charges and shoots all round", () => {
    expect(first([hero(), behind])).toMatchObject({
      arc: 360,
      sees: ["Foe"],
      targets: ["Foe"],
      charges: [{ target: "Foe", distance: 5, arc: "front", chance: 1 }],
    });
  });

  test("on foot he pays nothing for terrain or obstacles", () => {
    const march = { kind: "march", path: [[0, 8]] };
    const terrain = [WOOD, WALL, patch("very-difficult", -3, 3, 3, 5)];
    expect(move([hero(), foe([0, -4], 0)], march, terrain)).toMatchObject({ legal: true, cost: 8 });
    expect(charge([hero(), foe([0, 8])], terrain.slice(1))).toMatchObject({ distance: 8, chance: 1 });
  });

  test("with 5 Wounds on his original profile only his arc changes", () => {
    const large = hero({ profile: { M: 4, W: 5 }, woundsLost: 3 });
    expect(first([large, behind])).toMatchObject({ arc: 90, sees: [], charges: [], canMarch: true });
    expect(move([large], { kind: "march", path: [[0, 8]] }, [WOOD, WALL])).toMatchObject({ legal: true, cost: 8 });
    expect(first([hero({ profile: { M: 4, W: 4 } })]).arc).toBe(360);
  });

  test.each([
    ["a steed", rider()],
    ["a monster", hero({ troop: "behemoth", mount: { M: 8, WS: 5, S: 5, I: 3, A: 4 } })],
    ["a chariot", rider({ troop: "heavy-chariot" })],
  ])("on %s he sees 90° and pays for terrain", (_, mounted) => {
    expect(first([mounted, behind])).toMatchObject({ arc: 90, sees: [], charges: [] });
    expect(move([mounted], { path: [[0, 4]] }, [WOOD])).toMatchObject({ legal: true, cost: 8 });
    expect(move([mounted], { path: [[0, 4.1]] }, [WOOD]).legal).toBe(false);
    expect(move([mounted], { path: [[0, 4]] }, [WALL]).cost).toBe(8);
    expect(first([mounted], [WOOD]).canMarch).toBe(false);
  });

  test("a chariot never marches", () => {
    expect(first([rider({ troop: "light-chariot" })]).canMarch).toBe(false);
  });

  test("a rider must see his target when he declares the charge", () => {
    const order = { kind: "charge", path: [[0, -6]] };
    expect(move([rider(), behind], order).reason).toContain("cannot see Foe");
    expect(move([hero(), behind], order).legal).toBe(true);
  });

  test("a rider cannot start in front of a unit and ride round to its rear", () => {
    const units = [rider(), foe([0, 2])];
    const round = move(units, {
      kind: "charge",
      path: [
        [3.5, 1],
        [3.5, 5],
        [0, 5],
        [0, 4],
      ],
    });
    expect(round.reason).toBe("It starts in the front zone of Foe, so it must charge that side.");
    expect(first(units).charges).toMatchObject([{ arc: "front", distance: 2 }]);
  });

  test("a rider goes round a wood where that is cheaper than through it", () => {
    const mud = [patch("difficult", -1, 2, 1, 10)];
    expect(charge([rider(), foe([0, 12])], mud).cost).toBeLessThan(13);
    expect(charge([rider(), foe([0, 12])], [patch("difficult", -20, 2, 20, 10)])).toBeUndefined();
  });
});

describe("the later revision", () => {
  const revised = game("sixth-edition", { "revised-single-models": true });
  const man = (more = {}) => hero({ base: [25, 25], ...more });
  const ogre = hero({ base: [40, 40] });

  test("is off unless it is switched on, and says so", () => {
    expect(all([]).assumptions).toContainEqual(expect.objectContaining({ id: "revised-single-models", value: false }));
  });

  test("base size replaces the Wounds test", () => {
    expect(revised.first([man({ profile: { M: 4, W: 6 } })]).arc).toBe(360);
    expect(revised.first([ogre]).arc).toBe(90);
    expect(first([ogre]).arc).toBe(360);
  });

  test("a man-sized model keeps free terrain and marches near foes", () => {
    expect(revised.move([man(), behind], { kind: "march", path: [[0, 8]] }, [WOOD])).toMatchObject({
      legal: true,
      cost: 8,
    });
  });

  test("he has no flanks until he is engaged; any other single model has", () => {
    const from = (target) => revised.charge([foe([5, -0.5], 270), target]).arc;
    expect([man(), man({ engaged: true }), ogre].map(from)).toEqual(["front", "flank", "flank"]);
  });

  test('any other pivots freely, pays for terrain and cannot march within 8"', () => {
    expect(
      revised.move(
        [ogre],
        {
          path: [
            [1, 0],
            [1, 1],
          ],
          facing: 180,
        },
        [WOOD],
      ),
    ).toMatchObject({ legal: true, cost: 4 });
    for (const single of [ogre, rider()]) expect(revised.first([single, foe([0, 8])]).canMarch).toBe(false);
  });

  test("a charging single model changes direction only once", () => {
    const units = [man(), foe([0, 5])];
    const twice = {
      kind: "charge",
      path: [
        [1, 1],
        [0, 2],
        [0, 5],
      ],
    };
    expect(revised.move(units, twice).reason).toBe("A charging model may change direction only once.");
    expect(move(units, twice).legal).toBe(true);
    expect(
      revised.move(units, {
        kind: "charge",
        path: [
          [1, 1],
          [1, 5],
        ],
      }).legal,
    ).toBe(true);
  });

  test("so a charge that must snake is not on offer", () => {
    const pond = (left, right, y) => patch("impassable", left, y, right, y + 0.2, { blocksSight: false });
    const maze = [pond(-20, 1, 1.5), pond(2.2, 20, 1.5), pond(-20, -1, 4), pond(0.2, 20, 4)];
    const units = [rider({ base: [INCH, INCH] }), foe([0, 7])];
    expect(charge(units, maze)).toBeDefined();
    expect(revised.charge(units, maze)).toBeUndefined();
  });
});

describe("joining", () => {
  const ahead = (more = {}) => [hero(), friend([0, 3], more)];
  const touch = { path: [[0, 1]] };

  test("he moves into touch and goes to the front rank; the unit has the share of a move that he has left", () => {
    const joined = { legal: true, cost: 1, target: "Friends", rank: "front", moveLeft: 0.75 };
    expect(move(ahead(), touch)).toMatchObject(joined);
    expect(move(ahead(), { kind: "join", target: "Friends" })).toMatchObject(joined);
    const unit = [friend([0, 0], { moveLeft: 0.75 })];
    expect([3, 3.1].map((y) => move(unit, { path: [[0, y]] }).legal)).toEqual([true, false]);
  });

  test("not a unit that flees or is in combat", () => {
    expect(move(ahead({ fleeing: true }), touch).reason).toBe("Friends cannot be joined while fleeing.");
    expect(move([...ahead(), foe([0, 3])], touch).reason).toBe("Friends cannot be joined while in combat.");
  });

  test("with no room in front he waits behind", () => {
    const full = { width: 3, models: 6, command: ["champion", "standard", "musician"] };
    expect(move(ahead(full), touch).rank).toBe("behind");
    const { side, at, facing, ...joined } = hero();
    expect(first([friend([0, 0], { ...full, width: 4, characters: [joined, joined] })]).characters).toMatchObject([
      { rank: "front" },
      { rank: "behind" },
    ]);
  });
});

describe("inside a unit", () => {
  const { side, at, facing, ...joined } = hero();
  const host = (more = {}) => friend([0, 0], { characters: [joined], ...more });
  const leave = (units, order = { path: [[0, 3]] }) => move(units, { unit: "Hero", ...order });

  test("the unit moves at its slowest Movement", () => {
    const slowed = host({ characters: [{ ...joined, profile: { M: 3 } }] });
    expect(move([slowed], { path: [[0, 4]] })).toMatchObject({ legal: false, allowance: 3 });
  });

  test("he may leave, even to join another unit", () => {
    expect(leave([host()])).toMatchObject({ legal: true, cost: 3 });
    expect(leave([host(), regiment("Others", 1, [0, 5])])).toMatchObject({ legal: true, target: "Others" });
  });

  test.each([
    [{ justJoined: ["Hero"] }, "he joined this turn"],
    [{ fleeing: true }, "is fleeing"],
    [{ charging: true }, "has declared a charge"],
    [{ rallied: true }, "has just rallied"],
    [{ engaged: true }, "is in combat"],
  ])("but not a unit with %o", (state, reason) => {
    expect(leave([host(state)])).toMatchObject({ legal: false, reason: `Hero cannot leave a unit that ${reason}.` });
  });

  test("he may charge out alone if the unit declares no charge", () => {
    const order = { kind: "charge", target: "Foe" };
    expect(leave([host(), foe([0, 7])], order)).toMatchObject({ legal: true, cost: 7, chance: 1 });
    expect(leave([host({ charging: true }), foe([0, 7])], order).legal).toBe(false);
  });

  test("five troopers of his size keep him safe and take a template's hit on 2+; fewer share the hits", () => {
    expect(first([host({ models: 5 })]).characters).toMatchObject([{ shareOfHits: 0, lookOutSir: 5 / 6 }]);
    expect(first([host({ models: 4 })]).characters).toMatchObject([{ shareOfHits: 1 / 5, lookOutSir: 0 }]);
    const mounted = { ...joined, troop: "heavy-cavalry", base: [25, 50] };
    expect(first([host({ characters: [mounted] })]).characters[0].shareOfHits).toBeGreaterThan(0);
  });

  test('alone within 5" of such a unit, he may be shot only as the closest target', () => {
    const targets = (at, more?) => first([foe([0, 12]), hero(), friend(at, more)]).targets;
    expect(targets([7, 3])).toEqual(["Friends"]);
    expect(targets([7, -2])).toEqual(["Hero", "Friends"]);
    expect(targets([8.5, 3])).toEqual(["Hero", "Friends"]);
    expect(targets([7, 3], { models: 4 })).toEqual(["Hero", "Friends"]);
  });
});
