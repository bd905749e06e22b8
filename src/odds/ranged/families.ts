// A Stand & Shoot leads to a fight for each Wound that it may cause. Here those are gathered, to be solved as one.
import { apartFromLosses, isNoMoreWounded } from "../../combat/losses.ts";
import { mapMerged, type Weighted } from "../../dice/weighted.ts";
import type { Branch } from "../../games/ranged.ts";
import type { Fight } from "../../schema/scenario.ts";
import { groupBy, sumOf } from "../../util/collections.ts";
import { once } from "../../util/once.ts";
import type { Game } from "../games.ts";

type Met = Extract<Branch, { fight: Fight }>;

/** Fights that differ only in their losses. `weight` is the most chance that any one reaction gives to them all. */
export interface Family {
  /** The least wounded. */
  fight: Fight;
  weight: number;
  /** The smallest first. */
  blends: Blend[];
}

/** A family's fights, in the shares that one reaction or more gives them. */
interface Blend {
  /** Left out for the least wounded fight alone. */
  losses?: Weighted<Fight>[];
  weight: number;
  branches: Met[];
}

const chanceOf = (items: readonly { chance: number }[]) => sumOf(items, ({ chance }) => chance);

/** The likeliest first. Each reaction's least likely fights are `leftOut`, up to a chance of `most` in all. */
export function familiesOf(game: Game, reactions: readonly Branch[][], most: number) {
  const met = reactions.map((branches) => branches.filter((branch) => "fight" in branch));
  const kept = met.map((branches) => withoutUnlikely(branches, most));
  const heads = headsOf(game, kept.flat());
  const families = [...new Set(heads.values())].map((head): Family => {
    const own = kept.map((branches) => branches.filter(({ fight }) => heads.get(fight) === head));
    return { fight: head, weight: Math.max(...own.map(chanceOf)), blends: blendsOf(head, own) };
  });
  const leftOut = Math.max(...met.map((branches, place) => chanceOf(branches) - chanceOf(kept[place])));
  return { families: families.sort((a, b) => b.weight - a.weight), leftOut };
}

function blendsOf(head: Fight, reactions: readonly Met[][]): Blend[] {
  const fights = [...new Set(reactions.flat().map(({ fight }) => fight))];
  // What is forfeited shifts the spread of Victory Points, so it must be the same throughout a blend.
  const parts = reactions.flatMap((branches) => [...groupBy(branches, ({ forfeit }) => [`${forfeit}`]).values()]);
  const keyOf = (part: Met[]) =>
    sharesOf(part, chanceOf(part)).map(({ chance, value }) => `${fights.indexOf(value)} ${chance.toPrecision(12)}`);
  const blends = [...groupBy(parts, (part) => [keyOf(part).join()]).values()].map((alike): Blend => {
    const branches = alike.flat();
    const losses = sharesOf(alike[0], chanceOf(alike[0]));
    const weight = Math.max(...reactions.map((own) => chanceOf(own.filter((branch) => branches.includes(branch)))));
    return { ...(losses.some(({ value }) => value !== head) && { losses }), weight, branches };
  });
  return blends.sort((a, b) => (a.losses?.length ?? 0) - (b.losses?.length ?? 0));
}

const sharesOf = (branches: readonly Met[], total: number) =>
  mapMerged(
    branches.map(({ chance, fight }) => ({ chance: chance / total, value: fight })),
    (fight) => fight,
  );

/** The likeliest fight always stays, as it is the one that is described. */
function withoutUnlikely(branches: readonly Met[], most: number): Met[] {
  const possible = branches.filter(({ chance }) => chance > 0);
  const dropped = new Set<Fight>();
  let spare = most;
  for (const { chance, value } of sharesOf(possible, 1)
    .toSorted((a, b) => a.chance - b.chance)
    .slice(0, -1)) {
    spare -= chance;
    if (spare >= 0) dropped.add(value);
  }
  return possible.filter(({ fight }) => !dropped.has(fight));
}

/** For each fight, the least wounded of its family. */
function headsOf(game: Game, branches: readonly Met[]): Map<Fight, Fight> {
  const takesLosses = once((fight: Fight) => game.ruleset.compile(fight).takesLosses());
  const fights = new Set(branches.toSorted((a, b) => a.woundsLost - b.woundsLost).map(({ fight }) => fight));
  const heads = new Map<Fight, Fight>();
  for (const alike of groupBy([...fights], (fight) => [apartFromLosses(fight)]).values()) {
    for (const fight of alike) {
      const leads = (other: Fight) => heads.get(other) === other && isNoMoreWounded(other, fight) && takesLosses(other);
      heads.set(fight, alike.find(leads) ?? fight);
    }
  }
  return heads;
}
