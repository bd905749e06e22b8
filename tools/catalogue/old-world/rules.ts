import { keyOf, piecesOf, withoutRemarks } from "../../../src/catalogue/keys.ts";
import { type Bearer, takeApart } from "./gear.ts";

const idOf = (rule: string) => keyOf(withoutRemarks(rule));

/** One rule as Old World Builder has it, with any value or limit that BattleScribe alone states. */
function mergeRule(piece: string, theirs: string, { name, glossary, report }: Bearer): string {
  const [ours, other] = [takeApart(piece), takeApart(theirs)];
  if (ours.value && other.value && keyOf(ours.value) !== keyOf(other.value)) {
    report.note("Rules' values in conflict", `${name}, ${ours.name}: ${ours.value} (not ${other.value})`);
  }
  const value = ours.value ?? (!ours.remark && glossary.takesValue(ours.name) ? other.value : undefined);
  const remark = ours.remark ?? (/only|not/i.test(other.remark ?? "") ? other.remark : undefined);
  const inside = [value, remark].filter(Boolean);
  return inside.length > 0 ? `${withoutRemarks(piece)} (${inside.join(" - ")})` : piece;
}

/**
 * The rules that Old World Builder lists, then the book's rules that BattleScribe alone lists.
 * `sold` names the options, whose rules BattleScribe sometimes shows before they are bought.
 */
export function mergeRules(listed: string, theirs: string[], sold: string, bearer: Bearer): string {
  const pieces = piecesOf(listed);
  const byId = new Map(theirs.map((rule) => [idOf(rule), rule]));
  const known = ` ${keyOf(`${listed} ${sold}`)} `;
  const further = [...byId]
    .filter(([id]) => !known.includes(` ${id} `) && bearer.glossary.link(id, "rule"))
    .map(([, rule]) => rule);
  if (listed !== "")
    for (const rule of further) bearer.report.note("Rules that BattleScribe alone gives", `${bearer.name}: ${rule}`);
  return [...pieces.map((piece) => mergeRule(piece, byId.get(idOf(piece)) ?? piece, bearer)), ...further].join(", ");
}
