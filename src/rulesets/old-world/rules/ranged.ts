import type { Book } from "../vocabulary/effect.ts";
import { battlefield } from "./battlefield.ts";

export const ranged: Book[] = [battlefield];
