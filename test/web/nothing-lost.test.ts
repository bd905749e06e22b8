import { appendFile, cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext, Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import type { SavedArmy } from "../../src/web/tabs/armies/store.ts";
import { fileOf } from "../lab/units.ts";
import {
  browserTests,
  DESKTOP,
  downloadFrom,
  link,
  openTab,
  PHONE,
  pickUnit,
  restore,
  SITE,
  serveSite,
} from "./browser.ts";
import old from "./fixtures/stores-0.1.0.json" with { type: "json" };
import { bring, button, press, RATS, reopen, see, stored, WATCH } from "./player.ts";

const { open } = browserTests();

const armyNames = async (page: Page) => (await stored<SavedArmy[]>(page, "armies"))?.map(({ army }) => army.name);
const damaged = JSON.parse(JSON.stringify(old).replace('"models":20,"points"', '"models":0,"points"'));
const withScript = (script: string) => ({
  ...DESKTOP,
  before: (context: BrowserContext) => context.addInitScript(script),
});

describe("a backup", () => {
  test("adds to the armies that are there, once however often it is restored, and Undo takes out only its own", async () => {
    const page = await open(link("armies"));
    await bring(page, RATS, "Skaven");
    await restore(page, old);
    await see(page, "Restored from");
    await bring(page, WATCH, "Empire of Man");
    await press(page, "Undo");
    await expect.poll(() => armyNames(page)).toEqual(["Empire of Man", "Skaven"]);
    for (const _ of [1, 2]) {
      await restore(page, old);
      await page.getByRole("dialog").waitFor({ state: "detached" });
    }
    expect(await armyNames(page)).toEqual(["Empire of Man", "Skaven", "The Watch"]);
  });

  test("with one bad field changes nothing, and new armies are still saved", async () => {
    const page = await open(link("armies"));
    await bring(page, RATS, "Skaven");
    await restore(page, damaged);
    await see(page, /armies\[0\]\.army\.units\[1\]\.models: .* Nothing was changed/);
    expect([await page.getByText("Restored").count(), await stored(page, "theme")]).toEqual([0, undefined]);
    await page.keyboard.press("Escape");
    await bring(page, WATCH, "Empire of Man");
    expect(await armyNames(page)).toEqual(["Empire of Man", "Skaven"]);
  });

  test("is offered where the browser will not keep what is saved", async () => {
    const answering = (kept: boolean) =>
      withScript(`if (isSecureContext) navigator.storage.persist = async () => (window.asked = true) && ${kept}`);
    const page = await open(link("armies"), answering(false));
    await bring(page, RATS, "Skaven");
    expect(await downloadFrom(button(page, "Save a backup"))).toContain("Clanrats");
    const kept = await open(link("armies"), answering(true));
    await bring(kept, RATS, "Skaven");
    expect([await kept.evaluate("window.asked"), await button(kept, "Save a backup").count()]).toEqual([true, 0]);
  });
});

test("a damaged army is set aside, while the others open and new ones are saved", async () => {
  const page = await open(link("break-test"));
  const [good, bad] = [old, damaged].map(({ stores }) => stores[0].value[0]);
  await stored(page, "armies", [{ name: "armies", version: 1, value: [{ ...bad, id: "bad" }, good] }]);
  await openTab(page, "Armies");
  await see(page, "Night Shift");
  await bring(page, RATS, "Skaven");
  expect(await armyNames(page)).toEqual(["Skaven", "The Watch"]);
  expect(await downloadFrom(button(page, "Export everything"))).toContain('"id":"bad"');
});

test("the game, the fight, the board and drafts come back as they were left", async () => {
  let page = await open(link("data"), PHONE);
  await button(page, "Invent a unit").click();
  await page.getByLabel("Name", { exact: true }).fill("Half made");
  await page.touchscreen.tap(180, 5);
  page = await reopen(page);
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Half made");
  await button(page, "Close").click();
  await button(page, "Continue Half made").waitFor();
  await openTab(page, "Table");
  await button(page, "Clear the board").click();
  const board = page.url();
  await page.getByLabel("Ruleset").selectOption("battleaxe");
  await openTab(page, "Battlescrolls");
  await page.getByLabel("Name", { exact: true }).fill("Moon Riders");
  await openTab(page, "Combat");
  await page.locator(".side.attacker").getByLabel("Models", { exact: true }).fill("7");

  page = await reopen(page);
  expect(await page.getByLabel("Ruleset").inputValue()).toBe("battleaxe");
  expect(await page.locator(".side.attacker").getByLabel("Models", { exact: true }).inputValue()).toBe("7");
  await openTab(page, "Battlescrolls");
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Moon Riders");
  await page.getByLabel("Ruleset").selectOption("old-world");
  await page.waitForURL((url) => !url.hash.includes("ruleset"));
  await openTab(page, "Table");
  expect(page.url()).toContain(/board=[\w-]+/.exec(board)?.[0]);
});

test("a link does not cost the fight that was being worked on", async () => {
  const fightOf = (unit: string) => ({ attacker: [{ unit }], defender: [{ unit: "skaven/clanrats" }] });
  const page = await open(link("combat", { fight: fightOf("skaven/giant-rats") }));
  await see(page, "Giant Rats");
  const other = await page.context().newPage();
  await other.goto(new URL(link("combat", { fight: fightOf("skaven/stormvermin") }), page.url()).href);
  await press(other, "Go back to mine");
  await see(other.locator(".headline.attacker"), "Giant Rats");
});

describe("the page says so, or goes on,", () => {
  test.each(["main", "run", "old-world"])("when the worker's file %s does not load", async (file) => {
    const before = (context: BrowserContext) => context.route(`**/assets/${file}-*.js`, (route) => route.abort());
    const page = await open("", { ...DESKTOP, before });
    await see(page, "The calculator could not be loaded");
    await button(page, "Reload").waitFor();
  });

  test("with cookies blocked", async () => {
    const page = await open(
      link("armies"),
      withScript(`const refuse = () => { throw new DOMException("The operation is insecure.", "SecurityError"); };
        window.BroadcastChannel = function () { refuse(); };
        for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
        for (const name of ["serviceWorker", "storage"]) Object.defineProperty(navigator, name, { get: refuse });`),
    );
    await bring(page, RATS, "Skaven");
    await see(page, "Your change is not saved");
  });
});

test("Update in one tab also renews a tab that was opened on the first visit", async () => {
  const folder = await mkdtemp(join(tmpdir(), "rankodds-site-"));
  await cp(SITE, folder, { recursive: true });
  const server = await serveSite(folder, { compress: false });
  onTestFinished(() => server.close().then(() => rm(folder, { recursive: true })));
  const first = await open(server.url + link("break-test"), { ...DESKTOP, serviceWorkers: "allow" });
  await first.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, {
    timeout: 60_000,
  });
  await appendFile(join(folder, "sw.js"), "// A newer version.");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await Promise.all([first.waitForEvent("load"), press(second, "Update")]);
  await openTab(first, "Armies");
  await see(first, "Bring a list");
});

describe("in the Data tab", () => {
  const readFrom = async (page: Page, name: string) => {
    await page.getByLabel("Or read it from an address").fill(new URL(name, page.url()).href);
    await press(page, "Use");
  };

  test("an address that fails changes nothing, and one that worked serves with no signal", async () => {
    const page = await open(link("data"));
    await page.route("**/club.csv", (route) => route.fulfill({ body: fileOf({}, { id: "b" }) }));
    await readFrom(page, "club.csv");
    await see(page, "2 units loaded");
    await readFrom(page, "nothing.csv");
    await see(page, "The units in use are unchanged");
    await page.route("**/club.csv", (route) => route.abort());
    await page.reload();
    await see(page, "the copy that it last gave");
    await see(page, "2 units loaded");
  });
});

test("a battlescroll keeps a rule that was typed and not added, and its deletion can be undone", async () => {
  const page = await open(link("battlescrolls", { ruleset: "battleaxe" }), PHONE);
  await page.getByLabel("Name", { exact: true }).fill("Moon Riders");
  await page.getByLabel("Special rules", { exact: true }).fill("Frenzy");
  await button(page, "Save").click();
  await press(page, "Remove from my battlescrolls");
  await expect.poll(() => stored(page, "battlescrolls")).toEqual([]);
  await press(page, "Undo");
  const kept = [{ name: "Moon Riders", rules: expect.arrayContaining(["Frenzy"]) }];
  await expect.poll(() => stored(page, "battlescrolls")).toMatchObject(kept);

  await openTab(page, "All Pairs");
  await page.getByRole("region", { name: "The ranking" }).getByText("My battlescrolls").waitFor();
  await openTab(page, "Efficiency Matrix");
  await see(page, "1 of your battlescrolls");
  await openTab(page, "Combat");
  await page.locator(".headline.attacker button").click();
  await pickUnit(page, "17 moon riders");
  await see(page.locator(".side.attacker"), "Moon Riders");
  expect(await page.locator(".side.attacker").getByLabel("Models", { exact: true }).inputValue()).toBe("17");
});

test("the roster's editor has Cancel and outlasts a reload, and a rename takes Enter", async () => {
  const page = await open(link("armies"), PHONE);
  await bring(page, WATCH, "Empire of Man");
  await press(page, "Edit 20 State Troops");
  await page.getByLabel("Models", { exact: true }).fill("25");
  await page.reload();
  expect(await page.getByLabel("Models", { exact: true }).inputValue()).toBe("25");
  await press(page, "Cancel");
  await page.getByText("Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("The Watch");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "The Watch" }).waitFor();
  await button(page, "Edit 20 State Troops").waitFor();
});
