import { expect, test } from "vitest";
import { fight, rules } from "../../src/index.ts";
import { SIMPLE, soldiers } from "./units.ts";

const round = (attacker, defender = soldiers(), more = {}) =>
  fight({ ruleset: SIMPLE, attacker: [attacker], defender: [defender], ...more }, { tolerance: 0 });
const dealt = (...sides) => round(...sides).rounds[0].defender.meanWoundsLost;
const unarmed = (more, profile) => soldiers(more, { A: 0, ...profile });

test("one round is fought, with every blow struck whatever the Initiative", () => {
  const { rounds } = round(soldiers({ models: 5 }, { I: 1 }), soldiers({}, { I: 10, S: 10 }));
  expect(rounds).toHaveLength(1);
  // Five attacks, each wounding one time in four.
  expect(rounds[0].defender.woundsLost[0]).toBeCloseTo(0.75 ** 5, 12);
  expect(rounds[0].defender.woundsLost[5]).toBeCloseTo(0.25 ** 5, 12);
});

test.each([
  ["the whole front rank, with no limit of contact", soldiers({ width: 10 }, { A: 2 }), 20],
  ["a champion", soldiers({ command: ["champion"] }), 6],
  ["two hand weapons", soldiers({ weapon: "two-hand-weapons" }), 10],
  ["a second rank of three spears", soldiers({ models: 8, weapon: "thrusting-spear" }), 8],
  ["mounts", soldiers({ mount: { WS: 3, S: 3, I: 3, A: 2 } }), 15],
  ["no Frenzy, Hatred or Press of Battle", soldiers({ rules: ["Frenzy", "Hatred (all enemies)"] }), 5],
])("attacks count %s", (_, unit, attacks) => {
  expect(dealt(unit, soldiers({ models: 30, width: 1 }))).toBeCloseTo(attacks / 4, 12);
});

test.each([
  ["a shield gives no Parry", {}, { armour: 5, shield: true }, (1 / 4) * (3 / 6)],
  ["two hands leave no shield", {}, { armour: 5, shield: true, weapon: "halberd" }, (1 / 4) * (4 / 6)],
  [
    "Armour Bane works on a 6",
    { rules: ["Armour Bane (2)"] },
    { armour: 4 },
    (1 / 2) * ((2 / 6) * (3 / 6) + (1 / 6) * (5 / 6)),
  ],
  [
    "a Cleaving Blow allows no armour",
    { rules: ["Cleaving Blow"] },
    { armour: 2 },
    (1 / 2) * ((2 / 6) * (1 / 6) + 1 / 6),
  ],
  ["poison adds 2 after a 6 to hit", { rules: ["Poisoned Attacks"] }, {}, (2 / 6) * (3 / 6) + (1 / 6) * (5 / 6)],
  ["Ward and Regeneration follow", {}, { ward: 5, regeneration: 4 }, (1 / 4) * (4 / 6) * (3 / 6)],
  [
    "a weapon may be written out",
    { rules: ["Weapon Strength (S+1)", "Weapon AP (-2)"] },
    { armour: 4 },
    (1 / 2) * (4 / 6) * (5 / 6),
  ],
])("%s", (_, attacker, defender, perAttack) => {
  expect(dealt(soldiers(attacker), soldiers(defender))).toBeCloseTo(5 * perAttack, 12);
});

test("a regenerated wound scores nothing", () => {
  const { explanation } = round(soldiers(), unarmed({ regeneration: 4 }));
  expect(explanation.combatResult[0].attacker).toBeCloseTo(5 / 8, 12);
});

test("the result adds ranks, standards and the arc, and the Break test follows", () => {
  const attacker = unarmed({ models: 20, rules: ["Horde"], command: ["standard", "battle-standard"] });
  const { explanation, rounds, end } = round(attacker, unarmed({ models: 14, general: 10 }), { arc: "rear" });
  // 3 ranks, two standards and the rear, against 1 rank. Only a roll of 4 or less gives ground, and 11 or 12 breaks.
  expect(explanation.margin).toEqual([{ margin: 6, chance: 1 }]);
  expect(rounds[0].defender.givesGround).toBeCloseTo(6 / 36, 12);
  expect(rounds[0].defender.breaks).toBeCloseTo(3 / 36, 12);
  expect(end.attacker.wins).toBeCloseTo(3 / 36, 12);
});

test("a unit outnumbered by more than two to one Breaks unless it Gives Ground", () => {
  const { rounds } = round(unarmed({ models: 15 }), unarmed({ models: 5 }));
  expect(rounds[0].defender.breaks).toBeCloseTo(26 / 36, 12);
});

test("an Unstable loser crumbles by the margin less Indomitable, and never flees if Unbreakable", () => {
  const undead = unarmed({ models: 5, rules: ["Unstable", "Unbreakable", "Indomitable (1)"] });
  const { rounds } = round(unarmed({ models: 15, command: ["standard"] }), undead);
  expect(rounds[0].defender).toMatchObject({ meanWoundsLost: 2, givesGround: 1 });
});

test("what it passes over is named, and what it has no room for is refused", () => {
  expect(round(soldiers({ rules: ["Killing Blow", "Horde"] })).unmodelled).toEqual(["Killing Blow"]);
  expect(round(soldiers({ weapon: "great-weapon" })).unmodelled).toEqual([]);
  expect(round(soldiers({ items: ["Ogre Blade"] })).unmodelled).toContain("Ogre Blade");
  expect(() => round(soldiers({ characters: [soldiers({ models: 1 })] }))).toThrow(/attacker\[0\].characters/);
  expect(() => round(soldiers(), soldiers(), { attacker: [soldiers(), soldiers()] })).toThrow(/expected one unit/);
  const status = (id) => rules({ ruleset: SIMPLE }).find((rule) => rule.id === id).status;
  expect([status("armour-bane"), status("killing-blow")]).toEqual(["modelled", "unmodelled"]);
});
