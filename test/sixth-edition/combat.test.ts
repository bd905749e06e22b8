import { describe, expect, test } from "vitest";
import { breakTest, fight } from "../../src/index.ts";
import { CHARGE, fights, hero, IDLE, men } from "./troops.ts";

const ruleset = "sixth-edition";
const { solve, blow, line } = fights(ruleset);
const HORSE = { WS: 3, S: 3, I: 3, A: 1 };
/** It wins by 3 with no blow struck: two ranks and numbers. */
const block = (profile = {}, more = {}) => men({ ...IDLE, ...profile }, { models: 15, ...more });

describe("hit, wound and save", () => {
  test.each([
    [4, 3, 3],
    [9, 1, 3],
    [3, 3, 4],
    [3, 6, 4],
    [3, 7, 5],
  ])("WS %i against WS %i hits on %i+", (own, theirs, need) => {
    expect(blow(men({ WS: own }), men({ WS: theirs })).toHit).toBe(need);
  });

  test("the wound chart", () => {
    const needs = [1, 2, 3, 4, 5, 6, 7, 8].map((T) => blow(men({ S: 4 }), men({ T })).toWound);
    expect(needs).toEqual([2, 2, 3, 4, 5, 6, 6, 7]);
  });

  test("a 1+ save against Strength 4 saves five in six", () => {
    const { fate } = blow(men({ S: 4 }), men({}, { armour: 1 }));
    expect(fate.armour / (fate.armour + fate.unsaved)).toBeCloseTo(5 / 6, 12);
  });

  test("a save may be better than 1+", () => {
    expect(blow(men({ S: 6 }), men({}, { armour: 1, shield: true })).armour).toBe(2);
  });

  test("a shield is worth two with a hand weapon on foot, one with a spear or a horse, none with a halberd", () => {
    const save = (more) => blow(men(), men({}, { armour: 5, shield: true, ...more })).armour;
    const riding = { troop: "heavy-cavalry", mount: HORSE };
    expect([{}, { weapon: "spear" }, riding, { weapon: "halberd" }].map(save)).toEqual([3, 4, 4, 5]);
  });

  test("a catalogue knight's steed and barding count", () => {
    expect(blow(men({ S: 4 }), { unit: "knights of chaos" }).armour).toBe(3);
  });

  test("a ward is never modified, and a defended obstacle leaves only 6s", () => {
    expect(blow(men({ S: 10 }), men({}, { ward: 4 })).ward).toBe(4);
    expect(blow(men({ WS: 9 }), men(), { obstacle: "defender" }).toHit).toBe(6);
  });

  test("multiple wounds are capped at a model's Wounds, and then pool", () => {
    const ogres = men({ ...IDLE, W: 3, T: 1 }, { troop: "monstrous-infantry", models: 3, rules: ["Unbreakable"] });
    const { woundsLost } = solve(hero({ A: 2 }, { rules: ["Multiple Wounds (2)"] }), ogres).rounds[0].defender;
    expect(woundsLost[4]).toBeCloseTo((5 / 12) ** 2, 12);
  });
});

describe("the order of blows", () => {
  const first = (...args: Parameters<typeof solve>) => solve(...args).explanation?.blows[0].side;

  test("chargers strike first, even with great weapons, unless the enemy always does", () => {
    const slow = men({ I: 1 }, { weapon: "great-weapon" });
    expect(first(slow, men({ I: 9 }), CHARGE)).toBe("attacker");
    expect(first({ ...slow, profile: men({ I: 9 }).profile }, men({ I: 1 }))).toBe("defender");
    expect(first(slow, men({}, { weapon: "pike" }), CHARGE)).toBe("defender");
  });

  test("the slain do not strike back, nor those who step up", () => {
    const { attacker } = solve(men(), men({}, { models: 20 }), CHARGE).rounds[0];
    expect(attacker.meanWoundsLost).toBeCloseTo((5 - 5 / 4) / 4, 12);
  });

  test("a tie is diced for, so two men never kill each other", () => {
    const { end } = solve(hero(), hero());
    expect(end.bothDestroyed).toBe(0);
    expect(end.defender.destroyed).toBeCloseTo((1 / 4 + (3 / 4) * (1 / 4)) / 2, 12);
  });

  test("spears fight in two ranks and pikes in four, one fewer on the charge, and to the front only", () => {
    const attacks = (weapon: string, more = {}) => blow(men({}, { models: 25, weapon }), men(IDLE), more).attacks;
    expect([attacks("hand-weapon"), attacks("spear"), attacks("pike")]).toEqual([5, 10, 20]);
    expect([attacks("spear", CHARGE), attacks("pike", CHARGE)]).toEqual([5, 15]);
    const flanked = solve(men(IDLE), men({}, { models: 20, weapon: "spear" }), { arc: "flank" });
    expect(flanked.explanation?.blows[0].attacks).toBe(4);
  });

  test("weapons", () => {
    const strength = (weapon: string, more = {}) => blow(men({}, { weapon }), men(), more).strength;
    expect(["great-weapon", "halberd", "flail", "morning-star", "lance"].map((one) => strength(one))).toEqual([
      5, 4, 5, 4, 3,
    ]);
    expect([strength("lance", CHARGE), strength("flail", { underWay: true })]).toEqual([5, 3]);
    const pistols = solve(men({}, { weapon: "pistol" }), men(IDLE)).explanation?.blows ?? [];
    expect(pistols.map(({ attacks, strength, armourPiercing }) => [attacks, strength, armourPiercing])).toEqual([
      [5, 3, 0],
      [5, 4, -2],
    ]);
  });

  test("a chariot makes D6 impact hits, one more with scythes, and is wrecked by Strength 7", () => {
    const chariot = (rules) => men({ S: 5, T: 5, W: 4 }, { troop: "heavy-chariot", models: 1, armour: 1, rules });
    expect(blow(chariot([]), men(), CHARGE)).toMatchObject({ attacks: expect.closeTo(3.5), strength: 5, toHit: 0 });
    expect(blow(chariot(["Scythed Wheels"]), men(), CHARGE).attacks).toBeCloseTo(4.5, 12);
    expect(solve(hero({ S: 7, I: 9 }), chariot([])).end.defender.destroyed).toBeCloseTo(5 / 12, 12);
  });
});

describe("the combat result", () => {
  test("ranks of four count before the blows, to at most three; charging scores nothing", () => {
    const killers = men({ A: 3, S: 9 });
    expect(line("Rank bonus", killers, men(IDLE, { models: 14 }), CHARGE)).toEqual([0, 2]);
    expect(line("Rank bonus", men(IDLE, { models: 13 }), men(IDLE, { models: 40 }))).toEqual([1, 3]);
    expect(solve(men(IDLE), men(IDLE), CHARGE).rounds[0].draw).toBe(1);
  });

  test("a flank or rear needs Unit Strength 5, and takes away the ranks", () => {
    const margin = (models: number, arc) =>
      solve(men(IDLE, { models }), block(), { arc }).explanation?.margin[0].margin;
    expect([margin(4, "flank"), margin(5, "flank"), margin(5, "rear")]).toEqual([-3, 0, 1]);
  });

  test("a standard and a Battle Standard score one together, and a musician wins a draw", () => {
    const banners = men(IDLE, { command: ["standard"], characters: [hero(IDLE, { command: ["battle-standard"] })] });
    expect(line("Standard", banners, men(IDLE))).toEqual([1, 0]);
    expect(solve(men(IDLE, { command: ["musician"] }), men(IDLE)).rounds[0].defender.holds).toBeCloseTo(15 / 36, 12);
  });

  test("3 wounds, 3 ranks and numbers beat 4 wounds by 3", () => {
    const sure = (A: number, I: number, more) => men({ A, I, S: 9, WS: 9 }, more);
    const { explanation } = solve(sure(3, 4, { models: 20, width: 5 }), hero({ A: 4, I: 9, W: 9, S: 9 }));
    const lines = new Map(explanation?.combatResult.map(({ line, attacker }) => [line, attacker]));
    expect(3 + (lines.get("Rank bonus") ?? 0) + (lines.get("Outnumbering") ?? 0) - 4).toBeCloseTo(3, 9);
  });

  test("8 wounds on a model with 1 left score 6 in a challenge", () => {
    const { explanation } = solve(hero({ A: 8, I: 9 }), hero(IDLE), { challenge: { by: "attacker" } });
    // One more is for being the only one left.
    expect(Math.max(...(explanation?.margin ?? []).map(({ margin }) => margin))).toBe(6 + 1);
  });

  test("a lone character cannot refuse a challenge, and one who does strikes no blow", () => {
    const challenge = { by: "attacker", response: "refuse" } as const;
    expect(() => solve(hero(), hero(), { challenge })).toThrow(/cannot refuse/);
    expect(solve(hero(IDLE), men(IDLE, { characters: [hero()] }), { challenge }).explanation?.blows).toEqual([]);
  });

  test("a ridden monster is a target of its own", () => {
    const rider = hero({ ...IDLE, W: 2 }, { troop: "monstrous-creature", mount: { ...HORSE, A: 0, T: 5, W: 5 } });
    expect(blow(hero(), rider)).toMatchObject({ at: "Hero", toWound: 4 });
    expect(blow(hero({}, { target: "mount" }), rider)).toMatchObject({ at: "Mount", toWound: 6 });
  });
});

describe("breaking and pursuit", () => {
  test("Leadership 8 beaten by 3 holds 10 in 36, or 620 in 1296 with the re-roll", () => {
    const odds = breakTest({ ruleset, leadership: 8, margin: 3 });
    expect(odds).toEqual({
      givesGround: 0,
      fallsBack: 0,
      holds: expect.closeTo(10 / 36, 12),
      breaks: expect.closeTo(26 / 36, 12),
    });
    expect(breakTest({ ruleset, leadership: 8, margin: 3, reroll: true }).holds).toBeCloseTo(620 / 1296, 12);
    const beaten = men({ ...IDLE, Ld: 8 }, { battleStandardNearby: true });
    expect(solve(block(), beaten).rounds[0].defender.holds).toBeCloseTo(620 / 1296, 12);
  });

  test("a double 1 does not always hold", () => {
    expect(breakTest({ ruleset, leadership: 7, margin: 6 }).holds).toBe(0);
  });

  test.each([
    [4, 4, 721 / 1296],
    [7, 6, 1099 / 1296],
    [6, 7, 287 / 1296],
    [8, 8, 4249 / 7776],
  ])("Movement %i runs down Movement %i", (own, theirs, caught) => {
    expect(solve(block({ M: own }), men({ ...IDLE, M: theirs, Ld: 2 })).end.defender.runDown).toBeCloseTo(caught, 12);
  });

  test("a stubborn unit tests on its own Leadership, or on its leader's less the margin", () => {
    const holds = (Ld: number, general?: number) =>
      solve(block(), men({ ...IDLE, Ld }, { rules: ["Stubborn"], general })).rounds[0].defender.holds;
    expect([holds(8, 10), holds(5, 10)]).toEqual([expect.closeTo(26 / 36, 12), expect.closeTo(21 / 36, 12)]);
  });

  test("a friend who breaks causes Panic", () => {
    const defender = [men({ ...IDLE, Ld: 2 }), men({ ...IDLE, Ld: 7 }, { rules: ["Stubborn"] })];
    const { units } = fight({ ruleset, rounds: 1, attacker: [block({}, { models: 40, width: 10 })], defender }).end;
    expect(units[2].fled + units[2].runDown).toBeCloseTo(1 - (21 / 36) ** 2, 9);
  });
});

describe("psychology and special rules", () => {
  const fearsome = block({}, { rules: ["Fear"] });

  test("a feared enemy of higher Unit Strength breaks a unit with no test, unless that is switched off for the stubborn", () => {
    const stubborn = men({ ...IDLE, Ld: 10 }, { rules: ["Stubborn"] });
    expect(solve(fearsome, stubborn).rounds[0].defender.breaks).toBe(1);
    const spared = solve(fearsome, stubborn, { assumptions: { "fear-breaks-stubborn": false } });
    expect(spared.rounds[0].defender.holds).toBeCloseTo(33 / 36, 12);
    expect(solve(fearsome, men(IDLE, { rules: ["Unbreakable"] })).rounds[0].defender.holds).toBe(1);
  });

  test("a unit that fails its Fear test flees if it is the weaker, and otherwise hits on 6s", () => {
    expect(solve(fearsome, men(), CHARGE).rounds[0].reached).toBeCloseTo(21 / 36, 12);
    const { rounds } = solve(men(IDLE, { rules: ["Fear"] }), men(), CHARGE);
    expect(rounds[0].attacker.meanWoundsLost).toBeCloseTo((5 * (21 / 2 + 15 / 6)) / 36 / 2, 12);
  });

  test("Terror sends even the stronger fleeing, but is only Fear to those who cause that", () => {
    const terror = hero(IDLE, { rules: ["Terror"] });
    expect(solve(terror, block(), CHARGE).rounds[0].reached).toBeCloseTo(21 / 36, 12);
    expect(solve(terror, fearsome, CHARGE).rounds[0].reached).toBeCloseTo(1, 12);
  });

  test("the Undead lose the margin in Wounds, one fewer near the Battle Standard", () => {
    const lost = (more) => solve(block(), men(IDLE, { rules: ["Undead"], ...more })).rounds[0].defender;
    expect(lost({})).toMatchObject({ meanWoundsLost: 3, holds: 1 });
    expect(lost({ battleStandardNearby: true }).meanWoundsLost).toBe(2);
  });

  test("without their General, Leadership 3 rolling 7 loses 4", () => {
    const leaderless = men({ ...IDLE, Ld: 3 }, { models: 10, width: 10, rules: ["Undead", "General Slain"] });
    const { woundsLost } = solve(men(IDLE, { models: 10, width: 10 }), leaderless).rounds[0].defender;
    expect(woundsLost[4]).toBeCloseTo(6 / 36, 12);
  });

  test("Hatred re-rolls misses in the first round; Frenzy adds an Attack and forgets Hatred", () => {
    expect(blow(men({}, { rules: ["Hatred"] }), men()).fate.missed).toBeCloseTo(1 / 4, 12);
    expect(blow(men({}, { rules: ["Hatred"] }), men(), { underWay: true }).fate.missed).toBeCloseTo(1 / 2, 12);
    expect(blow(men({}, { rules: ["Hatred", "Frenzy"] }), men(IDLE))).toMatchObject({
      attacks: 10,
      fate: { missed: 0.5 },
    });
  });

  test.each([
    ["Dwarves", "dwarfs/hammerers"],
    ["Dwarf", "dwarfs/hammerers"],
    ["Greenskins", "orcs-and-goblins/trolls"],
    ["Undead", "vampire-counts/zombies"],
  ])("Hatred of %s falls on the whole army", (people, unit) => {
    const missed = (rules) => blow(men({}, { rules: ["Immune to Psychology", ...rules] }), { unit }).fate.missed;
    expect(missed([`Hatred (${people})`])).toBeCloseTo(missed([]) ** 2, 12);
  });

  test("Hatred of a name that is no people's is listed as unmodelled, unless it fits the enemy", () => {
    const unmodelled = (rule, foe = {}) => solve(men({}, { rules: [rule] }), men({}, foe)).unmodelled;
    expect(unmodelled("Hatred (Dwarfes)")).toEqual(["Hatred (Dwarfes)"]);
    expect(unmodelled("Hatred (Skaven and Pirates)")).toEqual(["Hatred (Skaven and Pirates)"]);
    expect(unmodelled("Hatred (Pirates)", { name: "Pirate Crew" })).toEqual([]);
    expect(unmodelled("Hatred (Dwarfs, Orcs and Goblins)")).toEqual([]);
  });

  test("Killing Blow slays a man through his armour, and does nothing to an Ogre; poison wounds on a 6 to hit", () => {
    const killer = hero({}, { rules: ["Killing Blow"] });
    const knight = hero({ ...IDLE, W: 3 }, { armour: 1, rules: ["Unbreakable"] });
    expect(solve(killer, knight).end.defender.destroyed).toBeCloseTo(1 / 12, 12);
    expect(solve(killer, { ...knight, troop: "monstrous-infantry" }).end.defender.destroyed).toBe(0);
    expect(blow(men({}, { rules: ["Poisoned Attacks"] }), men({ T: 9 })).fate.unsaved).toBeCloseTo(1 / 6, 12);
  });

  describe("Regeneration", () => {
    const trolls = men(
      { W: 3, T: 4, I: 1, A: 3, S: 5 },
      { troop: "monstrous-infantry", models: 3, rules: ["Regeneration", "Unbreakable"] },
    );
    const slayer = (rules: string[] = []) =>
      hero({ A: 5, S: 9, WS: 9, I: 9, W: 20 }, { base: [60, 60], rules: ["Unbreakable", ...rules] });
    const wounds = (2 / 3) * (5 / 6);
    const binomial = (k: number) => [1, 5, 10, 10, 5, 1][k] * wounds ** k * (1 - wounds) ** (5 - k);

    test("of three Trolls that take 5 wounds two strike back, and each wound is then regained on 4+", () => {
      const { explanation, rounds } = solve(slayer(), trolls);
      const oneDown = binomial(3) + binomial(4) + binomial(5);
      expect(explanation?.blows[1].made).toBeCloseTo(9 - 3 * oneDown, 9);
      expect(rounds[0].defender.meanWoundsLost).toBeCloseTo((5 * wounds) / 2, 12);
      // Five wounds with three regained, four with two, and so on.
      const twoStand = binomial(5) * (10 / 32) + binomial(4) * (6 / 16) + binomial(3) * (3 / 8) + binomial(2) / 4;
      expect(rounds[0].defender.woundsLost[2]).toBeCloseTo(twoStand, 12);
      expect(line("Regenerated", slayer(), trolls)[0]).toBeCloseTo((-5 * wounds) / 2, 6);
    });

    test("fire ends it", () => {
      expect(solve(slayer(["Flaming Attacks"]), trolls).rounds[0].defender.meanWoundsLost).toBeCloseTo(5 * wounds, 12);
    });

    test("against Killing Blow its timing is reported as unmodelled", () => {
      const { unmodelled } = solve(slayer(["Killing Blow"]), men({}, { regeneration: 4 }));
      expect(unmodelled).toEqual([expect.stringMatching(/^Regeneration/)]);
    });
  });
});

describe("what the game lacks", () => {
  test.each([
    ["rend", { rend: 1 }],
    ["formation", { formation: "lance" }],
    ["useShieldwall", { useShieldwall: true }],
    ["profile.BS", { profile: men({ BS: "4+" }).profile }],
  ])("%s is refused by name", (field, more) => {
    expect(() => solve(men({}, more), men())).toThrow(`attacker[0].${field}: `);
  });

  test("so are a Counter Charge, a Battleaxe assumption and an Old World Break test", () => {
    expect(() => solve(men(), men(), { charge: { ...CHARGE.charge, counterCharge: true } })).toThrow(
      "charge.counterCharge",
    );
    expect(() => solve(men(), men(), { assumptions: { steadfast: true } })).toThrow(/"steadfast"/);
    expect(() => breakTest({ ruleset, leadership: 7, margin: 1, outnumbered: true })).toThrow("outnumbered");
  });

  test("a rule from another game is named as unmodelled", () => {
    expect(solve(men({}, { rules: ["Close Order"] }), men()).unmodelled).toEqual(["Close Order"]);
  });
});

test("a champion with two Wounds is not slain by the first, nor by those meant for his troops", () => {
  const led = men(IDLE, { models: 2, width: 2, champion: { profile: { W: 2, A: 0 } }, rules: ["Unbreakable"] });
  // Each of three attacks wounds one time in four. Those struck together at the last trooper do not spill over.
  const { rounds } = solve(hero({ A: 3 }, { target: "champion" }), led);
  expect(rounds[0].defender.woundsLost[2]).toBeCloseTo(10 / 64, 12);
  expect(solve(hero({ A: 3 }), led).rounds[0].defender.destroyed).toBe(0);
});
