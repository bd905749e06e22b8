import { readFileSync } from "node:fs";
import fc from "fast-check";
import { readDice } from "../../src/dice/expression.ts";
import { equipUnit, readUnitFile, typedUnit } from "../../src/index.ts";
import { decode, encode, readLink, writeLink } from "../../src/schema/link.ts";
import { scenarioSchema } from "../../src/schema/scenario.ts";
import { COLUMNS } from "../../src/schema/unit-row.ts";
import { expectWhole, fuzz } from "./fuzz.ts";
import { mutatedJson, mutatedText } from "./mutate.ts";
import { FIGHTS, GEAR, UNIT_NAMES, VOCABULARY } from "./samples.ts";

fuzz("dice expressions", {
  inputs: mutatedText(["D6", "2D3+1", "d6 + D3 - 2", "12", "+3D6"], ["D3", "+D6", "-9", "99", " "]),
  runs: 1000,
  read(text) {
    const distribution = readDice(text);
    if (distribution) expectWhole([...distribution], 1e-12);
    return distribution;
  },
});

const TYPED = [
  "20 chaos warriors with shields, halberds, full command, 7 wide",
  "5x Chaos Knights with lances & banner",
  "a captain of the empire on a barded warhorse with Ogre Blade",
  "master mage, level 2",
  "30 night goblin mob with 3 fanatics",
];

fuzz("typed units", {
  inputs: mutatedText(TYPED, [...UNIT_NAMES, ...GEAR.map((name) => `, ${name}`)]),
  runs: 60,
  read: (text) => equipUnit(typedUnit(text)),
});

const [header, ...rows] = readFileSync(new URL("../lab/fixtures/lab-units.csv", import.meta.url), "utf8").split("\n");

fuzz("unit files", {
  inputs: fc.oneof(
    mutatedText(
      rows.slice(0, 12).map((row) => `${header}\n${row}\n`),
      [...COLUMNS],
    ),
    mutatedText(rows.slice(0, 12), ["yes", "4+", "D3", "S+2", "Hatred"]).map((row) => `${header}\n${row}`),
  ),
  runs: 100,
  read: (text) => readUnitFile(text).recruits.map(({ input }) => equipUnit(input)),
});

const linkTo = (fight: unknown) => writeLink({ tab: "combat", values: new Map([["fight", encode(fight)]]) });

fuzz("links", {
  inputs: fc.oneof(mutatedText(FIGHTS.map(linkTo)), mutatedJson(FIGHTS, scenarioSchema, VOCABULARY).map(linkTo)),
  runs: 300,
  read: (link) => scenarioSchema.safeParse(decode(readLink(link).values.get("fight") ?? "")).data,
});
