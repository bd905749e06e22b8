import type { Book } from "../vocabulary/effect.ts";

export const ranged: Book[] = [];
