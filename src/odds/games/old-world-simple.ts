import { unbuilt } from "./unbuilt.ts";

export default unbuilt("old-world-simple");
