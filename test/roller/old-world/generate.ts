import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { isRankedInfantry, TROOPS, type Troop, WEAPONS } from "./charts.ts";

import type { Scenario, Sheet } from "./sheets.ts";

/** Each group holds the spellings of one rule; a unit has at most one of them. */
export const RULES = [
  ["Armour Bane (1)", "Armour Bane (2)"],
  ["Armoured Hide (1)", "Armoured Hide (2)"],
  ["Cleaving Blow"],
  ["Fear", "Terror"],
  ["First Charge"],
  ["Frenzy"],
  ["Furious Charge"],
  ["Hatred (all enemies)"],
  ["Horde"],
  ["Immune to Psychology"],
  ["Impact Hits (1)", "Impact Hits (D3)", "Impact Hits (D6+1)"],
  ["Indomitable (1)", "Indomitable (2)"],
  ["Killing Blow"],
  ["Monster Slayer"],
  ["Multiple Wounds (2)", "Multiple Wounds (D3)"],
  ["Poisoned Attacks"],
  ["Stomp Attacks (1)", "Stomp Attacks (D3)", "Stomp Attacks (D6)"],
  ["Strike First"],
  ["Strike Last"],
  ["Stubborn"],
  ["Swiftstride"],
  ["Unbreakable"],
  ["Unstable"],
  ["Warband"],
];

/** The most models, the least and most Wounds, and a base. */
const SHAPES: Record<Troop, [number, number, number, [number, number]]> = {
  "regular-infantry": [30, 1, 1, [25, 25]],
  "heavy-infantry": [20, 1, 2, [30, 30]],
  "monstrous-infantry": [7, 3, 4, [40, 40]],
  swarm: [5, 3, 5, [40, 40]],
  "light-cavalry": [12, 1, 1, [25, 50]],
  "heavy-cavalry": [10, 1, 2, [30, 60]],
  "monstrous-cavalry": [6, 3, 3, [50, 75]],
  "war-beast": [14, 1, 2, [25, 50]],
  "light-chariot": [6, 3, 4, [50, 100]],
  "heavy-chariot": [2, 4, 5, [50, 100]],
  "monstrous-creature": [2, 4, 6, [60, 100]],
  behemoth: [1, 6, 12, [100, 150]],
  "war-machine": [1, 2, 4, [50, 75]],
};

export type Chooser = ReturnType<typeof chooser>;

export function chooser(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const between = (least: number, most: number) => uniformInt(generator, least, most);
  return {
    between,
    oneIn: (odds: number) => between(1, odds) === 1,
    pick: <T>(choices: readonly T[]) => choices[between(0, choices.length - 1)],
  };
}

export function generateUnit(troop: Troop, { between, oneIn, pick }: Chooser): Sheet {
  const [mostModels, leastWounds, mostWounds, base] = SHAPES[troop];
  const { kind } = TROOPS[troop];
  const models = between(Math.ceil(mostModels / 4), mostModels);
  const isMounted =
    (kind === "cavalry" && troop !== "war-beast") || kind === "chariot" || (kind === "monster" && oneIn(3));
  const isBig = leastWounds > 2;
  const rules = RULES.filter(() => oneIn(7)).map(pick);
  if (!oneIn(4)) rules.push("Close Order");
  else if (isRankedInfantry(troop) && oneIn(2)) rules.push("Skirmishers");
  return {
    troop,
    models,
    width: Math.min(models, oneIn(4) ? between(1, 16) : between(3, 7)),
    base,
    profile: {
      M: between(2, 8),
      WS: oneIn(30) ? 0 : between(1, 7),
      S: between(2, isBig ? 6 : 4),
      T: between(isBig ? 4 : 2, isBig ? 7 : 4),
      W: between(leastWounds, mostWounds),
      I: between(1, 7),
      A: oneIn(12) ? "D3" : between(isBig ? 2 : 1, isBig ? 4 : 2),
      Ld: between(4, 10),
    },
    ...(isMounted && { mount: { WS: between(2, 5), S: between(3, 6), I: between(1, 5), A: between(1, 3) } }),
    armour: between(3, 7),
    shield: oneIn(2),
    ...(oneIn(5) && { ward: between(4, 6) }),
    ...(oneIn(5) && { regeneration: between(4, 6) }),
    weapon: oneIn(4) ? "hand-weapon" : pick(Object.keys(WEAPONS)),
    rules,
    command: models >= 3 ? ["champion", "standard", "musician"].filter(() => oneIn(2)) : [],
    ...(oneIn(5) && { general: between(7, 10) }),
    ...(oneIn(5) && { battleStandardNearby: true }),
  };
}

/** A fight that the seed fixes. Thirteen seeds in a row give the attacker every troop type. */
export function generateScenario(seed: number): Scenario {
  const choose = chooser(seed);
  const { between, oneIn, pick } = choose;
  const troops = Object.keys(TROOPS) as Troop[];
  const units = {
    attacker: generateUnit(troops[seed % troops.length], choose),
    defender: generateUnit(oneIn(4) ? "regular-infantry" : pick(troops), choose),
  };
  const arc = pick(["front", "front", "front", "flank", "rear"] as const);
  const by = arc === "front" && oneIn(3) ? "defender" : "attacker";
  const charges = units[by].troop !== "war-machine" && !oneIn(5);
  if (charges && oneIn(10)) units[by === "attacker" ? "defender" : "attacker"].standAndShootWounds = between(1, 3);
  return {
    arc,
    ...(charges && { charge: { by, distance: pick([1, 2.5, 3, 4, 9]) } }),
    ...(oneIn(8) && { highGround: pick(["attacker", "defender"] as const) }),
    attacker: [units.attacker],
    defender: [units.defender],
  };
}
