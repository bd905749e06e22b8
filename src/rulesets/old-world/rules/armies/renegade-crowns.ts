import type { Book } from "../../vocabulary/effect.ts";

export const renegadeCrowns: Book = {
  army: "renegade-crowns",
  rules: [
    { name: "+1 to Weapon Skill", effects: [{ WS: 1 }] },
    {
      name: "Feint & Dodge",
      effects: [
        {
          when: "in-challenge",
          roll: { every: "round", once: true, table: [[1, [{ upon: "attackers", rerollHit: "successes" }]]] },
        },
      ],
      missing: { combat: "It is used only in a challenge." },
    },
    { name: "Noble Disdain", noEffect: "It only spares a Panic test that another friendly unit would cause." },
    { name: "Phalanx", missing: { combat: "Combat Order when deeper than wide, and standing up to First Charge." } },
    { name: "Tilean Stoicism", effects: [{ scope: "unit", stubborn: true }] },
  ],
};
