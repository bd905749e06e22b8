import { expect, test } from "vitest";
import { armyAgainstArmy, efficiency, ranking, typedUnit, worth } from "../../src/index.ts";
import expected from "../lab/fixtures/lab-efficiency.json" with { type: "json" };
import { fileOf, SIMPLE, UNIT_FILE } from "../lab/units.ts";
import * as inProcess from "./in-process.ts";
import { json, printed, rankodds, refusal, tempFile } from "./run.ts";

const withFile = (name, ...more) => ["lab", name, "--ruleset", SIMPLE, "--units", "-", ...more];

test("efficiency gives the worked table as a list", () => {
  const rows = json(withFile("efficiency"), { stdin: UNIT_FILE });
  expect(rows.map(({ id, role }) => [id, role])).toEqual(expected.map(({ id, role }) => [id, role]));
  expect(rows[3].e100).toBeCloseTo(expected[3].e100, 6);
});

test.each([
  ["mix", /Toughness, by points/],
  ["shapes", /Waste Tribes/],
  ["buffs", /Ward 5\+ +defence/],
])("%s prints a table for a person", (name, shown) => {
  expect(printed(withFile(name), { stdin: UNIT_FILE })).toMatch(shown);
});

test("a bad row goes to stderr, and a name cannot steer a terminal or a spreadsheet", async () => {
  const stdin = fileOf({ unit_name: "=1+1\u001b[2J" }, { id: "b", T: "tough" });
  const { status, stdout, stderr } = rankodds(withFile("efficiency", "--csv"), { stdin });
  expect(status).toBe(0);
  expect(stderr).toContain("line 3, column T");
  expect(stdout).toContain("'=1+1\\u001b[2J");
  expect(await inProcess.refusal(withFile("mix"), { stdin: "name\nx" })).toMatch(/stdin: expected a header row/);
});

test("worth, a narrowed ranking and two armies give the library's answers", async () => {
  expect((await inProcess.json(["lab", "worth", "glade guard"])).sentence).toBe(
    worth(typedUnit("glade guard")).sentence,
  );
  const rows = json(["lab", "efficiency", "--army", "wood elves", "--category", "Core", "--builds"]);
  const ranked = ranking(efficiency(), { army: "Wood Elf Realms", category: "core", builds: true });
  expect(rows.toSorted((a, b) => a.rank - b.rank)).toEqual(ranked);
  expect(refusal(["lab", "efficiency", "--category", "corps"])).toMatch(/--category: expected one of .*core/);
  expect(json(["lab", "armies", "skaven", "dark elves"])).toEqual(await armyAgainstArmy("skaven", "dark-elves"));
  expect(await inProcess.refusal(["lab", "armies", "skaven"])).toMatch(/two armies/);
});

test("buffs takes a fight", () => {
  expect(printed(["lab", "buffs", "5 chaos knights", "20 state troops", "--charge", "6"])).toMatch(
    /Mark of Khorne +option +\+10/,
  );
});

test("export writes a unit file, and never over one", async () => {
  expect(printed(["lab", "export"])).toMatch(/^\uFEFFid,unit_name,army/);
  expect(await inProcess.refusal(["lab", "export", "--out", tempFile("units.csv", "mine")])).toMatch(/already exists/);
});
