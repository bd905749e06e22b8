import { add, certain, type Distribution, die, map, repeat } from "./distribution.ts";

/** A number, or dice as the books write them: `"D6"`, `"2D3+1"`, `"D6+D3"`. */
export type Dice = number | string;

/** The highest total that an expression may reach. */
export const MOST_ROLLED = 100;

/** Dice are added; a number may also be taken away. */
const TERM = /(?:^\+?|\+)(\d{0,2})D([36])|(?:^|[+-])\d{1,3}/gy;

/** The distribution of an expression, or undefined if it is not one or can pass `MOST_ROLLED`. Totals stop at 0. */
export function readDice(dice: Dice): Distribution | undefined {
  if (typeof dice === "number") {
    return Number.isInteger(dice) && dice >= 0 && dice <= MOST_ROLLED ? certain(dice) : undefined;
  }
  const text = dice
    .toUpperCase()
    .split(/([+-])/)
    .map((piece) => piece.trim())
    .join("");
  const terms = [...text.matchAll(TERM)];
  if (text === "" || text.startsWith("-") || terms.map(([term]) => term).join("") !== text) return undefined;
  let total: Distribution = [1];
  let fixed = 0;
  for (const [term, count, sides] of terms) {
    if (sides === undefined) fixed += Number(term);
    else total = add(total, repeat(die(Number(sides)), Number(count || 1)));
    if (total.length > MOST_ROLLED + 1) return undefined;
  }
  return total.length + fixed > MOST_ROLLED + 1 ? undefined : map(total, (value) => value + fixed);
}

/** As `readDice`, for an expression that has been checked already. */
export function roll(dice: Dice): Distribution {
  const distribution = readDice(dice);
  if (!distribution) throw new RangeError(`Not a dice expression: ${dice}`);
  return distribution;
}
