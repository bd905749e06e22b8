import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const WHOLE = ["chromium", "chromium-browser", "google-chrome"];
const SHELL = ["chromium-headless-shell", "chrome-headless-shell"];

/**
 * The browser that `CHROMIUM` names, else one on the PATH, else Playwright's own. The headless shell comes first, as it
 * opens a page in little over half the time; `whole` prefers the browser that players have.
 */
export function findChromium({ whole = false } = {}) {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = whole ? [...WHOLE, ...SHELL] : [...SHELL, ...WHOLE];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}
