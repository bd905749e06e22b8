import { expect, test } from "vitest";
import { fileOf } from "../lab/units.ts";
import { browserTests, downloadFrom, link, openTab, restore, serveUnitFile } from "./browser.ts";
import everyStore from "./fixtures/stores-1.json" with { type: "json" };

const { open } = browserTests();

const NAMES = ["<img src=x onerror=alert(1)>", "=1+1", "__proto__"];
const saved = (store) => everyStore.stores.find(({ name }) => name === store).value[0];
const button = (page, name) => page.getByRole("button", { name, exact: true });

const troops = (name) => ({ unit: "empire-of-man/state-troops", name, models: 10 });
const entry = (nickname) => ({ ...saved("armies").army.units[1], nickname });
const stores = Object.entries({
  armies: NAMES.map((name) => ({
    id: name,
    army: { ...saved("armies").army, name, units: NAMES.map(entry), unmatched: [] },
  })),
  battlescrolls: NAMES.map((name) => ({ ...saved("battlescrolls"), name })),
  boards: NAMES.map((name) => ({ ...saved("boards"), name })),
  "own-units": NAMES.map((name, place) => ({ ...saved("own-units"), id: `own/${place}`, unit_name: name, army: name })),
}).map(([name, value]) => ({ name, version: 1, value }));

async function expectAsText(page, names = NAMES, where = "main") {
  for (const name of names) {
    await expect.poll(() => page.locator(where).textContent(), { timeout: 30_000 }).toContain(name);
  }
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
}

async function expectNoFormula(exporter) {
  const csv = await downloadFrom(exporter);
  expect(csv).toContain("=1+1");
  expect(csv).not.toMatch(/(^|[,;\t])"?=/m);
}

test("saved names stay text in every tab that lists them, and in what it exports", async () => {
  serveUnitFile(fileOf({}, { id: "b", T: 4 }));
  const page = await open(link("armies"));
  await restore(page, { ...everyStore, stores });
  await expectAsText(page);
  await openTab(page, "Match-ups");
  await expectNoFormula(button(page, "Export CSV"));
  await expectAsText(page, NAMES, ".matchups .plan");
  await openTab(page, "Data");
  await expectAsText(page);
  await expectNoFormula(button(page, "Download to edit"));
  await openTab(page, "Efficiency Matrix");
  await page.getByText("Army shapes").waitFor();
  await expectAsText(page);
  await openTab(page, "Table");
  await expectAsText(page);
  await openTab(page, "Combat");
  await expectAsText(page, NAMES, ".sidebar");
  await page.getByLabel("Ruleset").selectOption("battleaxe");
  await openTab(page, "Battlescrolls");
  await expectAsText(page);
});

test("names in a link stay text in every tab that shows them", async () => {
  const [markup, , proto] = NAMES;
  const fight = { attacker: [troops(markup)], defender: [troops(proto)] };
  const units = NAMES.map((name, place) => ({ ...troops(name), side: place ? 2 : 1, at: [6 * place, 8 * place] }));
  const page = await open(link("rules"));
  for (const [tab, slots, names] of [
    ["buffs", { fight }, [markup, proto]],
    ["break-test", { fight }, [proto]],
    ["charge", { fight }, [markup, proto]],
    [
      "shooting",
      { volley: { ...fight, attacker: [{ unit: "glade guard", name: markup }], range: 9 } },
      [markup, proto],
    ],
    ["table", { board: { units } }, NAMES],
    ["advice", { fight, points: 55 }, [markup, proto]],
    ["unit-card", { unit: troops(markup) }, [markup]],
  ]) {
    await page.goto(new URL(link(tab, slots), page.url()).href);
    await page.locator(`.strip [aria-current][href^="#/${tab}"]`).waitFor();
    await expectAsText(page, names);
  }
});
