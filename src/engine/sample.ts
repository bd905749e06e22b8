import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Contest, FirstRoundWatcher, Watcher } from "./contest.ts";
import { Harm } from "./harm.ts";
import { Fray, type Melee } from "./melee.ts";

export interface SampleSettings {
  rounds: number;
  seed: number;
  trials: number;
}

/** Follows one path at a time through the steps that the exact solver takes all at once. */
export function sample(contest: Contest, { rounds, seed, trials }: SampleSettings, watcher: Watcher): void {
  const generator = xoroshiro128plus(seed);
  // A small seed shows in the first numbers drawn.
  generator.jump();
  const random = () => uniformFloat64(generator);
  const pick = <Item extends { chance: number }>(items: readonly Item[]): Item =>
    items[items.length === 1 ? 0 : draw(items.length, (i) => items[i].chance, random())];
  const { pools } = contest;
  const fray = new Fray(pools);
  const weight = 1 / trials;
  for (let trial = 0; trial < trials; trial++) {
    const wounds = Int32Array.from(pools, (pool) => pool.wounds);
    let { situation } = pick(contest.start);
    let round = 0;
    for (; round < rounds && situation.openings; round++) {
      const detail = round === 0 ? watcher.firstRound : undefined;
      const before = wounds.slice();
      const opening = pick(situation.openings(wounds));
      detail?.opened(opening, weight);
      let lead = 0;
      for (const melee of opening.melees) {
        lead += strike(fray, melee, before, random, weight, detail);
        for (const pool of melee.pools) wounds[pool] -= before[pool] - fray.left[pool];
      }
      detail?.settled(opening.reckoning, wounds, lead, weight);
      const standing = opening.reckoning.standing(wounds);
      const { sequel, losses } = pick(standing.judge.outcomes(lead + standing.lead));
      const lost = [0, 0];
      pools.forEach(({ side }, pool) => {
        lost[side] += before[pool] - wounds[pool] + Math.max(0, losses?.[pool] ?? 0);
        wounds[pool] -= losses?.[pool] ?? 0;
      });
      watcher.bled?.(round, 0, lost[0], weight);
      watcher.bled?.(round, 1, lost[1], weight);
      watcher.fought(round, sequel, weight);
      ({ situation } = pick(sequel.next));
    }
    watcher.ended(situation, wounds, weight, round === rounds);
  }
}

/** Fights a melee through, and gives side 0's lead from it. */
function strike(
  fray: Fray,
  melee: Melee,
  wounds: Int32Array,
  random: () => number,
  weight: number,
  detail?: FirstRoundWatcher,
): number {
  let lead = 0;
  fray.begin(melee, wounds);
  for (const volleys of melee.steps) {
    const harms = volleys.map((volley) => fray.harm(volley, weight, detail));
    for (let i = volleys.length - 1; i >= 0; i--) {
      if (harms[i] === Harm.none) continue;
      const { front } = volleys[i];
      const damage = harms[i].on(fray.exposed(front));
      const way = draw(damage.chances.length, (j) => damage.chances[j], random());
      const left = total(fray.left);
      const points = fray.land(front, damage.wounds[way], damage.bonus[way]) + left - total(fray.left);
      const worth = fray.worth(front);
      lead += points * worth;
      if (worth !== 0) detail?.scored(worth > 0 ? 0 : 1, points, weight);
    }
  }
  return lead;
}

function total(wounds: Int32Array): number {
  let sum = 0;
  for (let pool = 0; pool < wounds.length; pool++) sum += wounds[pool];
  return sum;
}

function draw(count: number, chanceOf: (place: number) => number, uniform: number): number {
  let rest = uniform;
  for (let place = 0; place < count - 1; place++) {
    rest -= chanceOf(place);
    if (rest < 0) return place;
  }
  return count - 1;
}
