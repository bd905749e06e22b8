import type { Effect } from "../../../rules/effect.ts";
import { withDice, withNumber } from "../../../rules/values.ts";
import type { Entry } from "../entry.ts";
import { CHARIOTS } from "../terms.ts";

const impact = (count: number | string): Effect => ({
  when: "charged",
  for: "all",
  hits: { name: "Impact hits", count, at: "impact" },
});

const stupor: readonly Effect[] = [
  { when: { self: { mounted: false } }, halved: true },
  { for: "mount", halved: true },
];

/** The special rules of 6th edition that also stand in for Battleaxe's. */
export const SPECIAL_RULES: readonly Entry[] = [
  { name: "Fear", aliases: ["Cause Fear", "Causes Fear"], effects: [{ fear: true }] },
  { name: "Terror", aliases: ["Cause Terror", "Causes Terror"], effects: [{ terror: true, grants: ["Fear"] }] },
  {
    name: "Immune to Psychology",
    aliases: ["Immune to Psycology"],
    effects: [{ passes: ["fear", "terror", "panic"], neverFlees: true }],
  },
  { name: "Immune to Panic", effects: [{ passes: "panic" }] },
  { name: "Immune to Fear", effects: [{ passes: "fear" }] },
  { name: "Stubborn", effects: [{ stubborn: true }] },
  { name: "Unbreakable", effects: [{ unbreakable: true, grants: ["Immune to Psychology"] }] },
  { name: "Undead", effects: [{ unstable: true, grants: ["Fear", "Immune to Psychology"] }] },
  { name: "General Slain", effects: [{ leaderless: true }] },
  { name: "Frenzy", aliases: ["Frenzied"], effects: [{ when: "unbeaten", frenzy: true }, { neverFlees: true }] },
  {
    name: "Stupidity",
    // A unit that charged has passed this turn's test.
    effects: [
      {
        when: { not: "charged" },
        roll: { every: "own-turn", lasts: "turn", test: "unit", kind: "stupidity", failed: stupor },
      },
    ],
  },

  {
    name: "Poisoned Attacks",
    aliases: ["Poison", "Poisoned"],
    effects: [
      { on: ["attack"], when: { not: { foe: { troop: CHARIOTS } } }, autoWound: 6 },
      { on: ["shot"], when: { not: { foe: { troop: [...CHARIOTS, "war-machine"] } } }, autoWound: 6 },
    ],
  },
  {
    name: "Regeneration",
    aliases: ["Regenerate"],
    effects: (value) => withNumber((roll) => [{ regeneration: roll }])(/\d/.test(value ?? "") ? value : "4"),
  },
  { name: "Ward Save", aliases: ["Ward"], effects: withNumber((roll) => [{ ward: roll }]) },
  {
    name: "Scaly Skin",
    effects: withNumber((roll) => [{ armour: Math.max(0, 7 - roll) }]),
  },
  { name: "Better Armour", effects: withNumber((armour) => [{ armour }]) },
  { name: "Weapon AP", effects: withNumber((ap) => [{ ap }]) },
  { name: "Flaming Attacks", effects: [{ on: "all", flaming: true }] },
  { name: "Magical Attacks", effects: [{ on: "all", magical: true }] },
  {
    name: "Flammable",
    effects: [{ upon: "attackers", on: "all", when: { blow: { flaming: true } }, doubleWounds: true }],
  },
  { name: "Multiple Wounds", effects: withDice((wounds) => [{ multipleWounds: wounds }]) },
  { name: "Strikes First", aliases: ["Always Strikes First", "Strike First"], effects: [{ strikeFirst: true }] },
  { name: "Strikes Last", aliases: ["Always Strikes Last", "Strike Last"], effects: [{ strikeLast: true }] },
  { name: "Requires Two Hands", effects: [{ twoHanded: true }] },
  { name: "Fight in Ranks", effects: (value) => withNumber((ranks) => [{ supportingRanks: ranks - 1 }])(value ?? "2") },

  { name: "Impact Hits", effects: withDice((count) => [impact(count)]) },
  {
    name: "Chariot",
    aliases: ["Chariots"],
    effects: [
      { neverMarches: true, disrupted: true },
      { ...impact("D6"), when: ["charged", { not: { self: { rule: ["Scythed Wheels", "Impact Hits"] } } }] },
    ],
  },
  {
    name: "Scythed Wheels",
    aliases: ["Scythes", "Scythed Weels"],
    effects: [
      {
        ...impact("D6+1"),
        when: ["charged", { self: { troop: CHARIOTS } }, { not: { self: { rule: "Impact Hits" } } }],
      },
    ],
  },
  {
    name: "Skirmishers",
    aliases: ["Skirmish", "Skirmisher"],
    effects: [{ formations: "skirmish", shootsAllRound: true }],
  },
  { name: "Fast Cavalry", effects: [{ disrupted: true, shootsAllRound: true }] },
  { name: "Large Target", effects: [{ largeTarget: true }] },
  { name: "Fly", aliases: ["Flyer", "Flying"], effects: (value) => withNumber((fly) => [{ fly }])(value ?? "20") },
  {
    name: "Flying Unit",
    effects: [{ grants: ["Fly", "Skirmishers"] }, { when: { not: { self: { rule: "Flying Cavalry" } } }, setUS: 1 }],
  },
  { name: "Flying Cavalry", effects: [{ setUS: 2, grants: ["Fly", "Skirmishers"] }] },
  { name: "Scouts", aliases: ["Scout"], noEffect: "It changes only where the unit is deployed." },

  { name: "Move or Fire", aliases: ["Move or Shoot"], effects: [{ on: ["shot"], moveOrShoot: true }] },
  { name: "Multiple Shots", effects: withDice((shots) => [{ on: ["shot"], multipleShots: shots }]) },
  {
    name: "Breath Weapon",
    aliases: ["Breath Weapons"],
    missile: { fires: "breath" },
    effects: withNumber((setS) => [{ on: ["shot"], for: "all", when: { weapon: "breath-weapon" }, setS }]),
  },
  {
    name: "Thrown Weapon",
    aliases: ["Thrown Weapons"],
    effects: [{ on: ["shot"], ignores: ["moving", "long-range"] }],
  },
];
