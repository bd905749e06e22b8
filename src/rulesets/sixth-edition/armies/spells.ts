import type { Entry, Phase, Spell } from "../../common/classic/vocabulary/effect.ts";
import { but, has } from "./parts.ts";

const spell = (name: string, value: number, does: Omit<Spell, "value"> = {}): Entry => ({
  name,
  spell: { value, ...does },
});

const bolt = (hits: string, S: number, range = 24) => ({ range, damage: { hits, S } });

const castOnly = (name: string, value: number, ...phases: Phase[]) =>
  but(spell(name, value), "Only its casting is worked out.", "magic", ...phases);

const QUICKENED = { range: 18, effects: [{ for: "all", strikesFirst: true, rerollHit: "failures" }] } as const;

export const DARK_MAGIC: readonly Entry[] = [
  but(spell("Chillwind", 5, bolt("D6", 3)), "It does not stop the target from shooting.", "shooting"),
  spell("Doombolt", 6, bolt("D6", 5, 18)),
  spell("Word of Pain", 8, { range: 24, effects: [{ for: "all", on: "all", setWS: 1, setBS: 1 }], remains: true }),
  castOnly("Soul Stealer", 9),
  castOnly("Dominion", 10, "movement", "shooting"),
  castOnly("Black Horror", 12),
];

export const HIGH_MAGIC: readonly Entry[] = [
  castOnly("Drain Magic", 5),
  spell("Walk Between Worlds", 4, {
    effects: [{ when: { self: { wizard: true, mounted: false } }, ...has("Ethereal") }],
  }),
  spell("Curse of Arrow Attraction", 6, {
    range: 24,
    effects: [{ upon: "attackers", on: ["shot"], rerollHit: "failures" }],
  }),
  castOnly("Fortune is Fickle", 7),
  spell("Fury of Khaine", 8, bolt("2D6", 4)),
  castOnly("Flames of the Phoenix", 11),
  castOnly("Vaul's Unmaking", 12, "combat"),
];

/** The sources only name the other four spells of the Big Waaagh!. */
export const WAAAGH_MAGIC: readonly Entry[] = [
  spell("Gaze of Mork", 5, bolt("D6", 4)),
  castOnly("Fist of Gork", 7),
  but(
    spell("'Eadbutt", 7, { range: 24, damage: { hits: 1, S: 4, like: { noArmour: true } } }),
    "It does not pick out a model.",
    "magic",
  ),
  spell("Brain Busta", 8, bolt("2D6", 4)),
  castOnly("Ere We Go", 9, "combat"),
  castOnly("Hand of Gork", 9, "movement"),
  castOnly("Gork'll Fix it", 6, "combat", "shooting"),
  spell("Bash 'Em Ladz", 7, QUICKENED),
];

export const NECROMANCY: readonly Entry[] = [
  castOnly("Invocation of Nehek", 3),
  castOnly("Hand of Dust", 7, "combat"),
  spell("Hellish Vigour", 7, {
    ...QUICKENED,
    effects: [...QUICKENED.effects, { cancels: ["strikesLast", "alwaysLast"] }],
  }),
  spell("Gaze of Nagash", 8, bolt("2D6", 4)),
  castOnly("Vanhel's Danse Macabre", 9, "movement"),
  castOnly("Curse of Years", 10),
];
