export const MM_PER_INCH = 25.4;

/** Models in ranks and files, the last rank filled from its centre. */
export interface Block {
  models: number;
  front: number;
  base: readonly [number, number];
}

/** The bases wholly under a round template on the block's centre or under its hole, and those partly under it. */
export function underBlast({ models, front, base }: Block, inches: number): { whole: number; partial: number } {
  const radius = (inches * MM_PER_INCH) / 2;
  const ranks = Math.ceil(models / front);
  const under = { whole: 0, partial: 0 };
  let holed = false;
  for (let model = 0; model < models; model++) {
    const rank = Math.floor(model / front);
    const across = Math.abs((model % front) + 0.5 - Math.min(front, models - rank * front) / 2) * base[0];
    const along = Math.abs(rank + 0.5 - ranks / 2) * base[1];
    const nearest = Math.hypot(Math.max(0, across - base[0] / 2), Math.max(0, along - base[1] / 2));
    const furthest = Math.hypot(across + base[0] / 2, along + base[1] / 2);
    if (furthest <= radius || (nearest === 0 && !holed)) under.whole++;
    else if (nearest < radius) under.partial++;
    holed ||= nearest === 0;
  }
  return under;
}
