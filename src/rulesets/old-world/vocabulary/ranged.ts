/** What effects change outside close combat. */
export type RangedChanges = Record<never, never>;

/** What an entry holds beside its effects, for use outside close combat. */
export interface RangedEntry {
  /** A missile weapon's profile. */
  missile?: object;
}

export const RANGED_CIRCUMSTANCES = [] as const;
