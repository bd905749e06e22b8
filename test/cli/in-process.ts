// Runs the command's source in the test's own process, in a tenth of the time. It is for variations on a line that
// `run.ts` also runs, as only a new process shows that a command loads all that it needs.
import { Readable } from "node:stream";
import { vi } from "vitest";
import * as compiler from "../../src/cli/compiler.ts";
import * as heap from "../../src/cli/heap.ts";
import { expectPrinted, expectRefusal, type Outcome } from "./run.ts";

interface Setting {
  stdin?: string;
}

async function rankodds(args: string[], { stdin = "" }: Setting = {}): Promise<Outcome> {
  const written = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      written[stream] += text;
      return true;
    });
  }
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(stdin)]) as typeof process.stdin);
  // V8's flags would outlast the command.
  vi.spyOn(heap, "keepHeapSmall").mockReturnValue();
  vi.spyOn(compiler, "optimiseLess").mockReturnValue();
  vi.stubEnv("FORCE_COLOR", undefined);
  try {
    const { run } = await import("../../src/cli/program.ts");
    return { status: await run(args), ...written };
  } finally {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  }
}

export const printed = async (args: string[], setting?: Setting) => expectPrinted(await rankodds(args, setting));
export const json = async (args: string[], setting?: Setting) =>
  JSON.parse(await printed([...args, "--json"], setting));
export const refusal = async (args: string[], setting?: Setting) => expectRefusal(await rankodds(args, setting));
