import { type Board, type ChargeAnswer, splitUnit } from "../schema/board.ts";
import { inField } from "../schema/errors.ts";
import type { Scenario } from "../schema/scenario.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { type Field, layOut, type Piece, pieceNamed } from "./field.ts";
import { type ThreatCell, threat } from "./threat.ts";

/** The chance, inch by inch, that an enemy of a side can charge there next turn; `moving` blocks nobody. */
export function tableThreat(board: Board, side: number, moving?: string | number): ThreatCell[] {
  const field = layOut(board);
  return threat(field, side, moving === undefined ? undefined : inField("unit", () => pieceNamed(field, moving)));
}

type Charged = Pick<ChargeAnswer, "target" | "distance" | "arc">;

/** The fight that a unit's charge comes to. */
export function chargeFight(board: Board, unit: string | number, charge: Charged): Scenario {
  return fightOn(layOut(board), unit, charge);
}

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
