import { exampleScrolls, rules, spells, units } from "../../src/index.ts";
import { ODD_WORDS } from "./mutate.ts";

const profile = { M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
const foot = { name: "Levy", troop: "regular-infantry", models: 10, width: 5, base: [25, 25], profile, points: 50 };
const horse = { ...foot, name: "Riders", troop: "heavy-cavalry", models: 3, mount: { WS: 3, S: 3, I: 3, A: 1 } };
const hero = { name: "Hero", troop: "regular-infantry", profile: { ...profile, W: 2, A: 3 }, rules: ["Killing Blow"] };
const led = { ...foot, command: ["champion", "standard"], characters: [hero], rules: ["Close Order"] };
const knights = { unit: "warriors-of-chaos/chaos-knights", models: 4, weapon: "lance" };
const troops = { unit: "empire-of-man/state-troops", models: 10, options: ["Shields"] };
const archers = { ...foot, missile: "longbow" };
const charge = { by: "attacker", distance: 6 };

export const FIGHTS = [
  { rounds: 2, charge, attacker: [knights], defender: [troops] },
  { rounds: 2, attacker: [led], defender: [horse], challenge: { by: "attacker" } },
  { rounds: 2, attacker: [foot, { ...horse, arc: "flank" }], defender: [troops] },
  ...["old-world-simple", "sixth-edition", "battleaxe"].map((ruleset) => ({
    ruleset,
    rounds: 2,
    charge,
    attacker: [horse],
    defender: [foot],
  })),
];
export const VOLLEYS = [
  { range: 20, attacker: [{ unit: "empire-of-man/great-cannon" }], defender: [knights] },
  { range: 10, turns: 2, attacker: [archers], defender: [led] },
  { ruleset: "sixth-edition", range: 12, attacker: [archers], defender: [foot] },
];
export const ENGAGEMENTS = [
  { rounds: 1, distance: 12, attacker: [knights], defender: [archers] },
  { ruleset: "sixth-edition", rounds: 1, distance: 6, attacker: [foot], defender: [archers] },
];
export const CASTS = [
  { value: 9, level: 4, dispelLevel: 2 },
  { spell: "Fireball", caster: { ...hero, wizard: 2 }, target: troops, fated: true },
  { ruleset: "sixth-edition", value: 8, level: 2, dispelDice: 3 },
];
export const CHARGES = [
  { movement: 7, distance: 13, swiftstride: true },
  { unit: knights, target: led, distance: 10 },
  ...["sixth-edition", "battleaxe"].map((ruleset) => ({ ruleset, unit: foot, target: horse, distance: 7 })),
];
export const BOARDS = ["old-world", "sixth-edition", "battleaxe"].map((ruleset) => ({
  ruleset,
  units: [
    { ...led, side: 1, at: [0, 0] },
    { ...horse, side: 2, at: [2, 7], facing: 170 },
  ],
  terrain: [
    {
      kind: "wood",
      outline: [
        [8, 2],
        [14, 2],
        [14, 6],
      ],
    },
  ],
  moves: [
    { unit: "Levy", path: [[0, 3]] },
    { unit: 1, kind: "charge", target: 0 },
  ],
}));
export const SCROLLS = exampleScrolls;

const entries = rules();
const called = (kind: string) => entries.filter((entry) => entry.kind === kind).map(({ name }) => name);
const VALUES = ["0", "2", "D6+1", "4+", "-1", "99", "constructor", "all enemies"];
const ruleNames = called("rule").flatMap((name, place) => [
  name,
  `${name.replace(/ ?\(.*/, "")} (${VALUES[place % VALUES.length]})`,
]);
const spellNames = spells().map(({ name }) => name);
const fighters = ["Hero", "Levy", "Riders", "champion", "characters", "__proto__"];
const dice = ["D3", "2D6", "D6-6", "4/10", "-", "4+", "5D6", "0"];

export const UNIT_NAMES = units().map(({ name }) => name);
export const GEAR = [...called("weapon"), ...called("item"), "Shields", "Mark of Khorne", "Barded Warhorse"];

/** Names that mean something, by the field that takes them. */
export const VOCABULARY = new Map(
  (
    [
      [["unit"], units().map(({ id }) => id)],
      [["rules", "extraRules", "spent"], ruleNames],
      [["weapon", "weapons", "missile"], called("weapon")],
      [["items"], called("item")],
      [["options", "mount"], GEAR],
      [["spell", "spells"], spellNames],
      [["name"], [...spellNames.slice(0, 20), ...fighters, ...ODD_WORDS]],
      [["target", "challenger", "opponent"], fighters],
      [["M", "A", "BS"], dice],
      [["saves"], ["1+/1+", "-/-", "6+/4+"]],
    ] as const
  ).flatMap(([fields, words]) => fields.map((field) => [field, words])),
);
