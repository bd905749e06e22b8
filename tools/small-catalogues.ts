import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { entryNames } from "../src/games/old-world/entry-names.ts";
import { borrowing, toColumns } from "../src/util/columns.ts";

const source = (path: string) => JSON.stringify(fileURLToPath(new URL(`../src/${path}`, import.meta.url)));

/** An option is often named for the rule or item that it gives. */
const alike = (field: string) => (/(rules|items)\[\]$/i.test(field) ? "name" : field);

/** The default game's rules arrive with its catalogue, and hold most of the names in it. */
function codeFor(file: string, json: unknown): string {
  const columns = toColumns(json, alike);
  const reader = `import { fromColumns, withBorrowed } from ${source("util/columns.ts")};`;
  if (!file.endsWith("/old-world/catalogue.json"))
    return `${reader} export default fromColumns(${JSON.stringify(columns)});`;
  return `${reader} import { entryNames } from ${source("games/old-world/entry-names.ts")};
    export default fromColumns(withBorrowed(${JSON.stringify(borrowing(columns, entryNames()))}, entryNames()));`;
}

/** Ships each catalogue to the page in columns, as it is the largest part of what the first answer waits for. */
export const smallCatalogues = (): Plugin => ({
  name: "small-catalogues",
  enforce: "pre",
  load: {
    filter: { id: /\/data\/[^/]+\/catalogue\.json$/ },
    async handler(file) {
      return { code: codeFor(file, JSON.parse(await readFile(file, "utf8"))), moduleType: "js" };
    },
  },
});
