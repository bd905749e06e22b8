/** A chance in whole points, or tenths if asked. It never rounds what may happen to 0% or what may not to 100%. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const points = chance * 100;
  if (chance < 1e-12) return "0%";
  if (chance > 1 - 1e-12) return "100%";
  if (points < least / 2) return `<${least.toFixed(decimals)}%`;
  return points >= 100 - least / 2 ? `>${(100 - least).toFixed(decimals)}%` : `${points.toFixed(decimals)}%`;
}
