import type { Report } from "../report.ts";
import type { SourceArmy } from "./army-builder.ts";
import type { Datasheets } from "./datasheets.ts";
import type { Glossary } from "./glossary.ts";
import type { Profiles } from "./lines.ts";

/** Both sources, ready to be asked, and where to note what they leave open. */
export interface Sources {
  armies: SourceArmy[];
  profiles: Profiles;
  datasheets: Datasheets;
  glossary: Glossary;
  report: Report;
}
