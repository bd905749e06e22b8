import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { type Browser, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { DESKTOP } from "./site.ts";

export * from "./site.ts";

/**
 * Connects a test file to the shared browser. `open` gives a page in a fresh profile, closed after the test.
 * An uncaught error or a breach of the content security policy fails the test.
 */
export function browserTests() {
  let browser: Browser;
  const faults = [];
  beforeAll(async () => {
    browser = await chromium.connect(inject("browser"));
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function open(address = "", { before, ...options } = DESKTOP) {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    context.setDefaultTimeout(20_000);
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    await before?.(context);
    const page = await context.newPage();
    await page.goto(new URL(address, inject("site")).href);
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
