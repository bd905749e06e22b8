import { loadGame } from "../../../odds/games.ts";
import { shoot } from "../../../odds/ranged/questions.ts";
import type { ShootScenario } from "../../../schema/ranged.ts";

export async function volley(scenario: ShootScenario) {
  await loadGame(scenario.ruleset);
  return shoot(scenario);
}

export async function missiles(ruleset: string) {
  const { catalogue } = await loadGame(ruleset);
  return catalogue.weapons.filter(({ missile }) => missile).map(({ id, name }) => [id, name] as const);
}
