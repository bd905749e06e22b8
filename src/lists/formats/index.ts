import type { Format } from "../written.ts";
import { newRecruitText } from "./newrecruit-text.ts";
import { owbJson } from "./owb-json.ts";
import { owbText } from "./owb-text.ts";
import { battleScribe, newRecruitJson } from "./roster.ts";
import { typedText } from "./typed-text.ts";

/** Each is tried in turn. Old World Builder's text comes last, as it takes any text. */
export const FORMATS: Format[] = [owbJson, newRecruitJson, battleScribe, newRecruitText, typedText, owbText];
