import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import Papa from "papaparse";
import { expect, onTestFinished, test } from "vitest";
import { writeWhole } from "../../src/cli/whole-file.ts";
import { SIMPLE } from "../lab/units.ts";
import { COMMAND, json, printed, refusal, tempFile } from "./run.ts";

const PAIR = ["matrix", "--army", "skaven", "--against", "renegade-crowns"];
const read = (file) => readFileSync(file, "utf8");
const beside = (file) => readdirSync(dirname(file));

test("the file is the same on any threads, and agrees with `fight`", () => {
  const out = tempFile("matrix.csv", "earlier");
  const summary = json([...PAIR, "--threads", "3", "--out", out]);
  expect(beside(out)).toEqual(["matrix.csv"]);
  expect(read(out)).toMatch(/^attacker,defender,attacker_wins,defender_wins,/);
  expect(printed([...PAIR, "--threads", "1", "--out", "-"])).toBe(read(out));

  const rows = Papa.parse(read(out).trim(), { header: true, dynamicTyping: true }).data;
  expect(summary).toMatchObject({ fights: rows.length, withUnmodelled: rows.filter((row) => row.unmodelled).length });
  expect(rows).toHaveLength(summary.attackers * summary.defenders);
  const row = rows.find(({ attacker_wins }) => attacker_wins > 0.2 && attacker_wins < 0.4);
  const { end } = json(["fight", row.attacker, row.defender, "--charge", "6"]);
  expect(row.attacker_wins).toBeCloseTo(end.attacker.wins, 5);
  expect(row.defender_wins).toBeCloseTo(end.defender.wins, 5);
  expect(row.defender_run_down).toBeCloseTo(end.defender.runDown, 5);
});

test("another ruleset is fought, and a link to the file stays a link", () => {
  const target = tempFile("matrix.csv", "earlier");
  const link = join(dirname(target), "link.csv");
  symlinkSync(target, link);
  expect(printed(["matrix", "--ruleset", "battleaxe", "--threads", "2", "--out", link])).toMatch(/^Wrote \d+ fights/);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(read(target)).toContain("\nexamples/");
});

test.each(["SIGINT", "SIGTERM"])("%s leaves the earlier file as it was, and nothing else", async (signal) => {
  const out = tempFile("matrix.csv", "earlier");
  const run = spawn(process.execPath, [COMMAND, "matrix", "--ruleset", SIMPLE, "--threads", "2", "--out", out]);
  onTestFinished(() => void run.kill("SIGKILL"));
  const [progress] = await once(run.stderr, "data");
  expect(String(progress)).toMatch(/of [\d,]+ fights \(\d+%\), about .* left/);
  const draft = join(
    dirname(out),
    beside(out).find((name) => name.endsWith(".part")),
  );
  await expect.poll(() => statSync(draft).size, { timeout: 60_000 }).toBeGreaterThan(2000);
  run.kill(signal);
  expect(await once(run, "exit")).toEqual([null, signal]);
  expect([beside(out), read(out)]).toEqual([["matrix.csv"], "earlier"]);
});

test("a failure half way leaves the earlier file as it was, and nothing else", async () => {
  const out = tempFile("matrix.csv", "earlier");
  const failing = writeWhole(out, async (write) => {
    write("half");
    throw new Error("failed");
  });
  await expect(failing).rejects.toThrow("failed");
  expect([beside(out), read(out)]).toEqual([["matrix.csv"], "earlier"]);
});

test("a misspelt army or a path that cannot be written is refused before any work", () => {
  const out = tempFile("matrix.csv", "earlier");
  expect(refusal(["matrix", "--army", "skavn", "--out", out])).toMatch(/^rankodds: army: .*Did you mean "Skaven"/);
  for (const path of [join(dirname(out), "absent/matrix.csv"), dirname(out), join(out, "matrix.csv")])
    expect(refusal(["matrix", "--out", path])).toMatch(/^rankodds: .*: cannot be written: .*\n$/);
  expect(refusal(["matrix"])).toContain("--out");
  expect([beside(out), read(out)]).toEqual([["matrix.csv"], "earlier"]);
});

// Linux locks only a running program, where Windows locks whatever a spreadsheet has open.
test.runIf(process.platform === "linux")("a file that is in use is refused before any work", async () => {
  const out = tempFile("sleep", "");
  copyFileSync("/bin/sleep", out);
  const holder = spawn(out, ["60"]);
  onTestFinished(() => void holder.kill());
  await once(holder, "spawn");
  await expect(writeWhole(out, () => expect.unreachable())).rejects.toThrow("cannot be written: text file is busy");
});
