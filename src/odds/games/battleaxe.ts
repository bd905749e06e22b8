import { unbuilt } from "./unbuilt.ts";

export default unbuilt("battleaxe");
