import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { json, serving } from "../cli/run.ts";
import { OPTIMISE_LATER } from "../node-flags.ts";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const TSC_6 = join(CHECKOUT, "node_modules/typescript/bin/tsc6");
const TSC_7 = join(CHECKOUT, "node_modules/@typescript/native/bin/tsc");
// The types of the package and of its dependencies are checked; only TypeScript's own are not.
const TSC_OPTIONS = ["--strict", "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2023"];
const FIGHT = ["fight", "5 chaos knights", "20 state troops", "--charge", "8"];

/** What a user's shell would hold: npm's own settings for this checkout must not reach the new project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV|VITEST)/.test(name),
  ),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "npm pack"(folder: string) {
    const printed = run(CHECKOUT, "npm", "pack", "--silent", "--pack-destination", folder);
    return join(folder, printed.trim().split("\n").at(-1) ?? "");
  },
  "a git URL": () => `git+${pathToFileURL(CHECKOUT)}`,
};

describe.each(Object.entries(SOURCES))("installed from %s", (name, source) => {
  let folder: string;
  let expected: object;
  const rankodds = (...args: string[]) => run(folder, "npx", "--no", "--", "rankodds", ...args);

  const compile = (tsc: string, file: string) =>
    run(folder, "node", ...OPTIMISE_LATER, tsc, ...TSC_OPTIONS, "--outDir", "out", file);

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "rankodds-install-"));
    writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
    copyFileSync(new URL("fixtures/program.ts", import.meta.url), join(folder, "program.ts"));
    run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source(folder));
    expected = json(FIGHT).end;
    return () => rmSync(folder, { recursive: true });
  });

  test("the command fights", () => {
    expect(JSON.parse(rankodds(...FIGHT, "--json")).end).toEqual(expected);
  });

  // Both sources give the same files, so the slower checks are made on one.
  const slow = test.runIf(name === "npm pack");

  slow("the command finds its worker threads", () => {
    const army = "renegade-crowns";
    rankodds("matrix", "--army", army, "--against", army, "--threads", "2", "--out", "matrix.csv");
    const [header, ...rows] = readFileSync(join(folder, "matrix.csv"), "utf8").trim().split("\n");
    expect(header).toMatch(/^attacker,defender,attacker_wins,defender_wins/);
    expect(rows.length).toBeGreaterThan(100);
  });

  test("the command serves the app and its script", async () => {
    const url = await serving(join(folder, "node_modules/.bin/rankodds"));
    const page = await (await fetch(url)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page) ?? [];
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
  });

  test("a TypeScript program compiles and runs in Node", () => {
    compile(TSC_7, "program.ts");
    expect(JSON.parse(run(folder, "node", "out/program.js"))).toEqual(expected);
  });

  slow("a bundler builds the same program for a browser", async () => {
    const lib = { entry: "program.ts", formats: ["es"], fileName: "bundle" };
    await build({ root: folder, configFile: false, logLevel: "error", build: { lib, outDir: "bundled" } });
    expect(readFileSync(join(folder, "bundled/bundle.js"), "utf8")).not.toMatch(/from\s*["'](rankodds|node:)/);
    expect(JSON.parse(run(folder, "node", "bundled/bundle.js"))).toEqual(expected);
  });

  slow("each entry's types compile in TypeScript 6", () => {
    const lib = readdirSync(join(folder, "node_modules/rankodds/dist/lib"), { withFileTypes: true });
    const areas = lib.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    writeFileSync(
      join(folder, "areas.ts"),
      areas.map((area) => `export * as ${area} from "rankodds/${area}";`).join("\n"),
    );
    expect(areas).toContain("odds");
    compile(TSC_6, "areas.ts");
  });

  test("the JSON Schemas are there", () => {
    const require = createRequire(join(folder, "program.js"));
    expect(require("rankodds/schemas/scenario.json").required).toEqual(["attacker", "defender"]);
    expect(require("rankodds/schemas/result.json").required).toContain("end");
  });
});
