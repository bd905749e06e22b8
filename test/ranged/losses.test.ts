import { expect, test } from "vitest";
import { engage, fight, type UnitInput } from "../../src/index.ts";
import { hero, men } from "./units.ts";

const SHOTS = 5;
const archers = men(SHOTS, { name: "Archers", missile: "longbow", points: 40 });

/** Each arrow needs a 5 to hit and a 4 to wound. */
function chanceOfWounds(wounds: number): number {
  const ways = [1, 5, 10, 10, 5, 1][wounds];
  return ways * (1 / 6) ** wounds * (5 / 6) ** (SHOTS - wounds);
}

test.each<[string, UnitInput]>([
  ["plain ranks", men(10, { points: 60 })],
  ["a unit that is wounded already", men(12, { points: 60, woundsLost: 2 })],
  ["models of several Wounds", men(3, { points: 90, profile: { W: 3 } })],
  ["a champion and a hero", men(10, { points: 70, command: ["champion"], characters: [hero({ points: 50 })] })],
])("a Stand & Shoot at %s gives the mean of the fights that it can lead to", (_, chargers) => {
  const { outcomes, contact, victoryPoints, method } = engage({
    attacker: [chargers],
    defender: [archers],
    distance: 5,
    reaction: "stand-and-shoot",
  });
  let [wins, points] = [0, 0];
  for (let wounds = 0; wounds <= SHOTS; wounds++) {
    const { end } = fight({
      attacker: [{ ...chargers, woundsLost: (chargers.woundsLost ?? 0) + wounds }],
      defender: [{ ...archers, standAndShootWounds: wounds }],
      charge: { by: "attacker", distance: 5 },
    });
    wins += chanceOfWounds(wounds) * end.attacker.wins;
    points += chanceOfWounds(wounds) * (end.units[1].victoryPoints ?? 0);
  }
  expect([method, contact]).toEqual(["exact", expect.closeTo(1, 9)]);
  expect(outcomes["attacker-wins"]).toBeCloseTo(wins, 5);
  expect(victoryPoints?.defender).toBeCloseTo(points, 3);
});
