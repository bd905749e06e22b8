import { expect, it } from "vitest";
import { game, patch, regiment } from "../table/boards.ts";

const { move } = game("old-world");
const engine = (...rules) => [regiment("Engine", 1, [0, 0], 0, { models: 1, width: 1, rules })];
const chances = (units) => [5, 8, 10].map((y) => move(units, { kind: "march", path: [[0, y]] }).chance * 36);
const about = (values) => values.map((value) => expect.closeTo(value, 9));

it("a roll in place of a march adds the higher of two dice, or one that halts on a 1", () => {
  expect(chances(engine("Steam Power"))).toEqual(about([36, 27, 11]));
  expect(chances(engine("Steam Power", "Temperamental"))).toEqual(about([35, 27, 11]));
  expect(chances(engine("Lumbering Destruction"))).toEqual(about([30, 18, 6]));
  expect(move(engine("Steam Power"), { kind: "march", path: [[0, 10.1]] }).legal).toBe(false);
});

it("grinding wheels lose no Movement to an obstacle", () => {
  const crosses = (units) => move(units, { path: [[0, 4]] }, [patch("obstacle", -5, 2, 5, 2.5)]).legal;
  expect([crosses(engine("Grinding Wheels")), crosses(engine())]).toEqual([true, false]);
});
