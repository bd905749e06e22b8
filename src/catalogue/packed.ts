import { CATALOGUE_VERSION, type Catalogue } from "./types.ts";

/** The fields of a unit that a file holds once, in `shared`, however many units have the same. */
export const SHARED_FIELDS = ["choices", "allowances", "compositions", "lores", "parts"] as const;

/**
 * A catalogue as it is stored: a number in one of a unit's shared fields is a place in `shared`, and an empty id is
 * the one that its name spells.
 */
export type Packed = Omit<Catalogue, "armies"> & { armies: { id: string; units: Named[] }[]; shared: unknown[] };

interface Named {
  id: string;
  name: string;
}

/** Each unit, mount and weapon, with the id that its name spells. */
export function speltIds({ armies, mounts, weapons }: Omit<Packed, "shared">): [Named, string][] {
  const spelt = (entries: Named[], prefix = "") =>
    entries.map((entry): [Named, string] => [entry, prefix + entry.name.toLowerCase().replaceAll(" ", "-")]);
  return [...armies.flatMap(({ id, units }) => spelt(units, `${id}/`)), ...spelt(mounts), ...spelt(weapons)];
}

/** Puts the shared values back, in place: the file is read for nothing else. */
export function unpack({ shared, ...packed }: Packed): Catalogue {
  if (packed.version !== CATALOGUE_VERSION) throw new RangeError(`Not a catalogue of version ${CATALOGUE_VERSION}.`);
  for (const [entry, id] of speltIds(packed)) entry.id ||= id;
  const restore = (value: unknown): unknown => {
    if (typeof value === "number") return shared[value];
    return Array.isArray(value) ? value.map(restore) : value;
  };
  for (const unit of packed.armies.flatMap(({ units }): object[] => units) as Record<string, unknown>[]) {
    for (const entry of [unit, ...((unit.variants ?? []) as (typeof unit)[])]) {
      for (const field of SHARED_FIELDS) {
        const value = entry[field] as Record<string, unknown> | undefined;
        if (field === "choices") for (const kind in value) value[kind] = restore(value[kind]);
        else if (value !== undefined) entry[field] = restore(value);
      }
    }
  }
  return packed as unknown as Catalogue;
}
