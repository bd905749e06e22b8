import { unbuilt } from "./unbuilt.ts";

export default unbuilt("sixth-edition");
