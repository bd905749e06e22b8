import { oldWorldCatalogue } from "../../catalogue/old-world.ts";
import { oldWorldSimple } from "../../rulesets/old-world-simple/index.ts";

export default { ruleset: oldWorldSimple, catalogue: oldWorldCatalogue };
