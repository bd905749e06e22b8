import { expect, test } from "vitest";
import { accessibilityFaults, browserTests, PHONE, pickUnit } from "./browser.ts";

const { open } = browserTests();

async function ask(page, line: string) {
  await page.getByLabel("Ask in one line").fill(line);
  await page.getByLabel("Ask in one line").press("Enter");
}

test("one typed line leads to each kind of answer, and a doubt is settled by a tap", async () => {
  const page = await open("", PHONE);
  await ask(page, "5 chaos knights charge 20 spearmen with sheilds");
  await page.getByRole("button", { name: "State Troops (Empire of Man)" }).click();
  await page.getByText(/has no option "sheilds"/).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("search").getByRole("button", { name: "Shields", exact: true }).click();
  await expect.poll(() => page.url()).toContain("fight=");

  await ask(page, '2 great cannons shoot prince on star dragon at 30"');
  await page.getByRole("heading", { name: "The volley" }).waitFor();
  await ask(page, "lvl 4 casts doombolt at 20 clanrats vs lvl 2");
  await page.getByRole("heading", { name: /Doombolt/ }).waitFor();
  await ask(page, "ld 7 test");
  await page.getByRole("search").getByText("58%").waitFor();
});

test("the picker reads a unit as the box does, and Enter never guesses", async () => {
  const page = await open();
  const choose = () =>
    page
      .getByRole("button", { name: /^(Chaos Knights|Orc Mob)/ })
      .first()
      .click();
  await choose();
  await pickUnit(page, "24 orcs");
  await choose();
  const search = page.getByRole("dialog").getByRole("searchbox");
  await search.fill("20 spearmen");
  await search.press("Enter");
  await page.getByText("That could mean several units").waitFor();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Elven Spearmen/ })
    .waitFor();
});

test("a unit that arrives and a healer are typed, and then changed by their controls", async () => {
  const page = await open("", PHONE);
  await ask(page, "5 orcs charge 5 halberdiers then 2 demis in the flank next turn");
  const table = page.getByLabel("When Demigryph Knights arrive");
  await table.getByText("Never").waitFor();
  await page.getByText("arrives in round 2").click();
  await page.getByLabel("It joins the fight").selectOption("In round 4");
  await table.getByText("4 (asked)").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await ask(page, "10 orcs vs 20 zombies healed by lvl 4 necromancer");
  await page.getByText(/Master Necromancer has a \d+% chance .* D3\+4 Wounds/).waitFor();
  await page.getByText("healed", { exact: true }).click();
  await page.getByRole("button", { name: "Add Wounds a turn" }).click();
  await page.getByText(/A healer has a 100% chance .* D6 Wounds/).waitFor();
});
