import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { equipUnit, fieldedUnits, readList } from "../../src/index.ts";
import { armySchema } from "../../src/schema/army.ts";
import saved from "../lists/fixtures/army-v1.json" with { type: "json" };
import { LISTS, ROS } from "../lists/one-army.ts";
import { fuzz } from "./fuzz.ts";
import { mutatedBytes, mutatedJson, mutatedText } from "./mutate.ts";
import { GEAR, UNIT_NAMES, VOCABULARY } from "./samples.ts";

async function read(source: string | Uint8Array) {
  const army = await readList(source);
  return [army, fieldedUnits(army).map((unit) => equipUnit(unit, army))];
}

const JSON_LISTS = [...LISTS["owb-json"], ...LISTS["newrecruit-json"]];
const asFile = (data: unknown) => JSON.stringify(data);

fuzz("lists as text", {
  inputs: mutatedText(
    [...LISTS["owb-text"], ...LISTS["newrecruit-text"], ...LISTS["typed-text"]],
    [...UNIT_NAMES, ...GEAR],
  ),
  runs: 30,
  read,
});

fuzz("lists as JSON", {
  inputs: fc.oneof(
    mutatedJson(JSON_LISTS.map((list) => JSON.parse(list))).map(asFile),
    mutatedJson([saved], armySchema, VOCABULARY).map(asFile),
    mutatedText(JSON_LISTS, GEAR),
  ),
  runs: 60,
  read,
});

fuzz("rosters", {
  inputs: fc.oneof(
    mutatedText([ROS], ["<selections>", "</selection>", "&#0;", "<![CDATA[", "<!--", "forces", "costs"]),
    mutatedBytes([6, 0].map((level) => zipSync({ "guard.ros": strToU8(ROS) }, { level, mtime: "2025-01-01" }))),
  ),
  runs: 100,
  read,
});
