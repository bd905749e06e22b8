import { oldWorldLinks } from "./catalogue/old-world-links.ts";
import battleaxe from "./odds/games/battleaxe.ts";
import oldWorld from "./odds/games/old-world.ts";
import oldWorldSimple from "./odds/games/old-world-simple.ts";
import sixthEdition from "./odds/games/sixth-edition.ts";
import { addGame } from "./odds/games.ts";

for (const game of [oldWorld, oldWorldSimple]) addGame({ ...game, links: oldWorldLinks });
for (const game of [sixthEdition, battleaxe]) addGame(game);

export { type PickGroup, setChoice, type UnitPick } from "./catalogue/choices.ts";
export type { UnitSummary } from "./catalogue/find.ts";
export * from "./lab/index.ts";
export * from "./lists/index.ts";
export { type BreakTest, breakTest } from "./odds/break-test.ts";
export { type FightOptions, fight } from "./odds/fight.ts";
export { GAMES } from "./odds/games.ts";
export { type RuleStatus, rules } from "./odds/ledger.ts";
export * from "./odds/ranged/index.ts";
export { equipUnit, typedUnit, unitChoices, units } from "./odds/units.ts";
export type { BreakOdds } from "./rulesets/ruleset.ts";
export { InputError } from "./schema/errors.ts";
export type { Arc, RulesetId, Side } from "./schema/fields.ts";
export { LIMITS } from "./schema/limits.ts";
export type * from "./schema/result.ts";
export type { Scenario } from "./schema/scenario.ts";
export type { Troop, Unit } from "./schema/unit.ts";
export type { UnitInput } from "./schema/unit-input.ts";
export * from "./table/index.ts";
