import type { Side } from "../schema/fields.ts";
import type { Fight } from "../schema/scenario.ts";
import type { Unit } from "../schema/unit.ts";
import { once } from "../util/once.ts";

const keyOf = once((unit: Unit) => JSON.stringify([unit.name, unit]));
const other = (side: Side): Side => (side === "attacker" ? "defender" : "attacker");

/**
 * Two units that meet front to front are one fight whichever is called the attacker. This says whether they are named
 * in the reverse of a fixed order, so that what is sampled can be sampled in that order, and come out the same.
 */
export function isReversed({ attacker, defender, arc = "front" }: Fight): boolean {
  const units = [...attacker, ...defender];
  const frontal = arc === "front" && units.every((unit) => (unit.arc ?? "front") === "front");
  return units.length === 2 && frontal && keyOf(units[0]) > keyOf(units[1]);
}

/** A charge or a challenge as the other side's. */
export const byOther = <Act extends { by: Side } | false | undefined>(act: Act): Act =>
  act ? { ...act, by: other(act.by) } : act;

/** A frontal fight with its sides' names exchanged. */
export function mirrored(fight: Fight): Fight {
  const { attacker, defender, charge, challenge, highGround, obstacle } = fight;
  const charged = charge ?? [...attacker, ...defender].some((unit) => unit.charge && !unit.arrives);
  const turn = fight.turn ?? (charged ? undefined : "attacker");
  return {
    ...fight,
    attacker: defender,
    defender: attacker,
    charge: byOther(charge),
    challenge: byOther(challenge),
    turn: turn && other(turn),
    highGround: highGround && other(highGround),
    obstacle: obstacle && other(obstacle),
  };
}
