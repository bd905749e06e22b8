import { describe, expect, it } from "vitest";
import { attacksOn, hero, idlers, KILLS, leads, refusal, riders, soldiers, solve } from "./plain-units.ts";

const many = idlers({ models: 30 });
const charge = { by: "attacker", distance: 6 };
const lostByOne = { highGround: "attacker" };
const CATCHES = 721 / 1296;
const single = (more = {}, profile = {}) => soldiers({ models: 1, troop: "light-cavalry", ...more }, profile);
const dies = (side, result) => result.rounds[0][side].destroyed;

describe("charges", () => {
  it("a charger strikes first, unless it is disordered or meets an obstacle", () => {
    const chargerDies = (more) => dies("attacker", solve(single(), single(), { charge, ...more }));
    expect(chargerDies({})).toBeCloseTo((1 - KILLS) * KILLS, 12);
    expect(chargerDies({ charge: { ...charge, disordered: true } })).toBeCloseTo(KILLS, 12);
    expect(chargerDies({ obstacle: "defender" })).toBeCloseTo(KILLS, 12);
  });

  it("Impact Hits and Stomps do not cross an obstacle", () => {
    const beast = idlers({ models: 1, rules: ["Impact Hits (2)", "Stomp Attacks (1)"] });
    const wounds = (more) => solve(beast, many, { charge, ...more }).rounds[0].defender.meanWoundsLost;
    expect([wounds({}), wounds({ obstacle: "defender" })]).toEqual([1.5, 0]);
  });

  it('a Counter Charge moves 3" or more two times in three', () => {
    const countering = riders({ models: 1, rules: ["Counter Charge", "Impact Hits (1)"] });
    const result = solve(riders(), countering, { charge: { ...charge, counterCharge: true } });
    expect(result.rounds[0].attacker.meanWoundsLost).toBeCloseTo((2 / 3) * (1 / 2), 12);
  });
});

describe("formations", () => {
  const lance = (more = {}) =>
    soldiers({ troop: "heavy-cavalry", models: 6, rules: ["Lance Formation"], formation: "lance", ...more });

  it("Skirmishers have no flank, claim no ranks and do not Disrupt", () => {
    const skirmishers = idlers({ rules: ["Skirmishers"] });
    expect(leads(solve(idlers(), skirmishers, { arc: "flank" }))).toEqual({ 1: 1 });
    // Their flank attack against the enemy's rank.
    expect(leads(solve(skirmishers, idlers(), { arc: "flank" }))).toEqual({ 0: 1 });
  });

  it("five of a Lance of six fight, and three once it is blunted", () => {
    expect(attacksOn("defender", solve(lance(), many, { charge }))).toBe(5);
    expect(attacksOn("defender", solve(lance(), many, { charge: { ...charge, disordered: true } }))).toBe(3);
  });

  it("a Lance of ten scores for its formation and its rank of four", () => {
    expect(leads(solve(lance({ models: 10, profile: idlers().profile }), riders(), { charge }))).toEqual({ 2: 1 });
  });

  it("all that are near enough to a Lance are in contact with it", () => {
    const line = soldiers({ width: 10 }, { A: 2 });
    const harmless = lance({ models: 3, profile: { ...idlers().profile, W: 10 } });
    expect(attacksOn("attacker", solve(harmless, line, { charge }))).toBe(20);
  });

  it("a Disrupted unit loses its ranks", () => {
    expect(leads(solve(idlers(), idlers({ disrupted: true })))).toEqual({ 1: 1 });
  });
});

describe("after a defeat by one", () => {
  it("Shieldwall turns falling back into giving ground, for a unit that was charged", () => {
    const wall = (more) => riders({ shield: true, rules: ["Close Order", "Shieldwall"], ...more });
    const fallsBack = (unit, more) => solve(riders(), unit, { ...lostByOne, ...more }).rounds[0].defender.fallsBack;
    expect(fallsBack(wall({}), { charge })).toBe(0);
    expect(fallsBack(wall({}), {})).toBeCloseTo(6 / 36, 12);
    expect(fallsBack(wall({ useShieldwall: false }), { charge })).toBeCloseTo(6 / 36, 12);
  });

  it.each([
    [{}, 1],
    [{ useStubborn: false }, 6 / 36],
    [{ spent: ["Stubborn"] }, 6 / 36],
  ])("a Stubborn unit with %j falls back with chance %f", (more, chance) => {
    const { defender } = solve(riders(), riders({ rules: ["Stubborn"], ...more }), lostByOne).rounds[0];
    expect(defender.fallsBack).toBeCloseTo(chance, 12);
  });

  it("restraint takes a Leadership test, without the Warband's bonus, and is barred by Frenzy", () => {
    const withdraws = (rules) =>
      solve(idlers({ restrain: true, rules }), idlers({ rules: ["Unbreakable"] }), lostByOne).end.defender.withdrew;
    expect(withdraws(["Warband"])).toBeCloseTo(21 / 36, 12);
    expect(withdraws(["Frenzy"])).toBe(0);
  });
});

describe("a fight under way", () => {
  it("has no Hatred left", () => {
    const haters = soldiers({ rules: ["Hatred (all enemies)"] });
    expect(attacksOn("defender", solve(haters, many))).toBe(15);
    expect(attacksOn("defender", solve(haters, many, { underWay: true }))).toBe(10);
  });

  it("gives Frenzy its Attack after a follow-up", () => {
    const frenzied = (more) => soldiers({ models: 5, rules: ["Frenzy"], followedUp: true, ...more });
    expect(attacksOn("defender", solve(frenzied({}), many, { underWay: true }))).toBe(10);
    expect(attacksOn("defender", solve(frenzied({ spent: ["Frenzy"] }), many, { underWay: true }))).toBe(5);
  });

  it("may begin with Wounds lost", () => {
    expect(attacksOn("defender", solve(soldiers({ woundsLost: 3 }), many))).toBe(7);
    expect(dies("defender", solve(single(), idlers({ models: 1, woundsLost: 2 }, { W: 3 })))).toBeCloseTo(KILLS, 12);
  });
});

describe("split profiles", () => {
  it("each of a crew and each beast strikes", () => {
    const chariot = single({ troop: "light-chariot", crew: 2, mount: { WS: 3, S: 3, I: 3, A: 1, count: 3 } });
    expect(attacksOn("defender", solve(chariot, many))).toBe(5);
  });

  it("barding betters armour by one", () => {
    const barded = riders({ armour: 5, options: ["barding"] });
    expect(solve(single(), barded).rounds[0].defender.meanWoundsLost).toBeCloseTo(KILLS / 2, 12);
  });
});

describe("Victory Points", () => {
  const givenUp = (...fight) => solve(...fight).end.units[1].victoryPoints;
  const steady = { points: 101, rules: ["Unbreakable"] };

  it("are a destroyed unit's cost, with 100 for the General and 50 for the Battle Standard", () => {
    const lord = (command) => hero({ A: 0 }, { ...steady, character: true, command });
    expect(givenUp(single(), lord([]))).toBeCloseTo(101 * KILLS, 10);
    expect(givenUp(single(), lord(["general"]))).toBeCloseTo(201 * KILLS, 10);
    expect(givenUp(single(), lord(["battle-standard"]))).toBeCloseTo(151 * KILLS, 10);
  });

  it("are half, rounded up, at a quarter of its strength", () => {
    expect(givenUp(idlers(), idlers({ ...steady, models: 8, woundsLost: 6 }))).toBe(51);
    expect(givenUp(idlers(), idlers({ ...steady, models: 8, woundsLost: 5 }))).toBe(0);
  });

  /** Two rounds, each lost by one. A unit that flees in the first has a turn left in which to rally on 7. */
  function expectSpoils(defender, { breaks, runDown, fleeing }) {
    const { rounds, end } = solve(riders({ command: ["standard"] }), defender, { ...lostByOne, rounds: 2 });
    const broken = (staysFleeing) => breaks * (CATCHES * runDown + (1 - CATCHES) * staysFleeing * fleeing);
    expect(end.units[1].victoryPoints).toBeCloseTo(broken(15 / 36) + rounds[1].reached * broken(1), 10);
  }

  it("include the standard of a unit that is run down, and are half for one that is left fleeing", () => {
    expectSpoils(riders({ command: ["standard"], points: 100 }), { breaks: 15 / 36, runDown: 150, fleeing: 50 });
  });

  it("allow a fleeing Battle Standard no re-roll to rally", () => {
    const bearer = hero({ A: 0 }, { troop: "light-cavalry", command: ["battle-standard"], points: 60 });
    expectSpoils(riders({ points: 100, characters: [bearer] }), { breaks: (15 / 36) ** 2, runDown: 210, fleeing: 130 });
  });

  it("are left out where the cost is unknown", () => {
    expect(givenUp(soldiers(), soldiers())).toBeUndefined();
  });
});

describe("impossible settings are refused", () => {
  const countered = { charge: { ...charge, counterCharge: true } };
  const able = riders({ rules: ["Counter Charge"] });

  it.each([
    ["a Counter Charge without the rule", [riders(), riders(), countered], /counterCharge.*Counter Charge rule/],
    ["a Counter Charge against infantry", [soldiers(), able, countered], /counterCharge.*only cavalry/],
    ["a Counter Charge to the flank", [riders(), able, { ...countered, arc: "flank" }], /counterCharge.*in the front/],
    ["a Lance without the rule", [riders({ formation: "lance" }), riders()], /attacker\[0\]\.formation.*Lance/],
    ["more Wounds lost than there are", [soldiers({ woundsLost: 10 }), soldiers()], /attacker\[0\].*woundsLost/],
    ["a misspelt spent rule", [soldiers({ rules: ["Stubborn"], spent: ["Stuborn"] }), soldiers()], /spent.*Stubborn/],
  ])("%s", (_, fight, message) => {
    expect(refusal(...fight)).toMatch(message);
  });
});
