import { expect, test } from "vitest";
import { fight } from "../../src/index.ts";
import { percent } from "../../src/report/index.ts";
import { decode, readLink } from "../../src/schema/link.ts";
import { accessibilityFaults, browserTests, DESKTOP, link, PHONE, pickUnit } from "./browser.ts";
import fixture from "./fixtures/link-1.json" with { type: "json" };

const { open } = browserTests();
const attacker = { ...fixture.fight.attacker[0], models: 8 };
const defender = { ...fixture.fight.defender[0], models: 10 };
const SMALL = { ...fixture.fight, attacker: [attacker], defender: [defender] };

const fightIn = (page) => decode(readLink(new URL(page.url()).hash).values.get("fight"));
const side = (page, name) => page.locator(`.side.${name}`);
const poll = (read) => expect.poll(read, { timeout: 20_000 });

/** The page shows what the library gives for the scenario. */
async function expectOdds(page, scenario) {
  const { end, explanation } = fight(scenario);
  const expected = [explanation.sentence, percent(end.attacker.wins), percent(end.defender.wins)];
  await poll(() => page.locator("[aria-busy=false] :is(.verdict h2, .headline b)").allTextContents()).toEqual(expected);
}

test("a named charge takes four taps and typing on a phone", async () => {
  const page = await open("", PHONE);
  for (const [role, typed, name] of [
    ["attacker", "20 chaos warriors", /^Chaos Warriors/],
    ["defender", "30 clanrats", /^Clanrats/],
  ]) {
    await page.locator(`.headline.${role} button`).tap();
    await poll(() => page.evaluate(() => document.activeElement.type)).toBe("search");
    await page.keyboard.type(typed);
    await page.locator(".unit-list[aria-busy=false]").getByRole("button", { name }).first().tap();
  }
  await expectOdds(page, {
    charge: { by: "attacker", distance: 6 },
    attacker: [{ unit: "warriors-of-chaos/chaos-warriors", models: 20 }],
    defender: [{ unit: "skaven/clanrats", models: 30 }],
  });
});

test("a shared link opens its fight, the odds follow each change, and Back undoes each", async () => {
  const page = await open(fixture.link);
  await expectOdds(page, fixture.fight);
  await page.getByLabel("Front").click();
  const frontal = { ...fixture.fight, arc: "front" };
  await expectOdds(page, frontal);
  await side(page, "attacker").getByLabel("Models", { exact: true }).fill("6");
  const smaller = { ...frontal, attacker: [{ ...attacker, models: 6 }] };
  await expectOdds(page, smaller);
  await expectOdds(await open(page.url()), smaller);
  await page.goBack();
  await expectOdds(page, frontal);
  await page.goBack();
  await expectOdds(page, fixture.fight);
});

test("a run of changes to a slider is one step for Back", async () => {
  const page = await open(link("combat", { fight: SMALL }));
  await page.getByRole("slider", { name: "Inches moved" }).evaluate((slider) => {
    slider.focus();
    for (const inches of [7, 5, 2]) {
      slider.value = inches;
      slider.dispatchEvent(new Event("input"));
    }
  });
  await poll(() => fightIn(page).charge.distance).toBe(2);
  await page.goBack();
  expect(fightIn(page).charge.distance).toBe(8);
});

test("the sidebar fields units, and gear that is bought changes the points and the fight", async () => {
  const page = await open();
  await page.getByRole("searchbox").fill("chaos warriors");
  await page.getByRole("button", { name: "Target Chaos Warriors" }).first().click();
  const cost = side(page, "defender").getByText(/Warriors of Chaos · \d+ pts/);
  const before = await cost.textContent();
  await side(page, "defender")
    .getByLabel(/^Shields?/)
    .click();
  await poll(() => cost.textContent()).not.toBe(before);
  await expectOdds(page, fightIn(page));
  await side(page, "defender")
    .getByLabel(/^Shields?/)
    .click();
  await poll(() => cost.textContent()).toBe(before);
});

test("a written-out unit takes a shield and a standard", async () => {
  const page = await open(link("combat", { fight: SMALL }));
  await side(page, "defender").getByLabel("Shield", { exact: true }).click();
  await side(page, "defender").getByLabel("Standard", { exact: true }).click();
  await expectOdds(page, { ...SMALL, defender: [{ ...defender, shield: true, command: ["standard"] }] });
});

test("a pinned fight is compared with a changed one", async () => {
  const page = await open(link("combat", { fight: SMALL }));
  await page.getByRole("button", { name: "Pin to compare" }).click();
  await page.getByLabel("Nobody").click();
  const wins = [SMALL, { ...SMALL, charge: undefined }].map((each) => fight(each).end.attacker.wins);
  const row = page
    .getByRole("region", { name: "The two fights compared" })
    .getByRole("row", { name: /^Attacker wins/ });
  await poll(async () => (await row.getByRole("cell").allTextContents()).slice(0, 2)).toEqual(
    wins.map((chance) => percent(chance, 1)),
  );
  await page.getByRole("button", { name: "Return to it" }).click();
  await expectOdds(page, SMALL);
});

test("characters, a second unit, a challenge and the ground all reach the fight", async () => {
  const page = await open();
  const attackers = side(page, "attacker");
  await attackers.getByText("Characters and items").click();
  await attackers.getByRole("button", { name: "Add a character" }).click();
  await pickUnit(page, "exalted champion");
  await attackers.getByRole("button", { name: "Add a unit" }).click();
  await pickUnit(page, "chaos warhounds");
  await attackers.getByText("Situation and tactics").last().click();
  await attackers.getByLabel("In the enemy’s").selectOption("flank");
  await page.getByText("Challenges, ground and more").click();
  await page.getByLabel("High ground").selectOption("defender");
  await page.getByLabel("Challenge by").selectOption("attacker");
  expect(fightIn(page)).toMatchObject({
    attacker: [{ characters: [{ unit: "warriors-of-chaos/exalted-champion" }] }, { arc: "flank" }],
    highGround: "defender",
    challenge: { by: "attacker" },
  });
  await page.getByText(/^Exalted Champion: slain/).waitFor();
});

test("a sampled result says so, and is refined by a job that can be cancelled", async () => {
  const hero = (name) => ({ name, troop: "regular-infantry", profile: { ...attacker.profile, W: 3, A: 3 } });
  const host = (name) => ({
    ...attacker,
    name,
    models: 30,
    characters: [hero(`${name} lord`)],
  });
  const scenario = {
    rounds: 2,
    challenge: false,
    attacker: [host("A"), { ...host("B"), arc: "flank" }],
    defender: [host("C"), host("D")],
  };
  const page = await open(link("combat", { fight: scenario }));
  const rolled = (trials) => page.getByText(`precision of ${trials.toLocaleString("en")} fights`);
  const { trials } = fight(scenario);
  await rolled(trials).waitFor({ timeout: 60_000 });
  // Held back, the job's worker cannot finish before it is cancelled.
  await page.route("**/assets/main-*.js", () => {});
  await page.getByRole("button", { name: "Refine" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Start again" }).click();
  await rolled(4 * trials).waitFor({ timeout: 90_000 });
});

test("the ruleset switch keeps the fight", async () => {
  const page = await open(link("combat", { ruleset: "old-world-simple", fight: SMALL }));
  await page.getByLabel("Ruleset").selectOption("old-world");
  await expectOdds(page, SMALL);
});

test("a rule that is not modelled is named beside the odds", async () => {
  const page = await open(link("combat", { fight: { ...SMALL, attacker: [{ ...attacker, rules: ["Moon Dance"] }] } }));
  expect(await page.getByRole("region", { name: "How it ends" }).getByRole("status").first().textContent()).toContain(
    "Moon Dance",
  );
});

test("names stay text", async () => {
  const hostile = '<img src=x onerror="document.title=1">';
  const scenario = { attacker: [{ ...attacker, name: hostile }], defender: [{ ...defender, name: "__proto__" }] };
  const page = await open(link("combat", { fight: scenario }), PHONE);
  await expectOdds(page, scenario);
  await page.getByText("Order of blows").waitFor();
  expect(await page.locator(".headline button").allTextContents()).toEqual([hostile, "__proto__"]);
  expect(await page.locator("img").count()).toBe(0);
});

test.each([
  ["cut short", fixture.link.slice(0, -30), "damaged"],
  ["past the limits", link("combat", { fight: { ...fixture.fight, rounds: 1e9 } }), "past the limits"],
  ["from a newer version", fixture.link.replace("v=1", "v=2"), "newer version"],
  ["naming no unit", link("combat", { fight: { ...fixture.fight, attacker: [{ unit: "zzzz" }] } }), "zzzz"],
])("a link %s gets a message", async (_, address, words) => {
  const page = await open(address);
  expect(await page.getByRole("alert").first().textContent()).toContain(words);
});

test.each(Object.entries({ phone: PHONE, desktop: DESKTOP }))(
  "on a %s, in light and in dark, nothing troubles axe or scrolls sideways",
  async (_, screen) => {
    const page = await open("", screen);
    async function expectAccessible() {
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        expect(await accessibilityFaults(page), colorScheme).toEqual([]);
      }
    }
    await page.getByRole("button", { name: "Pin to compare" }).click();
    await page.getByLabel("Flank").click();
    await page.getByText("Order of blows").waitFor();
    for (const summary of await page.locator("summary").elementHandles()) await summary.click();
    await page.getByText("Working it out").first().waitFor({ state: "detached" });
    await expectAccessible();
    await page.locator(".unit-button").first().click();
    await page.getByRole("dialog").locator(".unit-name").first().waitFor();
    await expectAccessible();
  },
);
