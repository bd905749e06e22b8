import type { Effect } from "../../rules/effect.ts";
import { withNumber } from "../../rules/values.ts";
import type { Book, Entry } from "../classic/entry.ts";
import { hated } from "../classic/rules/hatred.ts";
import { SPECIAL_RULES } from "../classic/rules/special-rules.ts";
import { WEAPONS } from "../classic/rules/weapons.ts";
import { CHARIOTS, MAN_SIZED } from "../classic/terms.ts";
import { ARMY_LORES } from "./armies/spells.ts";
import { LORES } from "./lores.ts";

const RULES: readonly Entry[] = [
  {
    name: "Hatred",
    effects: (value) => [{ when: { any: hated(value).map((foe) => ({ foe })) }, hatred: true, neverRestrains: true }],
  },
  {
    name: "Killing Blow",
    effects: [{ when: { foe: { troop: [...MAN_SIZED, "war-machine"] } }, slaysOn: 6, cleavingBlow: 6 }],
  },
  { name: "Armour Piercing", aliases: ["Armor Piercing"], effects: [{ ap: 1 }] },
  {
    name: "Wrecked at Strength 7",
    effects: [
      {
        upon: "attackers",
        on: "all",
        when: [{ blow: { strength: 7 } }, { self: { troop: CHARIOTS } }],
        slaysOn: 0,
        noArmour: true,
      },
    ],
  },
  {
    name: "Magic Resistance",
    aliases: ["Magical Resistance"],
    effects: withNumber((dice) => [{ scope: "unit", magicResistance: dice }]),
  },
];

const magicWeapon = (name: string, effect: Effect): Entry => ({ name, weapon: { effects: [effect] } });

const COMMON_ITEMS: readonly Entry[] = [
  magicWeapon("Sword of Striking", { toHit: 1 }),
  magicWeapon("Sword of Battle", { A: 1 }),
  magicWeapon("Sword of Might", { S: 1 }),
  magicWeapon("Biting Blade", { ap: 1 }),
  { name: "Enchanted Shield", effects: [{ magicShield: 2 }] },
  { name: "Talisman of Protection", effects: [{ ward: 6 }] },
  { name: "Staff of Sorcery", effects: [{ dispel: 1 }] },
  { name: "Dispel Scroll", effects: [{ dispelScrolls: 1 }] },
  { name: "Power Stone", effects: [{ powerStones: 1 }] },
  { name: "War Banner", effects: [{ result: 1 }] },
];

export const RULEBOOK: Book = {
  rules: [...SPECIAL_RULES, ...RULES],
  weapons: WEAPONS,
  items: COMMON_ITEMS,
  spells: Object.values({ ...LORES, ...ARMY_LORES }).flat(),
};
