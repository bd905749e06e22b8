import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { link, SITE } from "../../test/web/site.ts";
import { quantile, type Row } from "../measure.ts";
import { onColdPage } from "../slow-phone.ts";

const LOADS = 3;
const CHANGES = 9;

/** Types a number of models for the attacker. */
const change = (models: number) => `(async () => {
  const input = document.querySelector(".side.attacker input[inputmode=numeric]");
  const [done, start] = [painted(odds()), performance.now()];
  input.value = "${models}";
  input.dispatchEvent(new Event("input", { bubbles: true }));
  return (await done) - start;
})()`;

async function firstAnswer(page: Page, files: Set<string>) {
  const ms = await page.evaluate<number>("firstAnswer");
  const asked = [...files];
  const later = await page.evaluate<string[]>(
    `performance.getEntriesByType("resource").filter((file) => file.startTime >= answered).map((file) => file.name)`,
  );
  const before = asked.filter((file) => !later.some((url) => url.endsWith(file)));
  const sizes = before.map((file) => gzipSync(readFileSync(join(SITE, file))).length);
  return { ms, megabytes: sizes.reduce((sum, size) => sum + size) / 1e6 };
}

async function redraw(page: Page): Promise<number> {
  await page.evaluate("firstAnswer");
  await page.locator(".side.attacker").getByLabel("Models", { exact: true }).waitFor();
  const times: number[] = [];
  // Few and many in turn, so that the odds always move; no size comes twice, so that none is remembered.
  for (let turn = 0; turn < CHANGES; turn++) {
    times.push(await page.evaluate<number>(change(turn % 2 === 0 ? 12 + turn : (turn + 1) / 2)));
    await page.waitForTimeout(500);
  }
  return quantile(times, 0.5);
}

/** As `redraw`, for a fight with characters, whose first figure is rough. */
async function roughRedraw(page: Page): Promise<number> {
  const led = (unit: string, character: string) => [
    { unit, models: 24, command: ["champion"], characters: [{ unit: character }] },
  ];
  const attacker = led("empire-of-man/state-troops", "empire-of-man/captain-of-the-empire");
  const fight = { attacker, defender: led("skaven/clanrats", "skaven/skaven-warlord") };
  await page.evaluate("firstAnswer");
  await page.evaluate(`odds = () => document.querySelector(".answer:not(.stale) .verdict")?.textContent ?? "";
    firstAnswer = painted(odds());
    location.hash = "${link("combat", { fight })}"`);
  return redraw(page);
}

export default [
  {
    name: "page, not slowed: a rough figure, with characters",
    measure: async () => ({ ms: await onColdPage(roughRedraw, 1) }),
  },
  {
    name: "page, slowed: a rough figure, with characters",
    yardsticks: 0,
    measure: async () => ({ ms: await onColdPage(roughRedraw), allowanceMs: 100 }),
  },
  {
    name: "page, slowed: a changed input",
    yardsticks: 0,
    measure: async () => ({ ms: await onColdPage(redraw), allowanceMs: 100 }),
  },
  {
    name: "page, slowed: first answer, and MB sent",
    yardsticks: 0,
    megabytes: 0.25,
    async measure() {
      const loads = [];
      for (let load = 0; load < LOADS; load++) loads.push(await onColdPage(firstAnswer));
      return { ...loads.sort((a, b) => a.ms - b.ms)[Math.floor(LOADS / 2)], allowanceMs: 2000 };
    },
  },
] satisfies Row[];
