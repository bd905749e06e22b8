import { expect, test } from "vitest";
import { scoreBattle } from "../../src/index.ts";
import { CHAOS, EMPIRE, GREATSWORDS, game, KNIGHTS } from "../game/armies.ts";
import { accessibilityFaults, browserTests, downloadFrom, link, PHONE } from "./browser.ts";
import { player, reopened } from "./game-player.ts";

const { open } = browserTests();

const fileOf = (data) => ({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(data)) });
const openFile = (page, battle) => page.getByLabel("Open a game's file").setInputFiles(fileOf(battle));

test("a game is played by taps alone, through two closings of the app, to the score worked by hand", async () => {
  let page = await open(link("game"), PHONE);
  for (const army of [{ ...EMPIRE, units: EMPIRE.units.slice(0, 5) }, CHAOS]) {
    await page.getByLabel("Or open a file").setInputFiles(fileOf(army));
    await page.getByLabel("Their army").filter({ hasText: army.name }).waitFor();
  }
  let me = player(page);
  await me.press("Start the game");
  await me.wound("Chaos Giant", 5);
  await me.expectScore(/Turn 1 of 6 · mine\s+100–0/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await me.endTurns(1);

  // Their turn: I see what holding and fleeing do to the score, and hold.
  await me.pair("State Missile Troops", "Chaos Knights");
  await page
    .getByRole("listitem")
    .filter({ hasText: /^Flee.*Leaves me \d+ (up|down)/ })
    .waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await me.press("It arrives");
  await me.button("State Missile Troops: more").tap();

  page = await reopened(page);
  me = player(page);
  await me.round({ "State Missile Troops": 3 }, /Breaks/, "Run down");
  await me.expectScore(/100–80/);
  await me.endTurns(1);

  await me.pair("Empire Greatswords", "Chaos Knights");
  await me.choose("Flank");
  await me.press("It arrives");
  await me.round({ "Chaos Knights": 2 }, /Gives ground/);
  await me.endTurns(1);
  await me.tap("Chaos Knights");
  await me.button("Combat").tap();
  await me.round({ "Chaos Knights": 3 });
  // Half the Giant's 200, and the Knights' 200 with 50 for their standard.
  await me.expectScore(/Turn 2 of 6 · theirs\s+350–80/);

  page = await reopened(page);
  me = player(page);
  await me.button("Undo").tap();
  await me.expectScore(/100–80/);
  await me.button("Redo").tap();
  await me.tap("State Troops");
  await me.button("More").tap();
  await page.getByLabel("Fleeing", { exact: true }).tap();
  await me.close();
  await page.locator(".standing").tap();
  await me.button("My objectives: add 100").tap();
  const exported = JSON.parse(await downloadFrom(me.button("Export")));
  // They have the Handgunners' 80, and half of the fleeing State Troops and of each character with them.
  const fled = exported.sides[0].units.filter(({ joins }) => joins === 2).map(({ name }) => name);
  expect(fled).toEqual(["General"]);
  expect(scoreBattle(exported).victoryPoints).toEqual([450, 80 + 104 + 51 + 100]);
  await me.expectScore(/450–335\s*115 up · Win 4–2/);
});

test("one phone screen shows two armies of sixteen, and a fleeing unit rallies in two taps", async () => {
  const page = await open(link("game"), PHONE);
  const battle = game([GREATSWORDS, { fleeing: true }]);
  for (const { units } of battle.sides) while (units.length < 16) units.push(battle.sides[1].units[KNIGHTS.unit]);
  await openFile(page, battle);
  const me = player(page);
  await me.expectScore(/0–125/);
  const [last, dock] = await Promise.all([".tile", ".groups"].map((each) => page.locator(each).last().boundingBox()));
  expect(last.y + last.height).toBeLessThanOrEqual(dock.y);
  await me.tap("Empire Greatswords");
  await me.press("Rallies 72%");
  await me.expectScore(/0–0/);
});

test("a link gives the opponent the game from his side, and leaves the games that he has", async () => {
  const page = await open(link("game"), { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await openFile(page, game([KNIGHTS, { gone: true }]));
  await page.locator(".standing", { hasText: "200–0" }).tap();
  await page.getByRole("button", { name: "Copy link" }).tap();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  const me = player(page);
  await me.expectScore(/theirs\s+0–200/);
  await me.press("Other games");
  expect(await page.locator(".saved-game").count()).toBe(2);
  await openFile(page, game([KNIGHTS, { woundsLost: 6 }]));
  await page.getByText("at most the 5 of Knights").waitFor();
});

test("the map is the same game: it is deployed in a tap, and a charge on it is measured", async () => {
  const page = await open(link("game"), PHONE);
  await openFile(
    page,
    game([GREATSWORDS, { position: { at: [10, 20] } }], [KNIGHTS, { position: { at: [10, 26], facing: 180 } }]),
  );
  const me = player(page);
  await me.press("Deploy on the map");
  await expect.poll(() => page.locator(".piece[role=button]").count()).toBe(9);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page
    .locator(".row", { hasText: "Empire Greatswords → Chaos Knights" })
    .getByRole("button", { name: "Declare" })
    .tap();
  await page.locator(".choices").waitFor();
  expect(await page.getByLabel("Inches", { exact: true }).inputValue()).toBe("6");
  await me.press("It arrives");
  await me.close();
  await me.press("The map");
  await page
    .getByRole("application")
    .getByRole("button", { name: "Empire Greatswords", exact: true })
    .locator(".base")
    .tap();
  await page.getByText("cannot charge while in combat").waitFor();
});

/** Holds back the questions to the worker, and gives a function that lets them go. */
async function holdWorker(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const { promise, resolve } = Promise.withResolvers();
    Worker.prototype.postMessage = function (...message) {
      promise.then(() => postMessage.apply(this, message));
    };
    window.release = resolve;
  });
  return () => page.evaluate(() => window.release());
}

test("a slow change is kept when another browser tab saves, and is refused when the game itself has changed", async () => {
  const page = await open(link("game"), PHONE);
  await openFile(page, game());
  const me = player(page);
  await me.expectScore(/0–0/);
  let release = await holdWorker(page);
  await me.press("Deploy on the map");
  await me.wound("Chaos Giant", 1);
  await release();
  await page.getByText("The game changed meanwhile").waitFor();

  await page.reload();
  await me.expectScore(/0–0/);
  release = await holdWorker(page);
  await me.button("Deploy on the map").tap();
  await page.evaluate(() => new BroadcastChannel("rankodds").postMessage(["games"]));
  await page.waitForTimeout(300);
  await release();
  await expect.poll(() => page.locator(".piece[role=button]").count()).toBe(9);
});
