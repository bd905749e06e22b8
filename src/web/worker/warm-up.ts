const REPEATS = 12;
const PAUSE_MS = 20;
/** Work that takes longer than this is not repeated, as it would keep a player's next question waiting. */
const MOST_MS = 500;

let started = false;

/** Does some work. The first is then repeated while the worker is idle, as warm code runs several times as fast. */
export function warmingUp<Answer>(work: () => Answer): Answer {
  const repeats = started ? 0 : REPEATS;
  started = true;
  return repeating(work, repeats);
}

function repeating<Answer>(work: () => Answer, repeats: number): Answer {
  const start = performance.now();
  const answer = work();
  if (repeats > 0 && performance.now() - start < MOST_MS) setTimeout(() => repeating(work, repeats - 1), PAUSE_MS);
  return answer;
}
