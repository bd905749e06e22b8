import type { Catalogue } from "../../catalogue/index.ts";
import { type FightOptions, lackingIn, loadCombat, fight as solve } from "../../odds/index.ts";
import { GAMES, InputError, type RulesetId, type Scenario } from "../../schema/index.ts";
import type { OpenScenario } from "./protocol.ts";
import { warmingUp } from "./warm-up.ts";

/** The games on offer, once the one in use is ready. */
export async function games(ruleset: RulesetId) {
  await loadCombat(ruleset);
  return GAMES;
}

/** The names of the fields that a game does not have. */
export async function lacked(ruleset: RulesetId): Promise<string[]> {
  return Object.values(lackingIn((await loadCombat(ruleset)).ruleset)).flat();
}

export async function fight(scenario: Scenario, options?: FightOptions) {
  await loadCombat(scenario.ruleset);
  const work = () => solve(scenario, options);
  return options?.method === "quick" ? warmingUp(work) : work();
}

export async function canFight(scenario: Scenario): Promise<boolean> {
  try {
    await fight({ ...scenario, rounds: 1 }, { endOnly: true, method: "quick" });
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** For an example, the id of the first regiment that has or holds one of these names. A search would delay the first answer. */
export function regimentOf({ armies }: Catalogue, names: string[]): string {
  const regiments = armies
    .flatMap(({ units }) => units)
    .filter((unit) => unit.troop && unit.profile && !unit.character);
  const called = (wanted: string) =>
    regiments.find(({ name }) => name.toLowerCase() === wanted) ??
    regiments.find(({ name }) => name.toLowerCase().includes(wanted));
  return names.flatMap((wanted) => called(wanted) ?? [])[0].id;
}

/** Knights charge a block of infantry, from whatever the game's catalogue has. */
export async function example(ruleset: RulesetId): Promise<OpenScenario> {
  const { catalogue } = await loadCombat(ruleset);
  const regiment = (...queries: string[]) => regimentOf(catalogue, queries);
  return {
    ruleset,
    charge: { by: "attacker", distance: 6 },
    attacker: [{ unit: regiment("chaos knights", "knights of chaos", "knights"), models: 5 }],
    defender: [{ unit: regiment("state troops", "spearmen", "soldiers"), models: 20 }],
  };
}
