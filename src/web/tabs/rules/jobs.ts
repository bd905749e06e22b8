import { loadLinks } from "../../../odds/games.ts";
import { rules } from "../../../odds/ledger.ts";
import type { RulesetId } from "../../../schema/fields.ts";

/** The commonest first. */
export async function ledger(ruleset: RulesetId) {
  return rules({ ruleset, links: await loadLinks(ruleset) }).sort((a, b) => b.count - a.count);
}
