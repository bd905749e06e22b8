import { expect, test } from "vitest";
import { fight, GAMES, InputError, matrix, units } from "../../src/index.ts";
import { fielded, fightPair, fightPairing, lineUpMatrix, pairings } from "../../src/lab/matrix/pairs.ts";

const charge = (attacker, defender, ruleset?) =>
  fight({
    ruleset,
    attacker: [{ unit: attacker }],
    defender: [{ unit: defender }],
    charge: { by: "attacker", distance: 6 },
  });

const idsOf = (army) =>
  units()
    .filter(({ id, incomplete }) => id.startsWith(`${army}/`) && !incomplete)
    .map(({ id }) => id);

test("each pair comes once, and ends as the same fight does on its own", () => {
  const rows = [...matrix({ army: "Skaven", against: "renegade crowns" })];
  const pairs = idsOf("skaven").flatMap((attacker) => idsOf("renegade-crowns").map((foe) => `${attacker} ${foe}`));
  expect(rows.map(({ attacker, defender }) => `${attacker.id} ${defender.id}`).sort()).toEqual(pairs.sort());
  for (const row of rows.filter((_, place) => place % 9 === 0)) {
    const { end, unmodelled } = charge(row.attacker.id, row.defender.id);
    expect(row.attacker.wins).toBeCloseTo(end.attacker.wins, 5);
    expect(row.defender.wins).toBeCloseTo(end.defender.wins, 5);
    expect(row.attacker.victoryPoints).toBeCloseTo(end.units[1].victoryPoints, 2);
    expect(row.unmodelled).toEqual(unmodelled);
  }
  for (const { attacker, defender, bothDestroyed, ongoing, neglected } of rows) {
    expect(attacker.wins + defender.wins + bothDestroyed + ongoing + neglected).toBeCloseTo(1, 9);
    expect(neglected).toBeLessThanOrEqual(1e-6);
  }
  const mayCharge = (id) => rows.find(({ attacker }) => attacker.id === id).mayCharge;
  expect([mayCharge("skaven/clanrats"), mayCharge("skaven/warp-lightning-cannon")]).toEqual([true, false]);
});

const everyFourth = (ids) => ids.filter((_, place) => place % 4 === 0);

function expectAsAlone(row) {
  const { end } = charge(row.attacker.id, row.defender.id);
  expect(row.attacker.wins).toBeCloseTo(end.attacker.wins, 5);
  expect(row.defender.runDown).toBeCloseTo(end.defender.runDown, 5);
  expect(row.defender.victoryPoints).toBeCloseTo(end.units[0].victoryPoints, 2);
}

test.each(["bretonnia", "vampire counts"])("%s: the two fights of a pair end as each does alone", (army) => {
  const { attackers } = lineUpMatrix({ army });
  const units = everyFourth(attackers);
  const rows = [...matrix({ units, against: army })];
  const pairs = units.flatMap((attacker) => attackers.map((foe) => `${attacker} ${foe}`));
  expect(rows.map(({ attacker, defender }) => `${attacker.id} ${defender.id}`)).toEqual(pairs);
  for (const row of rows.filter(({ defender }) => units.includes(defender.id))) expectAsAlone(row);
});

// Their fights are slow, so only those that are compared are fought.
test("beastmen: the two fights of a pair end as each does alone", () => {
  const { game, attackers } = lineUpMatrix({ army: "beastmen" });
  const units = everyFourth(attackers);
  const rows = [...pairings(units, units)].flatMap((pairing) => fightPairing(game, pairing));
  expect(rows).toHaveLength(units.length ** 2);
  for (const [, row] of rows) expectAsAlone(row);
});

test.each(GAMES)("every complete unit of $name can charge and be charged", ({ id: ruleset }) => {
  const { game, attackers } = lineUpMatrix({ ruleset });
  for (const [place, id] of attackers.entries()) {
    const [{ attacker, defender, bothDestroyed, ongoing }] = fightPair(
      game,
      fielded(game, id),
      fielded(game, attackers.at(-1 - place)),
    );
    expect(attacker.wins + defender.wins + bothDestroyed + ongoing, id).toBeCloseTo(1, 5);
  }
});

test("an army is found by a word that only it has, and anything else is refused at the call", () => {
  expect(matrix({ army: "empire" }).next().value.attacker.id).toMatch(/^empire-of-man\//);
  expect(matrix({ army: "dwarfs" }).next().value.attacker.id).toMatch(/^dwarfen-mountain-holds\//);
  expect(matrix({ units: ["clanrats"] }).next().value.attacker.id).toBe("skaven/clanrats");
  expect(() => matrix({ units: ["clanratz"] })).toThrow(/^units: no unit/);
  expect(() => matrix({ against: "skavn" })).toThrow(/^against: .*Did you mean "Skaven"/);
  expect(() => matrix({ army: "chaos" })).toThrow(/could mean Warriors of Chaos or .*Daemons of Chaos/);
  expect(() => matrix({ amry: "skaven" })).toThrow(InputError);
});
