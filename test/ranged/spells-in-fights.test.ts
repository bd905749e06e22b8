import { expect, it } from "vitest";
import { cast, fight } from "../../src/index.ts";
import { men } from "./units.ts";

const idle = (models, more = {}) => men(models, { ...more, profile: { A: 0 } });
const wounds = (spell, defender = idle(20)) =>
  fight({ attacker: [idle(1, { wizard: 2, spells: [spell] })], defender: [defender], rounds: 1 }, { tolerance: 0 })
    .firstRound.attacker.meanWounds;

it("an assailment on the front rank tests each model, and then strikes it D3 times", () =>
  expect(wounds("Durthu's Wrath")).toBeCloseTo(5 * (3 / 6) * 2 * (4 / 6), 9));

it.each(["Stream of Corruption", "The Dwellers Below", "Fist of Gork"])(
  "%s covers as much in a fight as when it is cast",
  (spell) => expect(wounds(spell)).toBeCloseTo(cast({ spell, level: 2, target: idle(20) }).meanWoundsIfCast, 6),
);
