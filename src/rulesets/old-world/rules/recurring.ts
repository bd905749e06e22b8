import type { Condition } from "../vocabulary/condition.ts";
import type { Effect, Entry, Roll } from "../vocabulary/effect.ts";

export const HAND_WEAPON: Condition = { weapon: "hand-weapon" };
export const MUNDANE_BLOW: Condition = { blow: { magical: false } };
export const FLAMING_BLOW: Condition = { blow: { flaming: true } };

/** A turn whose Command sub-phase found it already in combat. */
export const ENGAGED_ON_OWN_TURN: Condition = ["own-turn", { not: ["first-round", "charged"] }];

export const HARD_TO_HIT: Effect = { upon: "attackers", toHit: -1 };
export const DISHEARTENS: Effect = { upon: "enemy", leadership: -1 };
export const SCALED_CLOAK: Effect = { on: ["shot"], when: MUNDANE_BLOW, armour: 1 };

/** The enemy tests once a round, as a unit. */
export const BEGUILES: Effect = {
  roll: { every: "round", test: "enemy", failed: [{ upon: "attackers", hitsOn: 6 }] },
};

export const forUnit = (...grants: string[]): Effect => ({ scope: "unit", grants });

/** A single use, at the first chance. */
export const spend = (every: Roll["every"], ...effects: Effect[]): Effect => ({
  roll: { every, once: true, table: [[1, effects]] },
});

/** `step` D3 times over. The rows share their steps, so that a rule rolled for twice gives the better result. */
export function d3Times(step: Effect, every: Roll["every"], lasts?: Roll["lasts"]): Effect {
  const steps = [{ ...step }, { ...step }, { ...step }];
  return { roll: { every, lasts, table: steps.map((_, row) => [1 / 3, steps.slice(0, row + 1)]) } };
}

/** A character's test in each of his turns, engaged or not; a unit that is charged has the result of his last. */
export function command(passed: (every: Roll["every"]) => readonly Effect[]): Effect[] {
  const test = (every: Roll["every"]): Roll => ({ every, lasts: "turn", test: "own", passed: passed(every) });
  return [{ roll: test("own-turn") }, { when: { not: "own-turn" }, roll: test("approach") }];
}

/** An entry's counterpart in the Renegade lists, which are not among the sources. */
export function renegadeOf(entry: Entry): Entry {
  const note = "Its Renegade wording is not in the sources; the standard one is applied.";
  const missing = { combat: note, shooting: note, magic: note, movement: note };
  return { ...entry, name: `${entry.name} {renegade}`, noEffect: undefined, missingIf: undefined, missing };
}

export const withRenegade = (entry: Entry): Entry[] => [entry, renegadeOf(entry)];

export const HARD_TO_SHOOT: Effect = { upon: "attackers", on: ["shot"], when: "shooting-phase", toHit: -1 };

export const UNDEAD: readonly Effect[] = [
  { grants: ["Fear", "Immune to Psychology", "Unbreakable", "Unstable"] },
  { when: { not: { self: { rule: "Fly" } } }, neverMarches: true },
];

/** A certain roll, as its condition is then on the bearer and not on each model that it serves. */
export const UNDYING_STANDARD: Effect = {
  when: { self: { battleStandard: true } },
  roll: { every: "round", table: [[1, [{ scope: "unit", rerollTest: "leadership", indomitableRoll: "D3" }]]] },
};

/** For one roll or one volley, which is taken to be the one in question. */
export const singleUse = (effect: Effect): Effect[] => [{ choose: { used: [effect], "not used": [] } }];

export const lore = (name: string): Entry => ({
  name,
  noEffect: "It offers more spells in place of the signature spell; the dice are the same.",
});
