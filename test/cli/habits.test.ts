import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { version } from "../../package.json" with { type: "json" };
import * as inProcess from "./in-process.ts";
import { COMMAND, printed, refusal } from "./run.ts";

const COMMANDS = readdirSync(new URL("../../src/cli/commands", import.meta.url))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replace(".ts", ""));

test("--version", () => {
  expect(printed(["--version"])).toBe(`${version}\n`);
});

test("--help lists every command", () => {
  const help = printed(["--help"]);
  for (const command of COMMANDS) expect(help).toMatch(new RegExp(`^  ${command}[ |]`, "m"));
});

test.each([...COMMANDS, "lab mix", "lab export"])("%s --help has examples", async (command) => {
  expect(await inProcess.printed([...command.split(" "), "--help"])).toContain(`Examples:\n  rankodds ${command}`);
});

test("a misspelt command or option gets the nearest", () => {
  expect(refusal(["figth"])).toContain("Did you mean fight?");
  expect(refusal(["units", "--jsno"])).toContain("Did you mean --json?");
});

test("a pipe gets colour only when it is forced, and never with NO_COLOR", () => {
  const isColoured = (env: Record<string, string>) => printed(["units", "knights"], { env }).includes("\u001b[");
  expect(isColoured({ CI: "true" })).toBe(false);
  expect(isColoured({ FORCE_COLOR: "1" })).toBe(true);
  expect(isColoured({ FORCE_COLOR: "1", NO_COLOR: "1" })).toBe(false);
});

test("a pipe that closes early is no fault", async () => {
  const child = spawn(process.execPath, [COMMAND, "units", "--json"]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
