import type { Entry } from "../../vocabulary/effect.ts";
import { forUnit, HARD_TO_HIT } from "../recurring.ts";

export const items: readonly Entry[] = [
  // Weapons
  { name: "Blade of Revered Tzunki", weapon: { S: 1, effects: [{ noArmour: true, noWard: true }] } },
  { name: "Piranha Blade", weapon: { ap: 1, rules: ["Multiple Wounds (2)"] } },
  { name: "Scimitar of the Sun Resplendent", weapon: { ap: 1, rules: ["Extra Attacks (+D3)", "Flaming Attacks"] } },
  { name: "Staff of the Lost Sun", weapon: { S: 1, rules: ["Requires Two Hands"] } },

  // Armour
  { name: "Hide of the Cold Ones", effects: [{ armour: 1 }, forUnit("Stupidity")] },
  {
    name: "Shield of the Mirror Pool",
    effects: [{ shield: true }],
    missing: { magic: "A caster who wounds its bearer is not hit in return." },
  },

  // Talismans
  { name: "Aura of Quetzl", effects: [HARD_TO_HIT] },
  { name: "Glyph Necklace", effects: [{ ward: 5, grants: ["Magic Resistance (-2)"] }] },

  // Standards
  { name: "Jaguar Standard", effects: [{ scope: "unit", extraMoveDie: "pursuit" }] },
  { name: "Skavenpelt Banner", effects: [forUnit("Frenzy", "Hatred (Skaven)")] },
  { name: "Totem of Prophecy", effects: [forUnit("Fear")] },

  // Enchanted items
  { name: "Cloak of Feathers", effects: [{ grants: ["Fly (10)", "Swiftstride"] }] },
  { name: "Horned One", effects: [{ setM: 8 }], removes: ["Stupidity"] },
  {
    name: "Venom of the Firefly Frog",
    effects: [{ when: ["combat", { weapon: "mundane" }], grants: ["Poisoned Attacks", "Flaming Attacks"] }],
  },

  // Disciplines of the Old Ones
  { name: "Harrowing Scrutiny", effects: [{ grants: ["Terror"] }] },
  { name: "Higher State of Mind", effects: [{ grants: ["Ethereal"] }] },
  { name: "Transcendent Healing", effects: [{ regeneration: 5 }] },
];
