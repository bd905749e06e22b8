import { table } from "../../src/index.ts";

/** Bases of exactly an inch keep the expected figures plain. */
export const INCH = 25.4;

/** Five wide and two deep, with M4. */
export const regiment = (name, side, at, facing = 0, more = {}) => ({
  name,
  side,
  at,
  facing,
  troop: "regular-infantry",
  models: 10,
  width: 5,
  base: [INCH, INCH],
  profile: { M: 4, Ld: 7 },
  ...more,
});

export const hero = (more = {}) =>
  regiment("Hero", 1, [0, 0], 0, { character: true, models: 1, width: 1, profile: { M: 4, W: 2, Ld: 8 }, ...more });

export const rider = (more = {}) =>
  hero({ troop: "heavy-cavalry", base: [INCH, 2 * INCH], profile: { M: 8, W: 2, Ld: 8 }, ...more });

export const patch = (kind, left, bottom, right, top, more = {}) => ({
  kind,
  outline: [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ],
  ...more,
});

/** Questions about the first unit of a board, in one game. */
export function game(ruleset, assumptions?) {
  const all = (units, terrain = [], moves?) => table({ ruleset, units, terrain, moves, assumptions });
  const first = (units, terrain?) => all(units, terrain).units[0];
  const charge = (units, terrain?) => first(units, terrain).charges.find(({ target }) => target === units[1].name);
  const move = (units, order, terrain?) => all(units, terrain, [{ unit: units[0].name, ...order }]).moves[0];
  return { all, first, charge, move };
}
