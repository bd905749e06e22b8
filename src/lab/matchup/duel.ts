import { solveFight } from "../../odds/fight.ts";
import type { Game } from "../../odds/games.ts";
import { rulesFor } from "../../odds/ranged/rules.ts";
import { InputError } from "../../schema/errors.ts";
import { CHARGE_DISTANCE } from "../../schema/matchup.ts";
import type { Result } from "../../schema/result.ts";
import type { Unit } from "../../schema/unit.ts";
import { once } from "../../util/once.ts";
import type { Posture } from "../opening.ts";

/** How one fight ends for the first of its two units. */
export interface Duel {
  wins: number;
  loses: number;
  /** The Victory Points that it expects to win, less those that it gives up; left out where a game has none. */
  victoryPoints?: number;
  method: Result["method"];
  unmodelled: string[];
}

/** Why there is no answer, as when a war machine is asked to charge. */
export interface NoAnswer {
  none: string;
}

/** The answer, or the reason that the rules give for refusing the question. */
export function unlessRefused<Answer>(work: () => Answer): Answer | NoAnswer {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return { none: error.message };
    throw error;
  }
}

const mayCharge = once((game: Game) =>
  once((unit: Unit) => {
    const mobility = unlessRefused(() => rulesFor(game.id, "mobility").answer(unit));
    // One that moves at random declares no charge, but makes one all the same.
    return { may: "none" in mobility || mobility.mayCharge || mobility.random };
  }),
);

/** It moves a chance by a twentieth of a point at most, which no grid shows, and saves much of the work. */
const TOLERANCE = 5e-4;

/** One unit charges the other in the front, and they fight for the turns that are left. */
export function duel(game: Game, unit: Unit, foe: Unit, posture: Posture, turns: number): Duel | NoAnswer {
  const charger = posture === "charging" ? unit : foe;
  if (!mayCharge(game)(charger).may) return { none: `${charger.name} cannot charge.` };
  return unlessRefused(() => {
    const charge = { by: posture === "charging" ? "attacker" : "defender", distance: CHARGE_DISTANCE } as const;
    const fight = { attacker: [unit], defender: [foe], charge, rounds: 2 * turns };
    const { end, method, unmodelled } = solveFight(game, fight, { endOnly: true, tolerance: TOLERANCE });
    const [own, theirs] = end.units.map(({ victoryPoints }) => victoryPoints);
    const victoryPoints = own === undefined || theirs === undefined ? undefined : theirs - own;
    return { wins: end.attacker.wins, loses: end.defender.wins, victoryPoints, method, unmodelled };
  });
}
