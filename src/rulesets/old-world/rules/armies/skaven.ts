import type { Book } from "../../vocabulary/effect.ts";

export const skaven: Book = { army: "skaven" };
