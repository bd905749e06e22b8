import type { Book } from "../../vocabulary/effect.ts";

export const dwarfenMountainHolds: Book = { army: "dwarfen-mountain-holds" };
