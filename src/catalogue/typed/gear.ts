import { groupBy } from "../../util/collections.ts";
import { once } from "../../util/once.ts";
import type { Found } from "../find.ts";
import { offersOf } from "../offers.ts";
import type { Catalogue } from "../types.ts";
import { quoted } from "./chips.ts";
import { type Fit, fitOf, isWhole, leastBy, type Name, type Spelling } from "./match.ts";
import { spellingsOf } from "./slang.ts";
import type { Term } from "./term.ts";
import {
  everyItem,
  everyLore,
  everyMount,
  everyRule,
  everySpell,
  everyWeapon,
  type Named,
  type Vocabulary,
  vocabularyOf,
} from "./vocabulary.ts";
import type { Word } from "./words.ts";

type Enough = (fit: Fit, name: Name) => boolean;
type Source = [things: (typed: Spelling) => Named[], enough: Enough];

const inPart: Enough = ({ initials }) => !initials;
const anyhow: Enough = () => true;

/** There are so many items that one short word would fit some by chance. */
const unmistakably: Enough = ({ untyped, shortened, initials }, { words }) => {
  const typed = words.filter((_, place) => !untyped.includes(place));
  return initials ? words.length > 1 : !shortened && (typed.length > 1 || typed[0].length > 5);
};

const byLetters = once((things: Named[]) => groupBy(things, ({ names }) => names.map(({ letters }) => letters)));

/** A long list, whose things answer only to their whole names. */
const byWholeName = (things: () => Named[]): Source => [
  ({ letters }) => byLetters(things()).get(letters) ?? [],
  isWhole,
];

const LONGEST_INITIALS = 6;
const itemLetters = once((catalogue: Catalogue) =>
  everyItem(catalogue)
    .map(({ names }) => names[0].letters)
    .join(" "),
);
/** Most words are in no item's name, and this spares looking through a unit's items for them. */
const mayBeItem = once((catalogue: Catalogue) =>
  once(
    ({ starts, letters }: Spelling) =>
      letters.length <= LONGEST_INITIALS || starts.every((start) => itemLetters(catalogue).includes(start)),
  ),
);

/** The term that some words name, from the first source that has one. */
export function termIn(sources: Source[], words: Word[]): Term | undefined {
  const spellings = spellingsOf(words);
  for (const [things, enough] of sources) {
    const fitting: { term: Term; fit: Fit; spelling: number; name: Name; alias: number }[] = [];
    for (let spelling = 0; spelling < spellings.length; spelling++) {
      const typed = spellings[spelling];
      for (const { names, term, wholly } of things(typed)) {
        for (let alias = 0; alias < names.length; alias++) {
          const name = names[alias];
          const fit = fitOf(typed, name);
          if (fit && (!wholly || isWhole(fit)) && enough(fit, name)) fitting.push({ term, fit, spelling, name, alias });
        }
      }
    }
    if (fitting.length === 0) continue;
    const best = leastBy(fitting, ({ term, fit, spelling, name, alias }) => [
      fit.initials,
      fit.shortened,
      spelling > 0,
      term.unsold,
      isWhole(fit) && alias > 0,
      // The noun counts for more than the words that qualify it.
      fit.untyped.includes(name.stem - 1),
    ]);
    const terms = [...new Map(best.toReversed().map(({ term }) => [lettersOf(term), term])).values()].reverse();
    if (terms.length === 1) return { ...terms[0], partial: !isWhole(best[0].fit) };
    return eitherOf(words.map(({ text }) => text).join(" "), terms);
  }
  return undefined;
}

/** "Shield" and "Shields" are one thing. */
const lettersOf = ({ label }: Term) => label.toLowerCase().replace(/s\b/g, "");

function eitherOf(text: string, terms: Term[]): Term {
  const labels = terms.map(({ label }) => label);
  return {
    label: text,
    status: "ambiguous",
    partial: true,
    problem: `${quoted(text)} could mean ${labels.join(" or ")}.`,
    choices: labels.map((label) => ({ label, text: label })),
  };
}

/** What a unit may ride: its own mounts by any part of their names, and any other by its whole name. */
export function mountCalled(catalogue: Catalogue, found: Found, words: Word[]): Term | undefined {
  const mounts = () => vocabularyOf(catalogue, found).mounts;
  if (words.length === 1 && words[0].key === "foot" && !found.unit.parts)
    return termIn([[mounts, inPart]], words) ?? { label: "On foot" };
  return termIn([[mounts, isWhole], [mounts, anyhow], byWholeName(() => everyMount(catalogue))], words);
}

/** What a unit has or may buy. `anything` adds what its army list does not give it. */
export function gearCalled(catalogue: Catalogue, found: Found, words: Word[], anything = true): Term | undefined {
  const spellings = spellingsOf(words);
  if (spellings.length === 0) return undefined;
  const own = vocabularyOf(catalogue, found);
  const known = lookedUp(spellings)[Number(anything)];
  if (!known.has(own)) known.set(own, gearIn(catalogue, own, words, anything));
  return known.get(own);
}

/** The same words are tried on a unit for each way to read its name, with and without what it may not buy. */
const lookedUp = once((_: Spelling[]) => [0, 1].map(() => new Map<Vocabulary, Term | undefined>()));

const forAnyUnit = once((catalogue: Catalogue) =>
  [everyWeapon, everySpell, everyLore, everyItem, everyRule].map((things) => byWholeName(() => things(catalogue))),
);

function gearIn(catalogue: Catalogue, own: Vocabulary, words: Word[], anything: boolean): Term | undefined {
  const items = (typed: Spelling) => (anything && mayBeItem(catalogue)(typed) ? own.items() : []);
  const headed: Enough = (fit, { stem }) => !fit.initials && !fit.shortened && !fit.untyped.includes(stem - 1);
  return termIn(
    [
      [() => own.roles, isWhole],
      [() => own.gear, isWhole],
      [() => own.aliases, isWhole],
      [() => own.weapons, headed],
      [() => own.posts, isWhole],
      [() => own.others, isWhole],
      [() => own.innate, isWhole],
      [() => own.mounts, isWhole],
      [items, isWhole],
      ...(anything ? forAnyUnit(catalogue) : []),
      [() => own.gear, inPart],
      [() => own.mounts, inPart],
      [() => own.others, inPart],
      [items, unmistakably],
    ],
    words,
  );
}

/** A spell by its name, or a telling part of it. */
export function spellCalled(catalogue: Catalogue, words: Word[]): Term | undefined {
  const spells = () => everySpell(catalogue);
  return termIn([byWholeName(spells), [spells, inPart]], words);
}

/** The same thing given up: "no shields", "no frenzy". */
export function declined({ unit }: Found, term: Term): Term | undefined {
  const label = `No ${term.label}`;
  const optional = offersOf(unit).find(
    ({ choice, group, label }) => label === term.label && choice.standard && !choice.kept && !group,
  );
  if (optional) return { label, fields: { options: [`no ${optional.label}`] } };
  if (/^shields?$/i.test(term.label)) return { label, fields: { shield: false } };
  if (unit.rules?.includes(term.label)) return { label, fields: { spent: [term.label] } };
  const standard = offersOf(unit).some(({ choice }) => choice.standard && choice.name.includes(term.label));
  // What it does not have from the start needs no giving up.
  return term.fields && !standard && !unit.weapons?.includes(term.fields.weapon ?? "") ? { label } : undefined;
}
