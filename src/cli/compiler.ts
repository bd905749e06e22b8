import { setFlagsFromString } from "node:v8";

/** For a job that is over in seconds, before the compiler has been repaid for all that it would optimise. */
export function optimiseLess(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  // Later versions have no such flag, and a cheaper compiler for code that is only warm.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=500000");
}
