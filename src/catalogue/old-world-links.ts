import paths from "../../data/old-world/links.json" with { type: "json" };
import type { Links } from "./usage.ts";

/** Apart from the catalogue, so that a page need load it only to show the ledger. */
export const oldWorldLinks: Links = { site: "https://tow.whfb.app/", paths };
