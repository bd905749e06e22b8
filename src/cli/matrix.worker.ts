export { fightBatch as default } from "./matrix-batch.ts";
