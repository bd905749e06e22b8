const NEVER = Number.POSITIVE_INFINITY;

/** `strength` is a model's Unit Strength; 0 stands for its starting Wounds. */
export const TROOPS = {
  "regular-infantry": { kind: "infantry", rankNeeds: 5, topRankBonus: 2, strength: 1 },
  "heavy-infantry": { kind: "infantry", rankNeeds: 4, topRankBonus: 2, strength: 1 },
  "monstrous-infantry": { kind: "infantry", rankNeeds: 3, topRankBonus: 2, strength: 3 },
  swarm: { kind: "infantry", rankNeeds: NEVER, topRankBonus: 0, strength: 3 },
  "light-cavalry": { kind: "cavalry", rankNeeds: 5, topRankBonus: 1, strength: 2 },
  "heavy-cavalry": { kind: "cavalry", rankNeeds: 4, topRankBonus: 1, strength: 2 },
  "monstrous-cavalry": { kind: "cavalry", rankNeeds: 3, topRankBonus: 1, strength: 3 },
  "war-beast": { kind: "cavalry", rankNeeds: 5, topRankBonus: 1, strength: 1 },
  "light-chariot": { kind: "chariot", rankNeeds: 3, topRankBonus: 1, strength: 3 },
  "heavy-chariot": { kind: "chariot", rankNeeds: NEVER, topRankBonus: 0, strength: 5 },
  "monstrous-creature": { kind: "monster", rankNeeds: NEVER, topRankBonus: 0, strength: 0 },
  behemoth: { kind: "monster", rankNeeds: NEVER, topRankBonus: 0, strength: 0 },
  "war-machine": { kind: "war-machine", rankNeeds: NEVER, topRankBonus: 0, strength: 0 },
} as const;
export type Troop = keyof typeof TROOPS;

/** The types with Press of Battle, Massed Infantry and Parry. */
export const isRankedInfantry = (troop: Troop) => troop === "regular-infantry" || troop === "heavy-infantry";
export const isUndisciplined = (troop: Troop) => troop === "swarm" || troop === "war-beast";
export const canBeCleaved = (troop: Troop) =>
  isRankedInfantry(troop) || troop === "light-cavalry" || troop === "heavy-cavalry" || troop === "war-beast";

export interface Weapon {
  strength: number;
  piercing: number;
  armourBane?: number;
  extraAttacks?: number;
  twoHands?: boolean;
  strikesLast?: boolean;
  supports?: boolean;
  /** +1 Initiative when charged in the front. */
  braces?: boolean;
}

export const HAND_WEAPON: Weapon = { strength: 0, piercing: 0 };
const TWO_HAND_WEAPONS = { strength: 0, piercing: 0, extraAttacks: 1, twoHands: true };
const GREAT_WEAPON = { strength: 2, piercing: 2, armourBane: 1, strikesLast: true, twoHands: true };

export const WEAPONS: Record<string, { charging: Weapon; otherwise: Weapon }> = {
  "hand-weapon": { charging: HAND_WEAPON, otherwise: HAND_WEAPON },
  "two-hand-weapons": { charging: TWO_HAND_WEAPONS, otherwise: TWO_HAND_WEAPONS },
  "great-weapon": { charging: GREAT_WEAPON, otherwise: GREAT_WEAPON },
  halberd: {
    charging: { strength: 1, piercing: 2, armourBane: 1, twoHands: true },
    otherwise: { strength: 1, piercing: 1, armourBane: 1, twoHands: true },
  },
  flail: {
    charging: { strength: 2, piercing: 2, armourBane: 1, twoHands: true },
    otherwise: { strength: 0, piercing: 2, twoHands: true },
  },
  "morning-star": { charging: { strength: 1, piercing: 1, armourBane: 1 }, otherwise: { strength: 0, piercing: 1 } },
  lance: { charging: { strength: 2, piercing: 2, armourBane: 1 }, otherwise: HAND_WEAPON },
  "cavalry-spear": { charging: { strength: 1, piercing: 1 }, otherwise: { strength: 0, piercing: 0, supports: true } },
  "thrusting-spear": {
    charging: { strength: 0, piercing: 0, braces: true },
    otherwise: { strength: 0, piercing: 0, supports: true, braces: true },
  },
};

export function neededToHit(skill: number, targetSkill: number): number {
  if (skill > 2 * targetSkill) return 2;
  if (skill > targetSkill) return 3;
  return targetSkill > 2 * skill ? 5 : 4;
}

export function neededToWound(strength: number, toughness: number): number {
  const lead = strength - toughness;
  if (lead >= 2) return 2;
  if (lead >= -1) return 4 - lead;
  return lead >= -5 ? 6 : NEVER;
}
