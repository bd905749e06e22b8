import type { Book } from "../../vocabulary/effect.ts";

export const ogreKingdoms: Book = { army: "ogre-kingdoms" };
