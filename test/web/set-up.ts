import { chromium } from "playwright-core";
import type { TestProject } from "vitest/node";
import { findChromium } from "../../scripts/chromium.js";
import { SITE, serveSite } from "./site.ts";

/** Most pages here live for a second or two, so the compiler waits ten times as long as usual before it optimises. */
const args = ["--js-flags=--invocation-count-for-maglev=4000 --invocation-count-for-turbofan=30000"];

/** Starts the one browser and the one server that all tests of the page share. */
export default async function setUp({ provide }: TestProject) {
  const site = await serveSite(SITE, { compress: false });
  const browser = await chromium.launchServer({ executablePath: findChromium(), args, host: "127.0.0.1" });
  provide("site", site.url);
  provide("browser", browser.wsEndpoint());
  return async () => void (await Promise.all([browser.close(), site.close()]));
}
