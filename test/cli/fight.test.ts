import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { fight } from "../../src/index.ts";
import cases from "../old-world/fixtures/cases.json" with { type: "json" };
import * as inProcess from "./in-process.ts";
import { json, printed, refusal, tempFile } from "./run.ts";

const { scenario, expected } = cases[1];
const stdin = JSON.stringify(scenario);
const TYPED = ["fight", "5 chaos knights", "20 state troops", "--charge", "8"];
const withAttacker = (changes: object) => ({ ...scenario, attacker: [{ ...scenario.attacker[0], ...changes }] });

describe("fight", () => {
  test("answers a scenario file, with or without a byte order mark", () => {
    for (const content of [stdin, `\ufeff${stdin}`]) {
      const { end } = json(["fight", tempFile("plain.json", content), "--tolerance", "0"]);
      expect(end.attacker.wins).toBeCloseTo(expected.end.attacker.wins, 8);
    }
  });

  test("answers a list with a list", () => {
    const results = json(["fight", "-"], { stdin: JSON.stringify(cases.map((each) => each.scenario)) });
    expect(results).toHaveLength(cases.length);
    cases.forEach((each, index) => {
      expect(results[index].end.defender.wins).toBeCloseTo(each.expected.end.defender.wins, 5);
    });
    expect(json(["fight", "-"], { stdin: "[]" })).toEqual([]);
  });

  test("prints a long list as it would a short one, or none of it", async () => {
    const scenarios = Array.from({ length: 45 }, (_, place) => ({ ...scenario, rounds: 1 + (place % 2) }));
    const text = await inProcess.printed(["fight", "-", "--json"], { stdin: JSON.stringify(scenarios) });
    expect(text).toBe(`${JSON.stringify(JSON.parse(text), null, 2)}\n`);
    expect(JSON.parse(text).map(({ rounds }) => rounds.length)).toEqual(scenarios.map(({ rounds }) => rounds));
    const contradictory = { ...scenario, charge: { by: "attacker", distance: 6 }, turn: "defender" };
    const refusalOf = (...last) =>
      inProcess.refusal(["fight", "-", "--json"], { stdin: JSON.stringify([...scenarios, ...last]) });
    expect(await refusalOf(contradictory)).toContain("[45].turn");
    // Names are checked before anything is fought, so the later fault is met first.
    expect(await refusalOf(contradictory, { ...scenario, defender: [{ unit: "zzyzx" }] })).toContain(
      "[46].defender[0].unit",
    );
  });

  test("reads units as a player types them", () => {
    const { end } = fight({
      charge: { by: "attacker", distance: 8 },
      attacker: [{ unit: "warriors-of-chaos/chaos-knights", models: 5 }],
      defender: [{ unit: "empire-of-man/state-troops", models: 20 }],
    });
    expect(json(TYPED).end).toEqual(end);
  });

  test("lays its options over the file", async () => {
    const options = `--charge 4" --charger Defender --arc flank --rounds 3 --high-ground attacker --attacker-width 7
      --attacker-weapon halberd --attacker-command champion,standard --defender-general 9 --defender-battle-standard`;
    const { end } = fight({
      ...withAttacker({ width: 7, weapon: "halberd", command: ["champion", "standard"] }),
      defender: [{ ...scenario.defender[0], general: 9, battleStandardNearby: true }],
      charge: { by: "defender", distance: 4 },
      arc: "flank",
      rounds: 3,
      highGround: "attacker",
    });
    expect((await inProcess.json(["fight", "-", ...options.split(/\s+/)], { stdin })).end).toEqual(end);
  });

  test("keeps apart an enemy destroyed, fleeing and pushed back", () => {
    const text = printed(["fight", "-"], { stdin });
    expect(text).toMatch(
      /Win for Raiders +72\.9%.*\n.*destroyed or run down +36\.0%.*\n.*fleeing +28\.4%.*\n.*pushed back +8\.5%/,
    );
    expect(text).not.toContain("Order of blows");
  });

  test("explains the rolls needed", async () => {
    expect(await inProcess.printed(["fight", "-", "--explain"], { stdin })).toMatch(
      /Raiders .* 10 +4 +– +3\+ +3\+ +5\+ +2\.96/,
    );
  });

  test("shows what it did not model", async () => {
    const text = await inProcess.printed(["fight", tempFile("odd.json", withAttacker({ rules: ["Moonlit Waltz"] }))]);
    expect(text).toMatch(/Not modelled.*\n.*Moonlit Waltz/);
  });

  test("gives a row of CSV", () => {
    const [row] = Papa.parse(printed(["fight", "-", "--csv"], { stdin }), { header: true, dynamicTyping: true }).data;
    expect(row).toMatchObject({ attacker: "Militia", defender_fled: expect.closeTo(expected.end.defender.fled, 5) });
  });

  test("a unit's name stays text", async () => {
    const name = "=1+1\u001b[2J\u009b0m\u202e\r";
    const setting = { stdin: JSON.stringify(withAttacker({ name })) };
    for (const form of ["--explain", "--csv", "--json"]) {
      expect((await inProcess.printed(["fight", "-", form], setting)).replaceAll("\n", "")).not.toMatch(
        /[\p{Cc}\u202e]/u,
      );
    }
    expect(await inProcess.printed(["fight", "-", "--csv"], setting)).toContain(`\n"'=1+1`);
    expect((await inProcess.json(["fight", "-"], setting)).end.units[0].name).toBe(name);
    expect(await inProcess.refusal(["fight", name])).not.toContain("\u001b");
  });
});

describe("fight refuses", () => {
  test("a misspelt unit, with the nearest name", () => {
    expect(refusal(["fight", "5 chaos knights", "20 stait trups"])).toMatch(/defender.*State Troops/is);
  });

  test("a bad field, with the file and the place in it", async () => {
    const file = tempFile("fights.json", [scenario, withAttacker({ models: "many" })]);
    expect(await inProcess.refusal(["fight", file])).toContain(`${file}: [1].attacker[0].models: expected a`);
  });

  test.each(
    [
      ["", "stdin: expected JSON, but it is empty"],
      ['{\n"rounds": 1,\n}', "after the last entry on line 2"],
      ["null", "expected an object"],
      ["[".repeat(100_000) + "]".repeat(100_000), "at most 40 levels of nesting"],
      [" ".repeat(20_000_001), "at most 20 MB"],
    ].map(([content, message]) => ({ content, message })),
  )("input with $message", ({ content, message }) => {
    expect(refusal(["fight", "-"], { stdin: content })).toContain(message);
  });

  test.each([
    ["--charge far", "Expected a number"],
    ["--charge -1", "charge.distance: expected at least 0"],
    ["--arc flnak", 'Did you mean "flank"'],
    ["--charger defender", "--charge 6"],
    ["--refuse", "--challenge"],
    ["--tolerance 2", "tolerance"],
    ["--json --csv", "cannot be used with"],
  ])("%s", async (options, message) => {
    expect(await inProcess.refusal(["fight", "-", ...options.split(" ")], { stdin })).toContain(message);
  });

  test("one unit alone", async () => {
    expect(await inProcess.refusal(["fight", "5 chaos knights"])).toContain("expected two units");
  });

  test("a file that is not there", async () => {
    expect(await inProcess.refusal(["fight", "lost.json"])).toContain("lost.json: cannot be read: no such file");
  });
});
