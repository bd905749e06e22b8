import type { Book } from "../../vocabulary/effect.ts";

export const renegadeCrowns: Book = { army: "renegade-crowns" };
