import * as z from "zod/mini";
import type { BreakOdds } from "../rulesets/ruleset.ts";
import { check } from "../schema/check.ts";
import { rulesetId, whole } from "../schema/fields.ts";
import { getGame } from "./games.ts";

const optional = z.optional(z.boolean());

export const breakSchema = z.strictObject({
  ruleset: z.optional(rulesetId),
  leadership: whole(0, 12),
  /** The points by which the round was lost. */
  margin: whole(0, 1000),
  reroll: optional,
  outnumbered: optional,
  stubborn: optional,
  unbreakable: optional,
});

export type BreakTest = z.infer<typeof breakSchema>;

/** The odds of one Break test. */
export function breakTest(question: BreakTest): BreakOdds {
  const checked = check(breakSchema, question);
  return getGame(checked.ruleset).ruleset.breakTest(checked);
}
