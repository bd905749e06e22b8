import { loadGame } from "../../../odds/games.ts";
import { cast, spells } from "../../../odds/ranged/questions.ts";
import type { CastQuestion } from "../../../schema/ranged.ts";

export async function attempt(question: CastQuestion) {
  await loadGame(question.ruleset);
  return cast(question);
}

export async function spellbook(ruleset: string) {
  await loadGame(ruleset);
  return spells(ruleset);
}
