import type { Book } from "../../vocabulary/effect.ts";

export const kingdomOfBretonnia: Book = { army: "kingdom-of-bretonnia" };
