/** The chance of each whole number from 0 up: `d[k]` is the chance of `k`. */
export type Distribution = readonly number[];

export function certain(value: number): Distribution {
  const chances = new Array<number>(value + 1).fill(0);
  chances[value] = 1;
  return chances;
}

export function die(sides: number): Distribution {
  return [0, ...new Array<number>(sides).fill(1 / sides)];
}

/** The distribution of `combine(x, y)` for independent `x` and `y`; results below 0 count as 0. */
export function join(a: Distribution, b: Distribution, combine: (x: number, y: number) => number): Distribution {
  const chances: number[] = [];
  for (let x = 0; x < a.length; x++) {
    if (a[x] === 0) continue;
    for (let y = 0; y < b.length; y++) {
      if (b[y] > 0) addChance(chances, Math.max(0, combine(x, y)), a[x] * b[y]);
    }
  }
  return chances;
}

/** Adds to one entry of a distribution that is being built, growing it as needed. */
export function addChance(chances: number[], value: number, chance: number): void {
  while (chances.length <= value) chances.push(0);
  chances[value] += chance;
}

export function add(a: Distribution, b: Distribution): Distribution {
  return join(a, b, (x, y) => x + y);
}

export function map(d: Distribution, change: (value: number) => number): Distribution {
  return join(d, [1], change);
}

/** The sum of `times` independent rolls. */
export function repeat(d: Distribution, times: number): Distribution {
  let sum: Distribution = [1];
  for (let i = 0; i < times; i++) sum = add(sum, d);
  return sum;
}

/** One of several distributions, each with its chance. */
export function mix(parts: Iterable<readonly [chance: number, Distribution]>): Distribution {
  const chances: number[] = [];
  for (const [chance, d] of parts) {
    if (chance > 0) for (let value = 0; value < d.length; value++) addChance(chances, value, chance * d[value]);
  }
  return chances;
}

export function chanceThat(d: Distribution, holds: (value: number) => boolean): number {
  return d.reduce((sum, chance, value) => (holds(value) ? sum + chance : sum), 0);
}

export function mean(d: Distribution): number {
  return d.reduce((sum, chance, value) => sum + chance * value, 0);
}

/** The sum of the `keep` highest or lowest of `count` D6. */
export function keepDice(count: number, keep: number, which: "highest" | "lowest"): Distribution {
  const chances: number[] = [];
  const roll = (faces: number[]): void => {
    if (faces.length < count) {
      for (let face = 1; face <= 6; face++) roll([...faces, face]);
      return;
    }
    const kept = faces.toSorted((a, b) => (which === "lowest" ? a - b : b - a)).slice(0, keep);
    const total = kept.reduce((sum, face) => sum + face, 0);
    addChance(chances, total, 6 ** -count);
  };
  roll([]);
  return chances;
}

export const D6 = die(6);
export const TWO_D6 = add(D6, D6);
