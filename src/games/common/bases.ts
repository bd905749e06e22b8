import { Memo } from "../../engine/memo.ts";
import type { Arc } from "../../schema/fields.ts";
import { cacheByJson } from "../../util/cache.ts";

export const MM_PER_INCH = 25.4;
/** Touching counts, whatever rounding does. */
export const HAIR = 1e-9;

/** A base as a shooter sees it, in inches: `x` across the unit from its middle, `y` into it from its near edge. */
export interface Base {
  x0: number;
  x1: number;
  y0: number;
  y1: number;
  /** 0 for the rank and file. */
  owner: number;
}

export interface Block {
  /** Models in each rank, the front first. */
  ranks: readonly number[];
  /** Width and depth in mm. */
  base: readonly [number, number];
  /** Inches between bases. */
  gap: number;
  /** The owners of the places in the middle of the front rank. */
  heroes: readonly number[];
  /** The arc that the shooter stands in. */
  arc: Arc;
}

export interface Layout {
  bases: readonly Base[];
  /** The middle of the unit; for one with gaps, of the model nearest to that. */
  centre: readonly [x: number, y: number];
  /** One more than the highest owner. */
  owners: number;
}

/** Which bases something touches, counted by owner. */
export interface Cover {
  chance: number;
  sure: number[];
  /** Partly under a template. */
  partial: number[];
  /** The owner of the one base under a template's hole, which is not among the others. */
  hole?: number;
}

export function ranksOf(models: number, width: number): number[] {
  return Array.from({ length: Math.ceil(models / width) }, (_, rank) => Math.min(width, models - rank * width));
}

const layouts = cacheByJson<Layout>(2000);

/** Equal blocks share a Layout, so that what is worked out for it can be kept. */
export const layOut = (block: Block): Layout => layouts(block, () => place(block));

function place({ ranks, base, gap, heroes, arc }: Block): Layout {
  const [wide, deep] = base.map((mm) => mm / MM_PER_INCH);
  const files = Math.max(...ranks);
  const [width, depth] = [files * (wide + gap) - gap, ranks.length * (deep + gap) - gap];
  const bases = ranks.flatMap((models, rank) =>
    Array.from({ length: models }, (_, file): Base => {
      const left = (file + Math.floor((files - models) / 2)) * (wide + gap);
      const front = rank * (deep + gap);
      const owner = rank === 0 ? (heroes[file - Math.max(0, Math.floor((models - heroes.length) / 2))] ?? 0) : 0;
      const [x0, y0] =
        arc === "flank" ? [front - depth / 2, left] : [left - width / 2, arc === "rear" ? depth - front - deep : front];
      return { x0, x1: x0 + (arc === "flank" ? deep : wide), y0, y1: y0 + (arc === "flank" ? wide : deep), owner };
    }),
  );
  const middle = [0, (arc === "flank" ? width : depth) / 2] as const;
  const away = ([x, y]: readonly [number, number]) => Math.hypot(x - middle[0], y - middle[1]);
  const centres = gap === 0 ? [middle] : bases.map(({ x0, x1, y0, y1 }) => [(x0 + x1) / 2, (y0 + y1) / 2] as const);
  const centre = centres.reduce((best, point) => (away(point) < away(best) - HAIR ? point : best));
  return { bases, centre, owners: Math.max(0, ...heroes) + 1 };
}

export function blankCover({ owners }: Layout, chance: number): Cover {
  return { chance, sure: new Array<number>(owners).fill(0), partial: new Array<number>(owners).fill(0) };
}

/** Adds up the chances of equal Covers. */
export function mergeCovers(covers: Iterable<Cover>): Cover[] {
  const merged: Cover[] = [];
  const known = new Memo<Cover>();
  for (const cover of covers) {
    if (cover.chance === 0) continue;
    let memo = known.at(cover.hole ?? -1);
    for (let owner = 0; owner < cover.sure.length; owner++) memo = memo.at(cover.sure[owner]).at(cover.partial[owner]);
    if (memo.value) memo.value.chance += cover.chance;
    else {
      memo.value = { ...cover };
      merged.push(memo.value);
    }
  }
  return merged;
}

/** The mean number of bases hit, where a partly covered one is hit half the time. */
export function meanHits(covers: readonly Cover[]): number {
  let hits = 0;
  for (const { chance, sure, partial, hole } of covers) {
    hits += chance * sure.reduce((sum, count, owner) => sum + count + partial[owner] / 2, hole === undefined ? 0 : 1);
  }
  return hits;
}

/** The chance that any base is hit. */
export function anyHit(covers: readonly Cover[]): number {
  const misses = ({ sure, partial, hole }: Cover) =>
    hole !== undefined || sure.some(Boolean) ? 0 : 0.5 ** partial.reduce((sum, count) => sum + count);
  return covers.reduce((sum, cover) => sum + cover.chance * (1 - misses(cover)), 0);
}
