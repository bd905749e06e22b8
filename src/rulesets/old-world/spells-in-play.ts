import type { Unit } from "../../schema/unit.ts";
import { type Binder, inherit } from "./binder.ts";

/** Puts a unit's hexes, enchantments and assailments on it. */
export function bindSpells(unit: Unit, binder: Binder): void {
  for (const spell of unit.spells ?? []) {
    const name = typeof spell === "string" ? spell : spell.name;
    binder.named("spell", name, inherit(name, { shared: true }));
  }
}
