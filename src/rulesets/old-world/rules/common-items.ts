import type { Book } from "../vocabulary/effect.ts";

export const commonItems: Book = {};
