import * as z from "zod/mini";
import { listOf, measure, rulesetId, whole } from "./fields.ts";
import { unitSchema } from "./unit-input.ts";

/** Turns in a game; each has two rounds of combat. */
export const GAME_TURNS = 6;
/** Inches at which nearly every missile weapon reaches. */
export const USUAL_RANGE = 12;
/** Far enough for every rule that rewards a charge. */
export const CHARGE_DISTANCE = 6;
/** More than any game's catalogue holds. */
const MOST_UNITS = 2000;

export const MEASURES = ["victoryPoints", "wins"] as const;
export type Measure = (typeof MEASURES)[number];

const turns = z.optional(whole(1, GAME_TURNS));
const units = listOf(unitSchema, MOST_UNITS, 1);

export const matchupSchema = z.strictObject({
  ruleset: z.optional(rulesetId),
  mine: units,
  theirs: units,
  /** The turns left in the game. */
  turns,
  /** Inches between the two units, for shooting. */
  range: z.optional(measure(1, 200)),
  /** Every unit is within reach of its side's General and Battle Standard. */
  commanded: z.optional(z.boolean()),
  /** What the game plan goes by. */
  measure: z.optional(z.enum(MEASURES)),
});
export type MatchupQuestion = z.infer<typeof matchupSchema>;

export const STANCES = ["both", "charging", "charged"] as const;
export type Stance = (typeof STANCES)[number];

export const adviceSchema = z.strictObject({
  ruleset: z.optional(rulesetId),
  /** A catalogue unit. */
  unit: unitSchema,
  /** Whom it is to fight; left out, a sample of the whole game. */
  against: z.optional(listOf(unitSchema, 200, 1)),
  /** The most to spend. */
  points: z.optional(measure(1, 5000)),
  /** The chance to win that is wanted, for the question of how many models that takes. */
  chance: z.optional(measure(0.01, 0.999)),
  stance: z.optional(z.enum(STANCES)),
  measure: z.optional(z.enum(MEASURES)),
  turns,
  /** The most fights to work out. */
  effort: z.optional(whole(10, 1_000_000)),
});
export type AdviceQuestion = z.infer<typeof adviceSchema>;
