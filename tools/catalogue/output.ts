import { writeFileSync } from "node:fs";
import { type Packed, SHARED_FIELDS, speltIds } from "../../src/catalogue/packed.ts";
import type { Catalogue } from "../../src/catalogue/types.ts";
import { groupBy } from "../../src/util/collections.ts";

/** The same data without what says nothing: fields that are undefined, false or an empty list. */
export function pruned<Value extends object>(value: Value): Value {
  const says = (field: unknown) => field !== undefined && field !== false && !(Array.isArray(field) && !field.length);
  return Object.fromEntries(Object.entries(value).filter(([, field]) => says(field))) as Value;
}

/** Writes a unit, mount or list to a line, so that an update shows as a readable diff. */
export function writeCatalogue(file: string, catalogue: Catalogue | Packed): void {
  writeFileSync(file, `${JSON.stringify(catalogue).replaceAll('{"id":', '\n{"id":')}\n`);
}

/** Writes a row to a line, in sorted order. */
export function writeRows(file: string, rows: string[][]): void {
  const lines = rows.map((row) => JSON.stringify(row)).sort();
  writeFileSync(file, `[\n${lines.join(",\n")}\n]\n`);
}

/** The catalogue with each choice, allowance and the like that several units have stored once; see `unpack`. */
export function pack(catalogue: Catalogue): Packed {
  const packed: Packed = { ...JSON.parse(JSON.stringify(catalogue)), shared: [] };
  for (const [entry, id] of speltIds(packed)) if (entry.id === id) entry.id = "";
  const units = packed.armies.flatMap((army): object[] => army.units) as Record<string, unknown>[];
  const entries = units.flatMap((unit) => [unit, ...((unit.variants ?? []) as (typeof unit)[])]);
  const lists = entries.flatMap((entry) => Object.values(entry.choices ?? {}) as unknown[][]);
  const fields = SHARED_FIELDS.filter((field) => field !== "choices");
  const slots = [
    ...lists.flatMap((list) => list.map((value, place) => ({ value, set: (to: number) => list.splice(place, 1, to) }))),
    ...entries.flatMap((entry) =>
      fields
        .filter((field) => entry[field])
        .map((field) => ({ value: entry[field], set: (to: number) => Object.assign(entry, { [field]: to }) })),
    ),
  ];
  for (const same of groupBy(slots, ({ value }) => [JSON.stringify(value)]).values()) {
    if (same.length === 1) continue;
    for (const { set } of same) set(packed.shared.length);
    packed.shared.push(same[0].value);
  }
  return packed;
}
