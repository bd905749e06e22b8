import type { Book } from "../../vocabulary/effect.ts";

export const warriorsOfChaos: Book = { army: "warriors-of-chaos" };
