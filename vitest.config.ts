import { configDefaults, defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { OPTIMISE_LATER } from "./test/node-flags.ts";

// The solver makes much short-lived garbage, and every core has a worker already.
const HEAP = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--single-threaded-gc",
  "--no-allocation-site-pretenuring",
];

// Vitest reads each import through a getter, which slows the solver. So Node itself loads the library and its helpers.
const LOADER = ["--import", new URL("test/loader/register.js", import.meta.url).href];
const deps = {
  external: [/\.(ts|json)$/],
  // The command and the page need Vite.
  inline: [/\.test\.ts$/, /\/(src|test)\/(cli|web)\//],
};

/** The page's tests often wait, so they go first, beside CI's other checks. */
class PageFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isOfPage = ({ moduleId }: TestSpecification) => Number(moduleId.includes("/test/web/"));
    return (await super.sort(files)).toSorted((a, b) => isOfPage(b) - isOfPage(a));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: "100%",
    sequence: { sequencer: PageFirst },
    // Loading the catalogues and warming the solver take longer than most files' tests, so each worker does it once.
    isolate: false,
    execArgv: [...HEAP, ...OPTIMISE_LATER, ...LOADER],
    server: { deps },
    expect: { poll: { timeout: 20_000 } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Watch mode cannot follow the imports that Node loads.
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, "**/{src,data}/**"],
  },
});
