import type { Scenario } from "../src/schema/scenario.ts";
import type { UnitInput } from "../src/schema/unit-input.ts";

export function infantry(name: string, skill: number, armour: number): UnitInput {
  const profile = { M: 4, WS: skill, S: skill, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
  return {
    name,
    troop: "regular-infantry",
    models: 20,
    width: 5,
    base: [25, 25],
    profile,
    armour,
    rules: ["Close Order"],
  };
}

export const PLAIN_RANKS: Scenario = { attacker: [infantry("Militia", 3, 5)], defender: [infantry("Raiders", 4, 6)] };

const d6 = () => Math.floor(Math.random() * 6) + 1;
const standing = (models: number) => Math.min(2, Math.floor(models / 5) - 1) + (models >= 10 ? 1 : 0);

function kills(attacks: number, needed: number, save: number, most: number): number {
  let slain = 0;
  for (let attack = 0; attack < attacks; attack++) if (d6() >= needed && d6() >= needed && d6() < save) slain++;
  return Math.min(slain, most);
}

/** What the solver has to beat: a dice roller written for this one fight. Gives the share that the Militia win. */
export function rollPlainRanks(samples: number): number {
  let wins = 0;
  for (let sample = 0; sample < samples; sample++) if (militiaWin()) wins++;
  return wins / samples;
}

function militiaWin(): boolean {
  let militia = 20;
  let raiders = 20;
  // 1 when the Militia have caught their enemy and count as charging, -1 when the Raiders have.
  let charge = 0;
  for (let round = 0; round < 12; round++) {
    const militiaFight = Math.min(militia, charge > 0 ? 5 : 10);
    const raidersFight = Math.min(raiders, charge < 0 ? 5 : 10);
    let militiaLost = charge < 0 ? kills(raidersFight, 3, 5, militia) : 0;
    const raidersLost = kills(militiaFight - militiaLost, 4, 6, raiders);
    if (charge >= 0) militiaLost = kills(raidersFight - (charge > 0 ? raidersLost : 0), 3, 5, militia);
    militia -= militiaLost;
    raiders -= raidersLost;
    if (militia === 0 || raiders === 0) return militia > 0;

    const ranks = Math.max(standing(militia), 0) - Math.max(standing(raiders), 0);
    const lead = raidersLost - militiaLost + ranks + Math.sign(militia - raiders);
    charge = 0;
    if (lead === 0) continue;
    const test = d6() + d6();
    if (test === 2 || test + Math.abs(lead) <= 7) continue;
    const outnumbered = lead > 0 ? militia > 2 * raiders : raiders > 2 * militia;
    if (test > 7 || outnumbered || d6() + d6() < Math.max(d6(), d6())) return lead > 0;
    charge = Math.sign(lead);
  }
  return false;
}
