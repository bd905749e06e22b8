import type { CompiledFight } from "../combat/compiled-fight.ts";
import { firstLineUps, roundEnds } from "../combat/first-round.ts";
import type { BreakOdds } from "../combat/variant.ts";
import { andThen } from "../dice/weighted.ts";
import { startingWounds } from "../engine/pool.ts";
import type { Side } from "../schema/fields.ts";
import type { Blow } from "../schema/result.ts";
import type { Fight } from "../schema/scenario.ts";
import type { Unit } from "../schema/unit.ts";
import type { Game } from "./games.ts";

/** Like attacks of the first round, before any casualty; `attacks` and `wounds` are means. */
export interface Blows {
  blow: Omit<Blow, "attacks" | "made">;
  attacks: number;
  wounds: number;
}

/** What a unit strikes at its foe after each of some charges. No fight is solved, and it is compiled once for all. */
export function blowsAfter(game: Game, unit: Unit, foe: Unit, charges: Fight["charge"][]): Blows[][] {
  const fight = game.ruleset.compile({ attacker: [unit], defender: [foe], challenge: false });
  return charges.map((charge) => blowsOf(fight, charge));
}

function blowsOf(fight: CompiledFight, charge: Fight["charge"]): Blows[] {
  const struck: Blows[] = [];
  for (const {
    chance,
    value: { sequence, ranks },
  } of firstLineUps(fight, charge)) {
    for (const group of sequence.groups) {
      const { side, perModel } = fight.pools[group.target.pool];
      const blow = side === 0 || group.after || group.posthumous ? undefined : fight.describe(group);
      if (blow?.side !== "attacker") continue;
      const attacks = group.madeBy(ranks[group.slot]);
      const ways = attacks.damage(0, 0).on(perModel);
      let mean = 0;
      for (let way = 0; way < ways.count; way++) mean += ways.wounds(way) * ways.chance(way);
      struck.push({ blow, attacks: chance * attacks.count(0, 0), wounds: chance * mean });
    }
  }
  return struck;
}

/** The blows of a unit's main line and weapon: not its mounts', nor any that need no roll to hit. */
export function mainBlows(game: Game, unit: Unit, foe: Unit, charge: Fight["charge"]): Blows[] {
  const own = blowsAfter(game, unit, foe, [charge])[0].filter(
    ({ attacks, blow: { by, toHit, strength } }) =>
      attacks > 0 &&
      toHit > 0 &&
      // A monster may have the name of the unit that its crew make with it.
      !unit.parts.some(
        ({ name, profile }) =>
          name === by && (by !== unit.name || (profile.S === strength && strength !== unit.profile.S)),
      ),
  );
  return own.filter(({ blow }) => blow.weapon === own[0].blow.weapon);
}

/** How a side takes a defeat by `margin` in the first round, at its starting strength. What is left over is wiped out. */
function breakOddsIn(fight: CompiledFight, charge: Fight["charge"], side: Side, margin: number): BreakOdds {
  const odds = { givesGround: 0, fallsBack: 0, holds: 0, breaks: 0 };
  const wounds = startingWounds(fight.pools);
  const lead = side === "attacker" ? -margin : margin;
  const ends = andThen(firstLineUps(fight, charge), ({ result }) => roundEnds(result.at(wounds), lead, wounds));
  for (const { chance, value } of ends) {
    const reaction = value.end.reactions.find(Boolean);
    if (reaction) odds[reaction.result] += chance;
  }
  return odds;
}

/** The defender's Break test after each of several defeats, by the fight's own rules. */
export function defenderBreakOdds(game: Game, fight: Fight, margins: number[]): BreakOdds[] {
  const compiled = game.ruleset.compile({ ...fight, challenge: false });
  return margins.map((margin) => breakOddsIn(compiled, fight.charge, "defender", margin));
}

/** A defeat heavy enough to test any unit that can be tested. */
const DEFEAT = 4;

/** What a unit brings to the combat result and the Break test, by the rules of its game. */
export function bearing(game: Game, unit: Unit, foe: Unit) {
  const fight = game.ruleset.compile({ attacker: [unit], defender: [foe], challenge: false });
  const start = fight.begin(undefined, false);
  const { breaks, fallsBack } = breakOddsIn(fight, undefined, "attacker", DEFEAT);
  return {
    rankBonus: start.rankBonus(0),
    canBreak: breaks + fallsBack > 0,
    applied: fight.applied(0),
    unmodelled: start.unmodelled(),
  };
}
