import type { Book } from "../../vocabulary/effect.ts";

export const vampireCounts: Book = { army: "vampire-counts" };
