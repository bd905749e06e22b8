import { keyOf } from "../../../src/catalogue/keys.ts";
import type { CatalogueMount } from "../../../src/catalogue/types.ts";
import { slug } from "../../../src/schema/names.ts";
import { pruned } from "../output.ts";
import { plain, type SourceArmy, type SourceChoice } from "./army-builder.ts";
import { add, type Bearer, carriedBy, readGear, settle } from "./gear.ts";
import { bonus, has, largestBase, mergeLines, profileOf } from "./lines.ts";
import { castParts } from "./model.ts";
import { namesOf } from "./names.ts";
import type { Sources } from "./sources.ts";

export interface Stabled {
  mount: CatalogueMount;
  /** For reading the mount's own options. */
  bearer: Bearer;
}

function build(
  sources: Sources,
  army: SourceArmy,
  rider: Bearer,
  source: SourceChoice,
  id: string,
): Stabled | undefined {
  const tagged = source.name_en ?? "";
  const name = plain(tagged);
  const sheet = sources.datasheets.mount(army.id, rider.name, name);
  const entry = sources.profiles.find(tagged, rider.renegade);
  const { troop, lines: all } = mergeLines(`${name} (mount)`, entry, sheet, sources.report);
  // A chariot that is also a unit may list its champion, who does not ride with a character.
  const lines = all.filter((line) => !line.optional);
  const [body] = lines;
  if (!troop || !body) return undefined;
  const parts = castParts(lines).sort((a, b) => Number(b.part.role === "mount") - Number(a.part.role === "mount"));
  const bearer: Bearer = { ...rider, name, main: undefined, body, parts, others: [] };
  const keys = namesOf(name).map(keyOf);
  const asUnit = army.units.find((unit) => keys.includes(keyOf(unit.name_en)));
  const rules =
    source.specialRules?.name_en ?? (sheet?.rules.length ? sheet.rules.join(", ") : asUnit?.specialRules?.name_en);
  if (rules === undefined) sources.report.note("Mounts whose rules no source gives", `${army.name_en}: ${name}`);
  const own = carriedBy(body, bearer);
  for (const { line, part } of parts) part.weapons = carriedBy(line, bearer).weapons ?? [];
  if (!has(body, "WS")) for (const weapon of own.weapons ?? []) add(parts[0].part, "weapons", weapon);
  const armour = sheet?.armour ?? own.armour ?? readGear(asUnit?.armor?.[0]?.name_en ?? "", bearer).armour;
  if (armour) parts[0].part.armour = armour;
  const { S, T, W } = profileOf(body);
  const mount = pruned<CatalogueMount>({
    id,
    name,
    troop,
    base: largestBase(lines),
    M: profileOf(lines.find((line) => has(line, "M")) ?? body).M,
    T: T || undefined,
    addsT: bonus(body, "T"),
    addsW: bonus(body, "W") ?? (W || undefined),
    impactStrength: S,
    parts: parts.map(({ part }) => part),
    barding: !troop.endsWith("chariot") && (own.barding || /^Barded/.test(name)),
    ...settle(readGear(rules ?? "", bearer, true), bearer),
  });
  // Which mark a chariot bears is one of its options.
  if (source.options?.length) mount.rules = mount.rules?.filter((rule) => !rule.startsWith("Mark of"));
  return { mount, bearer };
}

/** The mounts of every army, each built the first time that a rider asks for it. */
export class Stable {
  readonly #mounts = new Map<string, Stabled | undefined>();

  find(sources: Sources, army: SourceArmy, rider: Bearer, source: SourceChoice): Stabled | undefined {
    const tagged = source.name_en ?? "";
    const fan = rider.renegade && sources.profiles.find(tagged, true) !== sources.profiles.find(tagged, false);
    const id = `${army.id}/${slug(plain(tagged))}${fan ? "-renegade" : ""}`;
    if (!this.#mounts.has(id)) this.#mounts.set(id, build(sources, army, { ...rider, renegade: fan }, source, id));
    return this.#mounts.get(id);
  }

  all(): CatalogueMount[] {
    return [...this.#mounts.values()].flatMap((stabled) => stabled?.mount ?? []);
  }
}
