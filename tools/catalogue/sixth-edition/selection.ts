import { type Element, follow, listed, type ScribeProfile } from "../battlescribe.ts";

/** The roster that a unit is read in: these files make costs, figures and gear depend on what else is taken. */
export interface Roster {
  /** Every element, by its id. */
  targets: Map<string | undefined, Element>;
  /** The id of the cost that is points. */
  points: string;
  /** The ids of the army's file and of its list. */
  force: Set<string | undefined>;
  /** The ids of the roster's own switches that are on, such as a bloodline. */
  switches: Set<string | undefined>;
}

const COMPARE: Record<string, (count: number, value: number) => boolean> = {
  atLeast: (count, value) => count >= value,
  atMost: (count, value) => count <= value,
  equalTo: (count, value) => count === value,
  notEqualTo: (count, value) => count !== value,
  greaterThan: (count, value) => count > value,
  lessThan: (count, value) => count < value,
};

const SIGNS: Record<string, number> = { increment: 1, decrement: -1 };

/** An entry or group in its place in a unit, and how many times it is taken. */
export class Selection {
  count = 0;
  readonly type: string;
  readonly ids: (string | undefined)[];
  readonly #constraints: Element["attributes"][];
  #children?: Selection[];
  #sorting = false;
  readonly sources: Element[];
  readonly roster: Roster;
  readonly parent?: Selection;

  /** `sources` are the entry and then the link to it, whose settings come on top. */
  constructor(sources: Element[], roster: Roster, parent?: Selection) {
    this.sources = sources;
    this.roster = roster;
    this.parent = parent;
    this.type = sources[0].attributes.type ?? "group";
    this.ids = sources.map(({ attributes }) => attributes.id);
    this.#constraints = this.#all("constraints");
  }

  /** Read on demand, because links can run in a circle. */
  get children(): Selection[] {
    this.#children ??= this.#followed(this.sources, "selectionEntries", "entryLinks", "selectionEntryGroups").map(
      (sources) => new Selection(sources, this.roster, this),
    );
    return this.#children;
  }

  /** Itself, its parent and so on up to the unit. */
  get line(): Selection[] {
    return [this, ...(this.parent?.line ?? [])];
  }

  /** The entry that it is an option of, through any groups. */
  get owner(): Selection | undefined {
    return this.parent?.line.find(({ type }) => type !== "group");
  }

  /** The entries taken under it, at any depth. */
  get taken(): Selection[] {
    return (this.#children ?? []).flatMap((child) =>
      child.type === "group" ? child.taken : child.count > 0 ? [child, ...child.taken] : [],
    );
  }

  get name(): string {
    return this.#modified(this.sources, "name", this.sources[0].attributes.name ?? "").replace(/\s+/g, " ");
  }

  get hidden(): boolean {
    return this.#hides(this.sources);
  }

  get publication(): string | undefined {
    return this.roster.targets.get(this.sources[0].attributes.publicationId)?.attributes.name;
  }

  get isDefault(): boolean {
    const preset = this.parent?.sources[0].attributes.defaultSelectionEntryId;
    return preset !== undefined && this.ids.includes(preset);
  }

  /** The price of one. */
  get points(): number {
    const { points } = this.roster;
    const cost = this.#all("costs").findLast(({ typeId }) => typeId === points);
    return Number(this.#modified(this.sources, points, cost?.value ?? "0"));
  }

  get least(): number {
    return Math.max(0, ...this.#limits("min", "selections"));
  }

  get most(): number {
    return Math.min(...this.#limits("max", "selections"));
  }

  /** The most points that may be spent in it. */
  get budget(): number {
    return Math.min(...this.#limits("max", this.roster.points));
  }

  get categories(): string[] {
    return this.#categoryIds().map((id) => this.roster.targets.get(id)?.attributes.name ?? "");
  }

  /** Its profiles and rules, but for the hidden ones. */
  get infos(): ScribeProfile[] {
    return this.#infosOf(this.sources);
  }

  #infosOf(sources: Element[]): ScribeProfile[] {
    return this.#followed(sources, "profiles", "rules", "infoLinks", "infoGroups")
      .filter((found) => !this.#hides(found))
      .flatMap((found) => {
        const [{ tag, attributes }] = found;
        if (tag === "infoGroup") return this.#infosOf(found);
        const values = listed(found[0], "characteristics").map(
          ({ attributes, text }) => [attributes.name ?? "", this.#modified(found, attributes.typeId, text)] as const,
        );
        const name = this.#modified(found, "name", attributes.name ?? "");
        return { name, type: attributes.typeName ?? "Rule", values: new Map(values) };
      });
  }

  #followed(sources: Element[], ...lists: string[]): Element[][] {
    const context = { targets: this.roster.targets, within: this.roster.force };
    return sources
      .flatMap((source) => listed(source, ...lists))
      .map((element) => follow(element, context))
      .filter((found) => found.length > 0);
  }

  #all(list: string): Element["attributes"][] {
    return this.sources.flatMap((source) => listed(source, list)).map(({ attributes }) => attributes);
  }

  #limits(kind: string, of: string): number[] {
    return this.#constraints
      .filter(({ type, field, scope }) => type === kind && field === of && scope === "parent")
      .map(({ id, value = "" }) => Number(this.#modified(this.sources, id, value)))
      .filter((limit) => limit >= 0);
  }

  #hides(sources: Element[]): boolean {
    const hidden = sources.some(({ attributes }) => attributes.hidden === "true");
    return this.#modified(sources, "hidden", String(hidden)) === "true";
  }

  #categoryIds(): (string | undefined)[] {
    const ids = new Set(this.#all("categoryLinks").map(({ targetId }) => targetId));
    // A condition on a change of category may itself ask for the categories.
    if (this.#sorting) return [...ids];
    this.#sorting = true;
    for (const { attributes } of this.#modifiers(this.sources, "category")) {
      if (attributes.type === "remove") ids.delete(attributes.value);
      else if (attributes.type !== "unset-primary") ids.add(attributes.value);
    }
    this.#sorting = false;
    return [...ids];
  }

  #is(id: string | undefined): boolean {
    if (id === "any" || id === this.type || this.ids.includes(id)) return true;
    const tag = this.roster.targets.get(id)?.tag;
    if (tag === "categoryEntry") return this.#categoryIds().includes(id);
    return this.parent?.type === "group" && this.parent.#is(id);
  }

  /** The entry that a condition looks in; none for the whole roster. */
  #scope(scope: string | undefined): Selection | undefined {
    if (scope === "self") return this;
    if (scope === "parent") return this.owner;
    return scope?.includes("unit") ? this.line.at(-1) : this.line.find(({ ids }) => ids.includes(scope));
  }

  #counted({ scope, childId }: Element["attributes"]): number {
    const within = this.#scope(scope);
    const [unit] = this.line.slice(-1);
    const found = (within?.taken ?? [unit, ...unit.taken]).filter((entry) => entry.#is(childId));
    return found.reduce((sum, { count }) => sum + count, Number(!within && this.roster.switches.has(childId)));
  }

  #holds(element: Element): boolean {
    const { type = "", scope, childId, value } = element.attributes;
    if (element.tag !== "condition") {
      const inner = listed(element, "conditions", "conditionGroups");
      const met = (condition: Element) => this.#holds(condition);
      return element.tag === "conditionGroup" && type === "or" ? inner.some(met) : inner.every(met);
    }
    if (type in COMPARE) return COMPARE[type](this.#counted(element.attributes), Number(value));
    const asked = scope === "ancestor" ? this.line.slice(1) : [this.#scope(scope)];
    const is = asked.some((entry) => (entry ? entry.#is(childId) : this.roster.force.has(childId)));
    return is === (type === "instanceOf");
  }

  /** A field's modifiers whose conditions hold. */
  #modifiers(sources: Element[], field: string | undefined): Element[] {
    return sources
      .flatMap((source) => listed(source, "modifiers", "modifierGroups"))
      .flatMap((element) => {
        const own = element.attributes.field === field ? [element] : [];
        const found = element.tag === "modifier" ? own : this.#modifiers([element], field);
        return found.length > 0 && this.#holds(element) ? found : [];
      });
  }

  #modified(sources: Element[], field: string | undefined, written: string): string {
    return this.#modifiers(sources, field)
      .reduce((text, modifier) => {
        const { type = "", value = "" } = modifier.attributes;
        if (type === "set") return value;
        if (type === "append") return `${text} ${value}`;
        if (type === "prepend") return `${value} ${text}`;
        if (type === "multiply") return String(Number(text) * Number(value));
        const times = listed(modifier, "repeats").map(
          ({ attributes }) =>
            Math.floor(this.#counted(attributes) / Number(attributes.value)) * Number(attributes.repeats),
        );
        const step = (SIGNS[type] ?? 0) * Number(value) * (times[0] ?? 1);
        return text.replace(/^-?\d+(\.\d+)?/, (number) => String(Number(number) + step));
      }, written)
      .trim();
  }
}
