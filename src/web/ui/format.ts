/** A chance in whole points, or tenths if asked. It never rounds what may happen to 0% or what may not to 100%. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const points = chance * 100;
  if (chance < 1e-12) return "0%";
  if (chance > 1 - 1e-12) return "100%";
  if (points < least / 2) return `<${least.toFixed(decimals)}%`;
  return points >= 100 - least / 2 ? `>${(100 - least).toFixed(decimals)}%` : `${points.toFixed(decimals)}%`;
}

export function signed(value: number, decimals = 1): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** An id as words: `great-weapon` is "Great weapon". */
export const words = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");

/** The least score needed on a die: 0 is automatic, and 7 or more is none. */
export const roll = (score: number): string => (score === 0 ? "auto" : score >= 7 ? "–" : `${score}+`);
