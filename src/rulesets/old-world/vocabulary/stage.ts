export type { Stage, Traits } from "../../common/stage.ts";
