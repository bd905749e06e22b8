import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { browserTests, DESKTOP } from "./browser.ts";

const { open } = browserTests();
const BACKUP = join(import.meta.dirname, "fixtures/backup-1.json");
const backup = JSON.parse(await readFile(BACKUP, "utf8"));

const settings = (page) => page.getByRole("button", { name: "Settings and backup" }).click();
const themed = (page, theme) => page.locator(`html[data-theme=${theme}]`).waitFor();
const restore = (page, file) => page.getByLabel("Restore a backup").setInputFiles(file);
const asFile = (value) => ({
  name: "b.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(value)),
});

async function downloaded(page, button, within = page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    within.getByRole("button", { name: button }).click(),
  ]);
  return JSON.parse(await readFile(await download.path(), "utf8"));
}

test("what is saved reaches another open tab, survives a reload and goes into the backup", async () => {
  const page = await open();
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
  const page = await open();
  await settings(page);
  await restore(page, BACKUP);
  await themed(page, "dark");
  await page.getByRole("button", { name: "Undo" }).click();
  await themed(page, "system");
});

test("a file that is no backup is refused", async () => {
  const page = await open();
  await settings(page);
  await restore(page, asFile({ stores: 3 }));
  expect(await page.getByRole("alert").textContent()).toContain("Nothing was changed");
});

test("data from a newer version is reported and never overwritten", async () => {
  const newer = { ...backup, stores: [{ name: "theme", version: 2, value: { hue: 3 } }] };
  const page = await open();
  await settings(page);
  await restore(page, asFile(newer));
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
  const page = await open("", { ...DESKTOP, before: (context) => context.addInitScript(script) });
  await settings(page);
  await page.getByLabel("Dark").click();
  await themed(page, "dark");
  await page.keyboard.press("Escape");
  const message = page.getByRole("alert").filter({ hasText: "not saved" });
  expect(await downloaded(page, "Export everything", message)).toEqual(backup);
});
