import { keyOf, withoutRemarks } from "../../../src/catalogue/keys.ts";
import type { Dice } from "../../../src/dice/expression.ts";
import type { Part, Profile, Troop } from "../../../src/schema/unit.ts";
import type { Report } from "../report.ts";
import { type IndexEntry, plain, tagOf } from "./army-builder.ts";
import type { Datasheet, Line } from "./datasheets.ts";
import { likeness, mostLike, namesOf, startsWith } from "./names.ts";

const CHARACTERISTICS = ["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"] as const;
type Characteristic = (typeof CHARACTERISTICS)[number];

const TROOP_CODES: Record<string, Troop | undefined> = {
  RI: "regular-infantry",
  HI: "heavy-infantry",
  MI: "monstrous-infantry",
  Sw: "swarm",
  LCa: "light-cavalry",
  HCa: "heavy-cavalry",
  MCa: "monstrous-cavalry",
  WB: "war-beast",
  LCh: "light-chariot",
  HCh: "heavy-chariot",
  MCr: "monstrous-creature",
  Be: "behemoth",
  WM: "war-machine",
};

export const troopOf = (entry?: IndexEntry) => TROOP_CODES[entry?.troopType ?? ""];

export const has = (line: Line, characteristic: Characteristic) => /^[\dD*]/.test(line.stats[characteristic] ?? "");

/** The N of a characteristic printed as "(+N)". */
export const bonus = (line: Line, characteristic: Characteristic) =>
  Number(/^\(?\+(\d+)\)?$/.exec(line.stats[characteristic] ?? "")?.[1]) || undefined;

function dice(line: Line, characteristic: Characteristic): Dice {
  const text = line.stats[characteristic]?.toUpperCase() ?? "";
  return /^\d*D\d/.test(text) ? text : Number(/^\d+$/.exec(text)?.[0] ?? 0);
}

export function profileOf(line: Line): Profile {
  return Object.fromEntries(CHARACTERISTICS.map((name) => [name, dice(line, name)])) as unknown as Profile;
}

export function partOf(line: Line, role: Part["role"]): Part {
  const { WS, BS, S, I, A } = profileOf(line);
  return {
    name: line.name,
    role,
    count: line.count,
    profile: { WS, ...(BS ? { BS } : {}), S, I, A },
    weapons: [],
    rules: [],
  };
}

/** Profiles by name, from the index that Old World Builder ships. */
export class Profiles {
  readonly #entries: Map<string, IndexEntry>;

  constructor(index: Record<string, IndexEntry>) {
    const profiled = Object.entries(index).filter(([, entry]) => entry.stats?.length);
    // Where a singular and a plural both stand they are a mount and a unit, which the exact name tells apart.
    this.#entries = new Map([...profiled.map(([name, entry]) => [keyOf(name), entry] as const), ...profiled]);
  }

  /** A fan variant's profile is found only for a renegade composition, whatever tag the name carries. */
  find(tagged: string, renegade: boolean): IndexEntry | undefined {
    const tag = tagOf(tagged);
    const tags = [renegade && "renegade", tag !== "renegade" && tag].filter(Boolean);
    const names = namesOf(plain(tagged));
    const tried = [...tags.map((ending) => `${names[0]} ${ending}`), ...names];
    const titled = () => [...this.#entries].find(([name]) => name.includes(",") && startsWith(name, names[0]))?.[1];
    return (
      tried.map((name) => this.#entries.get(name.toLowerCase()) ?? this.#entries.get(keyOf(name))).find(Boolean) ??
      titled()
    );
  }
}

function twinOf(line: Line, others: Line[]): Line | undefined {
  const score = (other: Line) =>
    likeness(line.name, other.name) * 4 +
    CHARACTERISTICS.filter((name) => dice(line, name) === dice(other, name)).length;
  const best = others.toSorted((a, b) => score(b) - score(a))[0];
  return best && (score(best) >= 7 || mostLike(line.name, [best], 0.9)) ? best : undefined;
}

/** The index's lines, each with what BattleScribe adds; then the optional lines that BattleScribe alone has. */
export function mergeLines(name: string, entry: IndexEntry | undefined, sheet: Datasheet | undefined, report: Report) {
  const left = (sheet?.lines ?? []).filter((line) => CHARACTERISTICS.some((it) => has(line, it)));
  const lines = (entry?.stats ?? []).map(({ Name, ...stats }): Line => {
    const count = /\(x?(\d+)x?\)/.exec(Name);
    const own = {
      name: withoutRemarks(Name),
      count: Number(count?.[1] ?? 1),
      stats,
      carries: [],
      offers: [],
      rules: [],
    };
    const twin = twinOf(own, left);
    if (!twin) return own;
    left.splice(left.indexOf(twin), 1);
    const differing = CHARACTERISTICS.filter(
      (it) => (bonus(own, it) ?? dice(own, it)) !== (bonus(twin, it) ?? dice(twin, it)),
    );
    if (differing.length > 0) {
      const figures = differing.map((it) => `${it} ${stats[it]} (not ${twin.stats[it]})`);
      report.note("Profiles in conflict", `${name}, ${own.name}: ${figures.join(", ")}`);
    }
    return { ...twin, name: own.name, count: count ? own.count : twin.count, stats };
  });
  const coded = troopOf(entry);
  if (coded && sheet?.troop && coded !== sheet.troop)
    report.note("Troop types in conflict", `${name}: ${coded} (not ${sheet.troop})`);
  return {
    troop: coded ?? sheet?.troop,
    lines: lines.length > 0 ? lines : left,
    further: lines.length > 0 ? left : [],
  };
}

export function largestBase(lines: Line[]): Line["base"] {
  return lines.flatMap(({ base }) => (base ? [base] : [])).sort((a, b) => b[0] * b[1] - a[0] * a[1])[0];
}
