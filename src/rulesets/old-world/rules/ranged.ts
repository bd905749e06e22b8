import type { Book } from "../vocabulary/effect.ts";
import { artillery } from "./artillery.ts";
import { battlefield } from "./battlefield.ts";
import { missileWeapons } from "./missile-weapons.ts";

export const ranged: Book[] = [battlefield, ...missileWeapons, artillery];
