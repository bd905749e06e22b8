import { type Dice, readDice } from "../../../dice/expression.ts";
import type { Effect } from "./effect.ts";

type Reader = (value: string | undefined) => readonly Effect[] | undefined;

/** For a rule with a number in brackets: `(2)`, `(5+)`, `(-1)`. The sign is dropped. */
export function withNumber(effects: (value: number) => readonly Effect[]): Reader {
  return (value) => {
    const digits = /^[+\-−–]?\s*(\d{1,2})\s*\+?$/.exec(value ?? "");
    return digits ? effects(Number(digits[1])) : undefined;
  };
}

/** For a rule with a number or dice in brackets: `(D6+1)`, `(+1)`. */
export function withDice(effects: (value: Dice) => readonly Effect[]): Reader {
  return (value) => (value !== undefined && readDice(value) ? effects(value) : undefined);
}
