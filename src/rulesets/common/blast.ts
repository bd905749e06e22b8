import { layOut, ranksOf } from "./bases.ts";
import { scatter } from "./templates.ts";

export { MM_PER_INCH } from "./bases.ts";

interface Ranks {
  models: number;
  front: number;
  base: readonly [number, number];
}

/** The bases wholly under a round template on a unit's centre or under its hole, and those partly under it. */
export function underBlast({ models, front, base }: Ranks, inches: number): { whole: number; partial: number } {
  if (models === 0) return { whole: 0, partial: 0 };
  const layout = layOut({ ranks: ranksOf(models, front), base, gap: 0, heroes: [], arc: "front" });
  const [{ sure, partial, hole }] = scatter(layout, inches, [1]);
  return { whole: sure[0] + (hole === undefined ? 0 : 1), partial: partial[0] };
}
