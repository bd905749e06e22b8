import type { Book } from "../../vocabulary/effect.ts";

export const darkElves: Book = { army: "dark-elves" };
