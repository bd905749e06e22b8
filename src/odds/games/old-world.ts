import { oldWorldCatalogue } from "../../catalogue/old-world.ts";
import { oldWorld } from "../../rulesets/old-world/index.ts";

export default { ruleset: oldWorld, catalogue: oldWorldCatalogue };
