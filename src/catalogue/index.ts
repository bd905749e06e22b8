export { choicesFor, type PickGroup, setChoice, type UnitPick } from "./choices.ts";
export { equip } from "./equip.ts";
export { type Found, findUnit, searchUnits, type UnitSummary } from "./find.ts";
export { readTypedUnit } from "./typed.ts";
export type { Catalogue, Muster } from "./types.ts";
export { type Links, type NameKind, namesUsed, type UsedName } from "./usage.ts";
