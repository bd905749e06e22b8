import type { Entry } from "../../vocabulary/effect.ts";
import { DISHEARTENS, forUnit, spend } from "../recurring.ts";

export const items: readonly Entry[] = [
  // Weapons
  { name: "Executioner's Axe", weapon: { ap: 2, rules: ["Killing Blow", "Strike Last"], effects: [{ woundsOn: 2 }] } },
  { name: "Sword of Ruin", weapon: { effects: [{ noArmour: true, noWard: true, noRegeneration: true }] } },
  {
    name: "Whip of Agony",
    weapon: { S: 1, ap: 1, rules: ["Strike First"] },
    missing: { combat: "Those that it wounds lose no Toughness." },
  },

  // Armour
  { name: "Blood Armour", effects: [{ wears: 5 }], missing: { combat: "It does not improve as its wearer wounds." } },
  {
    name: "Shield of Ghrond",
    effects: [{ shield: true }, { upon: "attackers", on: ["attack", "impact", "stomp", "hit", "shot"], S: -1 }],
  },

  // Talismans
  { name: "Pearl of Infinite Bleakness", effects: [forUnit("Immune to Psychology")] },
  { name: "Pendant of Khaeleth", effects: [{ ward: 5 }, { when: { blow: { strength: 5 } }, ward: 4 }] },

  // Standards
  { name: "Banner of Har Ganeth", effects: [{ scope: "unit", ap: 1 }] },
  { name: "Banner of Nagarythe", effects: [forUnit("Stubborn"), { result: 1 }] },
  {
    name: "Cold-Blooded Banner",
    missing: {
      combat: "Its third die for one test is not rolled.",
      shooting: "Its third die for one test is not rolled.",
      movement: "Its third die for one test is not rolled.",
    },
  },
  { name: "Standard of Slaughter", effects: [{ when: "charged", result: "D3" }] },

  // Enchanted items
  {
    name: "Black Dragon Egg",
    effects: [spend("own-turn", { setT: 6, cancels: ["T"] })],
    missing: { shooting: "It gives no breath weapon." },
  },

  // Poisons
  { name: "Black Lotus", missing: { combat: "Characters that he wounds lose no Leadership." } },
  { name: "Dark Venom", effects: [{ grants: ["Killing Blow"] }] },
  { name: "Manbane", effects: [{ on: ["attack", "shot"], woundsOn: 4 }] },

  // Gifts of Khaine
  { name: "Cry of War", once: true, effects: [DISHEARTENS] },
  { name: "Rune of Khaine", effects: [{ A: "D3" }] },
  { name: "Witchbrew", effects: [{ scope: "unit", keepsFrenzy: true }] },
];
