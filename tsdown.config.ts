import { rm } from "node:fs/promises";
import { defineConfig, type Rolldown } from "tsdown";
import { licences } from "./tools/licences.ts";

/** Engines read a catalogue faster as text for `JSON.parse` than as an object literal. */
const parsedJson: Rolldown.Plugin = {
  name: "parsed-json",
  transform: {
    filter: { id: "data/**/*.json" },
    handler: (json) => ({
      code: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(json)))});`,
      moduleType: "js",
    }),
  },
};

/** Where `tsconfig.lib.json` has TypeScript 7 write the types. Tsdown would ask version 6, which is six times as slow. */
const TYPES = "node_modules/.cache/types";

const shared = {
  fixedExtension: false,
  plugins: [parsedJson],
  logLevel: "warn" as const,
  report: false,
  checks: { pluginTimings: false },
};

export default defineConfig([
  {
    ...shared,
    name: "lib",
    entry: ["src/index.ts", "src/*/index.ts"],
    outDir: "dist/lib",
    platform: "neutral",
    dts: false,
  },
  {
    ...shared,
    name: "types",
    entry: [`${TYPES}/index.d.ts`, `${TYPES}/*/index.d.ts`],
    outDir: "dist/lib",
    platform: "neutral",
    dts: { dtsInput: true, emitDtsOnly: true },
    onSuccess: () => rm(TYPES, { recursive: true }),
  },
  {
    ...shared,
    name: "cli",
    entry: ["src/cli/main.ts", "src/cli/*.worker.ts"],
    outDir: "dist/cli",
    platform: "node",
    dts: false,
    minify: true,
    plugins: [parsedJson, licences("dist/cli")],
    // Node is slow to load many files, so all that a fight needs comes in two.
    outputOptions: {
      codeSplitting: {
        groups: [
          { name: "core", test: /(cli.program|commands.fight|games.common.[\w-]+|catalogue.packed)\.ts$/ },
          { name: "old-world", test: /games.old-world-combat\.ts$/ },
        ],
      },
    },
    // Finding and reading packages would take longer than a fight. Tinypool starts its threads from its own files.
    deps: { alwaysBundle: (id) => id !== "tinypool", onlyBundle: false },
  },
]);
