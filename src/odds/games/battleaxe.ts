import { battleaxeCatalogue } from "../../catalogue/battleaxe.ts";
import { battleaxe } from "../../rulesets/battleaxe/index.ts";

export default { ruleset: battleaxe, catalogue: battleaxeCatalogue };
