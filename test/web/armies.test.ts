import { describe, expect, it } from "vitest";
import { accessibilityFaults, browserTests, downloadFrom, link, openTab, PHONE } from "./browser.ts";

const { open } = browserTests();

const MINE =
  "45 - Captain of the Empire, General\n140 - 20 State Troops, Halberd, Sheelds\n125 - '<img src=x>' Great Cannon";
const THEIRS = "80 - 20 Clanrats\n30 - 10 Giant Rats";

async function paste(page, list, army) {
  const another = page.getByText("Bring another list");
  await another.or(page.getByLabel("Paste a list")).waitFor();
  if (await another.isVisible()) await another.click();
  await page.getByLabel("Paste a list").fill(list);
  // A click so soon after the last list's would be the second of a double tap.
  await page.getByRole("button", { name: "Read the list" }).press("Enter");
  await page.getByRole("heading", { name: army }).waitFor();
}

describe("armies in the page", { timeout: 120_000 }, () => {
  it("reads, mends, joins and keeps a list, on a phone", async () => {
    const page = await open(link("armies"), PHONE);
    await paste(page, MINE, "Empire of Man");
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Shields", exact: true }).click();
    await page.getByText("Halberds, Shields").waitFor();
    await page.getByLabel("Captain of the Empire joins").selectOption({ label: "2. 20 State Troops" });
    await expect.poll(() => page.locator("[inert]").count()).toBe(0);
    await page.getByRole("button", { name: "Edit 20 State Troops" }).click();
    await page.getByRole("spinbutton", { name: "Width" }).fill("10");
    await page.getByRole("button", { name: "Done" }).click();
    await page.getByText("10 wide").waitFor();

    await page.reload();
    const saved = await downloadFrom(page.getByRole("button", { name: "Export", exact: true }));
    expect(JSON.parse(saved)).toMatchObject({
      version: 2,
      unmatched: [],
      units: [{ joins: 1 }, { input: { width: 10, options: ["Halberds", "Shields"] } }, { nickname: "<img src=x>" }],
    });
    expect(await page.locator("main img").count()).toBe(0);
  });

  it("says why a list is refused, and keeps what was pasted", async () => {
    const page = await open(link("armies"));
    await page.getByLabel("Paste a list").fill("hello there");
    await page.getByRole("button", { name: "Read the list" }).click();
    await page.getByText("found none of its units").waitFor();
    expect(await page.getByLabel("Paste a list").inputValue()).toBe("hello there");
  });

  it("draws the grid of two lists, exports it, and opens a cell's fight", async () => {
    const page = await open(link("armies"));
    await paste(page, MINE, "Empire of Man");
    await paste(page, THEIRS, "Skaven");
    await openTab(page, "Match-ups");
    await page.getByRole("heading", { name: "My units' jobs" }).waitFor();
    await page.getByText('"Sheelds" is not recognised').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    const saved = await downloadFrom(page.getByRole("button", { name: "Export CSV" }));
    expect(saved).toContain("20 State Troops + Captain of the Empire,20 Clanrats,charged,");
    await page
      .getByRole("button", { name: /^20 State Troops against 20 Clanrats/ })
      .first()
      .click();
    await page.waitForURL(/#\/combat/);
    await page.getByText("Clanrats").first().waitFor();
  });

  it("puts the plan before the grid on a phone, and opens the fight behind a line", async () => {
    const page = await open(link("armies"), PHONE);
    await paste(page, MINE, "Empire of Man");
    await paste(page, THEIRS, "Skaven");
    await openTab(page, "Match-ups");
    const [plan, grid] = [page.locator(".plan"), page.locator(".grids")];
    await plan.getByRole("heading", { name: "Empire of Man against Skaven" }).waitFor();
    expect((await plan.boundingBox()).y).toBeLessThan((await grid.boundingBox()).y);
    expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    await plan.getByRole("button", { name: /^Charge 20 Clanrats/ }).click();
    await page.waitForURL(/#\/combat/);
  });

  it("tunes a list with one tap, and undoes that", { timeout: 180_000 }, async () => {
    const page = await open(link("armies"), PHONE);
    await paste(
      page,
      "Captain of the Empire, General\n20 State Troops\n10 Empire Archers\n5 Empire Archers",
      "Empire of Man",
    );
    await paste(page, THEIRS, "Skaven");
    await openTab(page, "Tune");
    await page.getByLabel("Against").selectOption({ label: "Skaven (110 pts)" });
    await page.getByText(/^Each is a change to the list as it stands/).waitFor({ timeout: 150_000 });
    expect(await accessibilityFaults(page)).toEqual([]);
    const text = await downloadFrom(page.getByRole("button", { name: /^Export as text/ }).first());
    const chosen = page.getByLabel("Mine").locator("option:checked");
    const before = await chosen.textContent();
    await page
      .getByRole("button", { name: /^Apply/ })
      .first()
      .click();
    await expect.poll(() => chosen.textContent()).toBe(`Empire of Man (${/\[(\d+) pts/.exec(text)[1]} pts)`);
    await page.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => chosen.textContent()).toBe(before);
  });

  it("gives advice, and says whether it tried everything", async () => {
    const fight = { attacker: [{ unit: "empire-of-man/state-troops" }], defender: [{ unit: "skaven/giant-rats" }] };
    const page = await open(link("advice", { fight, points: 60 }), PHONE);
    await page.getByText(/^All \d+ builds within the limit were tried/).waitFor({ timeout: 60_000 });
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByText("How many models").click();
    await page.getByText(/^It takes \d+ State Troops/).waitFor();
  });
});
