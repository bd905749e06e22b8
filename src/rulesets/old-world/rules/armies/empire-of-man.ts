import type { Book } from "../../vocabulary/effect.ts";

export const empireOfMan: Book = { army: "empire-of-man" };
