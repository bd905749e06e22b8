import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { COMMAND, library, type Measurement, node, type Row, timeOnce } from "../measure.ts";

const TARGET = { yardsticks: 850, megabytes: 1000 };
const SAMPLE = 24;

const PRINT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(process.resourceUsage().maxRSS));`;

function run(threads: number, ...args: string[]): Required<Omit<Measurement, "allowanceMs">> {
  const folder = mkdtempSync(join(tmpdir(), "rankodds-"));
  const command = [COMMAND, "matrix", "--threads", String(threads), "--out", join(folder, "matrix.csv"), ...args];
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

/** Times a sample of attackers against every unit, and scales what it takes beyond a run of the first alone. */
function fromSample(threads: number): Measurement {
  // Troop types differ most in cost, so each is drawn in its proportion.
  const all = library
    .units()
    .filter(({ incomplete }) => !incomplete)
    .sort((a, b) => `${a.troop} ${a.id}`.localeCompare(`${b.troop} ${b.id}`));
  const random = xoroshiro128plus(1);
  const edge = (place: number) => Math.floor((place * all.length) / SAMPLE);
  const ids = Array.from(
    { length: SAMPLE },
    (_, place) => all[uniformInt(random, edge(place), edge(place + 1) - 1)].id,
  );
  const start = run(threads, "--units", ids[0]);
  const { ms, megabytes } = run(threads, "--units", ids.join());
  return { ms: start.ms + ((ms - start.ms) * (all.length - 1)) / (SAMPLE - 1), megabytes };
}

/** It takes minutes on a slow machine, so it runs only when it is asked for. */
const whole = process.argv.includes("whole")
  ? [{ name: "matrix, whole: two threads", ...TARGET, measure: () => run(2) }]
  : [];

export default [
  { name: "matrix, scaled from a sample: one thread", measure: () => fromSample(1) },
  { name: "matrix, scaled from a sample: two threads", ...TARGET, measure: () => fromSample(2) },
  ...whole,
] satisfies Row[];
