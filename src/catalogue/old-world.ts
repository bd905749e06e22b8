import data from "../../data/old-world/catalogue.json" with { type: "json" };
import type { Catalogue } from "./types.ts";

// The builder writes the file from this very type, but JSON loses its unions and tuples.
export const oldWorldCatalogue = data as unknown as Catalogue;
