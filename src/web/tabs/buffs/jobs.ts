import { fightBuffs } from "../../../lab/fight-buffs.ts";
import { type Gain, gains, rankGains } from "../../../lab/game-buffs.ts";
import type { Roll } from "../../../lab/recruits.ts";
import type { Slice } from "../../../lab/work.ts";
import { loadGame } from "../../../odds/games.ts";
import type { RulesetId, Side } from "../../../schema/fields.ts";
import type { Scenario } from "../../../schema/scenario.ts";
import { surveyed } from "../data/surveyed.ts";

export async function* inFight(scenario: Scenario, side: Side) {
  await loadGame(scenario.ruleset);
  return yield* fightBuffs(scenario, side);
}

export async function* inGame(ruleset: RulesetId, roll: Roll | undefined, slice: Slice) {
  return (yield* gains(await surveyed(ruleset, roll), "charging", slice)).flat();
}

export const ranked = (all: Gain[]) => rankGains(all);
