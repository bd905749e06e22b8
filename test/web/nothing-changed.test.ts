import type { BrowserContext, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { decode, readLink, type Scenario } from "../../src/schema/index.ts";
import type { SavedArmy } from "../../src/web/tabs/armies/store.ts";
import { browserTests, DESKTOP, link, openTab, PHONE, pickUnit } from "./browser.ts";
import { bring, button, press, RATS, see, stored, WATCH } from "./player.ts";

const { open } = browserTests();

const saved = async (page: Page) => (await stored<SavedArmy[]>(page, "armies")) ?? [];
const fightIn = (page: Page) => decode(readLink(new URL(page.url()).hash).values.get("fight") ?? "") as Scenario;
const TROOPS = { unit: "empire-of-man/state-troops", models: 10 };
const CLANRATS = { unit: "skaven/clanrats" };

describe("a grid's link", () => {
  const gridIsDone = (page: Page) => page.getByRole("heading", { name: "My units' jobs" }).waitFor();

  test("shows its own armies after a deletion, after Undo and in another browser, and Back does no work", async () => {
    const before = (context: BrowserContext) =>
      context.addInitScript(`window.solved = 0;
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (...message) {
          if (JSON.stringify(message[0]).includes('"name":"solve"')) solved++;
          post.apply(this, message);
        };`);
    const page = await open(link("armies"), { ...DESKTOP, before });
    await bring(page, WATCH, "Empire of Man");
    await bring(page, RATS, "Skaven");
    const ids = (await saved(page)).map(({ id }) => id);
    await openTab(page, "Match-ups");
    await gridIsDone(page);
    const [address, solved] = [page.url(), await page.evaluate<number>("solved")];

    await openTab(page, "Armies");
    await press(page, "Delete");
    await see(page, "Skaven is deleted");
    await page.goBack();
    await see(page, "Skaven is missing from this browser");
    await gridIsDone(page);
    expect([solved > 0, await page.evaluate("solved")]).toEqual([true, solved]);
    await press(page, "Undo");
    await page.getByText("is missing").waitFor({ state: "detached" });
    expect((await saved(page)).map(({ id }) => id)).toEqual(ids);

    const friend = await open(address, PHONE);
    await button(friend, /^20 State Troops against 20 Clanrats/)
      .first()
      .waitFor();
    await press(friend, "Save it here");
    await expect.poll(async () => (await saved(friend)).map(({ army }) => army.name)).toEqual(["Skaven"]);
  });

  test.each([
    ["matchups", { mine: "1-2", theirs: "3-4" }],
    ["advice", { target: "1-2" }],
    ["armies", { list: "1-2" }],
  ])("to %s that names an army and does not carry it says that it is missing", async (tab, slots) => {
    await see(await open(link(tab, slots)), "An army that this link names is missing");
  });
});

test("a double tap reads one list and deletes one army", async () => {
  const page = await open(link("armies"), PHONE);
  await bring(page, WATCH, "Empire of Man");
  await page.getByText("Bring another list").click();
  await page.getByLabel("Paste a list").fill(RATS);
  await button(page, "Read the list").dblclick();
  await page.getByRole("heading", { name: "Skaven" }).waitFor();
  await bring(page, "125 - Great Cannon", "Empire of Man");
  expect(await saved(page)).toHaveLength(3);
  await button(page, "Delete").dblclick({ delay: 80 });
  await page.getByRole("heading", { name: "Skaven" }).waitFor();
  expect(await saved(page)).toHaveLength(2);
});

test("a roster takes a character, a unit, a removal and a newer list", async () => {
  const page = await open(link("armies"), PHONE);
  await bring(page, "100 - 20 State Troops\n125 - Great Cannon", "Empire of Man");
  await press(page, "Edit 20 State Troops");
  await page.getByLabel("Width", { exact: true }).fill("10");
  await page.getByText("Characters and items").click();
  await press(page, "Add a character");
  await pickUnit(page, "captain of the empire");
  await press(page, "Done");
  await see(page, "270 points");
  await press(page, "Remove Great Cannon");
  await see(page, "145 points");
  await press(page, "Add a unit");
  await pickUnit(page, "mortar");
  await button(page, "Remove Mortar").waitFor();

  await page.getByText("Replace by a newer list").click();
  await page.getByLabel("Paste the newer list").fill("45 - Captain of the Empire\n125 - 25 State Troops");
  await press(page, "Replace");
  await see(page, "170 points");
  expect(await saved(page)).toMatchObject([{ army: { units: [{ joins: 1 }, { models: 25, input: { width: 10 } }] } }]);
  await press(page, "Undo");
  await button(page, "Remove Mortar").waitFor();
});

test("an edited cell of the Steam Tank changes that alone", async () => {
  const page = await open(link("data"));
  await press(page, "Edit a listed unit");
  await pickUnit(page, "steam tank");
  await page.getByLabel("Ward", { exact: true }).fill("6");
  await press(page, "Save");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await openTab(page, "Combat");
  await page.locator(".headline.attacker button").click();
  await pickUnit(page, "steam tank");
  await expect.poll(() => fightIn(page)?.attacker).toMatchObject([{ unit: /steam-tank/, ward: 6 }]);
  expect(Object.keys(fightIn(page).attacker[0]).sort()).toEqual(["models", "name", "unit", "ward"]);
});

describe("in Combat", () => {
  const remove = (page: Page, place: number) =>
    button(page.locator(".side.attacker"), "Remove this unit").nth(place).click();

  test("removing a unit keeps another pair's challenge, and the controls show the charge that is fought", async () => {
    const led = (unit: object) => ({ ...unit, command: ["champion"] });
    const challenge = { by: "defender", challenger: "champion", opponent: "champion" };
    const attacker = [TROOPS, { ...led(TROOPS), arc: "rear", charge: { distance: 4 } }];
    const page = await open(link("combat", { fight: { rounds: 1, challenge, attacker, defender: [led(CLANRATS)] } }));
    await remove(page, 0);
    await expect.poll(() => fightIn(page).attacker.length).toBe(1);
    expect(fightIn(page).challenge).toEqual(challenge);
    for (const name of ["Rear", "Attacker"]) expect(await page.getByRole("radio", { name }).isChecked()).toBe(true);
    await page.getByRole("radio", { name: "Front" }).click();
    expect([fightIn(page).arc, fightIn(page).attacker[0].arc]).toEqual(["front", undefined]);
  });

  test("Back closes a sheet and leaves the change behind it", async () => {
    const page = await open(link("combat", { fight: { attacker: [TROOPS], defender: [CLANRATS] } }), PHONE);
    async function backFromSheet() {
      await button(page, "Units").click();
      await page.getByRole("dialog").waitFor();
      await page.evaluate(() => history.back());
      await page.getByRole("dialog").waitFor({ state: "detached" });
    }
    await backFromSheet();
    await page.getByRole("radio", { name: "Flank" }).click();
    await backFromSheet();
    expect(fightIn(page).arc).toBe("flank");
    await page.goBack();
    await expect.poll(() => page.getByRole("radio", { name: "Front" }).isChecked()).toBe(true);
  });

  test("a slow fight is rough at first, and holds up no later one", async () => {
    const crowd = Array.from({ length: 4 }, (_, place) => ({ ...TROOPS, models: 40 + place }));
    const fight = { attacker: crowd, defender: [{ ...CLANRATS, models: 100 }] };
    // The pool's workers never start, so the final figure is as slow as can be.
    const before = (context: BrowserContext) =>
      context.addInitScript(`let started = 0;
      window.Worker = class extends Worker { postMessage(...message) { if ((this.place ??= started++) === 0) super.postMessage(...message); } };`);
    const page = await open(link("combat", { fight }), { ...DESKTOP, before });
    await see(page.locator(".verdict"), "Rough");
    await page.goto(
      new URL(link("combat", { fight: { rounds: 1, attacker: [TROOPS], defender: [CLANRATS] } }), page.url()).href,
    );
    await see(page.locator(".verdict"), "Exact");
  });

  test("a rough figure gives way to the final one", async () => {
    const page = await open(
      link("combat", {
        fight: {
          attacker: [{ ...TROOPS, models: 100, width: 20 }],
          defender: [{ ...CLANRATS, models: 100, width: 20 }],
        },
      }),
    );
    await see(page.locator("[aria-busy=false] .verdict"), "Exact");
  });
});
