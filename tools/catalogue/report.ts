import { groupBy } from "../../src/util/collections.ts";

/** What a build could not match, or found in conflict, under headings. */
export class Report {
  readonly #notes: [heading: string, line: string][] = [];

  note(heading: string, line: string): void {
    this.#notes.push([heading, line]);
  }

  #sections(): [string, string[]][] {
    return [...groupBy(this.#notes, ([heading]) => [heading])]
      .map(([heading, notes]): [string, string[]] => [heading, [...new Set(notes.map(([, line]) => line))].sort()])
      .sort(([a], [b]) => (a < b ? -1 : 1));
  }

  summary(): string[] {
    return this.#sections().map(([heading, lines]) => `${heading}: ${lines.length}`);
  }

  markdown(title: string): string {
    const sections = this.#sections().map(
      ([heading, lines]) => `## ${heading} (${lines.length})\n\n${lines.map((line) => `- ${line}\n`).join("")}`,
    );
    return [`# ${title}\n\nWritten by \`npm run catalogue\`; see [the data](../../docs/data.md).\n`, ...sections].join(
      "\n",
    );
  }
}
