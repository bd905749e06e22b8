import type { MatrixRow } from "./pairs.ts";

export interface MatrixUnit {
  id: string;
  /** With its size, such as "20 Clanrats". */
  name: string;
  points?: number;
  mayCharge: boolean;
}

export interface MatrixArmy {
  id: string;
  name: string;
  units: MatrixUnit[];
}

/** The fights of one army charging another, attacker by attacker, in eight bytes each. */
export type Block = Int16Array;
/** By `blockKey`. */
export type Blocks = ReadonlyMap<string, Block>;

export const blockKey = (army: string, against: string): string => `${army} ${against}`;

/** How a fight ends for `unit`. */
export interface Meeting {
  unit: MatrixUnit;
  foe: MatrixUnit;
  wins: number;
  loses: number;
  /** Those that it expects to win, less those that it gives up; 0 where a game has none. */
  victoryPoints: number;
  /** A rule was not modelled, or the fight was sampled. */
  rough: boolean;
}

const FIGURES = 4;
const CERTAIN = 30_000;

/** What may happen is never rounded to impossible, nor what may not to certain. */
function packChance(chance: number): number {
  const possible = chance > 1e-12 ? 1 : 0;
  const doubtful = chance < 1 - 1e-12 ? 1 : 0;
  return Math.min(Math.max(Math.round(chance * CERTAIN), possible), CERTAIN - doubtful);
}

export function pack(rows: MatrixRow[]): Block {
  return Int16Array.from(
    rows.flatMap(({ attacker, defender, method, unmodelled }) => [
      packChance(attacker.wins),
      packChance(defender.wins),
      Math.round((attacker.victoryPoints ?? 0) - (defender.victoryPoints ?? 0)),
      Number(method === "sampled" || unmodelled.length > 0),
    ]),
  );
}

/** One army's units charging another's. Those that cannot charge are left out. */
export function charges(blocks: Blocks, army: MatrixArmy, against: MatrixArmy): Meeting[] {
  const block = blocks.get(blockKey(army.id, against.id));
  return army.units.flatMap((unit, row) => {
    if (!block || !unit.mayCharge) return [];
    return against.units.map((foe, column): Meeting => {
      const at = (row * against.units.length + column) * FIGURES;
      const [wins, loses] = [block[at] / CERTAIN, block[at + 1] / CERTAIN];
      return { unit, foe, wins, loses, victoryPoints: block[at + 2], rough: block[at + 3] === 1 };
    });
  });
}

/** The same fight, for the other side. */
export function reversed({ unit, foe, wins, loses, victoryPoints, rough }: Meeting): Meeting {
  return { unit: foe, foe: unit, wins: loses, loses: wins, victoryPoints: -victoryPoints, rough };
}

const LIKE_COST = 1.5;

/** Neither unit costs more than half as much again as the other. */
export function ofLikeCost({ unit: { points: own }, foe: { points: theirs } }: Meeting): boolean {
  return !own || !theirs || Math.max(own, theirs) <= LIKE_COST * Math.min(own, theirs);
}

export type Outcome = Pick<Meeting, "wins" | "loses" | "victoryPoints">;

/** The mean of some fights, each counting the same; undefined for none. */
export function meanOf(meetings: Meeting[]): Outcome | undefined {
  const mean = (figure: keyof Outcome) => meetings.reduce((sum, each) => sum + each[figure], 0) / meetings.length;
  if (meetings.length === 0) return undefined;
  return { wins: mean("wins"), loses: mean("loses"), victoryPoints: mean("victoryPoints") };
}
