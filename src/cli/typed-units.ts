import { readTypedUnit } from "../catalogue/typed.ts";
import { loadGame } from "../odds/games.ts";
import { inField } from "../schema/errors.ts";
import type { RulesetId } from "../schema/fields.ts";
import type { UnitInput } from "../schema/unit-input.ts";

/** Loads a game, and reads the units of a question as a player would say them. */
export async function typedUnits<Texts extends Record<string, string | undefined>>(
  ruleset: RulesetId | undefined,
  texts: Texts,
): Promise<{ [Field in keyof Texts]: UnitInput | Extract<Texts[Field], undefined> }> {
  const { catalogue } = await loadGame(ruleset);
  const typed = Object.entries<string | undefined>(texts).flatMap(([field, text]) =>
    text === undefined ? [] : [[field, inField(field, () => readTypedUnit(catalogue, text))]],
  );
  return Object.fromEntries(typed);
}
