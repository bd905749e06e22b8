import type { Book } from "../../vocabulary/effect.ts";

export const grandCathay: Book = { army: "grand-cathay" };
