import { describe, expect, test } from "vitest";
import { fight } from "../../src/index.ts";

const PROFILE = { M: 4, WS: 3, S: 3, T: 3, W: 10, I: 3, A: 1, Ld: 7 };
const CHARGE = { charge: { by: "attacker", distance: 6 } };

/** One model with Wounds enough to outlast the round, which never has to test for Fear. */
const model = (more = {}, profile = {}) => ({
  name: "Model",
  troop: "regular-infantry",
  models: 1,
  profile: { ...PROFILE, ...profile },
  rules: ["Unbreakable"],
  ...more,
});
/** It strikes no blow, so that all of its enemy's are made. */
const dummy = (profile = {}, more = {}) => model(more, { A: 0, ...profile });

function round(attacker, defender = dummy(), more = {}) {
  const scenario = { ruleset: "sixth-edition", rounds: 1, attacker: [attacker], defender: [defender], ...more };
  const { rounds, explanation } = fight(scenario);
  const blows = explanation.blows.filter(({ side }) => side === "attacker");
  return { ...rounds[0], dealt: rounds[0].defender.meanWoundsLost, blows, blow: blows[0] };
}

/** How a Strength 3 blow fares against a unit. */
const struck = (defender, more = {}) => round(model(more, { I: 10 }), defender).blow;

describe("armour saves in combat", () => {
  test.each([
    ["Empire knights: plate, shield, steed and barding", { unit: "empire/knights-of-the-knightly-orders" }, 1],
    ["Chaos Warriors: heavy armour", { unit: "forces-of-chaos/warriors-of-chaos" }, 5],
    ["Chaos Warriors who parry", { unit: "forces-of-chaos/warriors-of-chaos", shield: true }, 3],
    [
      "Chosen with halberds, which take both hands",
      { unit: "forces-of-chaos/warriors-of-chaos", shield: true, options: ["Chosen", "Halberds"] },
      4,
    ],
    ["Saurus: scaly skin, shield and parry", { unit: "lizardmen/saurus-warriors" }, 4],
    ["Saurus cavalry: scaly skin, shield and a thick-skinned steed", { unit: "lizardmen/saurus-cavalry" }, 3],
    ["Cold One Knights", { unit: "dark-elves/cold-one-knights" }, 2],
    ["Orcs, who cannot parry with a choppa", { unit: "orcs-and-goblins/orc-boyz", shield: true }, 5],
    ["a Bone Giant: heavy armour on a construct", { unit: "tomb-kings/bone-giant" }, 3],
    ["a Tiranoc Chariot, to which its steeds add nothing", { unit: "high-elves/tiranoc-chariot" }, 5],
  ])("%s", (_, defender, save) => {
    // Strength 5 worsens a save by 2, which shows a 1+ that a roll of 1 would hide.
    expect(round(model({}, { S: 5, I: 10 }), defender).blow.armour).toBe(Math.min(7, save + 2));
  });
});

describe("wards", () => {
  test("the Blessing is 6+, and 5+ against Strength 5", () => {
    const knights = { unit: "bretonnia/knights-of-the-realm" };
    expect(struck(knights).ward).toBe(6);
    expect(struck(knights, { weapon: "great-weapon" }).ward).toBe(5);
  });

  test("a Daemon's aura fails against a magic weapon", () => {
    const daemons = { unit: "forces-of-chaos/daemonettes" };
    expect(struck(daemons).ward).toBe(5);
    expect(struck(daemons, { items: ["Biting Blade"] }).ward).toBe(7);
  });

  test("only magic harms a Spirit Host", () => {
    const host = { unit: "vampire-counts/spirit-host" };
    expect(struck(host).toWound).toBe(7);
    expect(struck(host, { items: ["Biting Blade"] }).toWound).toBe(4);
  });
});

describe("blows", () => {
  test("a choppa gives +1 Strength on the charge alone", () => {
    const orcs = { unit: "orcs-and-goblins/orc-boyz" };
    expect(round(orcs, dummy(), CHARGE).blow.strength).toBe(4);
    expect(round(orcs).blow.strength).toBe(3);
  });

  test("a Slayer's Strength rises to the foe's Toughness, to at most 6", () => {
    const strength = (T, weapon) => round({ unit: "dwarfs-2001/slayers", weapon }, dummy({ T })).blow.strength;
    expect([3, 4, 5, 6, 8].map((T) => strength(T))).toEqual([3, 4, 5, 6, 6]);
    expect([3, 5, 6, 8].map((T) => strength(T, "great-weapon"))).toEqual([5, 5, 6, 6]);
  });

  test("the later book's Slayers have Strength 3, and 5 with their axes in both hands", () => {
    expect(round({ unit: "dwarfs/slayers", weapon: "great-weapon" }).blow.strength).toBe(5);
  });

  test("Eternal Guard strike twice from the first rank and once from the second", () => {
    const guard = { unit: "wood-elves/eternal-guard", models: 10, width: 5 };
    expect(round(guard, dummy({}, { models: 5, width: 5 })).blow.attacks).toBe(5 * 2 + 5);
  });

  test("Dwarfs hate greenskins, and nobody else", () => {
    // WS 6 hits on 3+, or on 8 in 9 with the re-roll.
    const missed = (unit) => round({ unit: "dwarfs/thane" }, { unit }).blow.fate.missed;
    expect(missed("chaos-dwarfs/hobgoblins")).toBeCloseTo(1 / 9);
    expect(missed("empire/halberdiers")).toBeCloseTo(1 / 3);
  });

  test("Witch Elves keep their hatred of High Elves in their frenzy", () => {
    const { blow } = round({ unit: "dark-elves/witch-elves-of-khaine" }, { unit: "high-elves/archers" });
    expect(blow.fate.missed).toBeCloseTo(1 / 9);
  });

  test("Saurus with spears make two attacks from the front rank and one from the second", () => {
    const saurus = { unit: "lizardmen/saurus-warriors", models: 10, width: 5, weapon: "spear" };
    // 15 attacks hit on 4+ and wound on 3+.
    expect(round(saurus, dummy({}, { models: 10, width: 10 })).dealt).toBeCloseTo(15 * (1 / 2) * (2 / 3));
  });

  test("High Elf spears fight in three ranks", () => {
    const spears = { unit: "high-elves/spearmen", models: 20, width: 5 };
    expect(round(spears, dummy({}, { models: 5, width: 5 })).dealt).toBeCloseTo(15 * (2 / 3) * (1 / 2));
  });

  test("Swordmasters strike by Initiative, with no Killing Blow", () => {
    const { blow, dealt } = round({ unit: "high-elves/swordmasters-of-hoeth" }, dummy({}, { models: 5, width: 5 }));
    expect(blow).toMatchObject({ when: "Initiative 5", strength: 5 });
    expect(dealt).toBeCloseTo(5 * (2 / 3) * (5 / 6));
  });

  test("a Bull Charge gains Strength from the rank behind, and needs 6 inches", () => {
    const bulls = { unit: "ogre-kingdoms/ogre-bulls", models: 6, width: 3 };
    const impact = (distance) =>
      round(bulls, dummy(), { charge: { by: "attacker", distance } }).blows.find(({ when }) => when === "Impact hits");
    expect(impact(6)?.strength).toBe(5);
    expect(impact(5)).toBeUndefined();
  });

  test("a charging boar strikes at Strength 5, and its rider's spear at 4", () => {
    const { blows } = round({ unit: "orcs-and-goblins/orc-boar-boyz" }, dummy(), CHARGE);
    expect(blows.map(({ strength }) => strength).sort()).toEqual([4, 5]);
  });

  test("a light chariot makes D3 impact hits", () => {
    const chariot = { unit: "tomb-kings/chariots", models: 1 };
    // Two hits at S4, two crew with spears at S4 and two steeds at S3, all hitting on 4+.
    const wounds = 2 * (2 / 3) + 2 * (1 / 2) * (2 / 3) + 2 * (1 / 2) * (1 / 2);
    expect(round(chariot, dummy(), CHARGE).dealt).toBeCloseTo(wounds);
  });

  test("runes on one weapon add up", () => {
    const thane = { unit: "dwarfs/thane", items: ["2x Rune of Fury", "Rune of Cleaving"] };
    // 5 attacks hit on 3+ and wound on 2+.
    expect(round(thane).dealt).toBeCloseTo(5 * (2 / 3) * (5 / 6));
  });

  test("a rider's scaly skin does not serve his Carnosaur", () => {
    const oldblood = { unit: "lizardmen/saurus-oldblood", mount: "Carnosaur" };
    const save = (target) => round(model({ target }, { I: 10 }), oldblood).blow.armour;
    expect([save("character"), save("mount")]).toEqual([5, 4]);
  });
});

describe("nerve", () => {
  // A foe that strikes no blow wins by its standard and by outnumbering: 2 points, and 5 with full ranks.
  const crowd = dummy({ T: 10, W: 1 }, { models: 40, width: 5, command: ["standard"] });

  test("Skaven add their ranks to their Leadership", () => {
    // Their own 3 ranks leave them beaten by 2, so 5 + 3 - 2 holds on 15 rolls in 36.
    expect(round({ unit: "skaven/clanrats", models: 20, width: 5 }, crowd).attacker.breaks).toBeCloseTo(21 / 36);
  });

  test("Lizardmen keep the lowest two of three dice", () => {
    // 8 - 2: the lowest two of three dice make 6 or less on 147 rolls in 216.
    const saurus = { unit: "lizardmen/saurus-warriors", models: 20, width: 5 };
    expect(round(saurus, crowd).attacker.breaks).toBeCloseTo(69 / 216);
  });

  test("an Undead swarm crumbles, and a construct loses one Wound fewer", () => {
    const ghosts = dummy({ W: 1 }, { models: 10, width: 10, command: ["standard"], rules: ["Ethereal"] });
    const lost = (unit) => round({ unit }, ghosts).attacker.meanWoundsLost;
    expect(lost("tomb-kings/tomb-swarm")).toBeCloseTo(2);
    expect(lost("tomb-kings/ushabti")).toBeCloseTo(1);
  });

  test("Temple Guard are stubborn once a Slann has joined them", () => {
    const guard = { unit: "lizardmen/temple-guard", models: 10, width: 10 };
    const foe = { ...crowd, rules: ["Ethereal"] };
    // Beaten by 5: unled they need 3 or less, and led they test on their own 8.
    expect(round(guard, foe).attacker.breaks).toBeCloseTo(173 / 216);
    const led = { ...guard, characters: [{ unit: "lizardmen/slann-mage-priest" }] };
    expect(round(led, foe).attacker.breaks).toBeCloseTo(23 / 216);
  });
});
