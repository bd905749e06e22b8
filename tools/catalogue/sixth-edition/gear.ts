import { joined } from "../../../src/catalogue/gear.ts";
import type { Gear } from "../../../src/catalogue/types.ts";
import { pruned } from "../output.ts";
import { linesOn } from "./lines.ts";
import { armourIn, hasBarding, hasShield, levelIn, type NamedWeapon, plain, weaponsIn } from "./names.ts";
import type { Selection } from "./selection.ts";
import { isLore, isShelf } from "./shelves.ts";

/** Entries that only keep a roster's books. */
export const isBookkeeping = (name: string) =>
  /\b(hero|rare|lord) (choice|slot)|^(show|display) |faq|experimental|^detachments|casting dice|\(magical banner\)/i.test(
    name,
  );

/** Entries that name a model, or the claws and fangs that its profile already counts. */
const DESCRIPTIVE =
  /crew|driver|steeds?$|beasts$|nightmares|each pack|^(wraith|general|on foot|mounts?|cloak|skeleton warrior|weapons and armour)$|fangs|talons|beak|gnarled|manacles|guard weapons|^battle standard/i;

/** The rules that come with a piece of gear, whose own entry in the ruleset says all the rest. */
const RULE_BEARING = /^Dragon Armour$|poisoned hand/i;

/** Spells, answers to questions, the rulebook's sections on kinds of weapon, and the rows of a Giant's table. */
const PASSED_OVER =
  /^\d|faq|^(Breath Weapons|Cannons)$|^(Yell and Bawl|Jump Up|Pick Up|(Swing|Thump) with Club|'Eadbutt)/i;

const HAMMER = "White Wolf Hammer";

const LISTS = ["weapons", "rules", "items"] as const;

export function merged(pieces: Gear[]): Gear {
  const best = (values: (number | undefined)[], pick: (...of: number[]) => number) =>
    values.some(Boolean) ? pick(...values.filter((value) => value !== undefined)) : undefined;
  return pruned({
    ...Object.fromEntries(
      LISTS.map((list) => [list, pieces.reduce((all: string[], piece) => joined(all, piece[list]), [])]),
    ),
    armour: best(
      pieces.map(({ armour }) => armour),
      Math.min,
    ),
    wizard: best(
      pieces.map(({ wizard }) => wizard),
      Math.max,
    ),
    shield: pieces.some(({ shield }) => shield),
    barding: pieces.some(({ barding }) => barding),
  });
}

/** What the second has and the first lacks. */
export function gained(before: Gear, after: Gear): Gear {
  const lists = LISTS.map((list) => [list, after[list]?.filter((name) => !before[list]?.includes(name))]);
  const rest = (["armour", "wizard", "shield", "barding"] as const).map((key) => [
    key,
    after[key] === before[key] ? undefined : after[key],
  ]);
  return pruned(Object.fromEntries([...lists, ...rest]));
}

const rulesOn = (entry: Selection) =>
  entry.infos.filter(({ type, name }) => type === "Rule" && !PASSED_OVER.test(name)).map(({ name }) => plain(name));

function isItem(entry: Selection): boolean {
  const shelved = entry.line.slice(1, -1).some(isShelf);
  const tagged = /\((magic|runic|talisman|\w+ item)/i.test(entry.name);
  const named = entry.line.some(({ categories }) => categories.includes("Special Characters"));
  const kinds = named ? /^(Magic Items|Weapon|Armour)$/ : /^Magic Items$/;
  const carried = named && /weapons|equipment/i.test(entry.parent?.name ?? "");
  return shelved || tagged || carried || entry.infos.some(({ type }) => kinds.test(type));
}

/** Reads entries as gear, and keeps the weapons that it has met. */
export class Armoury {
  readonly weapons = new Map<string, NamedWeapon>();

  enter(weapon: NamedWeapon): string {
    if (!this.weapons.has(weapon.id)) this.weapons.set(weapon.id, pruned(weapon));
    return weapon.id;
  }

  /** Plain gear is known by its entry's name: the profile that the entry links to is often another's. */
  named(name: string): Gear {
    return pruned({
      weapons: weaponsIn(name).map((weapon) => this.enter(weapon)),
      armour: armourIn(name),
      shield: hasShield(name),
      barding: hasBarding(name),
      wizard: levelIn(name),
      rules: RULE_BEARING.test(name) ? [/poisoned/i.test(name) ? "Poisoned Attacks" : name] : [],
    });
  }

  /** What one entry gives, without the entries under it. */
  read(entry: Selection): Gear {
    const name = plain(entry.name);
    const rules = rulesOn(entry);
    if (isBookkeeping(entry.name) || entry.line.slice(0, -1).some(isLore)) return {};
    if (entry.type === "group") return { rules };
    // The heading of a list of skills has one of their rules on it.
    if (name.endsWith(" skills")) return {};
    if (!entry.parent || entry.type === "model" || linesOn(entry).length > 0) {
      const linked = entry.infos.filter(({ type }) => type === "Armour").map((info) => this.named(info.name));
      const items = entry.infos.filter(({ type }) => type === "Magic Items").map((info) => plain(info.name));
      return merged([{ rules, items }, ...linked]);
    }
    const gear = this.named(name);
    if (Object.keys(gear).length > 0) return gear;
    if (isShelf(entry) && entry.children.length > 0) return {};
    if (isItem(entry)) return { items: [name] };
    // The White Wolves' weapon is written as a rule of theirs.
    if (rules.includes(HAMMER)) return this.named(HAMMER);
    return { rules: rules.length > 0 || DESCRIPTIVE.test(name) || entry.children.length > 0 ? rules : [name] };
  }

  /** What an entry and all that is taken under it give, but for the entries that `apart` picks. */
  under(top: Selection, apart: (entry: Selection) => boolean): Gear {
    const own = this.read(top);
    // The runes on a named weapon are that item's own business.
    if (own.items && top.parent) return own;
    const kept = top.children.filter((child) =>
      child.type === "group" ? !child.hidden && (child.taken.length > 0 || !child.children.length) : child.count > 0,
    );
    return merged([own, ...kept.filter((child) => !apart(child)).map((child) => this.under(child, apart))]);
  }
}
