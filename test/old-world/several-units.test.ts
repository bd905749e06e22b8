import { describe, expect, it } from "vitest";
import { attacksOn, hero, idlers, KILLS, leads, refusal, riders, soldiers, solve } from "./plain-units.ts";

const inArcs = (unit, ...arcs) => arcs.map((arc) => ({ ...unit, arc }));
/** The chance that 2D6 rolls at least as high as another 2D6. */
const CATCHES = 721 / 1296;

describe("who fights", () => {
  it("two units in the front share its five models, and each has one corner", () => {
    const chargers = inArcs(soldiers({ models: 5 }, { A: 2 }), "front", "front");
    // Four and three of them are in contact, and the other three make one attack.
    expect(attacksOn("defender", solve(chargers, idlers({ models: 25 })))).toBe(7 * 2 + 3);
  });

  it("a flank file loses the two models that fight to the front", () => {
    const [front, flank] = solve(
      inArcs(idlers({ models: 30, rules: ["Unbreakable"] }), "front", "flank"),
      soldiers({ models: 20 }),
    ).end.units;
    expect(30 - front.meanWoundsLeft).toBeCloseTo(10 * KILLS, 12);
    expect(30 - flank.meanWoundsLeft).toBeCloseTo(4 * KILLS, 12);
  });

  it("blows struck at once from two arcs take no more Wounds than there are", () => {
    const { defender } = solve(inArcs(soldiers(), "front", "rear"), idlers({ models: 2 })).rounds[0];
    const [none, one] = [(1 - KILLS) ** 20, 20 * KILLS * (1 - KILLS) ** 19];
    expect(defender.woundsLost).toEqual([none, one, 1 - none - one].map((chance) => expect.closeTo(chance, 12)));
  });

  /** Each of its attacks hits on 2+ and wounds on 2+, before the enemy strikes. */
  const slayer = (attacks) => soldiers({ models: 1 }, { WS: 10, S: 10, I: 5, W: 9, A: attacks });

  it("models slain from the flank do not strike to the front", () => {
    const attackers = [idlers({ rules: ["Unbreakable"] }), { ...slayer(4), arc: "flank" }];
    expect(attacksOn("attacker", solve(attackers, soldiers({ models: 5 })))).toBeCloseTo(5 - 4 * (25 / 36), 8);
  });

  it("Wounds from two arcs add up to a casualty", () => {
    const ogres = soldiers({ troop: "monstrous-infantry", models: 4, width: 2 }, { W: 2 });
    const { attacker } = solve(inArcs(slayer(1), "front", "rear"), ogres).rounds[0];
    // Those who are left hit on 5+ and wound on 4+.
    expect(attacker.meanWoundsLost).toBeCloseTo((4 - (25 / 36) ** 2) / 6, 12);
  });

  it("a character in the front is out of reach from the flank", () => {
    const rules = ["Unbreakable"];
    const led = idlers({ models: 25, rules, characters: [hero({ A: 0 }, { rules })] });
    const { units } = solve([idlers(), soldiers({ arc: "flank", target: "Hero" })], led).end;
    expect(units[2].characters[0].slain).toBe(0);
  });
});

describe("the combat result", () => {
  it.each([
    [["front", "flank"], 1],
    [["flank", "flank"], 1],
    [["rear", "rear"], 2],
    [["flank", "rear"], 3],
  ])("for attacks in %j is %i", (arcs, lead) => {
    expect(leads(solve(inArcs(riders(), ...arcs), riders()))).toEqual({ [lead]: 1 });
  });

  it("counts one Rank Bonus and one standard, but Close Order for each", () => {
    const block = idlers({ command: ["standard"], rules: ["Close Order"] });
    // The fifth point is for Massed Infantry.
    expect(leads(solve([block, block], riders()))).toEqual({ 5: 1 });
  });
});

describe("Break tests and pursuit", () => {
  const highGround = "defender";

  it("each loser tests alone, and the winner pursues only the first", () => {
    const losers = [riders({}, { Ld: 0 }), riders({}, { Ld: 0 })];
    const [first, second] = solve(losers, riders(), { highGround }).end.units;
    // Only a double 1 holds. If either does, the winner follows it up.
    expect(first.runDown).toBeCloseTo((35 / 36) ** 2 * CATCHES, 12);
    expect([second.runDown, second.fled]).toEqual([0, expect.closeTo(35 / 36, 12)]);
  });

  it("both winners roll to catch a unit that breaks", () => {
    const { defender } = solve([riders(), riders()], riders({}, { Ld: 0 }), { highGround: "attacker" }).end;
    const ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
    const below = (roll) => ways.slice(0, roll).reduce((sum, count) => sum + count, 0) / 36;
    const escapes = ways.reduce((sum, count, roll) => sum + (count / 36) * below(roll) ** 2, 0);
    expect(defender.fled).toBeCloseTo((35 / 36) * escapes, 12);
  });

  it("the General lends his Leadership to the unit beside his own", () => {
    const general = hero({ A: 0, Ld: 10 }, { troop: "light-cavalry", command: ["general"] });
    const { units } = solve([riders({ characters: [general] }), riders()], riders(), { highGround }).end;
    expect(units[1].fled).toBeCloseTo(3 / 36, 12);
  });
});

describe("impossible settings are refused", () => {
  it("an enemy that is not there", () => {
    expect(refusal(soldiers({ against: 1 }), soldiers())).toMatch(/attacker\[0\]\.against.*got 1/);
  });

  it("two fights that do not touch", () => {
    const pair = [soldiers(), soldiers({ against: 1 })];
    expect(refusal(pair, pair)).toMatch(/attacker\[1\].*separate fight/);
  });
});

describe("hits on every foe for a model's fall", () => {
  const rules = ["Unbreakable"];
  /** Apophas's 2D6 hits, at Strength 2, wound on 5+. */
  const SCARABS = 7 / 3;
  const prince = (W) => hero({ A: 0, W }, { character: true, rules: ["Scarab Prince", ...rules] });
  const crowd = (more) => idlers({ models: 20, rules, ...more });
  /** One attack, which hits on 2+ and wounds on 2+. */
  const killer = (more) => hero({ WS: 10, S: 10, T: 3, W: 20 }, { rules, ...more });
  const lost = ({ end }, place) => 20 - end.units[place].meanWoundsLeft;

  it("fall on a unit that had no part in it", () => {
    const result = solve([killer({ arc: "front" }), crowd({ arc: "rear" })], prince(1));
    expect([lost(result, 0), lost(result, 1)]).toEqual([0, 1].map(() => expect.closeTo((25 / 36) * SCARABS, 9)));
  });

  it("follow Wounds that two units took between them", () => {
    const result = solve(inArcs(killer(), "front", "rear"), prince(2));
    expect([lost(result, 0), lost(result, 1)]).toEqual([0, 1].map(() => expect.closeTo((25 / 36) ** 2 * SCARABS, 9)));
  });

  it("fall on the unit of a rival in a challenge", () => {
    const { end } = solve(crowd({ characters: [hero({ WS: 10, S: 10 }, { rules })] }), prince(1), {
      challenge: { by: "attacker" },
    });
    expect(lost({ end }, 0)).toBeCloseTo((25 / 36) * SCARABS, 9);
  });
});

it("a Deathblow is struck once by a model that two units slew between them", () => {
  const rules = ["Unbreakable"];
  const killer = hero({ WS: 10, S: 10, W: 20 }, { rules });
  const { rounds } = solve(inArcs(killer, "front", "rear"), hero({ A: 0, W: 2 }, { rules: ["Deathblow", ...rules] }));
  // Each hits and wounds on 2+; the Deathblow wounds on 4+.
  expect(rounds[0].attacker.meanWoundsLost).toBeCloseTo((25 / 36) ** 2 / 2, 9);
});

it("Impact Hits fall only on the unit that was charged", () => {
  const rules = ["Unbreakable"];
  const chargers = idlers({ rules: ["Impact Hits (2)", ...rules] });
  const foes = [idlers({ rules }), idlers({ rules, arc: "flank" })];
  const { end } = solve(chargers, foes, { charge: { by: "attacker", distance: 6 } });
  // Five models make two hits each, which wound on 4+.
  expect(end.units.slice(1).map(({ meanWoundsLeft }) => meanWoundsLeft)).toEqual([
    expect.closeTo(5, 9),
    expect.closeTo(10, 9),
  ]);
});
