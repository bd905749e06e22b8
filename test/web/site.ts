import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { type Connect, preview } from "vite";
import { findChromium } from "../../scripts/chromium.js";
import { encode, writeLink } from "../../src/schema/link.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const SITE = join(import.meta.dirname, "../../dist/site");

export const launch = () => chromium.launch({ executablePath: findChromium({ whole: true }) });

interface Hosting {
  /** Compressing is slow. */
  compress?: boolean;
  /** Sees each request first. */
  host?: Connect.NextHandleFunction;
}

/** Serves the built site on loopback, under a sub-path as a static host might. */
export async function serveSite(folder = SITE, { compress = true, host }: Hosting = {}) {
  if (!existsSync(join(folder, "index.html"))) throw new Error("Build the site first: npm run build:site");
  const server = await preview({
    configFile: false,
    logLevel: "silent",
    appType: "mpa",
    base: "/some/where/",
    plugins: [host && { name: "host", configurePreviewServer: ({ middlewares }) => void middlewares.use(host) }],
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  if (!compress) server.httpServer.prependListener("request", ({ headers }) => delete headers["accept-encoding"]);
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

/** The address of a tab with values in its slots: `link("combat", { fight })`. */
export const link = (tab: string, slots: Record<string, unknown> = {}) =>
  writeLink({ tab, values: new Map(Object.entries(slots).map(([key, value]) => [key, encode(value)])) });
