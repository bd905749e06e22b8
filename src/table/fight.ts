import { type Charged, splitUnit } from "../schema/board.ts";
import { inField } from "../schema/errors.ts";
import type { Scenario } from "../schema/scenario.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { type Field, type Piece, pieceNamed } from "./field.ts";

export function fightOn(field: Field, unit: string | number, charge: Charged): Scenario {
  const [attacker, defender] = [unit, charge.target].map((name) => inField("unit", () => pieceNamed(field, name)));
  // The board says who meets whom, and how.
  const fighting = ({ state }: Piece): UnitInput[] => {
    const { against, arc, charge, ...input } = splitUnit(state).input;
    return [input];
  };
  return {
    ruleset: field.board.ruleset,
    // Rules ask whether a charge was of so many inches or more, so it is never rounded up.
    charge: { by: "attacker", distance: Math.floor(charge.distance * 10) / 10 },
    arc: charge.arc,
    attacker: fighting(attacker),
    defender: fighting(defender),
  };
}
