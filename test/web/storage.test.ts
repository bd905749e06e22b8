import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { browserTests, DESKTOP, downloadFrom, link, openTab, restore } from "./browser.ts";
import backup from "./fixtures/backup-1.json" with { type: "json" };
import everyStore from "./fixtures/stores-1.json" with { type: "json" };
import { stored } from "./player.ts";

const { open } = browserTests();

/** The one with least to work out. */
const ANY_TAB = link("break-test");

const button = (within, name) => within.getByRole("button", { name, exact: true });
const settings = (page) => button(page, "Settings and backup").click();
const themed = (page, theme) => page.locator(`html[data-theme=${theme}]`).waitFor();
const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const downloaded = async (within, name) => JSON.parse(await downloadFrom(button(within, name)));

test("what is saved reaches another open tab, survives a reload and goes into the backup", async () => {
  const page = await open(ANY_TAB);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await themed(other, "system");
  await settings(page);
  await page.getByLabel("Dark").click();
  await themed(other, "dark");
  await page.reload();
  await themed(page, "dark");
  await settings(page);
  expect(await downloaded(page, "Back up everything")).toEqual(backup);
});

test("a backup of version 1 is restored, and that can be undone", async () => {
  const page = await open(ANY_TAB);
  await restore(page, backup);
  await themed(page, "dark");
  await page.getByRole("button", { name: "Undo" }).click();
  await themed(page, "system");
});

test("a file that is no backup is refused", async () => {
  const page = await open(ANY_TAB);
  await restore(page, { stores: 3 });
  expect(await page.getByRole("alert").textContent()).toContain("Nothing was changed");
});

test("data from a newer version is reported and never overwritten", async () => {
  const newer = { ...backup, stores: [{ name: "theme", version: 2, value: { hue: 3 } }] };
  const page = await open(ANY_TAB);
  await restore(page, newer);
  await page.getByText(/from a newer version. Nothing was changed/).waitFor();
  await stored(page, "theme", newer.stores);
  await page.reload();
  await page.getByText("from a newer version").waitFor();
  await settings(page);
  await page.getByLabel("Dark").click();
  await themed(page, "dark");
  await page.reload();
  expect(await downloaded(page, "Export everything")).toEqual(newer);
});

test.each([
  ["full", "IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); }"],
  ["blocked", "IDBFactory.prototype.open = () => { throw new DOMException('blocked', 'SecurityError'); }"],
])("with storage %s, a change still serves, with a message and an export", async (_, script) => {
  const page = await open(ANY_TAB, { ...DESKTOP, before: (context) => context.addInitScript(script) });
  await settings(page);
  await page.getByLabel("Dark").click();
  await themed(page, "dark");
  await page.keyboard.press("Escape");
  const message = page.getByRole("alert").filter({ hasText: "not saved" });
  expect(await downloaded(message, "Export everything")).toEqual(backup);
});

test("the fixture holds every store that the page defines, but for caches", () => {
  const root = join(import.meta.dirname, "../../src/web");
  const names = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(join(root, file), "utf8").matchAll(
        /define(?:Store|List)\S*\(\{\s*name: "([^"]+)"(?![^}]*cache: true)/g,
      ),
    ]);
  expect(names.map(([, name]) => name).sort()).toEqual(everyStore.stores.map(({ name }) => name));
});

test("every store of version 1 is restored, backed up with its tab unopened, and read", async () => {
  const page = await open(ANY_TAB);
  await restore(page, everyStore);
  await see(page, "Restored from");
  await page.reload();
  await settings(page);
  const { stores } = await downloaded(page, "Back up everything");
  expect(stores).toMatchObject(everyStore.stores.map(({ name, value }) => ({ name, value })));
  await page.keyboard.press("Escape");

  await openTab(page, "Armies");
  await see(page, "Night Shift");
  // The army was saved under a catalogue with a unit that is now gone.
  await see(page.locator(".mending"), "Moon Pistoliers");
  await openTab(page, "Data");
  await see(page, "Moon, 90 pts");
  await see(page, "club.csv");
  await openTab(page, "Table");
  await button(page, "Open The ford").click();
  await button(page.getByRole("application"), "Spearmen").waitFor();
  await page.getByLabel("Ruleset").selectOption("battleaxe");
  await openTab(page, "Battlescrolls");
  await page.locator("main").getByText("Boar Riders").first().waitFor({ state: "attached" });
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
});

test("boards saved in two open tabs are both kept, and an exported one opens again", async () => {
  const page = await open(link("table"));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.getByLabel("Name of the board").fill("Round one");
  await other.getByLabel("Name of the board").fill("Round two");
  await Promise.all([page, other].map((each) => button(each, "Save").click()));
  await button(page, "Open Round two").waitFor();
  await button(other, "Open Round one").waitFor();
  await other.close();
  await page.reload();
  await button(page, "Delete Round one").click();
  await button(page.getByLabel("Messages"), "Undo").click();
  await button(page, "Open Round one").click();

  const buffer = Buffer.from(await downloadFrom(button(page, "Export")));
  await page.getByLabel("Ruleset").selectOption("battleaxe");
  await button(page.getByRole("application"), "Human Knights").waitFor();
  await page.getByLabel("Open a board's file").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
  await button(page.getByRole("application"), "Chaos Knights").waitFor();
  expect(await page.getByLabel("Name of the board").inputValue()).toBe("Round one");
});
