import { add, type Distribution, map, mix, TWO_D6 } from "../dice/distribution.ts";
import { total } from "../dice/total.ts";
import { modified } from "../rules/characteristics.ts";
import type { DefenceTraits } from "../rules/combat-traits.ts";
import type { Hits } from "../rules/effect.ts";
import { once } from "../util/once.ts";
import type { AttackRules } from "./attack-profile.ts";
import type { Struck } from "./fighter.ts";

/** Hits that may come again are cut off here, where the rest is less likely than any tolerance. */
const MOST_GOES = 45;

const counts = once((_: Hits) => new Map<number, Distribution>());

/** The chance to pass a test on a characteristic, which a natural 6 fails. */
export const characteristicTest = (value: number): number => Math.min(5, value) / 6;

export function toughnessOf(profile: { T: number }, defence: DefenceTraits): number {
  return modified(defence.setT ?? profile.T, defence.T);
}

/** How many hits one model or unit makes. Equal counts are one object, so that the tables made for them are shared. */
export function countOfHits(hits: Hits, rules: AttackRules, victim: Struck, defence: DefenceTraits): Distribution {
  const { count, avoidedBy, failedBy, again = 0, chance = 1 } = hits;
  if (!avoidedBy && failedBy === undefined && again === 0 && chance === 1) return total([count]);
  const { profile } = victim.group.model;
  const characteristic =
    avoidedBy === "T" ? toughnessOf(profile, defence) : modified(defence.setI ?? profile.I, defence.I);
  const avoids =
    avoidedBy === "Ld"
      ? rules.passChance(victim.unitPsychology, "leadership", victim.leadership)
      : avoidedBy
        ? characteristicTest(characteristic)
        : 0;
  const limit = failedBy === undefined ? 0 : Math.max(2, victim.leadership + failedBy);
  let all = counts(hits).get(limit * 2 + avoids);
  if (!all) {
    const rolled = failedBy === undefined ? total([count]) : map(TWO_D6, (roll) => roll - limit);
    const go = perhaps((1 - avoids) * chance, rolled);
    all = go;
    for (let goes = 1; again > 0 && goes < MOST_GOES; goes++) all = add(go, perhaps(again, all));
    counts(hits).set(limit * 2 + avoids, all);
  }
  return all;
}

const perhaps = (chance: number, count: Distribution) =>
  mix([
    [1 - chance, [1]],
    [chance, count],
  ]);
