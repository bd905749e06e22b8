import { loadLinks } from "../../../odds/games.ts";
import { rules } from "../../../odds/ledger.ts";
import type { RulesetId } from "../../../schema/fields.ts";

export async function ledger(ruleset: RulesetId) {
  await loadLinks(ruleset);
  return rules({ ruleset });
}
