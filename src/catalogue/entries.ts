import { once } from "../util/once.ts";
import type { CatalogueUnit, Choice, Entry } from "./types.ts";

/** Every way in which a unit is fielded, the default first. */
export const entriesOf = once((unit: CatalogueUnit): Entry[] => [
  unit,
  ...(unit.variants ?? []).map(
    (variant) =>
      Object.fromEntries(
        Object.entries({ ...unit, ...variant }).filter(([, value]) => value !== null),
      ) as unknown as Entry,
  ),
]);

/** These choices, and all that open under them. */
export const withNested = (choices: Choice[] = []): Choice[] =>
  choices.flatMap((choice) => [choice, ...withNested(choice.options)]);
