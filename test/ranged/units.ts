import type { UnitInput } from "../../src/index.ts";

const MAN = { M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };

/** Plain infantry in ranks of five, on 25 mm bases. */
export function men(models: number, more: UnitInput = {}): UnitInput {
  return {
    name: "Men",
    troop: "regular-infantry",
    models,
    width: Math.min(5, models),
    base: [25, 25],
    ...more,
    profile: { ...MAN, ...more.profile },
  };
}

export const machine = (missile: string, more: UnitInput = {}) =>
  men(1, { name: "Machine", troop: "war-machine", missile, profile: { W: 3 }, ...more });

export const monster = (depth: number, more: UnitInput = {}) =>
  men(1, { name: "Monster", troop: "behemoth", base: [50, depth], profile: { T: 6, W: 6 }, ...more });

export const knights = (more: UnitInput = {}) =>
  men(5, {
    name: "Knights",
    troop: "heavy-cavalry",
    base: [30, 60],
    armour: 3,
    weapon: "lance",
    points: 120,
    mount: { WS: 3, S: 3, I: 3, A: 1 },
    rules: ["Close Order", "Swiftstride"],
    ...more,
    profile: { M: 7, WS: 4, Ld: 8, ...more.profile },
  });

export function hero(more: UnitInput = {}) {
  const { models: _, width: __, ...character } = men(1, { name: "Hero", ...more, profile: { W: 2, ...more.profile } });
  return character;
}
