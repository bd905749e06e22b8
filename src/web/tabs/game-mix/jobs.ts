import { mixOf } from "../../../lab/game-mix.ts";
import type { Roll } from "../../../lab/recruits.ts";
import type { RulesetId } from "../../../schema/fields.ts";
import { surveyed } from "../data/surveyed.ts";

export async function mixes(ruleset: RulesetId, roll?: Roll) {
  const survey = await surveyed(ruleset, roll);
  return {
    charging: mixOf(survey, "charging"),
    charged: mixOf(survey, "charged"),
    chargeMatters: survey.postures.length > 1,
  };
}
