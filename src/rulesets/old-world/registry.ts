import { slug } from "../../schema/names.ts";
import type { EntryKind, LedgerEntry } from "../ruleset.ts";
import { BOOKS } from "./rules/index.ts";
import type { Entry } from "./vocabulary/effect.ts";

export interface Listing {
  id: string;
  kind: EntryKind;
  army?: string;
  entry: Entry;
}

const SHELVES = { rule: "rules", weapon: "weapons", item: "items", spell: "spells" } as const;
const KINDS = Object.keys(SHELVES) as EntryKind[];
const indexes = new Map<EntryKind, Map<string, Listing[]>>();

/** Indexed when first asked for, as most questions need no item or spell. */
function index(kind: EntryKind): Map<string, Listing[]> {
  let byId = indexes.get(kind);
  if (byId) return byId;
  byId = new Map();
  for (const { army, [SHELVES[kind]]: entries = [] } of BOOKS) {
    for (const entry of entries) {
      const listing = { id: slug(entry.name), kind, army, entry };
      for (const id of new Set([listing.id, ...(entry.aliases ?? []).map(slug)])) {
        const others = byId.get(id) ?? [];
        if (others.some((other) => other.army === army)) throw new Error(`Two entries for the ${kind} ${id}`);
        byId.set(id, [...others, listing]);
      }
    }
  }
  indexes.set(kind, byId);
  return byId;
}

/** The army's own entry, else the one for all armies, else another army's. */
export function findEntry(kind: EntryKind, id: string, army?: string): Listing | undefined {
  const found = index(kind).get(id);
  if (!found || found.length === 1) return found?.[0];
  return found.find((listing) => listing.army === army) ?? found.find((listing) => !listing.army) ?? found[0];
}

export function listings(...kinds: EntryKind[]): Listing[] {
  return (kinds.length > 0 ? kinds : KINDS).flatMap((kind) => [...new Set([...index(kind).values()].flat())]);
}

export function ledger(): LedgerEntry[] {
  return listings().map(({ id, kind, army, entry }) => {
    const missing = [...new Set(Object.values(entry.missing ?? {}))].join(" ");
    const status = missing ? "unmodelled" : entry.noEffect ? "no-effect" : "modelled";
    return {
      id,
      name: entry.name,
      kind,
      army,
      aliases: entry.aliases?.slice(),
      status,
      note: missing || entry.noEffect,
    };
  });
}
