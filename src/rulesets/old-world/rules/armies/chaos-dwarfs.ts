import type { Book } from "../../vocabulary/effect.ts";

export const chaosDwarfs: Book = { army: "chaos-dwarfs" };
