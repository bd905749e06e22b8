import { solveBatch } from "../lab/matchup/grid.ts";
import type { Batch, Cell } from "../lab/matchup/plan.ts";
import { loadGame } from "../odds/games.ts";

export const solveCells = async (batch: Batch): Promise<Cell[]> => solveBatch(await loadGame(batch.ruleset), batch);
