import type { Unit } from "../schema/unit.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import type { Muster } from "./types.ts";

/** Where nobody has chosen a width: one rank until there are models for two, and never deeper than wide. */
export function withUsualWidth(input: UnitInput, { models, width, troop }: Unit, { troops }: Muster): UnitInput {
  const { rank } = troops[troop];
  const abreast = rank === 0 ? Math.min(models, 10) : models < 2 * rank ? models : rank;
  const usual = Math.max(abreast, Math.ceil(Math.sqrt(models)));
  return input.width !== undefined || usual === width ? input : { ...input, width: usual };
}
