import { expect, test } from "vitest";
import { fight, InputError, LIMITS, readList, readUnitFile } from "../../src/index.ts";
import { readJsonText } from "../../src/schema/json.ts";

const profile = { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
const unit = { troop: "regular-infantry", models: 1, profile };
const between = (attacker, more = {}) => ({
  attacker: [{ ...unit, ...attacker }],
  defender: [unit],
  rounds: 1,
  ...more,
});

test.each([
  ["attacker[0].models", LIMITS.models, (models) => between({ models })],
  ["attacker[0].width", LIMITS.width, (width) => between({ models: 200, width })],
  ["attacker[0].profile.W", LIMITS.wounds, (W) => between({ profile: { ...profile, W } })],
  ["attacker[0].profile.A", LIMITS.attacks, (A) => between({ profile: { ...profile, A: `D6+${A - 6}` } })],
  ["attacker[0].characters", LIMITS.charactersPerUnit, (count) => between({ characters: Array(count).fill(unit) })],
  ["attacker[0].rules", LIMITS.names, (count) => between({ rules: Array(count).fill("Stubborn") })],
  ["attacker[0].name", LIMITS.nameLength, (length) => between({ name: "x".repeat(length) })],
  ["attacker", LIMITS.unitsPerSide, (count) => between({}, { attacker: Array(count).fill(unit) })],
  ["rounds", LIMITS.rounds, (rounds) => between({}, { rounds })],
])("%s may be %i and no more", (field, most, scenario) => {
  expect(fight(scenario(most), { trials: 100 }).rounds[0].reached).toBeCloseTo(1);
  expect(() => fight(scenario(most + 1))).toThrow(expect.objectContaining({ name: "InputError", field }));
});

test.each([
  ["levels of nesting", LIMITS.nesting, (depth) => "[".repeat(depth) + "]".repeat(depth)],
  ["values", LIMITS.jsonValues, (count) => `[${"0,".repeat(count - 1)}0]`],
  ["fields in an object", LIMITS.fields, (count) => `{${'"a":0,'.repeat(count - 1)}"b":0}`],
])("JSON has at most so many %s", (what, most, text) => {
  expect(readJsonText(text(most))).toBeTypeOf("object");
  expect(() => readJsonText(text(most + 1))).toThrow(new InputError(`expected at most ${most} ${what}.`));
});

test("marks within text are not counted", () => {
  const data = [`\\"${"[{:".repeat(2000)}\\`, "it's “so”, ]"];
  expect(readJsonText(JSON.stringify(data))).toEqual(data);
});

test.each([
  ['{\n"a": [1,\n]}', "a comma after the last entry on line 2"],
  ['{"a": "b/c",\n// mine\n"b": 1}', "a comment on line 2"],
  ["```json\n{}\n```", "a Markdown fence on line 1"],
  ["{\n\n“a”: 1}", "“ in place of a straight double quotation mark on line 3"],
])("a slip in JSON is named with its line: %j", (text, message) => {
  expect(() => readJsonText(text)).toThrow(message);
});

test("a number in quotation marks is named as that", () => {
  for (const more of [{ version: "1" }, { rounds: "2" }, { underWay: "true" }]) {
    expect(() => fight(between({}, more))).toThrow("Write it without quotation marks.");
  }
});

test("blows that can fall in too many ways are refused, not counted without end", () => {
  const rules = ["Killing Blow", "Regeneration (4+)", "Multiple Wounds (D6)"];
  const horde = { ...unit, models: 200, width: 60, rules, profile: { ...profile, W: 3 } };
  expect(() => fight({ attacker: [horde], defender: [horde] })).toThrow("at most 100000 ways");
});

test("a flood of tags, lines or cells is refused before it is parsed", async () => {
  const header = "id,unit_name,army,troop_type,points,min_models,WS,S,T,W,A,Ld\n";
  await expect(readList(`<roster>${"<a/>".repeat(200_000)}</roster>`)).rejects.toThrow("at most 200000 tags");
  expect(() => readUnitFile(header + "\n".repeat(100_000))).toThrow("at most 100000 lines");
  expect(() => readUnitFile(header + ",".repeat(1_000_000))).toThrow("at most 1000000 cells");
});

test.each([
  ["an object that poses as text", { name: { length: { toString: {} } } }, "name: expected text"],
  ["a Movement that is no distance", { profile: { ...profile, M: '4"' } }, "profile.M: expected inches"],
  ["a second rate of Movement", { profile: { ...profile, M: "4/10" } }, "profile.M: expected a number in 6th edition"],
  ["a roll for Ballistic Skill", { profile: { ...profile, BS: "4+" } }, "profile.BS: expected a number in 6th edition"],
  ["a characteristic outside the profile", { US: 2 }, 'US belongs in "profile"'],
])("%s is refused", (_, attacker, message) => {
  expect(() => fight(between(attacker, { ruleset: "sixth-edition" }))).toThrow(message);
});
