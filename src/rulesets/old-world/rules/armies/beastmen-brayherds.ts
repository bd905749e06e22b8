import type { Book } from "../../vocabulary/effect.ts";

export const beastmenBrayherds: Book = { army: "beastmen-brayherds" };
