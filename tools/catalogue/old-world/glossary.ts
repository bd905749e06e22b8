import { HAND_WEAPON } from "../../../src/catalogue/gear.ts";
import { keyOf, piecesOf, withoutRemarks } from "../../../src/catalogue/keys.ts";
import { corrected } from "../../../src/catalogue/misspelt.ts";
import type { Weapon } from "../../../src/catalogue/types.ts";
import type { NameKind } from "../../../src/catalogue/usage.ts";
import { slug } from "../../../src/schema/names.ts";
import { groupBy } from "../../../src/util/collections.ts";
import type { ScribeFile, ScribeProfile } from "../battlescribe.ts";
import { pruned } from "../output.ts";
import { type ArmyBuilder, plain } from "./army-builder.ts";

const NOT_ITEMS = ["Model", "Unit", "Base", "Command", "Spell", "Special Rule", "Weapon", "Armour"];
/** Weapons that are not the plural of another, though they are spelt so. */
const PLURAL_WEAPONS = ["Serrated maws"];
const TWO_HAND_WEAPONS = {
  id: "two-hand-weapons",
  name: "Two hand weapons",
  names: ["Additional hand weapon", "Extra hand weapon"],
};

/** Says what kind of thing a name in the sources is, and how the catalogue spells it. */
export class Glossary {
  readonly #profiles: Map<string, ScribeProfile[]>;
  readonly #paths: Map<string, string>;
  readonly #items: Map<string, string>;
  /** Each name as Old World Builder writes it, which is the book's way more often than BattleScribe's is. */
  readonly #spellings: Map<string, string[]>;
  /** For a name that the index knows only with a `{tag}`, its key there. */
  readonly #tagged: Map<string, string>;
  /** The rules that Old World Builder ever gives a value. */
  readonly #valued: Set<string>;
  readonly #weapons = new Map<string, Weapon>();

  constructor(builder: ArmyBuilder, files: ScribeFile[]) {
    this.#profiles = groupBy(
      files.flatMap((file) => file.profiles),
      ({ name }) => [keyOf(corrected(withoutRemarks(name)))],
    );
    this.#paths = new Map(
      Object.entries(builder.index).flatMap(([name, { url, stats }]) =>
        url && !stats?.length ? [[keyOf(name), url]] : [],
      ),
    );
    this.#items = new Map(
      Object.values(builder.items)
        .flat()
        .map(({ name_en }) => [keyOf(name_en), plain(name_en)]),
    );
    const written = builder.armies
      .flatMap(({ units }) =>
        units.flatMap((unit) => [unit.specialRules, ...(unit.equipment ?? []), ...(unit.options ?? [])]),
      )
      .flatMap((named) => piecesOf(named?.name_en ?? ""));
    this.#valued = new Set(written.filter((piece) => piece.includes("(")).map((piece) => keyOf(withoutRemarks(piece))));
    const tagged = JSON.stringify(builder).matchAll(/([^",{}]+)\{(?!renegade)([a-z ]+)\}/g);
    this.#tagged = new Map([...tagged].map(([, name, tag]) => [keyOf(name), keyOf(`${name} ${tag}`)]));
    this.#spellings = groupBy(
      written.map((piece) => plain(withoutRemarks(piece))),
      (name) => [keyOf(name)],
    );
    for (const key of [TWO_HAND_WEAPONS.name, ...TWO_HAND_WEAPONS.names].map(keyOf))
      this.#weapons.set(key, TWO_HAND_WEAPONS);
    this.#weapons.set(keyOf(HAND_WEAPON), { id: HAND_WEAPON, name: "Hand weapon" });
  }

  #typed(name: string, type: string): ScribeProfile[] {
    return (this.#profiles.get(keyOf(name)) ?? []).filter((profile) => profile.type === type);
  }

  /** Its page in the Online Rules Index. */
  path(name: string): string | undefined {
    return this.#paths.get(keyOf(name));
  }

  /** The page of a name in the catalogue, which the index may file under an army's tag or without our limit. */
  link(name: string, kind: NameKind): string | undefined {
    if (name.includes("{renegade}")) return this.path(`${name} renegade`);
    const key = keyOf(kind === "rule" ? name.replace(/, .* only$/, "") : withoutRemarks(name));
    return this.#paths.get(key) ?? this.#paths.get(this.#tagged.get(key) ?? "");
  }

  isRule(name: string): boolean {
    return this.#typed(name, "Special Rule").length > 0 || /^special-rules/.test(this.path(name) ?? "");
  }

  takesValue(name: string): boolean {
    return this.#valued.has(keyOf(name));
  }

  /** The commonest spelling of a rule. */
  rule(name: string): string {
    const counted = groupBy(this.#spellings.get(keyOf(name)) ?? [name], (spelling) => [spelling]);
    return [...counted].sort(([, a], [, b]) => b.length - a.length)[0][0];
  }

  spell(name: string): string | undefined {
    return this.#typed(name, "Spell")[0]?.name;
  }

  item(name: string): string | undefined {
    const profile = this.#profiles.get(keyOf(name))?.find(({ type }) => !NOT_ITEMS.includes(type));
    return (
      this.#items.get(keyOf(name)) ??
      (profile || /^magic-item/.test(this.path(name) ?? "") ? this.rule(name) : undefined)
    );
  }

  weapon(name: string, renegade = false): Weapon | undefined {
    const apart = PLURAL_WEAPONS.includes(name);
    const key = (apart ? name : keyOf(name)) + (renegade ? " renegade" : "");
    const known = this.#weapons.get(key);
    if (known) return known;
    const profiles = this.#typed(name, "Weapon");
    const path = this.path(name) ?? "";
    if (profiles.length === 0 && !/^(weapons-of-war|war-machines)\//.test(path)) return undefined;
    const spellings = [
      ...(this.#spellings.get(keyOf(name)) ?? []),
      ...profiles.map((it) => plain(corrected(withoutRemarks(it.name)))),
      name,
    ];
    const singular =
      (apart ? name : spellings.sort((a, b) => a.length - b.length)[0]) + (renegade ? " {renegade}" : "");
    const ranges = profiles.map(({ values }) => values.get("R") ?? "");
    const missile =
      ranges.length > 0 ? !ranges.some((range) => /combat/i.test(range)) : path.startsWith("war-machines");
    const weapon = pruned({ id: slug(singular), name: singular, missile });
    this.#weapons.set(key, weapon);
    return weapon;
  }

  /** The weapons that have been asked for. */
  weapons(): Weapon[] {
    return [...new Set(this.#weapons.values())].sort((a, b) => (a.id < b.id ? -1 : 1));
  }
}
