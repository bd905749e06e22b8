import { setFlagsFromString } from "node:v8";

/**
 * The flags that make Node 20 wait longer before it optimises. Later versions have no such flag, and a cheaper compiler
 * for code that is only warm.
 */
export const optimiseLater = (budget: number): string[] =>
  process.versions.v8.startsWith("11.") ? [`--interrupt-budget=${budget}`] : [];

/** For a job that is over in seconds, before the compiler has been repaid for all that it would optimise. */
export function optimiseLess(): void {
  for (const flag of ["--max-inlined-bytecode-size-cumulative=150", ...optimiseLater(500_000)])
    setFlagsFromString(flag);
}
