import { itemCalled } from "../../catalogue/items.ts";
import { keyOf } from "../../catalogue/keys.ts";
import { offersOf } from "../../catalogue/offers.ts";
import { sumOf } from "../../util/collections.ts";
import type { Mention, WrittenUnit } from "../written.ts";
import { wordsOf } from "./lexicon.ts";
import { offersCalled, rejoined, type Stall } from "./offers.ts";
import { ownUnitsCalled } from "./units.ts";

/** A unit's groups of models, told apart. */
export interface Sorted {
  /** What the unit's own models have, with followers among it as options. */
  gear: Mention[];
  /** What its crew and followers are said to have, which cannot be bought for them. */
  theirs: Mention[];
  attached: WrittenUnit[];
  /** The size to report, and the size of the unit's own body; unknown where the list does not say. */
  models?: number;
  body?: number;
}

export const CREW = /\b(?:crew\w*|handler|commander|driver|charioteer|loader|spotter)\b/;

/** Command and the unit's options trail on whichever group is listed last, so this gives them back to the unit. */
function withoutStrays(stall: Stall, mentions: Mention[], sorted: Sorted): Mention[] {
  const isUnits = ({ name }: Mention) =>
    offersCalled(stall, name).some(({ offer: { kind, choice } }) =>
      kind === "option" ? !(choice.weapons || choice.shield || choice.armour) : kind === "command",
    );
  const from = mentions.findIndex((mention) => (mention.each !== undefined || mention.crew) && isUnits(mention));
  if (from < 0) return mentions;
  sorted.gear.push(...mentions.slice(from).map((mention) => ({ ...mention, each: undefined })));
  return mentions.slice(0, from);
}

/** Takes a group that the unit buys as an option by the piece, and gives how many of its own models that is. */
function takeAsOption(stall: Stall, group: Mention, sorted: Sorted): number | undefined {
  const [whole] = rejoined(stall, [group]);
  const [head, ...rest] = rejoined(stall, [{ ...whole, under: [] }, ...whole.under]);
  const choice = offersCalled(stall, head.name)
    .map(({ offer }) => offer.choice)
    .find(({ follower, body }) => follower || body !== undefined);
  if (!choice) return undefined;
  sorted.gear.push({ name: choice.name, count: group.count, under: [] });
  if (!choice.follower) sorted.gear.push(...rest);
  else {
    for (const mention of withoutStrays(stall, rest, sorted)) {
      const sold = { name: `${mention.name} for ${head.name}`, count: group.count, under: [] };
      if (offersCalled(stall, sold.name).length > 0) sorted.gear.push(sold);
      else sorted.theirs.push(mention);
    }
  }
  return choice.follower ? 0 : (group.count ?? 1);
}

function isAttached(stall: Stall, { name, group, count }: Mention): boolean {
  const { lexicon, army, unit } = stall;
  if (group === "attached") return true;
  const found = count === undefined ? [] : ownUnitsCalled(lexicon, { name }, army);
  if (found.length === 0 || offersCalled(stall, name).length > 0) return false;
  if (!group) return !itemCalled(lexicon.game.catalogue, army, name);
  return found.every((each) => each.unit !== unit && each.unit.borrowed) && likeness(name, unit.name) < 1;
}

/** The share of a group's words that are in the unit's name. */
function likeness(group: string, unit: string): number {
  const words = wordsOf(group);
  return words.filter((word) => wordsOf(unit).includes(word)).length / words.length;
}

/** Of the groups that are nothing else, those named most like the unit are its own models, and the rest its crew. */
function ownAmong(stall: Stall, written: WrittenUnit, groups: Mention[]): Mention[] {
  const isCrew = ({ name }: Mention) =>
    CREW.test(keyOf(name)) || stall.entry.parts?.some((part) => keyOf(part.name) === keyOf(name));
  const score = (group: Mention) =>
    likeness(group.name, `${written.name} ${stall.unit.name}`) - (isCrew(group) ? 1 : 0);
  const top = Math.max(...groups.map(score));
  return groups.filter((group) => score(group) === top);
}

/** Sorts what is written under a unit into its own gear, its crew's, and attached units, and counts its models. */
export function sortGroups(stall: Stall, written: WrittenUnit): Sorted {
  const sorted: Sorted = { gear: [], theirs: [], attached: [] };
  const plain: Mention[] = [];
  let [bought, followers] = [0, 0];
  for (const mention of written.gear) {
    const { name, count, under, points, group } = mention;
    const last = sorted.attached.at(-1);
    const pieces =
      group || (count !== undefined && under.length > 0) ? takeAsOption(stall, mention, sorted) : undefined;
    if (pieces !== undefined) [bought, followers] = [bought + pieces, followers + (count ?? 1) - pieces];
    else if (isAttached(stall, mention)) {
      sorted.attached.push({ name, models: count, points, gear: withoutStrays(stall, under, sorted) });
    } else if (!group) sorted.gear.push(mention);
    else if (last && keyOf(name) === `${keyOf(last.name)} crew`) last.gear.push(...withoutStrays(stall, under, sorted));
    else if (likeness(name, written.name) < 1 && offersCalled(stall, name).some(({ part }) => !part)) {
      sorted.gear.push({ ...mention, group: undefined });
    } else {
      plain.push(mention);
      sorted.gear.push(...under);
    }
  }
  const own = ownAmong(stall, written, plain);
  const listed = sumOf(own, ({ count }) => count) + bought || undefined;
  // One builder counts attached models and followers in the size that it prints.
  const swollen = (by: number) => listed !== undefined && by > 0 && written.models === listed + by;
  const extra = sumOf(sorted.attached, ({ models }) => models);
  const mixed = offersOf(stall.entry).some(({ choice }) => choice.body !== undefined);
  const models = swollen(extra) ? listed : (written.models ?? (listed && listed + (mixed ? followers : 0)));
  const counted = sorted.gear.some(({ name }) => offersCalled(stall, name)[0]?.offer.choice.body !== undefined);
  const strangers = plain.filter((group) => !own.includes(group)).map((group) => ({ ...group, under: [] }));
  return {
    ...sorted,
    theirs: [...sorted.theirs, ...strangers],
    models,
    body: counted ? undefined : swollen(followers) ? listed : models,
  };
}
