import { readRuleName, slug } from "../schema/names.ts";
import { entriesOf, withNested } from "./entries.ts";
import type { Catalogue, CatalogueUnit, Gear } from "./types.ts";

export type NameKind = "rule" | "weapon" | "item" | "spell";

/** A rule, weapon, item or spell that the catalogue names. */
export interface UsedName {
  id: string;
  /** A rule's is without its value. */
  name: string;
  kind: NameKind;
  /** Ids of the armies that can field it. */
  armies: string[];
  /** How many units have it or may take it. */
  count: number;
  /** Its page in the Online Rules Index. */
  link?: string;
}

/** Paths of pages, by `kind/id`. */
export interface Links {
  site: string;
  paths: Record<string, string | undefined>;
}

function namesOf(
  unit: CatalogueUnit,
  catalogue: Catalogue,
  stock: { name: string; type: string }[],
): [NameKind, string][] {
  const entries = entriesOf(unit);
  const choices = entries.flatMap((entry) => withNested(Object.values(entry.choices ?? {}).flat()));
  const ridden = new Set(choices.map((choice) => choice.mount));
  const mounts = catalogue.mounts.filter(({ id }) => ridden.has(id));
  const parts = [...entries, ...mounts].flatMap((model) => model.parts ?? []);
  const gear: Gear[] = [
    ...entries,
    ...choices,
    ...mounts,
    ...parts,
    ...choices.flatMap((choice) => choice.follower ?? []),
  ];
  const allowances = [
    ...entries.flatMap((entry) => entry.allowances ?? []),
    ...choices.flatMap((choice) => choice.allowance ?? []),
  ];
  const types = new Set(allowances.flatMap((allowance) => allowance.types));
  const rules = gear.flatMap((it) =>
    [it.rules, it.riderRules, it.mountRules, it.crewRules].flatMap((list) => list ?? []),
  );
  const weapons = gear.flatMap((it) => [it.weapons, it.mountWeapons, it.crewWeapons].flatMap((list) => list ?? []));
  const items = [
    ...gear.flatMap((it) => it.items ?? []),
    ...stock.filter(({ type }) => types.has(type)).map(({ name }) => name),
  ];
  // A lore of the army's own is one of the unit's rules.
  const lores = new Set([...entries.flatMap((entry) => entry.lores ?? []), ...rules.map(slug)]);
  const spells = catalogue.lores.filter(({ id }) => lores.has(id)).flatMap((lore) => lore.spells);
  const tagged = (kind: NameKind, names: string[]) =>
    [...new Set(names)].map((name): [NameKind, string] => [kind, name]);
  const ruleNames = rules.map((rule) => readRuleName(rule).name);
  return [
    ...tagged("rule", ruleNames),
    ...tagged("weapon", weapons),
    ...tagged("item", items),
    ...tagged("spell", spells),
  ];
}

/** Every rule, weapon, item and spell that the catalogue names, by kind and then by id. */
export function namesUsed(catalogue: Catalogue, links?: Links): UsedName[] {
  const weapons = new Map(catalogue.weapons.map(({ id, name }) => [id, name]));
  const ids = new Map<string, string>();
  const used = new Map<string, UsedName>();
  const note = (kind: NameKind, name: string, army?: string, units = 0) => {
    const id = ids.get(name) ?? slug(name);
    ids.set(name, id);
    const key = `${kind}/${id}`;
    const path = links?.paths[key];
    const shown = kind === "weapon" ? (weapons.get(id) ?? name) : name;
    const known = used.get(key) ?? {
      id,
      name: shown,
      kind,
      armies: [],
      count: 0,
      ...(path && { link: links.site + path }),
    };
    used.set(key, known);
    if (army && !known.armies.includes(army)) known.armies.push(army);
    known.count += units;
  };
  for (const army of catalogue.armies) {
    const stock = catalogue.itemLists.filter(({ id }) => army.itemLists.includes(id)).flatMap(({ items }) => items);
    for (const { name } of stock) note("item", name, army.id);
    for (const unit of army.units)
      for (const [kind, name] of namesOf(unit, catalogue, stock)) note(kind, name, army.id, 1);
  }
  for (const { items } of catalogue.itemLists) for (const { name } of items) note("item", name);
  for (const { spells } of catalogue.lores) for (const spell of spells) note("spell", spell);
  return [...used].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, name]) => name);
}
