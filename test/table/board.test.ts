import { describe, expect, test } from "vitest";
import { chargeFight, table, tableThreat } from "../../src/index.ts";
import { boardResultSchema } from "../../src/schema/board.ts";
import { json, printed, refusal, tempFile } from "../cli/run.ts";
import { game, hero, patch, regiment } from "./boards.ts";
import board from "./fixtures/board-1.json" with { type: "json" };

const sixth = game("sixth-edition");
const foe = regiment("Foe", 2, [0, 6], 180);

describe("a board", () => {
  test("of version 1 is read, and its answer fits the schema", () => {
    const result = boardResultSchema.parse(table(board));
    // M7 and Swiftstride need 6 more, which 186 rolls in 216 give.
    expect(result.units[0].charges).toMatchObject([
      { target: "Spearmen", arc: "flank", distance: 13, chance: expect.closeTo(186 / 216) },
    ]);
    expect(result.moves).toMatchObject([{ legal: false, cost: 5, facing: 90, reason: 'It goes 1" too far.' }]);
    expect(() => table({ ...board, version: 2 })).toThrow("version: expected 1");
  });

  test("needs no more of a profile than it uses, and says what it went without", () => {
    const result = sixth.all([hero({ profile: {} }), foe]);
    expect(result.units[0]).toMatchObject({ name: "Hero", arc: 360, canMarch: true, sees: ["Foe"], charges: [] });
    expect(result.unmodelled).toEqual(["The charges of Hero, whose profile gives no M"]);
    expect(result.assumptions.map(({ text }) => text)).toContain("Hero: no W is given, so it is taken as under 5.");
    expect(() => sixth.move([hero({ profile: {} })], { path: [[0, 1]] })).toThrow(
      "moves[0].unit: expected Hero to have a profile with M",
    );
  });

  test("gives no chance of a test whose Leadership is not given", () => {
    const result = game("old-world").all(
      [hero({ profile: { M: 4 } }), foe],
      [],
      [{ unit: 0, kind: "march", path: [[8, 0]] }],
    );
    expect(result.units[0]).not.toHaveProperty("marchChance");
    expect(result.moves[0].legal).toBe(true);
    expect(result.moves[0]).not.toHaveProperty("chance");
  });

  test("names Fear only where there is a charge to test for", () => {
    const notes = (y) => sixth.all([hero(), { ...foe, at: [0, y], rules: ["Fear"] }]).unmodelled;
    expect([notes(6), notes(20)]).toEqual([["The tests for Fear and Terror when a charge is declared"], []]);
  });

  test("numbers units of one name, whatever the name", () => {
    const twins = [0, 8].map((x) => regiment("__proto__", 1, [x, 0]));
    expect(sixth.all(twins).units.map(({ name }) => name)).toEqual(["__proto__", "__proto__ 2"]);
  });

  test("takes an outline either way round, closed or not", () => {
    const { outline } = patch("wood", -9, 2, 9, 4);
    for (const corners of [outline.toReversed(), [...outline, outline[0]]])
      expect(
        sixth.move([regiment("Ours", 1, [0, 0])], { path: [[0, 3]] }, [{ kind: "wood", outline: corners }]).cost,
      ).toBe(4);
  });

  test.each(["old-world", "sixth-edition", "battleaxe"])("in %s names a rule that is not applied", (ruleset) => {
    expect(game(ruleset).all([hero({ rules: ["Seven-league Boots"] })]).unmodelled).toEqual(["Seven-league Boots"]);
  });

  test.each([
    [
      { moves: [{ unit: "Spearman" }] },
      'moves[0].unit: no unit on the board is called "Spearman". Did you mean "Spearmen"?',
    ],
    [{ terrain: [patch("woods", 0, 0, 1, 1)] }, 'Did you mean "wood"'],
    [
      {
        terrain: [
          {
            kind: "hill",
            outline: [
              [0, 0],
              [2, 2],
              [2, 0],
              [0, 2],
            ],
          },
        ],
      },
      "terrain[0].outline: expected corners in order",
    ],
    [{ assumptions: { vantage: true } }, 'Did you mean "hill-vantage"'],
    [{ units: Array(101).fill(foe) }, "units: expected at most 100"],
  ])("refuses bad input by name: %#", (change, message) => {
    expect(() => table({ ...board, ...change })).toThrow(message);
  });
});

describe("the views", () => {
  const farthest = (area) => Math.max(...area.flat().map(([, y]) => y));

  test("reach is a walk and a march, cut short by terrain", () => {
    const of = (terrain) =>
      table({ ruleset: "sixth-edition", units: [regiment("Ours", 1, [0, 0])], terrain }, { reach: "Ours" }).reach;
    expect([farthest(of([]).move), farthest(of([]).march)]).toEqual([4, 8]);
    const wooded = of([patch("wood", -20, 2, 20, 9)]);
    expect(farthest(wooded.move)).toBeCloseTo(3, 1);
    expect(farthest(wooded.march)).toBeLessThanOrEqual(2.001);
  });

  test("threat is the chance that some enemy arrives", () => {
    const chanceAt = (units, x, y) => tableThreat({ units }, 1).find(({ at }) => at[0] === x && at[1] === y)?.chance;
    // The square's far edge is 9" from M4 infantry, which the higher of two dice makes 20 times in 36.
    expect(chanceAt([foe], 0, -4)).toBeCloseTo(20 / 36);
    expect(chanceAt([foe, regiment("Other", 2, [0, -13])], 0, -4)).toBeCloseTo(1 - (16 / 36) ** 2);
    expect([chanceAt([foe], 0, -6), chanceAt([foe], 0, 10)]).toEqual([undefined, undefined]);
  });

  test("a charge's fight has its arc and distance", () => {
    const [charge] = table(board).units[0].charges;
    expect(chargeFight(board, 0, charge)).toMatchObject({
      arc: "flank",
      charge: { by: "attacker", distance: 13 },
      attacker: [{ unit: "warriors-of-chaos/chaos-knights" }],
      defender: [{ name: "Spearmen" }],
    });
  });
});

describe("the command", () => {
  const stdin = JSON.stringify(board);

  test("gives the library's answer", () => {
    expect(json(["table", "-"], { stdin })).toEqual(table(board));
    expect(printed(["table", "-"], { stdin })).toMatch(/Chaos Knights +Spearmen +flank +13" +86\.1%/);
    expect(printed(["table", "-", "--csv"], { stdin })).toMatch(/^charger,target,arc,distance,chance/);
  });

  test("lays --ruleset over the file's, and keeps names harmless", () => {
    const file = tempFile("board.json", { units: [hero({ name: "\u001b[31mHero" }), foe] });
    expect(json(["table", file, "--ruleset", "sixth-edition"]).units[1].canMarch).toBe(false);
    expect(printed(["table", file])).not.toContain("\u001b");
  });

  test("names the file and the field of a fault", () => {
    expect(refusal(["table", tempFile("bad.json", { units: [{ side: 1 }] })])).toMatch(/bad\.json: units\[0\]\.at/);
  });
});
