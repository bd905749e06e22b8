import { LIMITS } from "../../schema/limits.ts";
import { once } from "../../util/once.ts";
import type { Found } from "../find.ts";
import { offersOf } from "../offers.ts";
import type { Catalogue } from "../types.ts";
import { type Candidate, candidatesFor, isGuest, type Shortlist, shortlist, unitsOf, unknownIn } from "./choose.ts";
import { leastBy } from "./match.ts";
import { namesArmy } from "./names.ts";
import { type Said, scan, scanAround } from "./scan.ts";
import type { Term } from "./term.ts";
import { GOD } from "./vocabulary.ts";
import { isFiller, isJoiner, keysOf, type Word } from "./words.ts";

/** A character who has joined a regiment, and the words that are his. */
export interface Joined extends Shortlist {
  words: Word[];
}

export interface Regiment extends Candidate {
  joined: Joined[];
}

/** Every regiment that a line may name asks the same of its army, so the answers are kept by the first and last word. */
const known = once((_: Word) => once((_: Word) => new Map<string, Candidate[]>()));

const charactersAmong = once((units: Found[]) => units.filter(({ unit }) => unit.character));

/** Each reading of some words as a character of the host's army. */
function charactersIn(catalogue: Catalogue, words: Word[], { army }: Found): Candidate[] {
  const [kept, key] = [known(words[0])(words[words.length - 1]), `${army.id} ${words.length}`];
  const candidates = kept.get(key) ?? candidatesFor(catalogue, words, charactersAmong(unitsOf(catalogue)(army)));
  kept.set(key, candidates);
  return candidates;
}

/** A character is known without his name only as a wizard, the General or the Battle Standard Bearer. */
const isPost = ({ term }: Said) => term?.fields?.wizard ?? term?.fields?.command ?? term?.label === "Wizard";

/** After a plus, this is another character, and no more of the last. */
const isNewcomer = (term?: Term) =>
  term?.post || term?.fields?.command?.includes("battle-standard") || (term?.fields?.wizard && term.unsold);

/** After so many words that mean nothing, no character is looked for. */
const MOST_MISSES = 4;

/** The place of the first word, from `from` on, that starts a character. */
function nextCharacter(catalogue: Catalogue, host: Found, words: Word[], said: Said[], from: number) {
  let misses = 0;
  for (const { term, words: own } of said) {
    const at = words.indexOf(own[0]);
    const added = words[at - 1]?.key === "+" && isNewcomer(term);
    if (at < from || (term && !term.partial && !added)) continue;
    const opening = words.findLastIndex((word, place) => place < at && isFiller(word)) + 1;
    const joiner = words.findIndex((word, place) => place > at && isJoiner(word));
    const start = [opening, at].find((place) => {
      if (place < from) return false;
      const piece = words.slice(place, joiner < 0 ? undefined : joiner);
      // What stands between the comma and his name is the regiment's, unless it is his god.
      const his = (it: Candidate) => place === at || (it.start === 0 && it.end > 0) || GOD.test(piece[0].text);
      const fits = (it: Candidate) =>
        it.start < it.end ? it.whole || unknownIn(it.said) === 0 : !term?.partial && it.said.some(isPost);
      // "High elves" are an army, and no High Beastmaster.
      const isArmy = (it: Candidate) =>
        !it.whole && !it.initials && catalogue.armies.some((army) => namesArmy(army, piece));
      return charactersIn(catalogue, piece, host).some((it) => his(it) && fits(it) && !isArmy(it));
    });
    if (start !== undefined || ++misses > MOST_MISSES) return start;
  }
  return undefined;
}

/**
 * Of several characters, the one who shares most of his name with the regiment, as a Herald of Khorne does with
 * Bloodletters of Khorne. A bare "bsb" is the first such hero even if he shares no more than another.
 */
function mostLike(list: Shortlist, host: Found): Shortlist {
  const bearers = list.best.every(
    ({ start, end, said }) =>
      start === end && said.some(({ term }) => term?.fields?.command?.includes("battle-standard")),
  );
  if (!bearers && list.best.some(({ exact }) => exact)) return list;
  const regiment = keysOf(host.unit.name).filter((key) => key !== "of");
  const [first, rival] = leastBy(list.fitting, ({ found, said }) => {
    const own = keysOf(found.unit.name);
    const shared = own.filter((key) => regiment.includes(key)).length;
    return [said.some(({ term }) => term?.unsold), isGuest(found), -shared, shared > 0 && own.length];
  });
  if (!bearers && (rival || list.best.length === 1)) return list;
  return { best: [first], fitting: [first, ...list.fitting.filter((it) => it !== first)], chosen: true };
}

/** Parts a regiment's own words from those of the characters who have joined it. */
export function withCharacters(catalogue: Catalogue, host: Candidate, words: Word[]): Regiment {
  const { found } = host;
  if (found.unit.character) return { ...host, joined: [] };
  const before = (said: Said[], all: Word[], end?: number) =>
    said.filter((it) => end === undefined || all.indexOf(it.words[0]) < end);
  let cut = nextCharacter(catalogue, found, words, host.said, host.end);
  const said = cut === undefined ? [...host.said] : scanAround(catalogue, host, words.slice(0, cut));
  const joined: Joined[] = [];
  for (let rest = words; cut !== undefined && joined.length <= LIMITS.charactersPerUnit; ) {
    rest = rest.slice(cut);
    const read = (some: Word[]) => shortlist(charactersIn(catalogue, some, found));
    const [likely] = read(rest).best;
    if (!likely) return { ...host, joined: [] };
    cut = nextCharacter(catalogue, found, rest, likely.said, Math.max(likely.end, 1));
    const own = rest.slice(0, cut);
    const handedBack = before(likely.said, rest, cut).flatMap((it) => regiments(catalogue, found, it));
    said.push(...handedBack);
    const his = own.filter((word) => !handedBack.some((it) => it.words.includes(word)));
    const list = his.length > 0 ? read(his) : undefined;
    if (!list?.best.length) return { ...host, joined: [] };
    joined.push({ ...mostLike(list, found), words: his });
  }
  // With too many characters, their words are pointed at.
  return cut === undefined ? { ...host, said, joined } : { ...host, joined: [] };
}

/** What follows a character is his, unless only the regiment can have it, or it is plural as "halberds" is. */
function regiments(catalogue: Catalogue, host: Found, { words, term }: Said): Said[] {
  if (term?.fields?.models === 1) return [];
  if (term && !term.ofRegiment && !term.unsold && !/[^s]s$/i.test(words[words.length - 1].text)) return [];
  const theirs = scan(catalogue, host, words);
  const suits = (it?: Term) => it && !it.partial && (!it.unsold || it.ofRegiment || !term);
  return theirs.length === 1 && suits(theirs[0].term) ? theirs : [];
}

/** A character who joins cavalry rides with it, unless he was given a mount. */
export function mountFor(catalogue: Catalogue, character: Found, { unit }: Found): Term | undefined {
  if (!unit.troop?.includes("cavalry") || character.unit.troop?.includes("cavalry")) return undefined;
  const mounts = offersOf(character.unit).flatMap(({ choice, label }) => {
    const mount = catalogue.mounts.find(({ id }) => id === choice.mount);
    return mount?.troop.includes("cavalry") ? { label, mount, standard: choice.standard } : [];
  });
  const [best] = leastBy(mounts, ({ mount }) => [
    !unit.parts?.some(({ name }) => name === mount.name),
    mount.troop !== unit.troop,
  ]);
  return best && { label: `on ${best.label}`, status: "assumed", fields: { mount: best.label } };
}
