import { defineConfig } from "vitest/config";
import { OPTIMISE_LATER } from "./test/node-flags.ts";

// The solver makes much short-lived garbage, and every core has a worker already.
const HEAP = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--single-threaded-gc",
  "--no-allocation-site-pretenuring",
];

// Loading the catalogues and warming the solver take longer than most files' tests, so each worker does it once.
const shared = {
  isolate: false,
  execArgv: [...HEAP, ...OPTIMISE_LATER],
  expect: { poll: { timeout: 20_000 } },
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "node", include: ["test/**/*.test.ts"], exclude: ["test/web/**"] } },
      { test: { ...shared, name: "page", include: ["test/web/**/*.test.ts"] } },
    ],
  },
});
