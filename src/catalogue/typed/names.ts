import { once } from "../../util/once.ts";
import { allUnits, byId, byName, COLLECTIVES, type Found } from "../find.ts";
import { keyOf } from "../keys.ts";
import type { Army, Catalogue } from "../types.ts";
import type { Span } from "./chips.ts";
import { type Fit, fitOf, isWhole, leastBy, type Name, nameOf } from "./match.ts";
import { nicknamed, spellingsOf } from "./slang.ts";
import { GOD } from "./vocabulary.ts";
import { isFiller, keysOf, type Word } from "./words.ts";

/** A unit that some of a line's words may name. */
export interface Naming {
  found: Found;
  /** The places of those words: from `start`, up to `end`. There are none where a unit is known by its gear alone. */
  start: number;
  end: number;
  /** All of its name was typed, or a nickname. */
  whole?: boolean;
  /** It was typed as the catalogue has it. */
  exact?: boolean;
  /** What was left out tells it from no other unit of its army, as "Mob" and "of Hoeth" do not. */
  plain?: boolean;
  /** Its noun was typed: "cannon" for a Great Cannon, but not "giant" for Giant Rats. */
  headed?: boolean;
  shortened?: boolean;
  initials?: boolean;
  /** It follows its army's name. */
  afterArmy?: boolean;
  /** The gear that a nickname implies. */
  gear?: string;
}

export const LONGEST_NAME = 10;

/** Words that players leave out of a name. */
const UNSAID = new Set([
  ...COLLECTIVES,
  ...keysOf("warriors riders cavalry infantry common mounted teams unit troupe"),
]);

const namesOf = once((units: Found[]) =>
  units.flatMap((found) =>
    [found.unit.name, ...(found.unit.names ?? [])].map((text) => ({ found, name: nameOf(text) })),
  ),
);
const armyNames = once((army: Army) => [army.name, army.id].map(nameOf));

/** Whether some words name this army, as "dark elf", "DE" and "Khemri" do theirs. */
export function namesArmy(army: Army, words: Word[]): boolean {
  return spellingsOf(words).some((spelling) =>
    armyNames(army).some((name) => {
      const fit = fitOf(spelling, name);
      return fit && !fit.initials && !fit.shortened && !COMMON.has(spelling.letters);
    }),
  );
}

/** The one army whose name starts these words, after any count: the places of its first word and of the next. */
export function leadingArmy({ armies }: Catalogue, words: Word[]) {
  const start = words.findIndex((word) => word.count === undefined && !word.term && !isFiller(word));
  for (let end = Math.min(words.length - 1, start + LONGEST_NAME); start >= 0 && end > start; end--) {
    const typed = words.slice(start, end);
    const named = armies.filter((army) => namesArmy(army, typed));
    const [army, rival] = leastBy(named, ({ name }) => [nameOf(name).letters !== spellingsOf(typed)[0].letters]);
    if (army) return rival ? undefined : { army, start, end: words[end].key === "," ? end + 1 : end };
  }
  return undefined;
}

/** These are in armies' names, but name none by themselves. */
const COMMON = new Set(
  keysOf("warriors of realms kingdoms kings counts grand man tribes high dark wood tomb war forces"),
);

function grade(found: Found, name: Name, fit: Fit) {
  const unsaid = (place: number) => UNSAID.has(name.words[place]);
  const ofArmy = (place: number) => armyNames(found.army).some(({ words }) => words.includes(name.words[place]));
  const noun = name.words.findLastIndex((_, place) => place < name.stem && !unsaid(place));
  return {
    whole: isWhole({ ...fit, untyped: fit.untyped.filter((place) => !COLLECTIVES.has(name.words[place])) }),
    plain: fit.untyped.every((place) => place >= name.stem || unsaid(place) || ofArmy(place)),
    headed: !fit.untyped.includes(noun),
    shortened: fit.shortened,
    initials: fit.initials,
  };
}

/** A word that only tells units apart does not name one. */
const isNoName = (name: Name, { untyped }: Fit) =>
  name.words.every((word, place) => untyped.includes(place) || place >= name.stem || COLLECTIVES.has(word));

function namingsOfSpan(catalogue: Catalogue, units: Found[], words: Word[], start: number, end: number): Naming[] {
  const sure = { start, end, whole: true, plain: true, headed: true };
  const identified = end === start + 1 && byId(catalogue).get(words[start].key);
  if (identified) return [{ found: identified, ...sure }];
  const typed = words.slice(start, end);
  const namings: Naming[] = [];
  const isExact = (found: Found) =>
    byName(catalogue)
      .get(keyOf(typed.map(({ text }) => text).join(" ")))
      ?.includes(found) ?? false;
  for (const spelling of spellingsOf(typed)) {
    for (const { found, name } of namesOf(units)) {
      const fit = fitOf(spelling, name);
      if (fit && !isNoName(name, fit))
        namings.push({ found, start, end, exact: isExact(found), ...grade(found, name, fit) });
    }
    for (const meaning of nicknamed(spelling)) {
      const [name, gear] = meaning.split(" with ");
      for (const found of byName(catalogue).get(keyOf(name)) ?? [])
        if (units.includes(found)) namings.push({ found, ...sure, gear });
    }
  }
  return namings;
}

/** Each of these units that is named by words which start at one of these places. */
export function namingsIn(catalogue: Catalogue, words: Word[], starts: Span, units = allUnits(catalogue)): Naming[] {
  const all: Naming[] = [];
  for (let start = starts.from; start < Math.min(starts.to, LONGEST_NAME); start++) {
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_NAME); end++)
      all.push(...namingsOfSpan(catalogue, units, words, start, end));
  }
  return all.filter((naming) => !all.some((other) => outdoes(other, naming, words)));
}

/** Whether one naming rules out another that has no more words, whatever else is said of the unit. */
function outdoes(one: Naming, other: Naming, words: Word[]): boolean {
  if (one.start > other.start || one.end < other.end) return false;
  const longer = one.end - one.start > other.end - other.start;
  if (other.whole || one.found.unit === other.found.unit) return longer && one.found.unit === other.found.unit;
  // "Chaos Knights" are never the Chosen, whatever they carry.
  const sameKind = !one.found.unit.character === !other.found.unit.character;
  if (
    (one.whole || (one.plain && !one.shortened && !one.initials && !other.plain)) &&
    sameKind &&
    one.found.army === other.found.army
  )
    return true;
  // A "Slaanesh chariot" may be one of that name, or any that bears his Mark.
  const qualified =
    words.some(({ text }) => GOD.test(text)) ||
    (other.start > one.start && words.some((_, place) => namesArmy(other.found.army, words.slice(place, place + 1))));
  return longer && !qualified;
}
