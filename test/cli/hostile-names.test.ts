import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import scroll from "../battleaxe/fixtures/battlescroll-1.json" with { type: "json" };
import * as inProcess from "./in-process.ts";
import { printed, tempFile } from "./run.ts";

const ESCAPES = "\u001b]0;title\u0007\u009b2J\u202e";
const NAMES = ["<img src=x onerror=alert(1)>", "=1+1", "__proto__", ESCAPES];
const STEERS = /[^\P{Cc}\n]|\p{Bidi_Control}/u;

const profile = { M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
const unit = (name: string) => ({ name, troop: "regular-infantry", models: 2, points: 20, profile, rules: [name] });
const archers = (name: string) => ({ ...unit(name), missile: "longbow" });
const fights = NAMES.map((name) => ({ name, rounds: 1, range: 6, attacker: [archers(name)], defender: [unit(name)] }));
const army = {
  ...{ kind: "rankodds-army", version: 1, format: "own", ruleset: "old-world", army: "skaven", points: 80 },
  name: ESCAPES,
  units: NAMES.map((name) => ({ name, nickname: name, id: name, models: 2, points: 20, input: unit(name) })),
  unmatched: NAMES.map((text) => ({ kind: "option", text, unit: 0, nearest: NAMES })),
  skipped: NAMES,
  notes: NAMES,
};
const unitFile = [
  "id,unit_name,army,troop_type,points,min_models,WS,S,T,W,A,Ld,special_rules",
  ...NAMES.map((name) => `${name},${name},${name},Regular Infantry,50,10,3,3,3,1,1,7,"${name}"`),
].join("\n");
const board = {
  units: NAMES.map((name, place) => ({ ...unit(name), side: place, at: [place, place * 3], facing: place * 180 })),
  moves: NAMES.map((name) => ({ unit: name, path: [[0, 3]] })),
};
const mounts = NAMES.map((name) => ({ ...scroll.mounts[0], name }));

describe.each([
  ["fight FILE --explain", fights],
  ["shoot FILE", fights],
  ["engage FILE", fights],
  ["lab buffs FILE", [fights[1], fights[3]]],
  ["table FILE", board],
  ["scroll FILE", { ...scroll, name: ESCAPES, mounts, rules: NAMES }],
  ["list FILE", army],
  ["matchup FILE FILE --threads 1", army],
  ["optimise clanrats FILE --win 1%", army],
  ["lab efficiency --units FILE", unitFile],
  ["lab shapes --units FILE", unitFile],
])("%s", (line, content) => {
  async function output(run: (args: string[]) => string | Promise<string>, ...options: string[]) {
    const file = tempFile("named.json", content);
    const text = await run([...line.split(" ").map((word) => (word === "FILE" ? file : word)), ...options]);
    expect(text).not.toMatch(STEERS);
    return text;
  }

  test("spells out escapes for a terminal", async () => {
    expect(await output(printed)).toContain("\\u001b]0;title");
  });

  test("keeps names whole in JSON", async () => {
    expect(JSON.stringify(JSON.parse(await output(inProcess.printed, "--json")))).toContain(
      JSON.stringify(ESCAPES).slice(1, -1),
    );
  });

  test("gives a spreadsheet no formula", async () => {
    const { data, errors } = Papa.parse<string[]>((await output(inProcess.printed, "--csv")).trim(), {
      delimiter: ",",
    });
    expect(errors).toEqual([]);
    expect(data.length).toBeGreaterThan(1);
    expect(data.flat().filter((cell) => /^\s*[=+\-@]./.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  });
});

test.each([
  [["fight", ESCAPES, "clanrats"]],
  [["fight", `${ESCAPES}.json`]],
  [["cast", ESCAPES]],
  [["charge", "__proto__", ESCAPES, "--distance", "5"]],
  [["matrix", "--out", "-", "--army", ESCAPES]],
  [["break", "--margin", ESCAPES]],
  [[ESCAPES]],
])("refusal %# steers no terminal", async (args) => {
  expect(await inProcess.refusal(args)).not.toMatch(STEERS);
});
