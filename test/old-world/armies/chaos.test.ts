import { describe, expect, it } from "vitest";
import { fight } from "../../../src/index.ts";

const profile = { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };

/** One model, too sturdy to fall in a round. */
const model = (more = {}, changes = {}) => ({
  name: "Model",
  troop: "regular-infantry",
  models: 1,
  profile: { ...profile, W: 10, ...changes },
  ...more,
});
const idle = (more = {}, changes = {}) => model({ name: "Target", ...more }, { A: 0, ...changes });
const charge = { by: "attacker", distance: 6 };

const round = (attacker, defender, more = {}) =>
  fight({ rounds: 1, attacker: [attacker], defender: [defender], ...more }, { explain: true });
const harm = (...scenario) => round(...scenario).rounds[0].defender.meanWoundsLost;
const blows = (...scenario) => round(...scenario).explanation.blows.filter(({ side }) => side === "attacker");

/** The chance of 7 or less on two dice, and of a double that low. */
const PASS = 21 / 36;
const DOUBLE = 3 / 36;
/** A 4+ with 1s re-rolled. */
const FURIOUS = 7 / 12;

describe("Warriors of Chaos", () => {
  it("makes attackers re-roll 6s against the Mark of Nurgle", () => {
    expect(harm(model(), idle({ rules: ["Mark of Nurgle"] }))).toBeCloseTo((2 / 6 + 1 / 12) / 2, 9);
  });

  it("ensorcels a single hand weapon and no other", () => {
    const rules = ["Ensorcelled Weapons"];
    expect(blows(model({ rules }), idle({ armour: 4 }))[0].armour).toBe(5);
    expect(blows(model({ rules, weapon: "two-hand-weapons" }), idle({ armour: 4 }))[0].armour).toBe(4);
  });

  it("gives a cult its blessing on a Leadership test", () => {
    const cultist = model({ rules: ["Cult of the Bloodied Hound"] });
    expect(harm(cultist, idle(), { charge })).toBeCloseTo((PASS * (2 / 3) + (1 - PASS) / 2) / 2, 9);
  });

  it("leaves the Gaze of the Gods alone unless a gift is named", () => {
    const lord = model({ rules: ["Gaze of the Gods"] });
    expect(harm(lord, idle())).toBeCloseTo(1 / 4, 9);
    expect(harm(lord, idle(), { assumptions: { "gaze-of-the-gods": "more attacks" } })).toBeCloseTo(1 / 2, 9);
  });

  it("takes one Wound from a multiplied one in the Crimson Armour", () => {
    const wearer = idle({ items: ["Crimson Armour of Dargan"] });
    expect(harm(model({ rules: ["Multiple Wounds (3)"] }), wearer)).toBeCloseTo((1 / 4) * (2 / 3), 9);
  });

  it("gives a Gigantic Spawn its own talons, not a Carnosaur's", () => {
    const talons = blows({ unit: "warriors-of-chaos/gigantic-spawn-of-chaos" }, idle()).find(
      ({ weapon }) => weapon === "Slashing talons",
    );
    expect(talons.armourPiercing).toBe(-1);
  });
});

describe("Beastmen", () => {
  it("re-rolls 1s to hit in a Primal Fury", () => {
    expect(harm(model({ rules: ["Primal Fury"] }), idle())).toBeCloseTo((PASS * FURIOUS + (1 - PASS) / 2) / 2, 9);
  });

  it("rends armour only in a Primal Fury", () => {
    const expected = (PASS * FURIOUS * (5 / 6) + (1 - PASS) / 4) / 2;
    expect(harm(model({ rules: ["Primal Fury", "Foe Render"] }), idle({ armour: 4 }))).toBeCloseTo(expected, 9);
  });

  it("adds two attacks for Blood Greed when Blood Rage passes on a double", () => {
    const minotaur = model({ rules: ["Primal Fury", "Blood Rage", "Blood Greed"] });
    const expected = ((PASS + 2 * DOUBLE) * FURIOUS + (1 - PASS) / 2) / 2;
    expect(harm(minotaur, idle(), { charge })).toBeCloseTo(expected, 9);
  });

  it("spreads a Doombull's Frenzy to his unit, and only while he has it", () => {
    const led = (rules) => model({ characters: [model({ name: "Doombull", rules }, { A: 0 })], width: 2 });
    const own = (rules) => blows(led(rules), idle(), { charge }).find(({ by }) => by === "Model").attacks;
    expect(own(["Slaughterer's Call", "Frenzy"])).toBe(2);
    expect(own(["Slaughterer's Call"])).toBe(1);
  });

  it("makes a Many-limbed Fiend's extra attack with a plain hand weapon", () => {
    const fiend = { weapon: "great-weapon", items: ["Many-limbed Fiend"] };
    expect(harm(model(fiend), idle())).toBeCloseTo((1 / 2) * (5 / 6) + 1 / 4, 9);
    expect(harm(model(fiend), idle({ rules: ["Ethereal"] }))).toBe(0);
  });

  it("uses a Braystaff either way", () => {
    const shaman = { weapon: "braystaff" };
    expect(blows(model(), idle(shaman))[0].armour).toBe(5);
    expect(blows(model(shaman), idle(), { assumptions: { braystaff: "offensively" } })[0]).toMatchObject({
      strength: 5,
      when: "Initiative 1",
    });
  });
});

describe("Daemons", () => {
  it("wards only against mundane blows", () => {
    const daemon = idle({ rules: ["Daemonic"] });
    expect(blows(model(), daemon)[0].ward).toBe(5);
    expect(blows(model({ rules: ["Magical Attacks"] }), daemon)[0].ward).toBe(7);
  });

  it("hates the rival god's daemons under either spelling", () => {
    expect(harm(model({ rules: ["Daemon of Nurgle"] }), idle({ rules: ["Daemons of Tzeentch"] }))).toBeCloseTo(
      3 / 8,
      9,
    );
  });

  it("loses fewer Wounds to Instability with Infernal Favour", () => {
    // It loses by 1, to a standard: at Ld 7 a roll of 7 to 11 costs 1 to 5 Wounds, less 2, and a 12 costs all 10.
    const daemon = idle({ rules: ["Daemonic", "Infernal Favour (2)"] });
    const bearers = idle({ models: 2, width: 2, command: ["standard"], troop: "war-beast" });
    expect(harm(bearers, daemon)).toBeCloseTo((4 * 1 + 3 * 2 + 2 * 3 + 10) / 36, 9);
  });

  it("slows the enemy with musk, and only cancels Strike First", () => {
    const fiend = idle({ rules: ["Soporific Musk"] });
    expect(blows(model(), fiend)[0].when).toBe("Initiative 1");
    expect(blows(model({ rules: ["Strike First"] }), fiend)[0].when).toBe("Initiative 3");
  });
});

describe("Chaos Dwarfs, Skaven and Ogres", () => {
  it("doubles an Iron Daemon's Impact Hits with a Skullcracker", () => {
    const made = blows({ unit: "chaos-dwarfs/iron-daemon", weapon: "skullcracker" }, idle(), { charge });
    const impacts = made.filter(({ when }) => when === "Impact Hits");
    expect(impacts.reduce((sum, { attacks }) => sum + attacks, 0)).toBeCloseTo(9, 9);
  });

  it("burns those who touch a Blazing Body, for no combat result", () => {
    const [first] = round(idle({ rules: ["Blazing Body"] }), idle()).rounds;
    expect(first.defender.meanWoundsLost).toBeCloseTo(1 / 2, 9);
    expect(first.draw).toBeCloseTo(1, 9);
  });

  it("burns a champion with a Blazing Body whether or not he has anything of his own", () => {
    for (const champion of [{}, { rules: ["Magical Attacks"] }]) {
      const pair = idle({ models: 2, width: 2, command: ["champion"], champion, profile: { ...profile, A: 0 } });
      const [first] = round(idle({ rules: ["Blazing Body"] }), pair).rounds;
      expect(first.defender.woundsLost).toEqual([1 / 4, 1 / 2, 1 / 4].map((chance) => expect.closeTo(chance, 9)));
    }
  });

  it("poisons with a Weeping Blade, though it is a magic weapon", () => {
    const wounds = (2 / 6) * (1 / 2) + (1 / 6) * (5 / 6);
    expect(harm(model({ items: ["Weeping Blade"] }), idle())).toBeCloseTo(2 * wounds, 9);
  });

  it("takes one off a multiplied wound for a Stone Skeleton", () => {
    const stonehorn = idle({ rules: ["Stone Skeleton"] });
    expect(harm(model({ rules: ["Multiple Wounds (D3)"] }), stonehorn)).toBeCloseTo((1 / 4) * (4 / 3), 9);
  });

  it("betters the AP of Ogres' Impact Hits by their Rank Bonus", () => {
    const impact = (models) =>
      blows({ unit: "ogre-kingdoms/ogre-bulls", models, width: 3 }, idle(), { charge }).find(
        ({ when }) => when === "Impact Hits",
      ).armourPiercing;
    expect([impact(3), impact(6), impact(9)]).toEqual([0, -1, -2]);
  });

  it("loses an Ironfist's armour to a magic weapon", () => {
    const ogre = { unit: "ogre-kingdoms/tyrant", weapon: "ironfist" };
    const armour = (defender) => blows(model(), defender)[0].armour;
    expect(armour(ogre)).toBe(armour({ unit: ogre.unit }) - 1);
    expect(armour({ ...ogre, weapon: "skullplucker", items: ["Skullplucker"] })).toBe(armour({ unit: ogre.unit }));
  });
});

describe("monsters", () => {
  const giant = { unit: "orc-and-goblin-tribes/giant" };

  it("rolls on the Giant's table", () => {
    // Against one model of T3: 'Eadbutt, Belly Flop, Mighty Swing, Thump, Jump Up & Down; then D6 Stomps.
    const table = (3 + 5 / 6 + 2 * 4.5 * (5 / 12) + (5 / 12) * 3.5 + 4.5 * (5 / 6)) / 6;
    expect(harm(giant, idle({}, { W: 20 }))).toBeCloseTo(table + 3.5 * (5 / 6), 9);
  });

  it("picks up victims until it forgets", () => {
    const lone = model({ rules: ["Giant Attacks", "Pick Up And..."] }, { A: 0 });
    const mob = idle({ models: 40, width: 10 }, { W: 1 });
    // Two tries on average, each failed on half the Initiative tests.
    expect(harm(lone, mob, { assumptions: { "giant-attacks": "pick up infantry" } })).toBeCloseTo(1, 4);
  });

  it("falls on its slayer half the time", () => {
    const tottering = idle({ rules: ["Timmm-berrr!"] }, { W: 1, S: 6 });
    expect(round(model(), tottering).rounds[0].attacker.meanWoundsLost).toBeCloseTo(
      (1 / 4) * (1 / 2) * 3.5 * (5 / 6),
      9,
    );
  });

  it("makes one of three attacks with a serrated maw", () => {
    const made = blows({ unit: "high-elf-realms/great-eagle" }, idle());
    expect(
      made
        .filter(({ when }) => when.startsWith("Initiative"))
        .map(({ weapon, attacks }) => [weapon, attacks])
        .sort(),
    ).toEqual([
      ["Serrated maw", 1],
      ["Wicked claws", 2],
    ]);
  });
});
