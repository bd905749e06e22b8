import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";
import { findChromium } from "../../scripts/chromium.js";

const args = [
  // Most pages here live for a second or two, so the compiler waits ten times as long as usual before it optimises.
  // Every core has a test already, so more threads and processes would only add to the work.
  "--js-flags=--invocation-count-for-maglev=4000 --invocation-count-for-turbofan=30000 --single-threaded",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
];

/** One for each of Vitest's workers. Playwright closes it when the worker ends. */
let browser: Promise<Browser> | undefined;

/** Uncaught errors, and breaches of the content security policy, in any profile. */
export const faults: string[] = [];

export async function newProfile(options: BrowserContextOptions): Promise<BrowserContext> {
  browser ??= chromium.launch({ executablePath: findChromium(), args });
  const profile = await (await browser).newContext({ serviceWorkers: "block", ...options });
  profile.setDefaultTimeout(20_000);
  profile.on("weberror", (fault) => faults.push(fault.error().message));
  profile.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  return profile;
}

/** Leaves a profile with one blank page, and with nothing of the site but its cached files. */
export async function wipe(profile: BrowserContext, site: string): Promise<void> {
  const [page = await profile.newPage(), ...others] = profile.pages();
  await Promise.all([
    page.unrouteAll(),
    page.emulateMedia({ colorScheme: "light" }),
    ...others.map((other) => other.close()),
  ]);
  await page.goto("about:blank");
  const session = await profile.newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(site).origin, storageTypes: "all" });
  await session.send("Page.resetNavigationHistory");
  await session.detach();
}
