import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { descendants, type Element, parser, toElement } from "../battlescribe.ts";
import { type Roster, Selection } from "./selection.ts";

/** The armies' names, by the names of their files. */
const ARMY_NAMES = new Map([
  ["Dwarfs (2006)", "Dwarfs"],
  ["The Empire", "Empire"],
]);

/** The roster's switches that admit official units. */
const ADMITTED =
  /^(Allow special characters|Special Characters (from ArmyBooks|\(Official)|Allow (Regiments|Mercenaries))/;
const BLOODLINE = /^Bloodline of Clan (.+)/;
/** It changes no profile, so it is the default. */
const PLAIN_BLOODLINE = "Von Carstein";

/** An army's list, or one of the bloodlines that it must choose among. */
export interface Listing {
  name: string;
  /** The whole file, whose children are the units. */
  root: Selection;
}

export interface SourceArmy {
  name: string;
  /** The first is the default. */
  listings: Listing[];
}

const nameOf = ({ attributes }: Element) => attributes.name ?? "";
const idOf = ({ attributes }: Element) => attributes.id;

function readArmy(elements: Element[], shared: Omit<Roster, "force">): SourceArmy[] {
  const [file] = elements;
  const force = elements.find((it) => it.tag === "forceEntry" && /^(Standard|Ravening Hordes)/.test(nameOf(it)));
  if (!force) return [];
  const listing = (name: string, ...switches: Element[]): Listing => ({
    name,
    root: new Selection([file], {
      ...shared,
      force: new Set([idOf(file), idOf(force)]),
      switches: new Set([...shared.switches, ...switches.map(idOf)]),
    }),
  });
  const bloodlines = elements
    .filter((it) => it.tag === "selectionEntry" && BLOODLINE.test(nameOf(it)))
    .map((it) => listing(nameOf(it).replace(BLOODLINE, "$1"), it))
    .sort((a, b) => Number(b.name === PLAIN_BLOODLINE) - Number(a.name === PLAIN_BLOODLINE));
  const name = ARMY_NAMES.get(nameOf(file)) ?? nameOf(file);
  return [{ name, listings: bloodlines.length > 0 ? bloodlines : [listing(name)] }];
}

/** Reads each army of the folder as the standard list of its book. */
export function readArmies(folder: string): SourceArmy[] {
  const names = readdirSync(folder).filter((name) => /\.(cat|gst)$/.test(name));
  const files = names.map((name) => descendants(toElement(parser.parse(readFileSync(join(folder, name), "utf8"))[0])));
  const all = files.flat().filter(idOf);
  const shared = {
    targets: new Map(all.map((element) => [idOf(element), element])),
    points: all.find((it) => it.tag === "costType" && nameOf(it) === "pts")?.attributes.id ?? "",
    switches: new Set(all.filter((it) => ADMITTED.test(nameOf(it))).map(idOf)),
  };
  return files.flatMap((elements) => readArmy(elements, shared)).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Each unit is read by itself, as if it were all of the roster. */
export const unitsOf = ({ root }: Listing) => root.children.map(({ sources }) => new Selection(sources, root.roster));
