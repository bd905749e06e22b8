export { percent } from "../../util/percent.ts";

export function signed(value: number, decimals = 1): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** An id as words: `great-weapon` is "Great weapon". */
export const words = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");

/** The least score needed on a die: 0 is automatic, and 7 or more is none. */
export const roll = (score: number): string => (score === 0 ? "auto" : score >= 7 ? "–" : `${score}+`);
