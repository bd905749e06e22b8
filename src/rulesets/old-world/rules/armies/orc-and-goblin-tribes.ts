import type { Book } from "../../vocabulary/effect.ts";

export const orcAndGoblinTribes: Book = { army: "orc-and-goblin-tribes" };
