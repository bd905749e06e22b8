import type { Tally } from "./tally.ts";

/** A result, or a worked answer that may give only its first rounds. */
interface Figures {
  rounds: object[];
  end: object;
  /** Present when it was itself sampled. */
  trials?: number;
}

/** Standard errors allowed. By luck, fewer than one figure in ten million strays so far. */
const MOST_ERRORS = 5.5;

/** Every number of a result's rounds and end, by its path. */
export function figuresOf({ rounds, end }: Figures): Map<string, number> {
  const figures = new Map<string, number>();
  const walk = (value: unknown, path: string) => {
    if (typeof value === "number") figures.set(path, value);
    else if (value && typeof value === "object" && path !== "end.units") {
      for (const [key, inner] of Object.entries(value)) walk(inner, `${path}.${key}`);
    }
  };
  walk(rounds, "rounds");
  walk(end, "end");
  return figures;
}

/**
 * The figures that the dice contradict, worst first; none when they agree. A figure that the dice
 * reached and the result leaves out counts as 0, in the first `rounds` rounds and at the end.
 */
export function disagreements(result: Figures, rolled: Tally, rounds = Number.POSITIVE_INFINITY): string[] {
  const figures = figuresOf(result);
  // Two samples differ as much as one of this size does from the truth.
  const trials = 1 / (1 / rolled.trials + 1 / (result.trials ?? Number.POSITIVE_INFINITY));
  // Pruning may drop a millionth, and a sample may miss what is rarer than one of its fights.
  const unseen = result.trials ? 1 / result.trials : 1e-6;
  const found: { errors: number; text: string }[] = [];
  for (const path of new Set([...figures.keys(), ...rolled.sums.keys()])) {
    if (path.startsWith("rounds") && Number(path.split(".")[1]) >= rounds) continue;
    const expected = figures.get(path) ?? 0;
    const seen = (rolled.sums.get(path) ?? 0) / rolled.trials;
    const errors = path.includes("mean")
      ? errorsOfMean(expected, seen, (rolled.squares.get(path) ?? 0) / rolled.trials, trials)
      : errorsOfChance(Math.min(Math.max(expected, unseen), 1 - unseen), seen, trials);
    if (!(errors <= MOST_ERRORS)) {
      found.push({ errors, text: `${path}: ${expected.toFixed(4)}, but the dice give ${seen.toFixed(4)}` });
    }
  }
  return found.sort((a, b) => b.errors - a.errors).map(({ text }) => text);
}

/** The likelihood-ratio z-score, which unlike the usual one stays honest for rare events. */
function errorsOfChance(chance: number, seen: number, trials: number): number {
  const surprise = (share: number, of: number) => (share > 0 ? share * Math.log(share / of) : 0);
  return Math.sqrt(Math.max(0, 2 * trials * (surprise(seen, chance) + surprise(1 - seen, 1 - chance))));
}

function errorsOfMean(expected: number, seen: number, meanSquare: number, trials: number): number {
  // The dice understate the spread of what they seldom roll, so allow for a few unseen fights of ten Wounds.
  const variance = Math.max(0, meanSquare - seen * seen) + 300 / trials;
  return Math.abs(seen - expected) / Math.sqrt(variance / trials);
}
