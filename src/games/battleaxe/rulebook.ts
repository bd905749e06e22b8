import type { Effect } from "../../rules/effect.ts";
import { withNumber } from "../../rules/values.ts";
import type { Book, Entry } from "../classic/entry.ts";
import { hated } from "../classic/rules/hatred.ts";
import { SPECIAL_RULES } from "../classic/rules/special-rules.ts";
import { WEAPONS } from "../classic/rules/weapons.ts";
import { MAN_SIZED } from "../classic/terms.ts";

const NOT_A_SWARM = { not: { foe: { troop: "swarm" } } } as const;

const SLAIN: Effect = { autoWound: 0, slaysOn: 0, noArmour: true, noWard: true, noRegeneration: true };

/** A rule that lowers a characteristic of the enemies in base contact. One whose Strength or Toughness falls to 0 is slain. */
const saps = (name: string, key: "S" | "T"): Entry => ({
  name,
  once: true,
  effects: withNumber((by): Effect[] => [
    { upon: "enemy", for: "all", [key]: -by },
    {
      when: { not: { foe: key === "T" ? { toughness: by + 1 } : { profile: { S: by + 1 } } } },
      hits: { name, count: 1, at: "start", per: "enemy", like: SLAIN },
    },
  ]),
});

const RULES: readonly Entry[] = [
  saps("Enemy Strength", "S"),
  saps("Enemy Toughness", "T"),
  {
    name: "Hatred",
    effects: (value) => [{ when: { any: hated(value).map((foe) => ({ foe })) }, hatred: true, eager: true }],
  },
  { name: "Killing Blow", effects: [{ cleavingBlow: 6 }, { when: { foe: { troop: MAN_SIZED } }, slaysOn: 6 }] },
  { name: "Heroic Killing Blow", effects: [{ cleavingBlow: 6 }, { when: NOT_A_SWARM, slaysOn: 6 }] },
  {
    name: "Armor Piercing",
    aliases: ["Armour Piercing"],
    effects: (value) => withNumber((piercing): Effect[] => [{ piercing }])(value ?? "1"),
  },
  { name: "Rend", effects: withNumber((ap) => [{ on: ["attack", "shot"], ap }]) },
];

/** The game's own rules where its text is known, and 6th edition's in place of the rest. */
export const RULEBOOK: Book = {
  rules: [...SPECIAL_RULES, ...RULES],
  weapons: WEAPONS,
};

/** Ids of the rules whose text is Battleaxe's own. */
export const OWN_RULES = [
  "fear",
  "hatred",
  "killing-blow",
  "heroic-killing-blow",
  "armor-piercing",
  "rend",
  "enemy-strength",
  "enemy-toughness",
  "scaly-skin",
  "ward-save",
];
