import type { Changes, Entry } from "../common/classic/vocabulary/effect.ts";
import { charm, missile, unapplied } from "./spell-entries.ts";

const FIRE: Changes = { flaming: true };
const UNSAVED: Changes = { noArmour: true };

const elsewhere = (name: string, value: number, noEffect: string): Entry => ({ name, spell: { value }, noEffect });

const WIZARD = { self: { wizard: true } } as const;
const BEAST = { self: { troop: ["monstrous-creature", "behemoth", "swarm"] } } as const;

/** The rulebook's eight lores, Life and the Heavens as revised. */
export const LORES: Record<string, readonly Entry[]> = {
  "lore-of-fire": [
    { ...missile("Fire Ball", 5, "D6", 4, FIRE), aliases: ["Fireball"] },
    unapplied("Flaming Sword of Rhuin", 6, "combat"),
    missile("Fiery Blast", 8, "2D6", 4, FIRE),
    unapplied("Burning Head", 9),
    unapplied("Conflagration of Doom", 11),
    unapplied("Wall of Fire", 12, "movement"),
  ],
  "lore-of-metal": [
    unapplied("Rule of Burning Iron", 3),
    unapplied("Commandment of Brass", 6, "shooting", "movement"),
    charm("Transmutation of Lead", 8, 24, [{ for: "all", toHit: -1 }, { armour: -1 }]),
    missile("Distillation of Molten Silver", 8, "2D6", 4, FIRE),
    unapplied("Law of Gold", 9, "combat"),
    unapplied("Bane of Forged Steel", 11, "combat", "shooting"),
  ],
  "lore-of-shadow": [
    unapplied("Steed of Shadows", 4, "movement"),
    missile("Creeping Death", 6, "D6", 3, UNSAVED),
    charm("Pelt of Midnight", 7, 24, [{ upon: "attackers", on: ["shot"], hitsOn: 6 }], true),
    charm("Shades of Death", 8, 6, [{ fear: true }], true),
    unapplied("Unseen Lurker", 10, "movement"),
    unapplied("Pit of Shades", 11),
  ],
  "lore-of-beasts": [
    elsewhere("The Oxen Stands", 5, "It only rallies a unit that has fled."),
    unapplied("The Eagle's Cry", 6, "movement"),
    unapplied("The Bear's Anger", 6, "combat"),
    missile("The Crow's Feast", 7, "2D6", 3),
    {
      name: "The Beast Cowers",
      spell: {
        value: 7,
        effects: [
          { for: "mount", hitsOn: 6 },
          { when: [BEAST, { self: { mounted: false } }], hitsOn: 6 },
        ],
      },
    },
    unapplied("The Wolf Hunts", 9, "movement"),
  ],
  "lore-of-heavens": [
    unapplied("Second Sign of Amul", 6, "combat", "shooting"),
    charm("Portent of Far", 6, 12, [{ for: "all", rerollHit: "ones", rerollWound: "ones" }]),
    missile("Forked Lightning", 7, "D6", 4),
    missile("Uranon's Thunder Bolt", 9, "D6", 4, UNSAVED),
    missile("Storm of Cronos", 9, "D6", 4, undefined, 12),
    unapplied("The Comet of Casandora", 11),
  ],
  "lore-of-light": [
    {
      ...charm("Pha's Illumination", 5, 0, [{ when: WIZARD, setA: 3, setS: 5 }], true),
      missing: { combat: "His weapon, and magic weapons used against him, are not set aside." },
    },
    missile("Burning Gaze", 5, "D6", 4, FIRE),
    charm("Dazzling Brightness", 6, 18, [{ for: "all", setWS: 1 }]),
    elsewhere("Healing Hand", 7, "The Wounds that it restores are a scenario's own to set."),
    charm("Guardian Light", 8, 12, [{ grants: ["Immune to Psychology"] }], true),
    unapplied("Blinding Light", 9, "combat", "shooting", "movement"),
  ],
  "lore-of-life": [
    unapplied("Mistress of the Marsh", 6, "movement"),
    missile("Father of the Thorn", 7, "2D6", 3),
    unapplied("The Howler Wind", 7, "shooting", "movement"),
    unapplied("Master of the Wood", 7),
    unapplied("Master of Stone", 8),
    unapplied("The Rain Lord", 10, "shooting"),
  ],
  "lore-of-death": [
    missile("Dark Hand of Death", 5, "D6", 4),
    unapplied("Death Dealer", 5, "combat"),
    unapplied("Steal Soul", 8),
    missile("Wind of Death", 8, "2D6", 4),
    { ...missile("Drain Life", 10, "D6", 3, UNSAVED, 12), missing: { magic: "The unliving are not spared." } },
    charm("Doom and Darkness!", 12, 24, [{ leadership: -3 }]),
  ],
};
