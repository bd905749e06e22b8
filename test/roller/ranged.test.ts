import { describe, expect, test } from "vitest";
import { engage, shoot } from "../../src/index.ts";
import { knights, machine, men } from "../ranged/units.ts";
import { disagreements } from "./compare.ts";
import { rollCannon, rollEngagement, rollStone, rollVolley, Target, tallied } from "./old-world/ranged.ts";

const TRIALS = 40_000;
const HANDGUN = { strength: 4, piercing: 1, bane: 1 };
const ogres = men(9, { troop: "monstrous-infantry", width: 3, base: [40, 40], armour: 5, profile: { T: 4, W: 3 } });

/** Shoots with the library and with dice, `turns` times, and gives the figures on which they differ. */
function differences(scenario, rollTurn) {
  const { meanWoundsLost, woundsLost, destroyed, panic } = shoot(scenario);
  const rolled = tallied(TRIALS, 1, (dice) => {
    const target = new Target(scenario.defender[0]);
    let panicked = false;
    for (let turn = 0; turn < (scenario.turns ?? 1); turn++) {
      const before = target.models.length;
      rollTurn(target, dice);
      panicked = target.panics(before, dice) || panicked;
    }
    return { ...target.figures(), panic: panicked };
  });
  return disagreements({ rounds: [], end: { meanWoundsLost, woundsLost, destroyed, panic } }, rolled);
}

describe("the dice agree on", () => {
  test.each([
    ["handguns for three turns", "handgun", 10, 3, { range: 10, turns: 3 }, 0, HANDGUN, men(10, { armour: 5 })],
    ["handguns that need 8s", "handgun", 10, 3, { range: 20, moved: true, cover: "partial" }, 4, HANDGUN, men(5)],
    [
      "poisoned darts at BS 7",
      "blowpipe",
      6,
      7,
      { range: 10, multipleShots: true },
      2,
      { strength: 3, piercing: 0, poison: true, shots: 2 },
      ogres,
    ],
    [
      "blunderbusses",
      "blunderbuss",
      8,
      3,
      { range: 10 },
      0,
      { strength: 3, piercing: 1, shots: "D3" },
      men(12, { ward: 5 }),
    ],
    [
      "harpoons for two turns",
      "harpoon-launcher",
      6,
      4,
      { range: 9, turns: 2 },
      0,
      { strength: 6, piercing: 2, wounds: "D3" },
      ogres,
    ],
  ])("%s", (_, missile, models, BS, more, penalty, weapon, defender) => {
    const scenario = {
      attacker: [men(models, { width: models, missile, profile: { BS } })],
      defender: [defender],
      ...more,
    };
    expect(differences(scenario, (target, dice) => rollVolley(models, BS, penalty, weapon, target, dice))).toEqual([]);
  });

  test.each([
    ["infantry", men(15, { width: 3, armour: 4 })],
    ["ogres", ogres],
  ])("a cannon at %s", (_, defender) => {
    const scenario = { attacker: [machine("cannon")], defender: [defender], range: 30 };
    const { aim } = shoot(scenario).shots[0];
    const ball = { strength: 8, piercing: 2, bane: 2, wounds: "D3" };
    expect(differences(scenario, (target, dice) => rollCannon(aim, ball, target, dice))).toEqual([]);
  });

  test.each([
    ["stone-thrower", 3, { strength: 4, piercing: 1 }, { strength: 8, piercing: 3, wounds: "D3+1" }, ogres],
    [
      "mortar",
      5,
      { strength: 2, piercing: 2, bane: 1 },
      { strength: 6, piercing: 3, bane: 1, wounds: "D3" },
      men(24, { width: 8, armour: 4 }),
    ],
  ])("a %s's template", (missile, across, blast, hole, defender) => {
    const scenario = { attacker: [machine(missile)], defender: [defender], range: 30 };
    expect(differences(scenario, (target, dice) => rollStone(across, blast, hole, target, dice))).toEqual([]);
  });

  test.each([
    ["stand-and-shoot", [], 13],
    ["hold", ["Terror"], 11],
    ["fire-and-flee", [], 12],
  ] as const)(
    "an engagement in which the defender chooses to %s",
    (reaction, rules, distance) => {
      const attacker = knights({ models: 4, width: 4, armour: 5, rules: ["Close Order", "Swiftstride", ...rules] });
      const plain = men(16, { width: 8, rules: ["Close Order"] });
      const defender = { ...plain, missile: "handgun", rules: ["Close Order", "Fire & Flee"] };
      const { outcomes } = engage({ attacker: [attacker], defender: [defender], distance, reaction });
      const shoots = reaction === "hold" ? undefined : { weapon: HANDGUN, skill: 3 };
      const charge = { attacker, defender: plain, distance, shoots, flees: reaction === "fire-and-flee" };
      const rolled = tallied(TRIALS / 2, 2, (dice) => ({ [rollEngagement(charge, dice)]: 1 }));
      expect(disagreements({ rounds: [], end: outcomes }, rolled)).toEqual([]);
    },
    30_000,
  );
});
