import { describe, expect, it } from "vitest";
import { fight } from "../../src/index.ts";

const PROFILE = { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
const CHARGE = { charge: { by: "attacker", distance: 6 } };

/** One model that never runs, with Wounds enough to last. Its attack hits on 4+ and wounds on 4+, with no save. */
const model = (more = {}, profile = {}) => ({
  name: "Model",
  troop: "regular-infantry",
  profile: { ...PROFILE, W: 20, ...profile },
  rules: ["Unbreakable"],
  ...more,
});
const dummy = (more = {}, profile = {}) => model(more, { A: 0, ...profile });
const run = (attacker, defender, more = {}, options = {}) =>
  fight({ rounds: 1, attacker: [attacker], defender: [defender], ...more }, { tolerance: 0, ...options });
const dealt = (...args) => run(...args).rounds.map((round) => round.defender.meanWoundsLost);

describe("a charm changes one die", () => {
  it("wards the first wound only, however many rounds that takes", () => {
    const [first, second] = dealt(model({}, { A: 2 }), dummy({ items: ["Opal Amulet"] }), { rounds: 2 });
    const anyWound = 1 - (3 / 4) ** 2;
    expect(first).toBeCloseTo(1 / 2 - (anyWound * 5) / 6, 12);
    expect(second).toBeCloseTo(1 / 2 - ((1 - anyWound) * anyWound * 5) / 6, 12);
  });

  it("is shared between blows at different Initiatives", () => {
    const rider = model({ troop: "light-cavalry", mount: { WS: 3, S: 3, I: 1, A: 1 } });
    expect(dealt(rider, dummy({ items: ["Opal Amulet"] }))[0]).toBeCloseTo(1 / 2 - ((7 / 16) * 5) / 6, 12);
  });

  it("has a use for each rune", () => {
    const target = dummy({ armour: 4, items: ["Rune of Stone", "Rune of Stone"] });
    // Three attacks each fail a save one time in eight; the first two failures are rolled again.
    const [two, three] = [3 * (1 / 8) ** 2 * (7 / 8), (1 / 8) ** 3];
    const rerolls = 3 * (1 / 8) * (7 / 8) ** 2 + 2 * (two + three);
    expect(dealt(model({}, { A: 3 }), target)[0]).toBeCloseTo(3 / 8 - rerolls / 2, 12);
  });

  it("comes back each round where its rule says so", () => {
    const each = 1 / 2 + (1 - (5 / 6) ** 2) / 4;
    const rounds = dealt(model({ items: ["Grudge Rune"] }, { A: 2 }), dummy(), { rounds: 2 });
    expect(rounds).toEqual([expect.closeTo(each, 12), expect.closeTo(each, 12)]);
  });

  it("spares a last Wound once", () => {
    const { rounds } = run(model(), dummy({ items: ["Von Carstein Ring"] }, { W: 1 }), { rounds: 2 });
    expect(rounds[0].defender.destroyed).toBeCloseTo(1 / 24, 12);
    expect(rounds[1].defender.destroyed).toBeCloseTo((3 / 4) * (1 / 24) + (5 / 24) * (1 / 4), 12);
  });

  it("breaks on a 1", () => {
    const [first, second] = dealt(model(), dummy({ items: ["Spangleshard"] }), { rounds: 2 });
    expect(first).toBeCloseTo(1 / 8, 12);
    expect(second).toBeCloseTo((23 / 24) * (1 / 8) + (1 / 24) * (1 / 4), 12);
  });

  it("is named where two would change the same blow", () => {
    const { unmodelled } = run(model({ items: ["Grudge Rune"] }), dummy({ items: ["Opal Amulet"] }));
    expect(unmodelled).toEqual(["Grudge Rune"]);
  });

  it("is sampled by the same rules", () => {
    const [attacker, defender] = [model({}, { A: 4 }), dummy({ items: ["Opal Amulet"] })];
    const sampled = run(attacker, defender, { rounds: 3 }, { method: "sampled" });
    const lost = 3 - ((1 - (3 / 4) ** 12) * 5) / 6;
    expect(Math.abs(20 - sampled.end.defender.meanWoundsLeft - lost)).toBeLessThan(0.06);
  });
});

describe("a wound leaves a scar", () => {
  const whip = { items: ["Whip of Agony"] };

  it("that tells on the blows that follow in the same round", () => {
    // The whip strikes first and wounds on 3+; the steed then wounds on 3+ if it did, else on 4+.
    const rider = model({ ...whip, troop: "light-cavalry", mount: { WS: 3, S: 3, I: 1, A: 1 } });
    expect(dealt(rider, dummy())[0]).toBeCloseTo(1 / 3 + (1 / 3) * (1 / 3) + (2 / 3) * (1 / 4), 12);
  });

  it("and in later rounds", () => {
    expect(dealt(model(whip), dummy(), { rounds: 2 })[1]).toBeCloseTo((1 / 3) * (5 / 12) + (2 / 3) * (1 / 3), 12);
  });

  it("or for one round only", () => {
    expect(dealt(model({ items: ["Filth Mace"] }), dummy(), { rounds: 2 })[1]).toBeCloseTo(1 / 3, 12);
  });

  it("after a failed test", () => {
    expect(run(model({ items: ["Staff of Change"] }), dummy({}, { W: 3 })).end.defender.destroyed).toBeCloseTo(
      1 / 8,
      12,
    );
  });

  it("which is named where the victim is one of many", () => {
    expect(run(model(whip), dummy({ models: 3 }, { W: 3 })).unmodelled).toEqual(["Whip of Agony"]);
    expect(run(model(whip), dummy({ models: 3 }, { W: 1 })).unmodelled).toEqual([]);
  });
});

describe("Wounds come back", () => {
  it("to a model that began the fight wounded, once it has drawn blood", () => {
    const { end } = run(model({ items: ["Blood Drinker"], woundsLost: 2 }, { A: 2, W: 3 }), dummy());
    expect(end.attacker.meanWoundsLeft).toBeCloseTo(1 + 7 / 16, 12);
  });

  it("from a potion, once, and no further than the profile", () => {
    const drinker = (woundsLost) => dummy({ items: ["Healing Potion"], woundsLost }, { W: 6 });
    expect(run(drinker(5), dummy(), { rounds: 5 }).end.attacker.meanWoundsLeft).toBeCloseTo(3, 12);
    expect(run(drinker(1), dummy(), { rounds: 5 }).end.attacker.meanWoundsLeft).toBeCloseTo(6, 12);
  });
});

describe("outside the blows", () => {
  it("a model that is swallowed scores nothing, and is not lost in the round", () => {
    const ghorgon = dummy({ troop: "behemoth", rules: ["Unbreakable", "Swallow Whole"], woundsLost: 1 }, { W: 6 });
    const { rounds, end } = run(ghorgon, dummy({ models: 10 }, { W: 1 }), { underWay: true });
    expect(rounds[0].defender.meanWoundsLost).toBe(0);
    expect(end.defender.meanWoundsLeft).toBeCloseTo(9.5, 12);
    expect(end.attacker.meanWoundsLeft).toBeCloseTo(5.5, 12);
  });

  it("each charging model in contact tests for snares", () => {
    const trappers = dummy({ models: 5, rules: ["Unbreakable", "Traps & Snares"] }, { W: 1 });
    expect(run(dummy({ models: 10 }, { W: 1 }), trappers, CHARGE).end.attacker.meanWoundsLeft).toBeCloseTo(
      10 - 5 / 6,
      12,
    );
  });

  it("a model that crumbles still bursts", () => {
    // The standard wins the round by 1, which takes the last Wound; D6 Strength 2 hits wound on 5+.
    const infested = dummy({ troop: "behemoth", rules: ["Unbreakable", "Unstable", "Infested"] }, { W: 1 });
    const { end } = run(dummy({ troop: "war-beast", command: ["standard"] }), infested);
    expect(end.defender.destroyed).toBeCloseTo(1, 12);
    expect(end.attacker.meanWoundsLeft).toBeCloseTo(20 - 3.5 / 3, 12);
  });
});

it("a third of a monster's wounds fall on its handlers while any is left", () => {
  const parts = [{ name: "Handler", role: "crew", count: 1, WS: 3, S: 3, I: 1, A: 1 }];
  const beast = dummy({ troop: "behemoth", rules: ["Unbreakable", "Monster Handlers"], parts });
  const { rounds } = run(model(), beast, { rounds: 2 });
  expect(rounds[0].defender.meanWoundsLost).toBeCloseTo(1 / 6, 12);
  expect(rounds[0].attacker.meanWoundsLost).toBeCloseTo((11 / 12) * (1 / 4), 12);
  expect(rounds[1].defender.meanWoundsLost).toBeCloseTo((11 / 12) * (1 / 6) + (1 / 12) * (1 / 4), 12);
});

it("a War Hydra bites once for each Wound that it has left", () => {
  const { explanation } = run({ unit: "dark-elves/war-hydra", woundsLost: 2 }, dummy());
  const attacks = Object.fromEntries(explanation.blows.map((blow) => [blow.weapon, blow.attacks]));
  expect(attacks).toMatchObject({ "Wicked claws": 2, "Serrated maws": 3 });
  expect(attacks).not.toHaveProperty("Serrated maw");
});

it("one of the rank and file takes up a challenge where a rule allows", () => {
  const saints = model({ name: "Saints", models: 5, rules: ["Living Saints"] }, { W: 1 });
  const { explanation } = run(model({ character: true }), saints, { challenge: { by: "attacker" } });
  expect(explanation.blows.map(({ by, at, attacks }) => [by, at, attacks]).sort()).toEqual([
    ["Model", "One of the Saints", 1],
    ["One of the Saints", "Model", 1],
  ]);
});

it("two units that strike at once cannot take more Wounds than there are", () => {
  const flanker = (arc) => model({ models: 5, arc }, { W: 1, I: 4 });
  const { rounds } = fight({
    rounds: 1,
    attacker: [flanker("front"), flanker("rear")],
    defender: [dummy({ models: 2 }, { W: 1 })],
  });
  const [none, one] = [(3 / 4) ** 10, (10 / 4) * (3 / 4) ** 9];
  expect(rounds[0].defender.woundsLost).toEqual([none, one, 1 - none - one].map((chance) => expect.closeTo(chance, 9)));
});

it("a champion regenerates nothing once he is dead", () => {
  const guards = dummy(
    { models: 5, command: ["champion"], champion: { profile: { A: 0 } }, regeneration: 4 },
    { W: 1 },
  );
  const { explanation } = run(model({ target: "champion" }, { A: 2 }), guards);
  // The second attack scores only if the first did not kill, which it does one time in eight.
  expect(explanation.combatResult[0].attacker).toBeCloseTo(1 / 4 + (7 / 8) * (1 / 4), 12);
});
