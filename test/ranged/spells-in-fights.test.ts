import { expect, it } from "vitest";
import { cast, fight } from "../../src/index.ts";
import { men } from "./units.ts";

const idle = (models, more = {}) => men(models, { ...more, profile: { A: 0 } });
const wounds = (spell, defender = idle(20)) =>
  fight({ attacker: [idle(1, { wizard: 2, spells: [spell] })], defender: [defender], rounds: 1 }, { tolerance: 0 })
    .rounds[0].defender.meanWoundsLost;

it("an assailment on the front rank tests each model, and then strikes it D3 times", () =>
  expect(wounds("Durthu's Wrath")).toBeCloseTo(5 * (3 / 6) * 2 * (4 / 6), 9));

it.each(["Stream of Corruption", "The Dwellers Below", "Fist of Gork"])(
  "%s covers as much in a fight as when it is cast",
  (spell) => expect(wounds(spell)).toBeCloseTo(cast({ spell, level: 2, target: idle(20) }).meanWoundsIfCast, 6),
);

it("a bell adds to casting on a 7, and strikes on a 2 or a 12", () => {
  const bell = idle(1, { wizard: 2, rules: ["Tolling the Bell"] });
  expect(cast({ value: 8, caster: bell }).cast).toBeCloseTo(
    (5 / 6) * (21 / 36) + (1 / 6) * (26 / 36) + 15 / 36 ** 2,
    9,
  );
  const hits = (2 + (15 / 36) * 3.5) / 36;
  const odds = fight(
    {
      attacker: [{ ...bell, profile: { ...bell.profile, W: 6 } }],
      defender: [idle(20)],
      rounds: 1,
      charge: { by: "attacker", distance: 1 },
    },
    { tolerance: 0 },
  );
  expect(20 - odds.end.units[1].meanWoundsLeft).toBeCloseTo(hits * (4 / 6), 9);
});
