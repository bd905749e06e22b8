import type { Book } from "../../vocabulary/effect.ts";

export const daemonsOfChaos: Book = { army: "daemons-of-chaos" };
