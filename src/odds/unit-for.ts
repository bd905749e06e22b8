import { equip } from "../catalogue/equip.ts";
import type { Unit } from "../schema/unit.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { once } from "../util/once.ts";
import type { Game } from "./games.ts";

const MOST_KEPT = 1500;
const kept = once((_: Game) => new Map<string, Unit>());

/** The same Unit for the same input, as a Unit is compiled only once. */
export function unitFor(game: Game, input: UnitInput): Unit {
  const [units, key] = [kept(game), JSON.stringify(input)];
  const unit = units.get(key) ?? equip(input, game);
  if (units.size >= MOST_KEPT) units.clear();
  units.set(key, unit);
  return unit;
}
