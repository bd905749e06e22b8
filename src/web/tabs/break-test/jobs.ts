import { breakTable, type Nerve, targetNerve } from "../../../lab/break-table.ts";
import { loadGame } from "../../../odds/games.ts";
import type { RulesetId } from "../../../schema/fields.ts";
import type { Scenario } from "../../../schema/scenario.ts";

export async function table(ruleset: RulesetId, nerve: Nerve) {
  await loadGame(ruleset);
  return breakTable(ruleset, nerve);
}

export async function target(scenario: Scenario) {
  await loadGame(scenario.ruleset);
  return targetNerve(scenario);
}
