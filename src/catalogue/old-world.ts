import data from "../../data/old-world/catalogue.json" with { type: "json" };
import { type Packed, unpack } from "./packed.ts";

// The builder writes the file from this very type, but JSON loses its unions and tuples.
export const oldWorldCatalogue = unpack(data as unknown as Packed);
