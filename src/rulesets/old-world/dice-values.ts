export { total } from "../common/dice-values.ts";
