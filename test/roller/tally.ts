export type Side = "attacker" | "defender";
export const SIDES = ["attacker", "defender"] as const;

export type BreakOutcome = "givesGround" | "fallsBack" | "holds" | "breaks";
export type Fate = "destroyed" | "runDown" | "fled" | "withdrew";

export interface RolledRound {
  /** Absent for a draw. */
  winner?: Side;
  woundsLost: Record<Side, number>;
  destroyed: Side[];
  /** What the loser did, if it was left to test. */
  outcome?: BreakOutcome;
}

/** One fight as the dice fell, in any game. */
export interface RolledFight {
  rounds: RolledRound[];
  end: { loser: Side; fate: Fate } | "bothDestroyed" | "ongoing";
  woundsLeft: Record<Side, number>;
}

/** Sums over many fights, by the figure's path in a result, such as `rounds.0.attacker.wins`. */
export interface Tally {
  trials: number;
  sums: Map<string, number>;
  squares: Map<string, number>;
}

export const other = (side: Side): Side => (side === "attacker" ? "defender" : "attacker");

export function tally(trials: number, rollFight: () => RolledFight): Tally {
  const sums = new Map<string, number>();
  const squares = new Map<string, number>();
  const count = (path: string, value = 1) => {
    sums.set(path, (sums.get(path) ?? 0) + value);
    squares.set(path, (squares.get(path) ?? 0) + value * value);
  };

  for (let trial = 0; trial < trials; trial++) {
    const { rounds, end, woundsLeft } = rollFight();
    rounds.forEach(({ winner, woundsLost, destroyed, outcome }, index) => {
      const round = `rounds.${index}`;
      count(`${round}.reached`);
      count(winner ? `${round}.${winner}.wins` : `${round}.draw`);
      if (winner && outcome) count(`${round}.${other(winner)}.${outcome}`);
      for (const side of destroyed) count(`${round}.${side}.destroyed`);
      for (const side of SIDES) {
        count(`${round}.${side}.meanWoundsLost`, woundsLost[side]);
        count(`${round}.${side}.woundsLost.${woundsLost[side]}`);
      }
    });
    for (const side of SIDES) count(`end.${side}.meanWoundsLeft`, woundsLeft[side]);
    if (typeof end === "string") count(`end.${end}`);
    else {
      count(`end.${other(end.loser)}.wins`);
      count(`end.${end.loser}.${end.fate}`);
    }
  }
  return { trials, sums, squares };
}
