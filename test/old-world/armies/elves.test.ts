import { describe, expect, it } from "vitest";
import { fight } from "../../../src/index.ts";

/** One model with WS 4, S 4, T 4 and many Wounds, so that nobody falls before striking. */
function model(more = {}, profile = {}) {
  const plain = { M: 4, WS: 4, S: 4, T: 4, W: 10, I: 4, A: 1, Ld: 7 };
  return { name: "Model", troop: "regular-infantry", models: 1, profile: { ...plain, ...profile }, ...more };
}

const CHARGE = { charge: { by: "attacker", distance: 6 } };
const CHARGED = { charge: { by: "defender", distance: 6 } };
const round = (attacker, defender = model(), more = {}) =>
  fight({ rounds: 1, attacker: [attacker], defender: [defender], ...more });
const blows = (result, side = "attacker") => result.explanation.blows.filter((blow) => blow.side === side);
const dealt = (result) => result.rounds[0].defender.meanWoundsLost;
const taken = (result) => result.rounds[0].attacker.meanWoundsLost;

/** The chance of 7 or less on two dice. */
const LD_7 = 21 / 36;

describe("Elves", () => {
  it("re-rolls 1s with Ithilmar Weapons, but only with a hand weapon", () => {
    const rules = ["Ithilmar Weapons"];
    expect(dealt(round(model({ rules })))).toBeCloseTo((7 / 12) * (1 / 2), 5);
    expect(dealt(round(model({ rules, weapon: "halberd" })))).toBeCloseTo((1 / 2) * (2 / 3), 5);
  });

  it("gives Elven Reflexes to the rider and not the steed", () => {
    const rider = model({ troop: "light-cavalry", rules: ["Elven Reflexes"], mount: { WS: 3, S: 3, I: 4, A: 1 } });
    expect(blows(round(rider)).map((blow) => blow.when)).toEqual(["Initiative 5", "Initiative 4"]);
  });

  it.each([
    ["high-elf-realms", 3],
    ["wood-elf-realms", 3],
    ["dark-elves", 4],
  ])("hits with the Martial Prowess of %s on %i+", (army, toHit) => {
    expect(blows(round(model({ army, rules: ["Martial Prowess"] })))[0].toHit).toBe(toHit);
  });

  it("makes attackers re-roll 6s against the Golden Shield", () => {
    // 4s and 5s stand and half the 6s hit again; a shield with Parry saves on 5+.
    expect(taken(round(model({ items: ["The Golden Shield"] })))).toBeCloseTo((5 / 12) * (1 / 2) * (2 / 3), 5);
  });

  it("takes a Killing Blow as one wound in the Armour of Stars", () => {
    const result = round(model({ items: ["Armour of Stars"] }), model({ rules: ["Killing Blow"] }));
    expect(taken(result)).toBeCloseTo((1 / 4) * (2 / 3), 5);
  });

  it.each([
    [4, 5],
    [5, 4],
  ])("wards Strength %i on %i+ with the Pendant of Khaeleth", (S, ward) => {
    expect(blows(round(model({ items: ["Pendant of Khaeleth"] }), model({}, { S })), "defender")[0].ward).toBe(ward);
  });

  it("keeps Eternal Hatred of High Elves after the first round", () => {
    const foe = model({ army: "high-elf-realms", rules: ["Unbreakable"] });
    const { rounds } = round(model({ rules: ["Eternal Hatred", "Unbreakable"] }), foe, { rounds: 2 });
    expect(rounds[1].defender.meanWoundsLost / rounds[1].reached).toBeCloseTo((3 / 4) * (1 / 2), 5);
  });

  it("dances the Storm of Blades unless told otherwise", () => {
    const dancer = model({ rules: ["Dances of Loec"] });
    expect(dealt(round(dancer))).toBeCloseTo(2 / 4, 5);
    expect(taken(round(dancer, model(), { assumptions: { "dances-of-loec": "woven mist" } }))).toBeCloseTo(1 / 6, 5);
  });

  it("makes armour saves be re-rolled against Daith's Reaper", () => {
    expect(dealt(round(model({ items: ["Daith's Reaper"] }), model({ armour: 3 })))).toBeCloseTo((1 / 3) * (3 / 4), 5);
  });
});

describe("monsters of the Elves", () => {
  const rank = model({ models: 8, width: 8 }, { W: 1 });

  it("chills only those who touch a Merwyrm", () => {
    const strengths = blows(round(model({ rules: ["Enfeebling Cold"] }), rank), "defender");
    expect(strengths.map((blow) => [blow.strength, blow.attacks]).sort()).toEqual([
      [3, 3],
      [4, 5],
    ]);
  });

  it("gives a Hydra's maws an attack for each Wound left", () => {
    const hydra = { unit: "dark-elves/war-hydra", composition: "de-renegade", woundsLost: 2 };
    const maws = blows(round(hydra, model({}, { A: 0, W: 30 }))).find((blow) => blow.weapon.startsWith("Serrated"));
    expect(maws.made).toBeCloseTo(3, 5);
  });
});

describe("Orcs and Goblins", () => {
  it("serves the rider with Choppas and the boar with Tusker Charge", () => {
    const mount = { WS: 3, S: 3, I: 1, A: 1 };
    const result = round(
      model({ troop: "heavy-cavalry", rules: ["Choppas", "Tusker Charge"], mount }),
      model(),
      CHARGE,
    );
    expect(blows(result).map((blow) => [blow.strength, blow.armourPiercing])).toEqual([
      [4, -1],
      [4, -1],
    ]);
    expect(dealt(result)).toBeCloseTo((1 / 2) * (7 / 12) + (1 / 2) * (1 / 2), 5);
  });

  it("nets the enemy five times in six, and itself otherwise", () => {
    const result = round(model({ rules: ["Netters"] }));
    expect(taken(result)).toBeCloseTo((5 / 6) * (1 / 6) + (1 / 6) * (1 / 4), 5);
    expect(dealt(result)).toBeCloseTo((5 / 6) * (1 / 4) + (1 / 6) * (1 / 6), 5);
  });

  it("rolls Big Stabbas once for the unit", () => {
    const result = round(model({ models: 5, width: 5, rules: ["Big Stabbas"] }), model(), CHARGE);
    expect(blows(result)[0]).toMatchObject({ when: "Impact Hits", attacks: expect.closeTo(2) });
  });

  it("fears Elves who outnumber it, and nobody else", () => {
    const goblin = model({ rules: ["Fear of Elves"] });
    const against = (army) => dealt(round(goblin, model({ army, models: 2, width: 2 })));
    expect(against("dark-elves")).toBeCloseTo(LD_7 / 4 + (1 - LD_7) / 6, 5);
    expect(against("skaven")).toBeCloseTo(1 / 4, 5);
  });

  it("vomits once, without a roll to hit", () => {
    const [vomit] = blows(round({ unit: "orc-and-goblin-tribes/common-troll-mob", models: 1 })).slice(-1);
    expect(vomit).toMatchObject({ attacks: 1, toHit: 0, strength: 3, armourPiercing: -2 });
  });
});

describe("the Undead", () => {
  it("has My Will Be Done whether it charges or is charged", () => {
    const king = model({ rules: ["My Will Be Done"] });
    for (const charge of [CHARGE, CHARGED])
      expect(dealt(round(king, model(), charge))).toBeCloseTo(LD_7 / 3 + (1 - LD_7) / 4, 5);
  });

  it("burns half the time for a second Wound when Dry as Dust, unless it has the Relic", () => {
    const torch = model({ rules: ["Flaming Attacks"] });
    const rules = ["Dry as Dust"];
    expect(taken(round(model({ rules }), torch))).toBeCloseTo(1.5 / 4, 5);
    expect(taken(round(model({ rules, items: ["Relic of the Desert Sun"] }), torch))).toBeCloseTo(1 / 4, 5);
  });

  it("lessens Unstable by D3 only while the herald is the Battle Standard", () => {
    const lost = (command) => {
      const herald = model({ rules: ["Banner of the King"], command }, { A: 0 });
      const unit = model({ rules: ["Nehekharan Undead"], characters: [herald] }, { A: 0 });
      const foe = model({ models: 15, width: 5, rules: ["Close Order"], command: ["standard"] }, { A: 0, W: 1 });
      return taken(round(unit, foe));
    };
    // The foe scores 5: two ranks, Close Order, a standard and Massed Infantry.
    expect(lost([])).toBeCloseTo(5, 5);
    expect(lost(["battle-standard"])).toBeCloseTo(5 - 1 - 2, 5);
  });

  it("chains attacks on the charge with Unstoppable Assault", () => {
    const result = round(model({ rules: ["Unstoppable Assault"] }), model({}, { W: 20 }), CHARGE);
    expect(dealt(result)).toBeCloseTo(1 / 4 / (1 - 1 / 4), 5);
  });

  it("heals once in six after drawing blood with the Hunger", () => {
    const { end } = round(model({ rules: ["The Hunger", "Unbreakable"] }), model({}, { I: 10 }));
    expect(end.attacker.meanWoundsLeft).toBeCloseTo(10 - (1 / 4) * (1 - 1 / 24), 5);
  });

  it("curses whoever slays it", () => {
    const king = model({ rules: ["Curse of the Necropolis"] }, { W: 1, A: 0 });
    expect(dealt(round(king))).toBeCloseTo((1 / 4) * (1 - LD_7) * 2 * (1 / 6), 5);
  });

  it("is hit only on 6s by a unit that it beguiles", () => {
    expect(taken(round(model({ items: ["Beguile"] })))).toBeCloseTo(LD_7 / 4 + (1 - LD_7) / 12, 5);
  });

  it("gives a Cairn Wraith's scythe Multiple Wounds, but not a Black Coach's", () => {
    const woundsPerBlow = (unit) => {
      const result = round({ unit: `vampire-counts/${unit}` }, model({}, { A: 0, W: 20 }));
      return dealt(result) / blows(result).reduce((sum, blow) => sum + blow.made * blow.fate.unsaved, 0);
    };
    expect(woundsPerBlow("cairn-wraith")).toBeCloseTo(2, 5);
    expect(woundsPerBlow("black-coach")).toBeCloseTo(1, 5);
  });

  it("wails for as many wounds as the test is failed by", () => {
    // Against Leadership 5, rolls of 6 to 12 fail by 1 to 7.
    const failedBy = (5 + 6 * 2 + 5 * 3 + 4 * 4 + 3 * 5 + 2 * 6 + 7) / 36;
    const [target] = round(model({ rules: ["Wailing Dirge"] }, { A: 0 }), model(), CHARGE).end.units.slice(1);
    expect(target.wounds - target.meanWoundsLeft).toBeCloseTo(failedBy, 5);
  });
});

describe("Lizardmen", () => {
  it("tests for Fear on the lowest two of three dice when Cold Blooded", () => {
    const passes = 174 / 216;
    const result = round(model({ rules: ["Cold Blooded"] }), model({ models: 2, width: 2, rules: ["Fear"] }));
    expect(dealt(result)).toBeCloseTo(passes / 4 + (1 - passes) / 6, 5);
  });

  it("leaves only Regeneration against the Blade of Revered Tzunki", () => {
    const result = round(model({ items: ["Blade of Revered Tzunki"] }), model({ armour: 2, ward: 4, regeneration: 5 }));
    expect(blows(result)[0]).toMatchObject({ strength: 5, armour: 7, ward: 7, regeneration: 5 });
  });
});
