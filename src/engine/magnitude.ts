export const MAGNITUDES = 64;

/** About how many times a chance can be doubled and stay under 1. Sorting by it is near enough, and takes one pass. */
export function magnitude(chance: number): number {
  const coarse = (chance * 2 ** 30) | 0;
  return coarse > 0 ? Math.clz32(coarse) : 31 + Math.clz32((chance * 2 ** 60) | 0);
}

/** A counting sort's first half: leaves in `firsts` the first place for each magnitude of `chances[places[i]]`. */
export function countByMagnitude(chances: Float64Array, places: Int32Array, count: number, firsts: Int32Array): void {
  for (let bucket = 0; bucket <= MAGNITUDES; bucket++) firsts[bucket] = 0;
  for (let i = 0; i < count; i++) firsts[magnitude(chances[places[i]]) + 1]++;
  for (let bucket = 1; bucket <= MAGNITUDES; bucket++) firsts[bucket] += firsts[bucket - 1];
}
