/** A roll that no die can make. */
export const NEVER = 7;

/** The roll needed to hit in combat; 0 hits without a roll. */
export function toHit(skill: number, targetSkill: number): number {
  if (skill === 0) return Number.POSITIVE_INFINITY;
  if (targetSkill === 0) return 0;
  if (skill > 2 * targetSkill) return 2;
  if (skill > targetSkill) return 3;
  return targetSkill > 2 * skill ? 5 : 4;
}

export function toWound(strength: number, toughness: number): number {
  if (strength === 0 || toughness - strength >= 6) return NEVER;
  return Math.min(6, Math.max(2, 4 + toughness - strength));
}

/** A characteristic after modifiers, which keep it from 1 to 10 but leave a dash alone. */
export function modified(value: number, change: number): number {
  return value === 0 ? 0 : Math.max(1, Math.min(10, value + change));
}
