import { expect, test } from "vitest";
import { readDice } from "../../src/dice/expression.ts";
import { fight } from "../../src/index.ts";

test.each([
  ["D3", [0, 2, 2, 2]],
  [" +d3 + 1 ", [0, 0, 2, 2, 2]],
  ["D6-4", [4, 1, 1]],
  ["D3-1+1", [0, 2, 2, 2]],
  ["2", [0, 0, 6]],
])("%j comes out so many times in six", (text, sixths) => {
  expect(readDice(text)).toEqual(sixths.map((count) => expect.closeTo(count / 6, 12)));
});

test.each(["", " ", "-1", "D4", "D66", "D6D6", "D6-D3", "D6+", "1 2", "2 D6", "1.5", "17D6", "16D6+5", "101"])(
  "%j is refused",
  (text) => expect(readDice(text)).toBeUndefined(),
);

test.each([
  ["D6-1", "D6"],
  ["D3+D3+D3+D3+D3", "5D3+1"],
])("the champion of a unit with %s Attacks has %s", (A, his) => {
  const profile = { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A, Ld: 7 };
  const unit = { troop: "regular-infantry", models: 2, profile };
  const endWith = (more) =>
    fight({ rounds: 1, attacker: [{ ...unit, command: ["champion"], ...more }], defender: [{ ...unit, models: 9 }] })
      .end;
  expect(endWith({}).defender.meanWoundsLeft).toBeCloseTo(
    endWith({ champion: { profile: { A: his } } }).defender.meanWoundsLeft,
    10,
  );
});
