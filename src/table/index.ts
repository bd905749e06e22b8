export type {
  Board,
  BoardMove,
  BoardResult,
  BoardUnit,
  ChargeAnswer,
  MoveAnswer,
  ThreatCell,
  UnitAnswer,
} from "../schema/board.ts";
export { BOARD_LIMITS } from "../schema/board.ts";
export { type TableOptions, table } from "./survey.ts";
export { chargeFight, tableThreat } from "./views.ts";
