import { InputError } from "./errors.ts";

/** Parses JSON, naming the line of a fault. */
export function readJsonText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as SyntaxError).message
      .replace(/\s+/g, " ")
      .replace(/ in JSON at position (\d+).*/, (_, at) => ` on line ${text.slice(0, Number(at)).split("\n").length}`);
    throw new InputError(`expected JSON in UTF-8. ${reason}.`);
  }
}
