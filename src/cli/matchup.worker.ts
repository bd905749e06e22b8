export { solveCells as default } from "./cells.ts";
