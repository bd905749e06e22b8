const REPEATS = 12;
const PAUSE_MS = 20;
/** Work that takes longer than this is not repeated, as it would keep a player's next question waiting. */
const MOST_MS = 500;

const warmed = new Set<string>();

/**
 * Does some work. The first by each method is then repeated while the worker is idle, as warm code runs several times
 * as fast.
 */
export function warmingUp<Answer extends { method: string }>(work: () => Answer, repeats?: number): Answer {
  const start = performance.now();
  const answer = work();
  const left = repeats ?? (warmed.has(answer.method) ? 0 : REPEATS);
  warmed.add(answer.method);
  if (left > 0 && performance.now() - start < MOST_MS) setTimeout(() => warmingUp(work, left - 1), PAUSE_MS);
  return answer;
}
