import type { Found } from "../../catalogue/find.ts";
import { keyOf, piecesOf, withoutRemarks } from "../../catalogue/keys.ts";
import { isOpen, type Offer, offersOf, tokenOf, tokensOf } from "../../catalogue/offers.ts";
import type { Entry } from "../../catalogue/types.ts";
import type { Mention } from "../written.ts";
import type { Lexicon } from "./lexicon.ts";

/** A catalogue unit, as the list's composition fields it. */
export interface Stall extends Found {
  lexicon: Lexicon;
  entry: Entry;
  composition: string;
}

/** An offer that a name asks for. */
export interface Hit {
  offer: Offer;
  /** The part of the offer that was named, if it was not named whole. */
  part?: string;
}

const squeezed = (name: string) => keyOf(name).replaceAll(" ", "");

/** The offers that a name may ask for: those that it names whole before those that it names in part, open ones first. */
export function offersCalled({ lexicon, entry, composition }: Stall, name: string): Hit[] {
  const { catalogue } = lexicon.game;
  const offers = offersOf(entry).toSorted(
    (a, b) => Number(isOpen(b.choice, composition)) - Number(isOpen(a.choice, composition)),
  );
  const spellings = lexicon.spellings(name);
  const whole = [(text: string) => text, withoutRemarks].flatMap((bare) =>
    spellings.flatMap((text) => offers.filter(({ choice }) => squeezed(bare(choice.name)) === squeezed(bare(text)))),
  );
  const inPart = spellings
    .filter((text) => piecesOf(text).length === 1)
    .flatMap((part) => {
      const tokens = [part, withoutRemarks(part)].map((text) => tokenOf(catalogue, text));
      const fitting = offers.filter(({ choice }) => tokens.some((token) => tokensOf(catalogue, choice).has(token)));
      return fitting.map((offer) => ({ offer, part }));
    });
  return [...[...new Set(whole)].map((offer) => ({ offer })), ...inPart];
}

const MOST_JOINED = 4;

/** Text is cut at every comma, so this joins the pieces of a name such as `Packmaster, Whip`. Weapons stay apart. */
export function rejoined(stall: Stall, mentions: Mention[]): Mention[] {
  const joint = offersOf(stall.entry).filter(({ kind, choice }) => kind !== "weapon" && choice.name.includes(","));
  if (joint.length === 0) return mentions;
  const spells = ({ choice }: Offer, run: Mention[]) => {
    const pieces = piecesOf(choice.name).map(keyOf);
    const fits = ({ name }: Mention, place: number) => stall.lexicon.spellings(name).map(keyOf).includes(pieces[place]);
    return pieces.length === run.length && run.every(fits);
  };
  const joined: Mention[] = [];
  for (let at = 0; at < mentions.length; ) {
    let [mention, length] = [mentions[at], 1];
    for (let size = 2; size <= MOST_JOINED && at + size <= mentions.length; size++) {
      const run = mentions.slice(at, at + size);
      const offer = joint.find((each) => spells(each, run));
      if (offer)
        [mention, length] = [{ ...run[0], name: offer.choice.name, under: run.flatMap(({ under }) => under) }, size];
    }
    joined.push(mention);
    at += length;
  }
  return joined;
}
