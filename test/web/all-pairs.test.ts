import { expect, test } from "vitest";
import { armyAgainstArmy, armyRanking, matrix, readUnitFile } from "../../src/index.ts";
import { percent } from "../../src/report/index.ts";
import { UNIT_FILE } from "../lab/units.ts";
import { accessibilityFaults, browserTests, DESKTOP, link, PHONE, serveUnitFile } from "./browser.ts";

const { open } = browserTests();
const poll = (read) => expect.poll(read, { timeout: 60_000 });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const pointsIn = (text) => Number(/\d+/.exec(text));

test("a phone shows the library's sentence and ranking, and keeps a map's names in view", async () => {
  const page = await open(link("all-pairs", { army: "skaven", against: "lizardmen" }), PHONE);
  await page.getByText((await armyAgainstArmy("skaven", "lizardmen")).sentence).waitFor();
  expect(await region(page, "The ranking").locator("tbody th").allTextContents()).toEqual(
    (await armyRanking()).map(({ rank, army }) => `${rank}. ${army}`),
  );
  await page.getByText("Unit by unit", { exact: true }).last().click();
  const map = region(page, "Units");
  await map.evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  const [frame, names] = [await map.boundingBox(), await map.locator("thead th").first().boundingBox()];
  expect(Math.abs(names.y - frame.y)).toBeLessThan(4);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("foes of other costs are fought on request, with the library's odds, and a cell opens its fight", async () => {
  const ruleset = "battleaxe";
  const page = await open(link("all-pairs", { ruleset, like: false, when: "charging", charged: true }), DESKTOP);
  await page.getByText("Unit by unit", { exact: true }).last().click();
  const rows = [...matrix({ ruleset })];
  const cells = region(page, "Units").locator("td button");
  const isRight = (text, place) =>
    rows[place].mayCharge
      ? text !== "–" && Math.abs(pointsIn(text) - 100 * rows[place].attacker.wins) <= 1
      : text === "–";
  await poll(async () => (await cells.allTextContents()).filter(isRight).length).toBe(rows.length);

  const [best] = rows
    .filter(({ defender, mayCharge }) => mayCharge && defender.id === rows[0].defender.id)
    .sort((a, b) => b.defender.wins - b.attacker.wins - (a.defender.wins - a.attacker.wins));
  const shown = async () => pointsIn(await region(page, "Best match-ups").locator("td").first().textContent());
  await poll(async () => Math.abs((await shown()) - 100 * best.defender.wins)).toBeLessThanOrEqual(1);

  const place = rows.findIndex(({ attacker, mayCharge }) => mayCharge && attacker.wins > 0.2 && attacker.wins < 0.8);
  await cells.nth(place).click();
  await poll(() => page.locator("[aria-busy=false] .headline b").allTextContents()).toEqual(
    [rows[place].attacker.wins, rows[place].defender.wins].map((wins) => percent(wins)),
  );
});

test("a unit file's armies are fought and ranked", async () => {
  serveUnitFile(UNIT_FILE);
  const page = await open(link("all-pairs"));
  const ranked = await armyRanking({ units: readUnitFile(UNIT_FILE) });
  await poll(() => region(page, "The ranking").locator("tbody td:first-of-type").allTextContents()).toEqual(
    ranked.map(({ wins }) => percent(wins, 1)),
  );
});
