import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, type Measurement, node, type Row, timeOnce } from "../measure.ts";

const PRINT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(process.resourceUsage().maxRSS));`;

function run(threads: number): Measurement {
  const folder = mkdtempSync(join(tmpdir(), "rankodds-"));
  const command = [COMMAND, "matrix", "--threads", String(threads), "--out", join(folder, "matrix.csv")];
  try {
    let printed = "";
    const ms = timeOnce(() => {
      printed = node("--import", PRINT_MEMORY, ...command);
    });
    return { ms, megabytes: (Number(printed.trim().split("\n").at(-1)) * 1024) / 1e6 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** It takes twice as long again, so it runs only when it is asked for. */
const alone = process.argv.includes("one thread")
  ? [{ name: "rankodds matrix, one thread", measure: () => run(1) }]
  : [];

export default [
  ...alone,
  { name: "rankodds matrix, two threads", yardsticks: 850, megabytes: 1000, measure: () => run(2) },
] satisfies Row[];
