import {
  type EfficiencyOptions,
  finish,
  type Gains,
  loadFigures,
  newGains,
  newScores,
  type Score,
  type Slice,
  type Study,
  studyFor,
  studyForGains,
} from "../lab/index.ts";
import { loadGame } from "../odds/index.ts";
import { runOnThreads } from "./pool.ts";
import { showProgress } from "./progress.ts";

interface Measured {
  scores: Score;
  gains: Gains;
}

interface Task {
  measure: keyof Measured;
  options: Omit<EfficiencyOptions, "onProgress">;
  slice: Slice;
}

const UNITS_IN_SLICE = 16;
/** Fewer slices than this are done before another thread has loaded the rules. */
const SLICES_FOR_THREAD = 4;

/** Each thread studies the game once for a question. Only the main thread outlasts one. */
let studied: Study | undefined;

async function studyOf({ measure, options }: Omit<Task, "slice">): Promise<Study> {
  await loadFigures((await loadGame(options.ruleset)).id);
  studied ??= measure === "scores" ? studyFor(options) : studyForGains(options);
  return studied;
}

export async function measureSlice({ measure, options, slice }: Task): Promise<Measured[keyof Measured][]> {
  const study = await studyOf({ measure, options });
  return measure === "scores"
    ? finish(newScores(study, options.victoryPoints, slice))
    : finish(newGains(study, options.posture, slice));
}

/** Measures on several threads the units whose figures are not known, and gives them in the study's order. */
export async function measureRest<Measure extends keyof Measured>(
  measure: Measure,
  options: Task["options"],
  threads: number,
): Promise<{ study: Study; each: Measured[Measure][] }> {
  studied = undefined;
  const study = await studyOf({ measure, options });
  const parts = Math.ceil(study.entrants.length / UNITS_IN_SLICE);
  const each: Measured[Measure][] = [];
  let done = 0;
  await runOnThreads({
    worker: "lab",
    work: measureSlice,
    tasks: Array.from({ length: parts }, (_, part) => ({ measure, options, slice: { part, parts } })),
    threads: Math.min(threads, Math.ceil(parts / SLICES_FOR_THREAD) || 1),
    onAnswer(measured, part) {
      for (const [place, value] of measured.entries()) each[place * parts + part] = value as Measured[Measure];
      showProgress(++done / parts);
    },
  });
  return { study, each };
}
