import { InputError } from "./errors.ts";

/** What a scenario may hold. Each is well above what a game of any size brings. */
export const LIMITS = {
  models: 300,
  width: 100,
  /** Wounds of one model. */
  wounds: 40,
  /** Attacks of one model. */
  attacks: 30,
  unitsPerSide: 6,
  charactersPerUnit: 6,
  /** Units, characters and champions that can be struck separately, over both sides. */
  fighters: 30,
  rounds: 12,
  /** Rules, items, options or weapons of one unit. */
  names: 60,
  nameLength: 200,
  scenarios: 10_000,
  fileBytes: 20_000_000,
  /** In a JSON file; parsed, each takes many times the room of its text. */
  jsonValues: 1_000_000,
  /** In one object of a JSON file. */
  fields: 1000,
  /** Levels of JSON or XML. */
  nesting: 40,
} as const;

export function atMost(count: number, most: number, what: string): void {
  if (count > most) throw new InputError(`expected at most ${most} ${what}.`);
}

/** Refuses text with too many of a mark, before a parser builds something for each. */
export function atMostMarks(text: string, mark: string, most: number, what: string): void {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) atMost(++count, most, what);
}
