import type { Book } from "../../vocabulary/effect.ts";
import { BEGUILES, HAND_WEAPON, withRenegade } from "../recurring.ts";
import { items } from "./vampire-counts-items.ts";

const STANDARD = "As the Battle Standard he does not lessen Unstable, nor allow Leadership tests to be re-rolled.";
const HOOVES = "They count as the mount's hand weapons.";

export const vampireCounts: Book = {
  army: "vampire-counts",
  rules: [
    { name: "Necromantic Undead", effects: [{ grants: ["Fear", "Immune to Psychology", "Unbreakable", "Unstable"] }] },
    { name: "Accursed Reliquary", effects: [{ M: 1, I: 1 }] },
    { name: "Accursed Weapons", effects: [{ when: HAND_WEAPON, ap: 1, magical: true }] },
    { name: "Banner of the Count", missing: { combat: STANDARD } },
    { name: "Bestial Fury", effects: [{ guards: ["flank", "rear"] }] },
    { name: "Bound Spirits", effects: [{ cancels: ["undisciplined"] }] },
    { name: "Carrion Feeders", effects: [{ upon: "enemy", I: -1 }] },
    { name: "Ghoulish Glamour", effects: [BEGUILES] },
    { name: "Implacable Defence", effects: [{ when: ["close-order", "uses-shield"], standsFirm: true }] },
    {
      name: "Infested",
      effects: [{ hits: { at: "slain", count: "D6", like: { setS: 2, ap: 1 } } }],
      missing: { combat: "It hits nobody if its last Wound is lost to Unstable." },
    },
    {
      name: "Invocation of Nehek",
      noEffect: "It heals only while he is out of combat; a scenario gives the Wounds that are left.",
    },
    { name: "Iron-shod hooves", noEffect: HOOVES },
    {
      name: "Martial Pride",
      effects: [{ mustAccept: true }],
      missing: { combat: "Only characters and champions fight challenges." },
    },
    { name: "Skeletal hooves", noEffect: HOOVES },
    { name: "Slavering Charge", effects: [{ when: "charged", S: 1 }] },
    {
      name: "Spectral Coach",
      effects: [{ choose: { solid: [], incorporeal: [{ cancels: ["hits"], grants: ["Ethereal", "Fly (10)"] }] } }],
    },
    {
      name: "The Hunger",
      effects: [{ scope: "unit", oneDie: "pursuit" }],
      missing: { combat: "He regains no Wounds." },
    },
    {
      name: "The Newly Dead",
      noEffect: "It bears on raising the fallen out of combat; a scenario gives the unit's size.",
    },
    ...withRenegade({
      name: "Wailing Dirge",
      missing: { combat: "It is not sung during the fight.", shooting: "It is not sung." },
    }),
    { name: "Warped Tintinnabulation", effects: [{ indomitable: 1 }] },
    { name: "Wight Banner", missing: { combat: STANDARD } },
  ],
  weapons: [
    { name: "Filth-encrusted claws", weapon: { ap: 1, rules: ["Poisoned Attacks"] } },
    { name: "Filth-encrusted talons", weapon: { ap: 1, rules: ["Armour Bane (1)", "Poisoned Attacks"] } },
    { name: "Poisonous tail", weapon: { rules: ["Poisoned Attacks", "Strike First"], attacks: { of: 1 } } },
    { name: "Rancid maw", weapon: { ap: 2, rules: ["Armour Bane (1)", "Multiple Wounds (2)"], attacks: { of: 1 } } },
    {
      name: "Spectral scythe",
      weapon: {
        rules: ["Magical Attacks"],
        effects: [{ noArmour: true }, { when: { not: { self: { name: "black coach" } } }, multipleWounds: "D3" }],
      },
    },
  ],
  items,
};
