import { keyOf } from "../../../src/catalogue/keys.ts";
import type { Command } from "../../../src/schema/unit.ts";
import { type Amendment, COMPANIES } from "./amendments.ts";
import { isBookkeeping } from "./gear.ts";
import { isBeast, isHull, type Line, linesOn } from "./lines.ts";
import type { Selection } from "./selection.ts";
import { isShelf } from "./shelves.ts";
import { membersOf, numberIn } from "./taking.ts";

/** Which of a unit's entries and lines is which. */
export interface Cast {
  top: Selection;
  /** The entry that is taken once for each model; none where the unit is one model. */
  body?: Selection;
  /** The rider, the crew or the rank and file; none where the source gives no profile. */
  main?: Line;
  hull?: Line;
  beasts: Line[];
  /** The lines of further models that the unit always has. */
  others: Line[];
  roles: Map<Selection, Command>;
  champions: Map<Selection, Line>;
}

/** Whether the unit that an entry belongs to is a character. */
export function isCharacter({ line }: Selection): boolean {
  const { name, categories } = line[line.length - 1];
  return COMPANIES.test(name) || categories.some((it) => /^(Characters|Lord|Heroes)$/.test(it));
}

/** Another unit, which the source sells with a character. */
export const isRetinue = (entry: Selection) =>
  /^Detachments|^Royal Blood|\(Warband\)/.test(entry.name) ||
  (entry.parent !== undefined &&
    (entry.name === "Gorger" || entry.children.some(({ type, least }) => type === "model" && least > 1)) &&
    isCharacter(entry));

/** The entry whose number is the unit's size. */
export function bodyOf(top: Selection, amendment: Amendment): Selection | undefined {
  if (isCharacter(top)) return undefined;
  const sold = membersOf(top).filter((entry) => !entry.hidden && entry.points > 0 && entry.most > 1);
  if (amendment.body) return sold.find(({ name }) => name === amendment.body);
  return sold.find(({ least }) => least > 0) ?? sold.find(({ type }) => type === "model");
}

const FIXED_ROLES: [RegExp, Command][] = [
  [/^General$/, "general"],
  [/^Battle Standard Bearer/i, "battle-standard"],
  [/Standard Bearer|\(SB\)/i, "standard"],
  [/^(Musician|Bellower)/, "musician"],
];

export const firstWord = (name: string) => keyOf(name).split(" ")[0];

function isBetter({ figures: his }: Line, { figures: theirs }: Line): boolean {
  const better = Number(his.A) > Number(theirs.A) || Number(his.BS) > Number(theirs.BS);
  return better && his.T === theirs.T && his.W === theirs.W;
}

/** Champions are named freely, so one is known by his place in the command group or by his better profile. */
function findChampions(cast: Cast, loose: Line[]): void {
  const { top, body, main, roles, champions } = cast;
  if (!body || !main) return;
  for (const entry of membersOf(top).filter((it) => it !== body && !roles.has(it) && !it.hidden)) {
    const titled = /champion/i.test(entry.name);
    const line =
      linesOn(entry)[0] ??
      loose.find(({ name }) => firstWord(name) === firstWord(entry.name)) ??
      (titled ? loose[0] : undefined);
    const commands = titled || /^(command|champion)/i.test(entry.parent?.name ?? "");
    if (!commands && !(line && entry.least === 0 && isBetter(line, main))) continue;
    roles.set(entry, "champion");
    if (line) champions.set(entry, line);
  }
}

/** Casts a unit whose standard gear has been taken. `find` gives a line of its army's by name. */
export function castUnit(
  top: Selection,
  body: Selection | undefined,
  amendment: Amendment,
  find: (name: string) => Line,
): Cast {
  const roles = new Map(
    membersOf(top).flatMap((entry) =>
      FIXED_ROLES.filter(([pattern]) => pattern.test(entry.name))
        .slice(0, 1)
        .map(([, role]) => [entry, role] as const),
    ),
  );
  const apart = (entry: Selection) =>
    entry.line.some(
      (it) =>
        isRetinue(it) || (it !== top && isShelf(it)) || roles.has(it) || (body && /^(command|champion)/i.test(it.name)),
    );
  const groups = top.taken.flatMap(({ parent }) => (parent?.type === "group" ? parent : []));
  const carriers = new Set([...(body ? [body] : []), top, ...top.taken, ...groups]);
  const written = [...carriers].filter((it) => !apart(it) && !isBookkeeping(it.name)).flatMap(linesOn);
  const lines = [...written, ...(amendment.lines ?? []).map(find)].filter(
    (line, place, all) => all.findIndex(({ name }) => name === line.name) === place,
  );
  const hull = lines.find(isHull);
  const fighters = lines.filter((line) => !isHull(line) && line.figures.WS);
  const riders = fighters.filter((line) => !isBeast(line));
  // Enemies strike at the best of a chariot's crew.
  const best = hull ? riders.toSorted((a, b) => Number(b.figures.Ld ?? 0) - Number(a.figures.Ld ?? 0)) : riders;
  const main = amendment.main ? find(amendment.main) : ((isCharacter(top) ? riders : best)[0] ?? fighters[0]);
  const rest = riders.filter((line) => line.name !== main?.name && !(amendment.main && line.carrier === body));
  const beasts = fighters.filter((line) => line !== main && isBeast(line));
  const cast: Cast = { top, body, main, hull, beasts, others: [], roles, champions: new Map() };
  findChampions(
    cast,
    rest.filter(({ carrier }) => carrier === top),
  );
  const leaders = new Set([...cast.champions.values()].map(({ name }) => name));
  cast.others = rest.filter(({ name }) => !leaders.has(name));
  return cast;
}

/** How many of a line one model has: by its name, as in `2 Orc Crew`, or by how often its entry is taken. */
export function countOf(line: Line, { top, body }: Cast, { counts = {} }: Amendment): number {
  const model = body && line.carrier.line.includes(body) ? body : top;
  const crews = model.taken.filter(({ name }) => /crew/i.test(name) && !isBeast(line));
  const entry = line.carrier === model || line.carrier === top ? crews[0] : line.carrier;
  const stated = /^(\d) | x(\d)$/.exec(line.name) ?? /^(\d) /.exec(entry?.name ?? "");
  const taken = entry?.line.includes(model) ? numberIn(model, entry) : 1;
  return counts[line.name] ?? (stated ? Number(stated[1] ?? stated[2]) : taken);
}
