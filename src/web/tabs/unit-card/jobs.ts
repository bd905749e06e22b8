import { cardOf } from "../../../lab/card.ts";
import { withRow } from "../../../lab/unit-file/row-card.ts";
import { loadGame, loadLinks } from "../../../odds/games.ts";
import type { RulesetId } from "../../../schema/fields.ts";
import type { UnitInput } from "../../../schema/unit-input.ts";
import type { UnitRow } from "../../../schema/unit-row.ts";

export async function card(ruleset: RulesetId, input: UnitInput, row?: UnitRow) {
  const printed = cardOf(await loadGame(ruleset), input, await loadLinks(ruleset));
  return row ? withRow(printed, row) : printed;
}
