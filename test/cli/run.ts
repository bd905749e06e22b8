import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { OPTIMISE_LATER } from "../node-flags.ts";

/** The built command. `npm test` builds it; `npm run build:cli` builds it alone. */
export const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

interface Setting {
  stdin?: string | Uint8Array;
  env?: Record<string, string>;
  /** Another copy of the command. */
  command?: string;
}

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function rankodds(args: string[], { stdin, env, command = COMMAND }: Setting = {}): Outcome {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...OPTIMISE_LATER, command, ...args], {
    input: stdin,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

/** What a command printed; it must have succeeded. */
export function expectPrinted({ status, stdout, stderr }: Outcome): string {
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The message of a command that must have refused its input: exit code 2, nothing on stdout and no stack trace. */
export function expectRefusal({ status, stdout, stderr }: Outcome): string {
  expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: "" });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

export const printed = (args: string[], setting?: Setting) => expectPrinted(rankodds(args, setting));
export const json = (args: string[], setting?: Setting) => JSON.parse(printed([...args, "--json"], setting));
export const refusal = (args: string[], setting?: Setting) => expectRefusal(rankodds(args, setting));

/** Writes a file that lasts for the test, and gives its path. Anything but text and bytes is written as JSON. */
export function tempFile(name: string, content: unknown) {
  const folder = mkdtempSync(join(tmpdir(), "rankodds-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const isRaw = typeof content === "string" || content instanceof Uint8Array;
  writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  return join(folder, name);
}

/** Starts `serve` on a free port for the length of the test, and gives its address. */
export async function serving(command = COMMAND, args: string[] = []) {
  const server = spawn(process.execPath, [command, "serve", "--port", "0", "--json", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void server.kill());
  const [output] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  return new URL(JSON.parse(String(output)).url);
}
