import { InputError } from "./errors.ts";
import { atMost, LIMITS } from "./limits.ts";

/** Parses JSON, naming the line of a fault. */
export function readJsonText(text: string): unknown {
  if (text.trim() === "") throw new InputError("expected JSON, but it is empty.");
  const slip = survey(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as SyntaxError).message
      .replace(/\s+/g, " ")
      .replace(/ in JSON at position (\d+).*/, (_, at) => ` on line ${lineAt(text, Number(at))}`);
    throw new InputError(`expected JSON in UTF-8. ${slip ?? reason}.`);
  }
}

function lineAt(text: string, place: number): number {
  let line = 1;
  for (let at = 0; at < place; at++) if (text[at] === "\n") line++;
  return line;
}

/** What people put in a file that JSON does not allow. Engines seldom say where these are. */
const SLIPS = new Map([
  ["/", "a comment"],
  ["`", "a Markdown fence"],
  ...[..."'“”"].map((mark): [string, string] => [mark, `${mark} in place of a straight double quotation mark`]),
]);

/** Refuses text that would swell past the limits as it is parsed, and gives the first common slip in it. */
function survey(text: string): string | undefined {
  /** The fields so far of each object or list that is open. */
  const open: number[] = [];
  let values = 0;
  let slip: string | undefined;
  const marks = /["{}[\],:/`'“”]/g;
  const closing = /\s*[}\]]/y;
  while (marks.test(text)) {
    const mark = text[marks.lastIndex - 1];
    closing.lastIndex = marks.lastIndex;
    const found = mark === "," && closing.test(text) ? "a comma after the last entry" : SLIPS.get(mark);
    if (found) slip ??= `There is ${found} on line ${lineAt(text, marks.lastIndex)}`;
    if (mark === '"') marks.lastIndex = afterString(text, marks.lastIndex);
    else if (mark === "}" || mark === "]") open.pop();
    else if (mark === ":" && open.length > 0) atMost(++open[open.length - 1], LIMITS.fields, "fields in an object");
    else atMost(++values, LIMITS.jsonValues, "values");
    if (mark === "{" || mark === "[") atMost(open.push(0), LIMITS.nesting, "levels of nesting");
  }
  return slip;
}

function afterString(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at + 1;
}
