import { cache } from "../util/cache.ts";
import { add, type Distribution, map } from "./distribution.ts";
import { type Dice, roll } from "./expression.ts";

const totals = cache<Dice, Distribution>(5000);

/** The sum of some dice and numbers, to no less than 0. Equal sums are one object, so that tables made for it are shared. */
export function total(parts: readonly Dice[]): Distribution {
  let fixed = 0;
  let dice = "";
  for (const part of parts) {
    if (typeof part === "number") fixed += part;
    else dice += `${part};`;
  }
  return totals(dice ? dice + fixed : fixed, () => {
    const rolled = parts.reduce<Distribution>(
      (sum, part) => (typeof part === "number" ? sum : add(sum, roll(part))),
      [1],
    );
    return map(rolled, (value) => value + fixed);
  });
}
