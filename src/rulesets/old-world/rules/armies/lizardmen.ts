import type { Book } from "../../vocabulary/effect.ts";

export const lizardmen: Book = { army: "lizardmen" };
