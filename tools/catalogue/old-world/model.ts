import type { Entry } from "../../../src/catalogue/types.ts";
import type { Part, Troop } from "../../../src/schema/unit.ts";
import type { Line } from "./datasheets.ts";
import { has, largestBase, partOf, profileOf } from "./lines.ts";

/** Which line of a split profile is which. */
export interface Cast {
  /** The rider, or the crew; none for a mount, whose rider is yet to come. */
  main?: Line;
  /** The chariot, machine or monster whose Toughness and Wounds the model has, if that is not the main line. */
  body?: Line;
  parts: { line: Line; part: Part }[];
}

const fights = (line: Line) => has(line, "WS");

/** The parts that these lines make beside the main one: what moves the model is its mount. */
export function castParts(lines: Line[], handlers = false): Cast["parts"] {
  return lines
    .filter(fights)
    .map((line) => ({ line, part: partOf(line, has(line, "M") && !handlers ? "mount" : "crew") }));
}

/** Casts the lines of one model, which leave out its champion and any other kind of model in the unit. */
export function castModel(lines: Line[], troop: Troop): Cast & { main: Line } {
  const [first, ...rest] = lines;
  if (troop === "war-machine") return { main: rest.find(fights) ?? first, body: first, parts: [] };
  const body = lines.find((line) => has(line, "W")) ?? first;
  // Enemies strike at the best Weapon Skill among the crew.
  const crew = lines
    .filter((line) => line !== body && fights(line) && !has(line, "M"))
    .sort((a, b) => profileOf(b).WS - profileOf(a).WS || profileOf(b).Ld - profileOf(a).Ld);
  const main = crew[0] ?? body;
  const handlers = main === body && has(body, "M") && (troop === "behemoth" || troop === "monstrous-creature");
  return {
    main,
    body: main === body ? undefined : body,
    parts: castParts(
      lines.filter((line) => line !== main),
      handlers,
    ),
  };
}

type Figures = Pick<Entry, "profile" | "base" | "crew" | "parts" | "impactStrength" | "machine">;

export function figuresOf({ main, body, parts }: Cast & { main: Line }, troop: Troop): Figures {
  const lines = [main, ...(body ? [body] : []), ...parts.map(({ line }) => line)];
  const profile = { ...profileOf(main), Ld: Math.max(...lines.map((line) => profileOf(line).Ld)) };
  const base = largestBase(lines);
  const { T, W } = profileOf(body ?? main);
  if (troop === "war-machine") return { profile, base, machine: { T, W } };
  const steed = parts.find(({ part }) => part.role === "mount")?.line;
  const mover = steed ?? lines.find((line) => has(line, "M")) ?? main;
  const striker = body ?? steed;
  return {
    profile: { ...profile, M: profileOf(mover).M, T, W },
    base,
    crew: body && main.count > 1 ? main.count : undefined,
    parts: parts.map(({ part }) => part),
    impactStrength: striker && profileOf(striker).S,
  };
}
