import { percent } from "../util/percent.ts";

/** A chance to a tenth of a point, as tables give it. */
export const finePercent = (chance: number): string => percent(chance, 1);

export const decimal = (value: number): string => value.toFixed(2);

/** A mean that is often whole, without trailing zeros. */
export const trimmed = (value: number, decimals = 1): string => String(Number(value.toFixed(decimals)));

export function signed(value: number, decimals = 1): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** The least score needed on a die: 0 is automatic, and 7 or more is none. */
export const roll = (score: number): string => (score === 0 ? "auto" : score >= 7 ? "–" : `${score}+`);

export const TROOP_TYPE = "Troop type";

export const NOT_MODELLED_LABEL = "Not modelled";

/** Heads the rules that an answer leaves out. */
export const NOT_MODELLED = `${NOT_MODELLED_LABEL}, so the true odds may differ`;
