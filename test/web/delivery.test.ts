import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { fromColumns, toColumns } from "../../src/util/columns.ts";
import { browserTests, DESKTOP, openTab, PHONE, pickUnit, SITE, serveSite } from "./browser.ts";

const { open } = browserTests();

async function fightsClanrats(page) {
  await page.locator(".headline.defender button").click();
  await pickUnit(page, "clanrats");
  await page.locator(".headline.defender").getByText("Clanrats").waitFor();
  await page.getByText("Order of blows").waitFor();
}

function logging(requests, screen) {
  return { ...screen, before: (context) => context.on("request", (request) => requests.push(request.url())) };
}

test("after one visit it works offline, from a sub-path", async () => {
  // The usual server lets the browser cache its files, which would hide one that the service worker lacks.
  const server = await serveSite(SITE, { compress: false });
  onTestFinished(server.close);
  const page = await open(server.url, { ...PHONE, serviceWorkers: "allow" });
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe("activated");
  await page.context().setOffline(true);
  await page.reload();
  await fightsClanrats(page);
});

test("the single file works from disk, and asks for nothing else", async () => {
  const address = pathToFileURL(join(SITE, "rankodds.html")).href;
  const requests = [];
  const page = await open(address, logging(requests, DESKTOP));
  await fightsClanrats(page);
  await openTab(page, "Efficiency Matrix");
  await page.getByText("Army shapes").waitFor();
  expect(await page.getByText("cannot be reached").count()).toBe(0);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
});

test("the first answer takes at most 250 KB compressed, all from the site", async () => {
  const requests = [];
  const { before } = logging(requests, PHONE);
  // Other scripts are asked for as the verdict is painted. They never arrive here, so it cannot rest on them.
  const later = /\/assets\/(?!(shared|combat|main|run|rolldown-runtime|old-world)-[\w-]{8}\.)/;
  const holdBack = (context) => Promise.all([before(context), context.route(later, () => {})]);
  const page = await open("", { ...PHONE, before: holdBack });
  await page.locator(".verdict").waitFor();
  const files = [...new Set(requests)]
    .filter((url) => !later.test(url))
    .map((url) => url.replace(page.url().split("#")[0], "") || "index.html");
  const sizes = await Promise.all(files.map(async (file) => gzipSync(await readFile(join(SITE, file))).length));
  // The catalogue, which only the worker asks for, is the largest file: it must be among those counted.
  expect(Math.max(...sizes)).toBeGreaterThan(40_000);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(250_000);
});

test("the policy lets no injected script run", async () => {
  const page = await open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy.split("; ")).toEqual(expect.arrayContaining(["default-src 'none'", "script-src 'self'"]));
});

test("an old browser is told which it needs, with no script", async () => {
  const notice = (page) => page.getByText("needs Safari 16.4");
  expect(await notice(await open()).isVisible()).toBe(false);
  const withoutUnit = async (route) =>
    route.fulfill({ contentType: "text/css", body: (await (await route.fetch()).text()).replace("1lh)", "1zz)") });
  const before = (context) =>
    Promise.all([context.route("**/*.css", withoutUnit), context.route("**/*.js", (route) => route.abort())]);
  await notice(await open("", { ...PHONE, before })).waitFor();
});

test("a catalogue in columns reads back as it was", async () => {
  const catalogue = JSON.parse(await readFile("data/old-world/catalogue.json", "utf8"));
  expect(
    JSON.stringify(
      fromColumns(JSON.parse(JSON.stringify(toColumns(catalogue, (field) => field.replace("rules[]", "name"))))),
    ),
  ).toBe(JSON.stringify(catalogue));
});
