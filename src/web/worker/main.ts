import { expose } from "comlink";
import type { Run } from "./protocol.ts";

// Safari runs a worker's entry a second time when another chunk imports from it, so nothing shared may live here.
const loaded = import("./run.ts");
const run: Run = async (call, report) => (await loaded).run(call, report);

expose(run);
