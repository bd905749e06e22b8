import data from "../../data/sixth-edition/catalogue.json" with { type: "json" };
import { type Packed, unpack } from "./packed.ts";

export const sixthEditionCatalogue = unpack(data as unknown as Packed);
