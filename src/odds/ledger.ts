import type { LedgerEntry } from "../rulesets/ruleset.ts";
import { getGame } from "./games.ts";

export interface RuleStatus extends LedgerEntry {
  link?: string;
}

/** Whether each rule, weapon, item and spell of a game is applied. */
export function rules({ ruleset }: { ruleset?: string } = {}): RuleStatus[] {
  return getGame(ruleset).ruleset.ledger();
}
