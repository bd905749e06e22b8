import type { Condition } from "../../vocabulary/condition.ts";
import type { Effect, Entry, Roll } from "../../vocabulary/effect.ts";
import { FLAMING_BLOW, HAND_WEAPON, MUNDANE_BLOW } from "../recurring.ts";

// Effects that several of the Chaos, Skaven and Ogre books spell alike.

export const ARMY_BUILDING = "It only bears on building the army.";
export const DEPLOYMENT = "It only bears on deployment and reserves.";
export const OTHER_UNITS = "It only serves other friendly units nearby.";
export const NO_HEALING = "No Wound is regained.";

export const PLAIN_HAND_WEAPON: Condition = [HAND_WEAPON, { weapon: "mundane" }];
export const ENSORCELLED: readonly Effect[] = [{ when: PLAIN_HAND_WEAPON, setAp: 1, magical: true }];

export const HARD_TO_SHOOT: Effect = { upon: "attackers", on: ["shot"], when: "shooting-phase", toHit: -1 };
export const SIXES_REROLLED: Effect = { upon: "attackers", rerollHit: "sixes" };
export const NOT_WOUNDED_ON_TWOS: Effect = { upon: "attackers", on: "all", woundsOnlyOn: 3 };
export const SLOWS_ENEMIES: Effect = { upon: "enemy", slowed: true };

export const forUnit = (effect: Effect): Effect[] => [{ ...effect, scope: "unit" }];
export const impactAp = (setAp: number): Effect => ({ on: ["impact"], setAp });
export const crushes = (setAp: number): Effect => ({
  on: ["stomp"],
  when: { not: { foe: { troop: "behemoth" } } },
  setAp,
});
export const fireWard = (ward: number): Effect => ({ when: FLAMING_BLOW, ward });
export const magicWard = (ward: number): Effect => ({ when: { blow: { magical: true } }, ward });
export const mundaneWard = (ward: number): Effect => ({ when: MUNDANE_BLOW, ward });

export const anyWound = (text: string): Entry["missing"] => ({ combat: text, shooting: text, magic: text });
export const anyPhase = (text: string): Entry["missing"] => ({ ...anyWound(text), movement: text });

export const unsourced = (name: string): Entry => ({ name, missing: anyPhase("Its wording is not in the sources.") });

/** A roll in each of its turns, engaged or not; a unit that is charged has the result of its last. */
export const eachTurn = (roll: Omit<Roll, "every" | "lasts">): Effect[] => [
  { roll: { ...roll, every: "own-turn", lasts: "turn" } },
  { when: { not: "own-turn" }, roll: { ...roll, every: "approach", lasts: "turn" } },
];

/** Each round brings poison, sharp talons or a `third` mutation. */
export const mutates = (third: Effect): Effect => ({
  roll: {
    every: "round",
    table: [{ grants: ["Poisoned Attacks"] }, { setAp: 2 }, third].map((effect) => [1 / 3, [effect]]),
  },
});
