import { add, certain, type Distribution, die, map, repeat } from "./distribution.ts";

/** A number, or dice as the books write them: `"D6"`, `"2D3+1"`, `"D6+D3"`. */
export type Dice = number | string;

/** The highest total that an expression may reach. */
export const MOST_ROLLED = 100;

const TERM = String.raw`(?:\d{0,2}[dD](?:3|6)|\d{1,3})`;
export const DICE_PATTERN = new RegExp(String.raw`^ *\+?${TERM}(?: *\+ *${TERM}){0,4}(?: *- *\d{1,2})? *$`);

/** The distribution of an expression, or undefined if it is not one or can pass `MOST_ROLLED`. Totals stop at 0. */
export function readDice(dice: Dice): Distribution | undefined {
  if (typeof dice === "number") {
    return Number.isInteger(dice) && dice >= 0 && dice <= MOST_ROLLED ? certain(dice) : undefined;
  }
  if (!DICE_PATTERN.test(dice)) return undefined;
  const [gains, loss = "0"] = dice.split("-");
  let total: Distribution = [1];
  for (const term of gains.split("+")) {
    const [count, sides] = term.trim().toUpperCase().split("D");
    const roll = sides === undefined ? certain(Number(count)) : repeat(die(Number(sides)), Number(count || 1));
    total = add(total, roll);
    if (total.length > MOST_ROLLED + 1) return undefined;
  }
  return map(total, (value) => value - Number(loss));
}

/** As `readDice`, for an expression that has been checked already. */
export function roll(dice: Dice): Distribution {
  const distribution = readDice(dice);
  if (!distribution) throw new RangeError(`Not a dice expression: ${dice}`);
  return distribution;
}
