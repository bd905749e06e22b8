import type { Book } from "../../vocabulary/effect.ts";
import { ENGAGED_ON_OWN_TURN, forUnit, HAND_WEAPON, withRenegade } from "../recurring.ts";
import { items } from "./lizardmen-items.ts";

export const lizardmen: Book = {
  army: "lizardmen",
  rules: [
    ...withRenegade({ name: "Cold Blooded", effects: [{ extraDie: ["fear", "panic", "terror"] }] }),
    { name: "Obsidian Blades", effects: [{ when: HAND_WEAPON, ap: 1 }] },
    { name: "Arcane Shield", effects: [{ ward: 5 }] },
    {
      name: "Arcane Vassal",
      noEffect: "It changes where a Slann's spell is measured from; a scenario gives the range.",
    },
    {
      name: "Ark of Sotek",
      effects: [
        {
          when: ENGAGED_ON_OWN_TURN,
          hits: { at: "start", count: "2D6", per: "unit", unscored: true, like: { setS: 2 } },
        },
      ],
    },
    { name: "Beast Handlers", missing: { shooting: "Hits are not shared out between beasts and handlers." } },
    { name: "Blood Frenzy", missing: { combat: "It is never driven into a Frenzy." } },
    ...withRenegade({ name: "Guardians", missing: { combat: "Only characters and champions fight challenges." } }),
    ...withRenegade({ name: "Howdah, lizardmen", effects: [{ grants: ["Howdah"] }] }),
    { name: "Impervious Defence", effects: [{ guards: ["flank", "rear"] }] },
    { name: "Palanquin {renegade}", missing: { combat: "A Slann who joins a unit stands in its front rank." } },
    { name: "Poisoned Attacks, javelins only", effects: [{ on: ["shot"], when: { weapon: "javelin" }, poison: 6 }] },
    {
      name: "Primeval Roar",
      effects: [{ roll: { every: "own-turn", once: true, test: "own", passed: [forUnit("Furious Charge")] } }],
    },
    {
      name: "Toad Rage",
      effects: [{ choose: { "foe has no toad": [], "foe has the toad": [{ for: "mount", A: 1, rerollHit: "ones" }] } }],
    },
  ],
  weapons: [
    { name: "Great horns", weapon: { ap: 3 } },
    { name: "Thunderous bludgeon", weapon: { ap: 3, rules: ["Strike Last"] } },
    { name: "Venomous talons", weapon: { ap: 2, rules: ["Poisoned Attacks"] } },
  ],
  items,
};
