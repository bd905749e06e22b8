import type { Book, Effect } from "../../vocabulary/effect.ts";
import { command, d3Times, FLAMING_BLOW, HAND_WEAPON, spend } from "../recurring.ts";
import { items } from "./tomb-kings-of-khemri-items.ts";

const CRUMBLED = "It hits nobody if its last Wound is lost to Unstable.";
const CHAMPIONS: Effect = { scope: "unit", WS: 1 };
const QUICKER: Effect = { scope: "unit", I: 1 };
const DRIVEN: Effect = {
  scope: "unit",
  when: { any: ["joined", { self: { character: false } }] },
  A: 1,
  grants: ["Hatred (all enemies)"],
};

export const tombKingsOfKhemri: Book = {
  army: "tomb-kings-of-khemri",
  rules: [
    { name: "Nehekharan Undead", effects: [{ grants: ["Fear", "Immune to Psychology", "Unbreakable", "Unstable"] }] },
    { name: "Khopesh", effects: [{ when: HAND_WEAPON, ap: 1 }] },
    { name: "Arise!", noEffect: "It heals only while he is out of combat; a scenario gives the Wounds that are left." },
    {
      name: "Banner of the King",
      missing: {
        combat: "As the Battle Standard he does not lessen Unstable, nor allow Leadership tests to be re-rolled.",
      },
    },
    { name: "Commander of Legions", missing: { combat: "He raises no fallen during the fight." } },
    {
      name: "Curse of the Necropolis",
      effects: [{ hits: { at: "slain", count: "D3", avoidedBy: "Ld", like: { setS: 2 } } }],
    },
    { name: "Dry as Dust", effects: [{ upon: "attackers", on: "all", when: FLAMING_BLOW, extraWoundOn: 4 }] },
    { name: "Eternal Taskmaster", effects: command(() => [DRIVEN]) },
    { name: "From Beneath the Sands", noEffect: "It brings reserves onto the board." },
    { name: "Great weapon for Captain only", missing: { combat: "The captain fights with the unit's weapon." } },
    {
      name: "Herald of Despair",
      missing: {
        combat: "The enemy rolls no third die for Fear.",
        movement: "The enemy rolls no third die for Fear or Terror.",
      },
    },
    { name: "Immortal Overseer", effects: command((every) => [d3Times(QUICKER, every, "turn")]) },
    {
      name: "My Will Be Done",
      effects: command((every) => [
        { choose: { "weapon skill": [CHAMPIONS], initiative: [d3Times(QUICKER, every, "turn")] } },
      ]),
      missing: { movement: "It gives no extra Movement." },
    },
    { name: "Nehekharan Phalanx", effects: [{ when: ["close-order", "uses-shield"], standsFirm: true }] },
    {
      name: "Scarab Prince",
      effects: [{ hits: { at: "slain", count: "2D6", like: { setS: 2, ap: 1 } } }],
      missing: { combat: CRUMBLED },
    },
    { name: "Settra Does Not Kneel!", effects: [{ mustAccept: true }] },
    { name: "Settra the Great", noEffect: "It bears on army building and his Command range, which a scenario states." },
    {
      name: "Settra's Champion",
      effects: [
        { mustChallenge: true, mustAccept: true, compels: true },
        { when: "in-challenge", killingBlow: 5 },
      ],
    },
    {
      name: "Stone Shaper",
      effects: [spend("approach", { scope: "unit", when: { self: { name: "ushabti" } }, betterRegeneration: 1 })],
    },
    {
      name: "Sworn Protector",
      missing: { combat: "He takes no hits for his monarch.", shooting: "He takes no hits for his monarch." },
    },
    { name: "The Hierophant", missing: { combat: "His army does not crumble if he is slain." } },
    {
      name: "The Terrors Below",
      noEffect: "It strikes as the unit arrives from reserve; a scenario gives the models that are left.",
    },
    {
      name: "Unbound Spirits",
      effects: [
        {
          roll: {
            every: "round",
            table: [
              [
                1 / 2,
                [{ hits: { at: "slain", count: "D6", like: { setS: 3, noArmour: true, noRegeneration: true } } }],
              ],
            ],
          },
        },
      ],
      missing: { combat: CRUMBLED },
    },
    { name: "Unstoppable Assault", missing: { combat: "Its wounds on the charge give no further attacks." } },
    {
      name: "Usirian's Reaper",
      effects: [
        {
          choose: {
            "quarry elsewhere": [],
            "against his quarry": [
              {
                when: { foe: { character: true } },
                on: "all",
                rerollHit: "failures",
                rerollWound: "failures",
                magical: true,
              },
            ],
          },
        },
      ],
    },
  ],
  weapons: [
    { name: "Cleaving blades", weapon: { ap: 1, rules: ["Killing Blow"] } },
    { name: "Decapitating claws", weapon: { ap: 2, rules: ["Killing Blow", "Monster Slayer"] } },
    {
      name: "Decapitating strike",
      weapon: { S: 5, ap: 4, rules: ["Killing Blow", "Monster Slayer", "Strike Last"], attacks: { extra: 1 } },
    },
    { name: "Envenomed sting", weapon: { rules: ["Poisoned Attacks", "Strike First"], attacks: { of: 1 } } },
    { name: "Paired great khopeshes", weapon: { ap: 2, rules: ["Killing Blow", "Requires Two Hands"] } },
    { name: "Ritual blade", weapon: { S: 2, ap: 3, rules: ["Requires Two Hands", "Strike Last"] } },
    {
      name: "The Flail of Conquered Kings",
      weapon: {
        ap: 2,
        rules: ["Magical Attacks", "Multiple Wounds (2)", "Requires Two Hands"],
        effects: [{ when: "charged-foe", S: 2 }],
      },
    },
    { name: "Writhing tail", weapon: { ap: 1, attacks: { extra: "D3" } } },
  ],
  items,
};
