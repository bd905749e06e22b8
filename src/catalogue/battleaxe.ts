import data from "../../data/battleaxe/examples.json" with { type: "json" };
import type { Battlescroll } from "../schema/battlescroll.ts";
import { scrollCatalogue } from "./battlescroll.ts";

// A test checks the file against the schema.
export const exampleScrolls = data as Battlescroll[];

export const battleaxeCatalogue = scrollCatalogue("examples", "Examples", exampleScrolls);
