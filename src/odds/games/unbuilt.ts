import { InputError } from "../../schema/errors.ts";
import type { RulesetId } from "../../schema/fields.ts";
import oldWorld from "./old-world.ts";

/** Stands in for a ruleset that is named in the schema but not built: every question is refused. */
export function unbuilt(id: RulesetId): typeof oldWorld {
  const refuse = () => {
    throw new InputError(`${id} is not built yet.`, "ruleset");
  };
  return { ...oldWorld, ruleset: { ...oldWorld.ruleset, id, bout: refuse, breakTest: refuse, ledger: refuse } };
}
