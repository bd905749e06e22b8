import { groupBy, sumOf } from "../util/collections.ts";
import { type Efficiency, ROLES, type Role } from "./efficiency.ts";

/** An army's units on the matrix, weighted by their points at full ranks. Each role has its share. */
export interface ArmyShape extends Record<Role, number> {
  army: string;
  units: number;
  /** The mean lean: above 0 it hits harder than it lasts. */
  type: number;
  /** The standard deviation of lean. */
  spread: number;
  /** The mean power. */
  strength: number;
  canBreak: number;
  /** The share whose rules are not all applied. */
  unmodelled: number;
}

/** The strongest first. */
export function shapesOf(units: readonly Efficiency[]): ArmyShape[] {
  const shapes = [...groupBy(units, ({ army }) => [army])].map(([army, own]): ArmyShape => {
    const points = sumOf(own, (unit) => unit.points);
    const mean = (value: (unit: Efficiency) => number | boolean) =>
      sumOf(own, (unit) => unit.points * Number(value(unit))) / points;
    const type = mean(({ lean }) => lean);
    const roles = Object.fromEntries(ROLES.map((role) => [role, mean((unit) => unit.role === role)]));
    return {
      army,
      units: own.length,
      type,
      spread: Math.sqrt(mean(({ lean }) => (lean - type) ** 2)),
      strength: mean(({ power }) => power),
      canBreak: mean(({ canBreak }) => canBreak),
      ...(roles as Record<Role, number>),
      unmodelled: mean(({ unmodelled }) => unmodelled.length > 0),
    };
  });
  return shapes.sort((a, b) => b.strength - a.strength);
}
