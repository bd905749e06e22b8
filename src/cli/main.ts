#!/usr/bin/env node
import module from "node:module";

// Node 22 and later keep compiled code between runs, for whatever is loaded after this call.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();

const { run, stopWriting } = await import("./program.ts");
process.stdout.on("error", stopWriting);
process.exitCode = await run(process.argv.slice(2));
