import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { build } from "vite";
import { launch, PHONE, SITE, serveSite } from "../test/web/site.ts";

const SLOWER = 4;

/** Chromium slows only a page's own thread, so the worker holds back each reply until it has taken as much longer. */
const slowWorker = (slower: number) => `{
  let since = 0, waiting = 0;
  addEventListener("message", () => { waiting++; since ??= performance.now(); });
  const post = postMessage;
  self.postMessage = (...message) => {
    const due = since + ${slower} * (performance.now() - since);
    while (performance.now() < due);
    since = --waiting > 0 ? performance.now() : undefined;
    post(...message);
  };
}`;

/** Gives the page's time once it has painted odds other than `before`. */
const PAINTED = `window.odds = () => [...document.querySelectorAll("[aria-busy=false] .headline b")].map((b) => b.textContent).join();
window.painted = (before) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (odds() === "" || odds() === before) return;
    watcher.disconnect();
    window.answered = performance.now();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
});
window.firstAnswer = painted("");`;

let built: Promise<unknown> | undefined;

/** Opens the built site on a slow phone with nothing cached. `files` are those that it has asked for. */
export async function onColdPage<T>(
  measure: (page: Page, files: Set<string>) => Promise<T>,
  slower = SLOWER,
): Promise<T> {
  built ??= build({ configFile: join(import.meta.dirname, "../vite.config.ts"), logLevel: "error" });
  await built;
  const [server, browser] = await Promise.all([serveSite(), launch()]);
  try {
    const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
    const files = new Set<string>();
    const fileOf = (url: string) => url.replace(server.url, "") || "index.html";
    context.on("request", (request) => files.add(fileOf(request.url())));
    let slowed = false;
    await context.route("**/assets/main-*.js", (route) => {
      slowed = true;
      const body = slowWorker(slower) + readFileSync(join(SITE, fileOf(route.request().url())), "utf8");
      return route.fulfill({ body, contentType: "text/javascript" });
    });
    await context.addInitScript(PAINTED);
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slower });
    await page.goto(server.url);
    const measured = await measure(page, files);
    if (!slowed) throw new Error("The worker's script was not found, so it was not slowed.");
    return measured;
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
