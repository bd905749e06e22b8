import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { XMLParser } from "fast-xml-parser";

/** An XML element of a BattleScribe file. */
export interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

export interface ScribeProfile {
  name: string;
  /** Its `typeName`, such as `Model` or `Weapon`. */
  type: string;
  values: Map<string, string>;
}

/** An entry or group of entries, with its link followed. */
export interface ScribeEntry {
  name: string;
  /** `unit`, `model`, `upgrade` or `group`. */
  type: string;
  /** `mount` or `crew`, where the file says so. */
  subType?: string;
  /** How many its parent must have, and may have. A group's default counts as one. */
  least: number;
  most: number;
  points: number;
  hidden: boolean;
  categories: string[];
  /** Its profiles and rules, but for the hidden ones. */
  profiles: ScribeProfile[];
  /** Read on demand, because links can run in a circle. */
  children(): ScribeEntry[];
}

export interface ScribeFile {
  name: string;
  revision: string;
  /** The entries that it offers at the top of a roster. */
  offered: ScribeEntry[];
  /** Every entry, and every profile, that is written in it. */
  entries: ScribeEntry[];
  profiles: ScribeProfile[];
}

type Parsed = Record<string, unknown>;
type Targets = Map<string | undefined, Element>;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  ignoreDeclaration: true,
  parseTagValue: false,
  htmlEntities: true,
});

function toElement(parsed: Parsed): Element {
  const tag = Object.keys(parsed).find((key) => key !== ":@") ?? "";
  const inside = parsed[tag] as Parsed[];
  return {
    tag,
    attributes: (parsed[":@"] ?? {}) as Element["attributes"],
    children: inside.filter((child) => !("#text" in child)).map(toElement),
    text: inside.map((child) => child["#text"] ?? "").join(""),
  };
}

/** The members of an element's lists, such as its `profiles`. */
const listed = (element: Element, ...lists: string[]) =>
  element.children.filter((child) => lists.includes(child.tag)).flatMap((list) => list.children);

const descendants = (element: Element): Element[] => [element, ...element.children.flatMap(descendants)];

/** A field after the modifiers that always apply; those that depend on the rest of a roster are left out. */
function modified(sources: Element[], field: string | undefined, value: string): string {
  return sources
    .flatMap((source) => listed(source, "modifiers"))
    .filter(({ attributes, children }) => attributes.field === field && children.length === 0)
    .reduce((text, { attributes: { type, value = "" } }) => {
      if (type === "set") return value;
      return type === "append" ? `${text} ${value}` : text;
    }, value);
}

const isHidden = (sources: Element[]) =>
  modified(sources, "hidden", String(sources.some(({ attributes }) => attributes.hidden === "true"))) === "true";

/** What a link points at and then the link, whose settings come on top; nothing if it is broken. */
function follow(element: Element, targets: Targets): Element[] {
  if (!element.tag.endsWith("Link")) return [element];
  const target = targets.get(element.attributes.targetId);
  return target ? [target, element] : [];
}

function readProfile(sources: Element[]): ScribeProfile {
  const [profile] = sources;
  const values = listed(profile, "characteristics").map(
    ({ attributes, text }) => [attributes.name ?? "", modified(sources, attributes.typeId, text).trim()] as const,
  );
  return {
    name: modified(sources, "name", profile.attributes.name ?? "").trim(),
    type: profile.attributes.typeName ?? "Rule",
    values: new Map(values),
  };
}

function profilesOf(sources: Element[], targets: Targets): ScribeProfile[] {
  return sources
    .flatMap((source) => listed(source, "profiles", "rules", "infoLinks", "infoGroups"))
    .map((element) => follow(element, targets))
    .filter((found) => found.length > 0 && !isHidden(found))
    .flatMap((found) => (found[0].tag === "infoGroup" ? profilesOf(found, targets) : [readProfile(found)]));
}

function entriesOf(sources: Element[], targets: Targets): ScribeEntry[] {
  const standard = sources[0].attributes.defaultSelectionEntryId;
  return sources
    .flatMap((source) => listed(source, "selectionEntries", "entryLinks", "selectionEntryGroups"))
    .map((element) => follow(element, targets))
    .filter((found) => found.length > 0)
    .map((found) => {
      const entry = readEntry(found, targets);
      const isDefault = standard !== undefined && found.some(({ attributes }) => attributes.id === standard);
      return isDefault ? { ...entry, least: entry.least || 1 } : entry;
    });
}

function readEntry(sources: Element[], targets: Targets): ScribeEntry {
  const [entry] = sources;
  const all = (list: string) => sources.flatMap((source) => listed(source, list)).map(({ attributes }) => attributes);
  const limit = (type: string) =>
    all("constraints").findLast((it) => it.type === type && it.field === "selections" && it.scope === "parent")?.value;
  return {
    name: modified(sources, "name", entry.attributes.name ?? "").trim(),
    type: entry.attributes.type ?? "group",
    subType: entry.attributes.subType,
    least: Number(limit("min") ?? 0),
    most: Number(limit("max") ?? Infinity),
    points: Number(all("costs").findLast(({ name }) => /^\s*p(oin)?ts$/i.test(name ?? ""))?.value ?? 0),
    hidden: isHidden(sources),
    categories: all("categoryLinks").map(({ targetId, name }) => targets.get(targetId)?.attributes.name ?? name ?? ""),
    profiles: profilesOf(sources, targets),
    children: () => entriesOf(sources, targets),
  };
}

/** Reads the texts of a game's `.gst` and `.cat` files, following the links between them. */
export function readBattleScribe(texts: string[]): ScribeFile[] {
  const files = texts.map((text) => descendants(toElement(parser.parse(text)[0])));
  const targets: Targets = new Map(
    files.flat().flatMap((element) => (element.attributes.id ? [[element.attributes.id, element]] : [])),
  );
  return files.map((elements) => {
    const [root] = elements;
    const tagged = (tag: string) => elements.filter((element) => element.tag === tag);
    return {
      name: root.attributes.name ?? "",
      revision: root.attributes.revision ?? "",
      offered: entriesOf([root], targets),
      entries: tagged("selectionEntry").map((element) => readEntry([element], targets)),
      profiles: tagged("profile").map((element) => readProfile([element])),
    };
  });
}

export function readBattleScribeFolder(folder: string): ScribeFile[] {
  const names = readdirSync(folder).filter((name) => /\.(cat|gst)$/.test(name));
  return readBattleScribe(names.sort().map((name) => readFileSync(join(folder, name), "utf8")));
}
