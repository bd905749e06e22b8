import { writeFileSync } from "node:fs";
import type { Catalogue } from "../../src/catalogue/types.ts";

/** The same data without what says nothing: fields that are undefined, false or an empty list. */
export function pruned<Value extends object>(value: Value): Value {
  const says = (field: unknown) => field !== undefined && field !== false && !(Array.isArray(field) && !field.length);
  return Object.fromEntries(Object.entries(value).filter(([, field]) => says(field))) as Value;
}

/** Writes a unit, mount or list to a line, so that an update shows as a readable diff. */
export function writeCatalogue(file: string, catalogue: Catalogue): void {
  writeFileSync(file, `${JSON.stringify(catalogue).replaceAll('{"id":', '\n{"id":')}\n`);
}
