import { groupBy } from "../../util/collections.ts";
import { once } from "../../util/once.ts";
import { allUnits, areAlike, type Found } from "../find.ts";
import { isOpen } from "../offers.ts";
import type { Army, Catalogue } from "../types.ts";
import { leastBy, nameOf } from "./match.ts";
import { leadingArmy, type Naming, namingsIn } from "./names.ts";
import { type Said, scanAround } from "./scan.ts";
import { isFiller, isJoiner, keysOf, type Word } from "./words.ts";

/** One way to read some words as a unit. */
export interface Candidate extends Naming {
  said: Said[];
}

/** The units that some words may mean. */
export interface Shortlist<Reading extends Candidate = Candidate> {
  /** There is more than one if the words are ambiguous. */
  best: Reading[];
  /** All that fit every word as well, the best first. */
  fitting: Reading[];
  /** The words alone left a choice, which was made for the player. */
  chosen?: boolean;
}

export const unknownIn = (said: Said[]) => said.filter(({ term }) => !term).length;
const unsoldIn = (said: Said[]) => said.filter(({ term }) => term?.unsold).length;

export const unitsOf = once((catalogue: Catalogue) =>
  once((wanted: Army) => allUnits(catalogue).filter(({ army }) => army === wanted)),
);

/** Well above the number of units that share any one word. */
const MOST_NAMINGS = 150;

/** Each reading of some words as one of these units: by its name or, failing that, by gear that it alone explains. */
export function candidatesFor(catalogue: Catalogue, words: Word[], units?: Found[]): Candidate[] {
  const lead = leadingArmy(catalogue, words);
  const joiner = words.findIndex(
    (word, place) => place >= (lead?.end ?? 0) && isJoiner(word) && words.slice(0, place).some(isPlain),
  );
  const first = joiner < 0 ? words.length : joiner;
  const namings = namingsIn(catalogue, words, { from: 0, to: first }, units);
  // There is no Tomb King in "Tomb Kings Skeleton Warriors", but "Empire Knights" is one name.
  if (lead && !namings.some(({ start, end }) => start === lead.start && end > lead.end)) {
    const own = units?.filter(({ army }) => army === lead.army) ?? unitsOf(catalogue)(lead.army);
    const after = namingsIn(catalogue, words, { from: lead.end, to: lead.end + 1 }, own);
    namings.push(...after.map((naming) => ({ ...naming, afterArmy: true })));
  }
  const named = namings
    .slice(0, MOST_NAMINGS)
    .map((naming) => ({ ...naming, said: scanAround(catalogue, naming, words) }));
  const inFirst = ({ said }: Candidate) => said.filter((it) => words.indexOf(it.words[0]) < first);
  // "Spears" are not only Elven Spearmen, nor is a "wizard" only one of that name.
  const weaponLike = ({ start, end, shortened }: Candidate) =>
    shortened &&
    end === start + 1 &&
    catalogue.weapons.some(({ name }) => nameOf(name).words.at(-1) === words[start].key);
  // A "zombie dragon" is whoever rides one, and is no unit of Zombies.
  const plain = words.slice(0, first).filter((word) => isPlain(word) && !isFiller(word));
  const covers = ({ start, end }: Candidate) => plain.every((word) => words.slice(start, end).includes(word));
  const mount = !units && namesMount(catalogue, plain) && !named.some((it) => it.whole && covers(it));
  const sound = named.filter((it) => (mount ? covers(it) : unknownIn(inFirst(it)) === 0 || it.whole));
  const wizard = words.some(({ key }) => key === "wizard") && !sound.some(({ whole }) => whole);
  if (!wizard && !mount && !sound.every(weaponLike)) return named;
  // No unit is known by numbers alone, such as "6 dead".
  if (plain.length === 0 && !words.slice(0, first).some(({ term }) => term?.fields)) return named;
  const nameless: Candidate[] = (units ?? allUnits(catalogue)).flatMap((found) => {
    const naming = { found, start: 0, end: 0 };
    const said = scanAround(catalogue, naming, words.slice(0, first), false);
    const tells = ({ term }: Said) => term?.fields && !term.unsold && !term.ofRegiment && isGear(term.fields);
    return unknownIn(said) === 0 && said.some(tells) ? { ...naming, said: scanAround(catalogue, naming, words) } : [];
  });
  // It is the common infantry who go by the names of their weapons.
  const isCommon = ({ unit }: Found) => unit.category === "core" && unit.troop?.includes("infantry");
  return nameless.length > 0
    ? [...sound, ...nameless].map((it) => ({
        ...it,
        headed: mount ? it.start === it.end || it.headed : wizard || isCommon(it.found),
      }))
    : named;
}

/** Whether some words are the whole name of a monster that is ridden, or the noun of several. */
function namesMount({ mounts }: Catalogue, words: Word[]): boolean {
  const letters = words.map(({ key }) => key).join("");
  const names = mounts.flatMap(({ name, troop }) =>
    troop === "behemoth" || troop === "monstrous-creature" ? nameOf(name) : [],
  );
  return (
    names.some((name) => name.letters === letters) || names.filter((name) => name.words.at(-1) === letters).length > 2
  );
}

const isPlain = ({ term, count }: Word) => !term && count === undefined;
const isGear = (fields: object) =>
  ["weapon", "missile", "options", "mount", "wizard", "command"].some((field) => field in fields);

/** "Demigryph Knights" are the plain version of "Demigryph Knights Panther". */
function isPlainer({ found }: Candidate, other: Candidate): boolean {
  const [own, theirs] = [keysOf(found.unit.name), keysOf(other.found.unit.name)];
  return own.length < theirs.length && own.every((key) => theirs.includes(key));
}

/** A mercenary, or a unit that only an Army of Infamy fields. */
export const isGuest = ({ army, unit }: Found) => unit.borrowed || !isOpen(unit, army.compositions[0]);

const onceEach = <Reading extends Candidate>(readings: Reading[]) =>
  readings.filter(({ found }, place) => readings.findIndex((other) => other.found.unit === found.unit) === place);

/** Narrows the readings. Only what the player typed, or the `armies` in play, can choose between two armies. */
export function shortlist<Reading extends Candidate>(readings: Reading[], armies: string[][] = []): Shortlist<Reading> {
  // A count means a regiment, even at the price of a word not understood, unless a character is named in full.
  const miscounted = ({ said, found, whole }: Candidate) =>
    found.unit.character && said.some(({ term }) => (term?.fields?.models ?? 1) > 1) ? (whole ? 0.5 : 1.5) : 0;
  const fitting = leastBy(readings, (it) => [unknownIn(it.said) + miscounted(it)]);
  const inPlay = (it: Candidate) => {
    const place = armies.findIndex((ids) => ids.includes(it.found.army.id));
    const likely = it.whole || ((it.headed || it.start === it.end) && unsoldIn(it.said) === 0);
    return place >= 0 && likely ? place : armies.length;
  };
  const likeliest = leastBy(fitting, (it) => [
    // In "rat swarm" the second word is no part of some banner's name.
    it.whole &&
      it.said.some(({ term }) => term?.partial) &&
      fitting.some((other) => other.end - other.start > it.end - it.start),
    !it.afterArmy,
    inPlay(it),
    it.whole ? it.start - it.end : 0,
    !it.exact,
    it.said.some(({ term }) => term?.status === "ambiguous"),
    unsoldIn(it.said),
    it.initials,
    !it.headed,
    it.found.unit.borrowed,
    isGuest(it.found),
  ]);
  const best = [...groupBy(likeliest, ({ found }) => [found.army.id]).values()].flatMap((ofArmy) => {
    const plainest = leastBy(ofArmy, (it) => [it.shortened, !it.plain, it.gear !== undefined]);
    return onceEach(plainest.filter((it) => !plainest.some((other) => isPlainer(other, it))));
  });
  const distinct = areAlike(best.map(({ found }) => found)) ? best.slice(0, 1) : best;
  return { best: distinct, fitting: onceEach([...distinct, ...likeliest, ...fitting]) };
}
