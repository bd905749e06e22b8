import { existsSync } from "node:fs";
import type * as z from "zod/mini";
import { readTypedUnit } from "../catalogue/typed.ts";
import { loadGame } from "../odds/games.ts";
import { check } from "../schema/check.ts";
import { inField } from "../schema/errors.ts";
import { listOf, type RulesetId } from "../schema/fields.ts";

import { LIMITS } from "../schema/limits.ts";
import type { Scenario } from "../schema/scenario.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { inFile, readJson } from "./input.ts";
import { given } from "./options.ts";
import { type Answered, answerScenarios } from "./scenarios.ts";

/** As `answerScenarios`, for a file that may hold the further fields of `schema`. */
export async function answerExtended<Question extends Scenario, Result>(
  [first, second]: [string, string | undefined],
  ruleset: RulesetId | undefined,
  schema: z.ZodMiniType<Question>,
  answer: (scenario: Scenario | Question) => Result,
): Promise<Answered<Result>> {
  if (second !== undefined || (first !== "-" && !existsSync(first)))
    return answerScenarios([first, second], ruleset, answer);
  const data = await readJson(first);
  return inFile(first, async () => {
    const isList = Array.isArray(data);
    const each: Result[] = [];
    for (const scenario of isList ? check(listOf(schema, LIMITS.scenarios), data) : [check(schema, data)]) {
      await loadGame(ruleset ?? scenario.ruleset);
      const work = () => answer({ ...scenario, ...given({ ruleset }) });
      each.push(isList ? inField(`[${each.length}]`, work) : work());
    }
    return { each, isList };
  });
}

/** Loads a game, and reads the units of a question as a player would say them. */
export async function typedUnits<Field extends string>(
  ruleset: RulesetId | undefined,
  texts: Record<Field, string | undefined>,
): Promise<Partial<Record<Field, UnitInput>>> {
  const { catalogue } = await loadGame(ruleset);
  const typed = Object.entries<string | undefined>(texts).flatMap(([field, text]) =>
    text === undefined ? [] : [[field, inField(field, () => readTypedUnit(catalogue, text))]],
  );
  return Object.fromEntries(typed);
}
