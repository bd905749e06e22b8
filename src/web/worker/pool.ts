import { startThread, type Thread } from "./client.ts";
import type { Call, Step } from "./protocol.ts";

const THREADS = Math.min(navigator.hardwareConcurrency, 8);
/** Workers stay for the next job, as each has loaded the rules. */
const idle: Thread[] = [];

export interface PoolEvents {
  step(index: number, step: Step<unknown>): void;
  answer(index: number, answer: unknown): void;
  fail(error: unknown): void;
}

/** Runs the calls in order, on as many workers as there are cores. Gives the function that cancels them. */
export function runOnPool(calls: Call[], on: PoolEvents): () => void {
  const busy = new Set<Thread>();
  let next = 0;

  // A solver cannot be interrupted, so its worker is ended.
  function cancel(): void {
    for (const thread of busy) thread.stop();
    busy.clear();
  }

  async function work(thread: Thread): Promise<void> {
    busy.add(thread);
    while (next < calls.length) {
      const index = next++;
      const answer = await thread.run(calls[index], (step) => busy.has(thread) && on.step(index, step));
      if (!busy.has(thread)) return;
      on.answer(index, answer);
    }
    busy.delete(thread);
    idle.push(thread);
  }

  for (let started = 0; started < THREADS && next < calls.length; started++) {
    work(idle.pop() ?? startThread()).catch((error) => {
      cancel();
      on.fail(error);
    });
  }
  return cancel;
}
