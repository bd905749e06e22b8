import type { Found } from "../../catalogue/find.ts";
import { HAND_WEAPON } from "../../catalogue/gear.ts";
import { itemCalled, stockOf } from "../../catalogue/items.ts";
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
  const hits: Hit[] = [(text: string) => text, withoutRemarks].flatMap((bare) => [
    ...spellings.flatMap((text) =>
      offers.filter(({ choice }) => squeezed(bare(choice.name)) === squeezed(bare(text))).map((offer) => ({ offer })),
    ),
    ...spellings
      .filter((text) => piecesOf(text).length === 1)
      .flatMap((part) => {
        const token = tokenOf(catalogue, bare(part));
        return offers.filter(({ choice }) => tokensOf(catalogue, choice).has(token)).map((offer) => ({ offer, part }));
      }),
  ]);
  if (hits.length > 0) return hits;
  // A hide or scales may be named for itself, where we name the armour that it counts as.
  const remark = ({ choice }: Offer) => keyOf(/\((.+)\)$/.exec(choice.name)?.[1] ?? "") || undefined;
  return offers.filter((offer) => offer.kind === "armour" && remark(offer) === keyOf(name)).map((offer) => ({ offer }));
}

/** The names of all that a unit may buy, its army's items too. */
export const namesOnSale = ({ entry, army, lexicon }: Stall): string[] => [
  ...offersOf(entry).flatMap(({ choice, kind }) => (kind === "weapon" ? piecesOf(choice.name) : choice.name)),
  ...stockOf(lexicon.game.catalogue)(army).map(({ name }) => name),
];

/** The weapon choice that holds just these weapons, hand weapons aside. One with more would grant them too. */
export function choiceOfJust({ lexicon, entry, composition }: Stall, names: string[]): Offer | undefined {
  const tokenIn = (name: string) => tokenOf(lexicon.game.catalogue, name);
  const telling = (pieces: string[]) =>
    [...new Set(pieces.flatMap(piecesOf).map(tokenIn))]
      .filter((token) => token !== tokenIn(HAND_WEAPON))
      .sort()
      .join();
  return offersOf(entry).find(
    ({ kind, parent, choice }) =>
      kind === "weapon" &&
      !parent &&
      !choice.requires &&
      isOpen(choice, composition) &&
      telling([choice.name]) === telling(names),
  );
}

/**
 * Joins the pieces of a name such as `Packmaster, Whip`: text is cut at every comma, and a roster puts the second
 * under the first.
 */
export function rejoined(stall: Stall, mentions: Mention[], owner?: Offer): Mention[] {
  const joint = offersOf(stall.entry)
    .filter(({ choice, parent }) => choice.name.includes(",") && parent === owner)
    .map(({ choice, kind }) => ({ name: choice.name, kind, pieces: piecesOf(choice.name).map(keyOf) }))
    .sort((a, b) => b.pieces.length - a.pieces.length);
  const spells = (mention: Mention | undefined, piece: string) =>
    mention && !mention.declined && stall.lexicon.spellings(mention.name).map(keyOf).includes(piece);
  const withCarried = (mention: Mention): Mention => {
    const carried = (pieces: string[]) =>
      mention.under.filter((each) => pieces.slice(1).some((it) => spells(each, it)));
    const found = joint.find(
      ({ name, kind, pieces }) =>
        kind !== "weapon" &&
        keyOf(withoutRemarks(piecesOf(name)[0])) === keyOf(mention.name) &&
        carried(pieces).length === pieces.length - 1,
    );
    if (!found) return mention;
    return {
      ...mention,
      name: found.name,
      under: mention.under.filter((each) => !carried(found.pieces).includes(each)),
    };
  };
  const joined: Mention[] = [];
  for (let at = 0; at < mentions.length; ) {
    // Weapons come first, and the same names further on are options.
    const found = joint.find(
      ({ kind, pieces }) =>
        (kind !== "weapon" || at === 0) && pieces.every((piece, on) => spells(mentions[at + on], piece)),
    );
    const item = found ? undefined : itemOfTwo(stall, mentions[at], mentions[at + 1]);
    const run = mentions.slice(at, at + (found?.pieces.length ?? (item ? 2 : 1)));
    const name = found?.name ?? item;
    joined.push(name ? { ...run[0], name, under: run.flatMap(({ under }) => under) } : withCarried(run[0]));
    at += run.length;
  }
  return joined;
}

function itemOfTwo({ lexicon, army }: Stall, first: Mention, second?: Mention): string | undefined {
  const item = (name: string) => itemCalled(lexicon.game.catalogue, army, name);
  return second && !item(first.name) && !item(second.name) ? item(`${first.name}, ${second.name}`)?.name : undefined;
}
