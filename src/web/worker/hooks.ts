import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../state/messages.ts";
import type { Job } from "./client.ts";

export interface Answer<Args, Value> {
  /** The last answer, which stays while the next is worked out, and goes if that fails. */
  value?: Value;
  /** The arguments that `value` or `error` answers. */
  asked?: Args;
  error?: string;
  /** With an error, the last answer that there was. */
  before?: Value;
  /** What is shown answers an earlier question. */
  stale: boolean;
}

/** Keeps the first of equal values, so that arguments can be written inline. They are compared as JSON. */
export function useSame<T>(value: T): T {
  const key = JSON.stringify(value);
  const kept = useRef({ key, value });
  if (kept.current.key !== key) kept.current = { key, value };
  return kept.current.value;
}

/** The answer to the latest question; those overtaken while the worker is busy are never asked. No arguments, no question. */
export function useAnswer<Args extends unknown[], Value>(
  job: Job<Args, Value>,
  args: NoInfer<Args> | undefined,
): Answer<Args, Value> {
  const question = useSame(args);
  const [answer, setAnswer] = useState<Omit<Answer<Args, Value>, "stale">>({});
  const latest = useRef<{ job?: Job<Args, Value>; question?: Args; busy?: boolean }>({}).current;

  async function ask(): Promise<void> {
    const { job, question } = latest;
    if (!job || !question || latest.busy) return;
    latest.busy = true;
    try {
      setAnswer({ asked: question, value: await job(...question) });
    } catch (error) {
      setAnswer(({ value, before = value }) => ({ asked: question, error: messageOf(error), before }));
    }
    latest.busy = false;
    if (latest.job !== job || latest.question !== question) ask();
  }

  // Asked while drawing, so that the worker starts at once, and on a tab's own question before those of its controls.
  if (latest.job !== job || latest.question !== question) {
    Object.assign(latest, { job, question });
    ask();
  }
  useEffect(
    () => () => {
      latest.question = undefined;
    },
    [latest],
  );

  return question ? { ...answer, stale: answer.asked !== question } : { stale: false };
}
