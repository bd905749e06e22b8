import { fight, type Scenario, type UnitInput } from "../../src/index.ts";

const MAN = { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };

/** Five men abreast, unless told otherwise. */
export function men(profile = {}, more: UnitInput = {}): UnitInput {
  return { troop: "regular-infantry", models: 5, width: 5, base: [20, 20], profile: { ...MAN, ...profile }, ...more };
}

export const hero = (profile = {}, more: UnitInput = {}) =>
  men(profile, { name: "Hero", character: true, models: 1, width: 1, ...more });

/** Ways to ask about a fight of one game. */
export function fights(ruleset: Scenario["ruleset"]) {
  const solve = (attacker: UnitInput, defender: UnitInput, more: Partial<Scenario> = {}) =>
    fight({ ruleset, rounds: 1, attacker: [attacker], defender: [defender], ...more }, { tolerance: 0 });
  const blow = (...args: Parameters<typeof solve>) => {
    const found = solve(...args).explanation?.blows.find(({ side }) => side === "attacker");
    if (!found) throw new Error("The attacker strikes no blow.");
    return found;
  };
  /** The mean points that a line of the first combat result gives the attacker and the defender. */
  const line = (name: string, ...args: Parameters<typeof solve>) => {
    const found = solve(...args).explanation?.combatResult.find((one) => one.line === name);
    return [found?.attacker ?? 0, found?.defender ?? 0].map((points) => Number(points.toFixed(9)));
  };
  return { solve, blow, line };
}

export const CHARGE = { charge: { by: "attacker", distance: 6 } } as const;
/** It strikes no blow. */
export const IDLE = { A: 0 };
