import { keyOf } from "../../../src/catalogue/keys.ts";
import type { Allowance, Item, Lore } from "../../../src/catalogue/types.ts";
import { slug } from "../../../src/schema/names.ts";
import { pruned } from "../output.ts";
import type { Report } from "../report.ts";
import { isOfficial } from "./admission.ts";
import { plain } from "./names.ts";
import type { Selection } from "./selection.ts";

const SHELF = /magic|\brun(es|ic)|gifts|virtues|spites|big names|bloodline|talismans|enchanted|arcane|war banner/i;
const SPELL = /^\d\. ?/;
/** High Magic's first entry is named only in the rule under it. */
const SIGNATURE = ["Signature spell", "Drain Magic"] as const;

/** Of the names of an item's groups, the nearest that fits one of these gives its type. */
const TYPES: [RegExp, string][] = [
  [/banner|standard/i, "banner"],
  [/engineering/i, "engineering"],
  [/weapon/i, "weapon"],
  [/armour/i, "armour"],
  [/talisman/i, "talisman"],
  [/enchanted/i, "enchanted-item"],
  [/arcane|plaques/i, "arcane-item"],
  [/^virtues/i, "virtue"],
  [/^honours/i, "honour"],
  [/^(tree )?spites/i, "spite"],
  [/gifts/i, "daemonic-gift"],
  [/^poisons|artifacts and skills/i, "gift-of-khaine"],
  [/mutations/i, "mutation"],
  [/^big names/i, "big-name"],
  [/vampiric|bloodline/i, "bloodline-power"],
];
const COMBINING = /rune|spite|gift|power|honour/;
const MOST_COPIES = 4;
const LEAST_BUDGET = 25;

/** Whether it holds a list of spells, to be shown and not bought. */
export const isLore = (entry: Selection) =>
  /\blores?\b|spell(s| list)|prayers|dark art|runic powers/i.test(entry.name) && !/forbidden/i.test(entry.name);

/** Whether it holds magic items, or gifts and the like; the War Banner is often written by itself. */
export const isShelf = (entry: Selection) =>
  SHELF.test(entry.name) &&
  !/level|\(\w+ \w+\)$|\(talisman/i.test(entry.type === "group" ? entry.name.split("(")[0] : entry.name) &&
  !isLore(entry);

const isHolder = (entry: Selection) => entry.type === "group" || (entry.children.length > 0 && entry.points === 0);

const visible = (entry: Selection) => entry.children.filter((child) => !child.hidden && isOfficial(child));

const stockOn = (shelf: Selection): Selection[] =>
  isLore(shelf) ? [] : isHolder(shelf) ? visible(shelf).flatMap(stockOn) : [shelf];

/** The source sometimes puts a limit of points in a name, or on the number of items. */
function budgetOf(shelf: Selection): number[] {
  const stated = [shelf.budget, Number(/\((\d+) p/.exec(shelf.name)?.[1]), shelf.most].find(
    (limit) => Number.isFinite(limit) && limit >= LEAST_BUDGET,
  );
  return stated ? [stated] : visible(shelf).filter(isHolder).flatMap(budgetOf);
}

function typeOf(item: Selection): string | undefined {
  const names = [...item.line.slice(1, -1), item]
    .map(({ name }) => name)
    .filter((name) => !/ and (?!skills)/.test(name));
  const type = names.flatMap((name) => TYPES.find(([pattern]) => pattern.test(name))?.[1] ?? [])[0];
  return type && names.some((name) => /\brun(e|ic)/i.test(name) && name !== item.name) ? `${type}-rune` : type;
}

/** The items and lores of one army, gathered as its units are read. */
export class Shelves {
  readonly items = new Map<string, Item>();
  readonly army: string;
  readonly lores: Map<string, Lore>;
  readonly report: Report;

  constructor(army: string, lores: Map<string, Lore>, report: Report) {
    this.army = army;
    this.lores = lores;
    this.report = report;
  }

  #stock(entry: Selection, composition?: string): string[] {
    const [name, type, { points, most }] = [plain(entry.name), typeOf(entry), entry];
    if (entry.count > 0 || /^(general|show|display)/i.test(name)) return [];
    if (!type || (points === 0 && type !== "honour")) {
      this.report.note("Items left out for want of a type or a price", `${this.army}: ${name}`);
      return [];
    }
    const combines = COMBINING.test(type) || /^(Dispel Scroll|Power Stone)$/.test(name);
    const copies = combines && most > 1 && most <= MOST_COPIES ? most : undefined;
    const item: Item = this.items.get(keyOf(name)) ?? pruned({ name, type, points, most: copies, combines });
    this.items.set(keyOf(name), item);
    if (item.points !== points)
      this.report.note(
        "Items with two prices (the first is used)",
        `${this.army}: ${name}, ${item.points} or ${points}`,
      );
    if (composition && type === "bloodline-power")
      item.compositions = [...new Set([...(item.compositions ?? []), slug(composition)])];
    return [item.type];
  }

  /** What may be bought from these shelves, which belong to one bearer. */
  allowance(shelves: Selection[], composition?: string): Allowance | undefined {
    const stocked = shelves
      .map((shelf) => ({ shelf, types: stockOn(shelf).flatMap((entry) => this.#stock(entry, composition)) }))
      .filter(({ types }) => types.length > 0);
    if (stocked.length === 0) return undefined;
    const budgets = stocked.flatMap(({ shelf }) => budgetOf(shelf));
    return pruned({
      name: "Magic Items",
      types: [...new Set(stocked.flatMap(({ types }) => types))].sort(),
      points: budgets.length > 0 ? Math.max(...budgets) : undefined,
    });
  }

  /** The ids of the lores that an entry shows; a level must be chosen before some of them appear. */
  loresOn(entry: Selection): string[] {
    const written = [...entry.infos, ...entry.children].map(({ name }) => name).filter((name) => SPELL.test(name));
    const name = /Lore of .+|(Little|Big) ?Waaagh/.exec(plain(entry.name))?.[0].replace("eW", "e W");
    if (name && written.length > 1) {
      const id = slug(name);
      const spells = [
        ...new Set(
          written.sort().map((spell) =>
            plain(spell)
              .replace(/ \(.*/, "")
              .replace(...SIGNATURE),
          ),
        ),
      ];
      if (!this.lores.has(id)) this.lores.set(id, { id, name, spells });
      return [id];
    }
    const open = entry.children.filter((child) => child.type === "group" || isLore(child) || child.count > 0);
    return [...new Set(open.filter((child) => !child.hidden || isLore(child)).flatMap((child) => this.loresOn(child)))];
  }
}
