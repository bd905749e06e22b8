import { expect, test } from "vitest";
import { efficiency, ranking, worth } from "../../src/index.ts";
import { fileOf, SIMPLE, UNIT_FILE } from "../lab/units.ts";
import {
  accessibilityFaults,
  browserTests,
  DESKTOP,
  downloadFrom,
  link,
  openTab,
  PHONE,
  pickUnit,
  serveUnitFile,
} from "./browser.ts";

const { open } = browserTests();

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();
const tick = (page, label) => page.getByText(label, { exact: true }).first().click();

test.each([
  ["a phone", PHONE],
  ["a desktop", DESKTOP],
])("on %s, each tab fits and is accessible", async (_, size) => {
  serveUnitFile(UNIT_FILE);
  const page = await open(link("unit-card"), size);
  for (const [tab, ready] of [
    ["unit-card", "Special rules"],
    ["break-test", "Chance to flee"],
    ["buffs", "From its army list"],
    ["game-mix", "What will strike you"],
    ["efficiency", "Army shapes"],
    ["rules", "Show more"],
    ["data", "Fully modelled"],
  ]) {
    await page.goto(new URL(link(tab), page.url()).href);
    await see(page, ready);
    expect(await accessibilityFaults(page), tab).toEqual([]);
  }
});

test("a unit's card links its rules, prints on one page and leads to a fight", async () => {
  const page = await open(link("unit-card"));
  await press(page, "Choose a unit");
  await pickUnit(page, "state troops");
  await see(page, "Halberds (+1 pts per model)");
  expect(await page.getByRole("link", { name: "Horde" }).getAttribute("href")).toBe(
    "https://tow.whfb.app/special-rules/horde",
  );
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await press(page, "Attack with it");
  await page.waitForURL(/#\/combat/);
});

test("the Break test follows its settings and the target", async () => {
  const fight = { attacker: [{ unit: "chaos knights" }], defender: [{ unit: "state troops", general: 9 }] };
  const page = await open(link("break-test", { fight }));
  const byOne = (name) => page.locator(".margins li").first().getByRole("img", { name }).waitFor();
  await byOne("Gives Ground 41.7%, Falls Back in Good Order 16.7%, Breaks 41.7%");
  await tick(page, "Stubborn");
  await byOne("Falls Back in Good Order 100%");
  await press(page, "Use the target: State Troops");
  await byOne("Breaks 16.7%");
});

test("taking an option from Buffs changes the fight by what was shown", async () => {
  serveUnitFile(UNIT_FILE);
  const page = await open(link("buffs"));
  const wins = async () => Number.parseFloat(await page.getByText("As it is").locator("b").innerText());
  const take = page.getByRole("button", { name: "Take Standard bearer" });
  const promised = (await wins()) + Number(await page.locator(".buffs li", { has: take }).locator("b").innerText());
  await take.click();
  await take.waitFor({ state: "detached" });
  expect(Math.abs((await wins()) - promised)).toBeLessThan(0.16);
  await press(page, "Try each buff on every unit");
  await see(page, /best for \d+ units/);
});

test("the matrix shows the worked figures, highlights an army and picks a dot", async () => {
  serveUnitFile(UNIT_FILE);
  const page = await open(link("efficiency", { ruleset: SIMPLE }));
  await page.getByLabel("Highlight").selectOption("Waste Tribes");
  await page.locator("circle.faint").first().waitFor();
  expect(await page.locator("circle.dot").count()).toBe(9);
  await page.locator("circle", { hasText: "Sun Guard 4:" }).click();
  expect(await page.getByLabel("The chosen unit").innerText()).toMatch(/Sun Guard 4.*1\.12.*1\.58.*24\.8/s);
});

test("a unit file's Victory Points are added on request", async () => {
  serveUnitFile(fileOf({}, { id: "b", T: 4 }));
  const page = await open(link("efficiency"));
  await tick(page, "Add Victory Points");
  await page.getByRole("button", { name: "VP100" }).waitFor({ timeout: 60_000 });
});

test("on a phone, an army's best Core unit is found and judged, and Back keeps the sort", async () => {
  const page = await open(link("efficiency"), PHONE);
  const filter = { army: "Wood Elf Realms", category: "core" };
  const ranked = ranking(efficiency(), filter);
  const names = page.getByRole("region", { name: "Units" }).locator("tbody th");
  await page.getByLabel("Army", { exact: true }).selectOption(filter.army);
  await page.getByLabel("Category").selectOption(filter.category);
  await names.first().getByText(ranked[0].name).click();
  const verdict = page.getByLabel("The verdict");
  await verdict.getByText(worth({ unit: ranked[0].id }).sentence).waitFor();
  await press(page, "E100");
  const hardiest = ranked.toSorted((a, b) => b.e100 - a.e100)[0];
  await verdict.getByRole("button", { name: "Card" }).click();
  await see(page, "Special rules");
  await page.goBack();
  await names.first().getByText(`${hardiest.rank}. `).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a unit of any size and gear gets the library's verdict", async () => {
  const judged = { unit: "warriors-of-chaos/chaos-warriors", models: 7, weapon: "halberd" };
  await see(await open(link("efficiency", { judged })), worth(judged).sentence);
});

test("the game mix is that of the unit file", async () => {
  serveUnitFile(fileOf({}, { id: "b", T: 6, points: 300 }));
  const page = await open(link("game-mix"));
  await page
    .locator("section.stack", { hasText: "Toughness" })
    .locator("li", { hasText: /^6/ })
    .getByText("75%")
    .waitFor();
});

test("the ledger is searched and counted", async () => {
  const page = await open(link("rules"));
  await page.getByLabel("Search the rules").fill("killing blow");
  await page.locator(".ledger li", { hasText: "Killing Blow" }).getByText("Modelled", { exact: true }).waitFor();
  expect(await page.locator(".figures dd").allInnerTexts()).toEqual(["1", "0", "0"]);
  expect(await page.getByRole("link", { name: "Killing Blow" }).getAttribute("href")).toMatch(
    /^https:\/\/tow.whfb.app\//,
  );
});

test("the site's file is read on Refresh, and the catalogue serves while it is missing", async () => {
  await see(await open(link("data")), "the same as the built-in catalogue");
  serveUnitFile(null);
  const page = await open(link("data"));
  await see(page, "cannot be reached, so the built-in catalogue is in use");
  serveUnitFile(fileOf({}, { id: "b", unit_name: "<img src=x onerror=alert(1)>", WS: "?" }));
  await press(page, "Refresh");
  await see(page, "1 unit loaded");
  expect(await page.getByLabel("Rows left out").locator("tbody").innerText()).toMatch(/3\s+WS\s+<img src=x/);
});

test("a file may be dropped, or read from an address, and is kept", async () => {
  const page = await open(link("data"));
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "mine.csv"));
    return transfer;
  }, UNIT_FILE);
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await see(page, "24 units loaded");
  await page.reload();
  await see(page, "24 units loaded");
  await page.route("**/club.csv", (route) => route.fulfill({ body: fileOf({}, { id: "b" }) }));
  await page.getByLabel("Or read it from an address").fill(new URL("club.csv", page.url()).href);
  await press(page, "Use");
  await see(page, "2 units loaded");
});

test("an invented unit is checked, kept, exported and offered in the picker", async () => {
  const page = await open(link("data"), PHONE);
  await press(page, "Invent a unit");
  await page.getByLabel("Name", { exact: true }).fill("Moon Guard");
  await page.getByLabel("WS", { exact: true }).fill("12");
  await see(page, "WS: expected a whole number from 0 to 10");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel("WS", { exact: true }).fill("6");
  await press(page, "Save");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.reload();
  const saved = await downloadFrom(page.getByRole("button", { name: "Download to edit" }));
  expect(saved).toContain("Moon Guard,My army");
  await openTab(page, "Unit Card");
  await press(page, "Choose a unit");
  await page.getByRole("dialog").getByText("Moon Guard").click();
  await page.getByRole("row", { name: "Moon Guard 4 6 3" }).waitFor();
});

test("a catalogue unit is edited from its card", async () => {
  const page = await open(link("unit-card", { unit: { unit: "empire-of-man/state-troops" } }));
  await press(page, "Edit");
  await page.getByLabel("Points at that size").fill("70");
  await press(page, "Save");
  await see(page, "Empire of Man, 70 pts");
});
