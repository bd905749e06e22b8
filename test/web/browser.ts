import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import type { Connect } from "vite";
import { afterEach, expect } from "vitest";
import { faults, newProfile, wipe } from "./profiles.ts";
import { DESKTOP, PHONE, SITE, serveSite } from "./site.ts";

export * from "./site.ts";

let unitFile: string | null | undefined;

/** For the rest of the test, the site has this unit file in place of its own, or with null has none. */
export function serveUnitFile(text: string | null): void {
  unitFile = text;
}

const host: Connect.NextHandleFunction = ({ url = "" }, response, next) => {
  if (unitFile !== undefined && url.endsWith("/units.csv"))
    return void response.writeHead(unitFile === null ? 404 : 200).end(unitFile);
  if (url.includes("/assets/")) response.setHeader("Cache-Control", "max-age=3600, immutable");
  next();
};
const site = await serveSite(SITE, { compress: false, host });

interface Setting extends BrowserContextOptions {
  before?(context: BrowserContext): unknown;
}

/** A page opens in two thirds of the time in a profile that has been used, so those of the usual screens are kept. */
const spare = new Map<Setting, BrowserContext[]>([PHONE, DESKTOP].map((screen) => [screen, []]));

/**
 * `open` gives a page with nothing stored and no history. Any setting but `PHONE` or `DESKTOP` itself gets a new profile,
 * which a test needs if it changes more than a page's routes or colour scheme. An uncaught error or a breach of the content security
 * policy fails the test.
 */
export function browserTests() {
  const inUse: [BrowserContext, Setting][] = [];
  afterEach(async () => {
    for (const [profile, setting] of inUse.splice(0)) {
      await (spare.has(setting) ? wipe(profile, site.url) : profile.close());
      spare.get(setting)?.push(profile);
    }
    unitFile = undefined;
    expect(faults.splice(0)).toEqual([]);
  });

  async function open(address = "", setting: Setting = DESKTOP): Promise<Page> {
    const { before, ...options } = setting;
    const profile = spare.get(setting)?.pop() ?? (await newProfile(options));
    inUse.push([profile, setting]);
    await before?.(profile);
    const page = profile.pages()[0] ?? (await profile.newPage());
    await page.goto(new URL(address, site.url).href);
    return page;
  }
  return { open };
}

const TABS = Object.values(import.meta.glob("../../src/web/tabs/*/tab.ts", { eager: true, import: "default" }));
const GROUP_OF = new Map(TABS.map(({ title, group }) => [title, group]));

/** Opens a tab as a player would, at either size. */
export async function openTab(page, title) {
  const tab = page.locator(".strip").getByRole("link", { name: title, exact: true });
  await page.locator(".strip").waitFor();
  if (!(await tab.isVisible())) await page.locator(".groups").getByText(GROUP_OF.get(title), { exact: true }).click();
  await tab.click();
}

/** Picks the best match in an open unit picker. */
export async function pickUnit(page, query) {
  const search = page.getByRole("dialog").getByRole("searchbox");
  await search.fill(query);
  await search.press("Enter");
  await search.waitFor({ state: "detached" });
}

/** The text of the file that a press of `button` saves. */
export async function downloadFrom(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return text(await download.createReadStream());
}

/** Restores a backup, given as data, through the settings. */
export async function restore(page, backup) {
  await page.getByRole("button", { name: "Settings and backup" }).click();
  const buffer = Buffer.from(JSON.stringify(backup));
  await page.getByLabel("Restore a backup").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds, and anything that makes the page scroll sideways. */
export async function accessibilityFaults(page) {
  // An answer that is being replaced is dimmed on purpose.
  await page.locator(".stale").first().waitFor({ state: "detached" });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};undefined`);
  // Passes need no details. Saying so halves the time.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
  );
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > page.viewportSize().width ? [...faults, `the page is ${width} px wide`] : faults;
}
