import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Contest, FirstRoundWatcher, Watcher } from "./contest.ts";
import { Harm } from "./harm.ts";
import { Fray } from "./melee.ts";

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
  const start = Int32Array.from(pools, (pool) => pool.wounds);
  const wounds = start.slice();
  for (let trial = 0; trial < trials; trial++) {
    wounds.set(start);
    let { situation } = pick(contest.start);
    let round = 0;
    for (; round < rounds && situation.openings; round++) {
      const detail = round === 0 ? watcher.firstRound : undefined;
      const opening = pick(situation.openings(wounds));
      detail?.opened(opening, weight);
      if (opening.wounds) wounds.set(opening.wounds);
      const lost = [0, 0];
      let lead = 0;
      for (const melee of opening.melees) {
        fray.begin(melee, wounds);
        lead += strike(fray, random, weight, detail);
        wounds.set(fray.left);
        melee.fronts.forEach(({ pool, heals }, front) => {
          if (!heals && !pools[pool].mark) lost[pools[pool].side] += fray.lost[front];
        });
      }
      detail?.settled(opening.reckoning, wounds, lead, weight);
      const standing = opening.reckoning.standing(wounds);
      const { sequel, losses } = pick(standing.judge.outcomes(lead + standing.lead));
      losses?.forEach((loss, pool) => {
        if (!pools[pool].mark) lost[pools[pool].side] += loss;
        wounds[pool] -= loss;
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
function strike(fray: Fray, random: () => number, weight: number, detail: FirstRoundWatcher | undefined): number {
  const standing = () => fray.left.reduce((sum, wounds) => sum + wounds, 0);
  let lead = 0;
  for (const volleys of fray.melee.steps) {
    const harms = volleys.map((volley) => (detail ? fray.addUp(volley, detail, weight) : fray.harm(volley)));
    for (let i = volleys.length - 1; i >= 0; i--) {
      if (harms[i] === Harm.none) continue;
      const { front, luck } = volleys[i];
      const damage = fray.damage(volleys[i], harms[i]);
      const way = draw(damage.chances.length, (j) => damage.chances[j], random());
      const before = standing();
      const points = fray.land(front, damage.wounds[way], damage.bonus[way]) + before - standing();
      if (luck >= 0) fray.land(luck, damage.spent[way], 0);
      const worth = fray.melee.worths[front];
      lead += points * worth;
      if (worth !== 0) detail?.scored(worth > 0 ? 0 : 1, points, weight);
    }
  }
  return lead;
}

function draw(count: number, chanceOf: (place: number) => number, uniform: number): number {
  let rest = uniform;
  for (let place = 0; place < count - 1; place++) {
    rest -= chanceOf(place);
    if (rest < 0) return place;
  }
  return count - 1;
}
