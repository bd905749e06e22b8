import { chanceThat, type Distribution, keepDice, map, mix, TWO_D6 } from "../../../dice/distribution.ts";
import type { SorceryTraits } from "../../../rules/effect.ts";
import type { SpellDie, SpellReroll } from "../../../rules/ranged-traits.ts";
import { cacheByJson } from "../../../util/cache.ts";

/** A Casting or Dispel roll. */
export interface SpellRoll {
  /** The result needed. */
  need: number;
  /** Added always, added unless the dice show a double, and rolled. */
  bonus: number;
  unlessDouble: number;
  dice: Distribution;
  extra: readonly SpellDie[];
  rerolls: readonly SpellReroll[];
  /** Which doubles work whatever the result, and which go to the Miscast table. */
  criticals: "none" | "sixes" | "doubles";
  fumbles: "none" | "ones" | "doubles";
  /** A double 6 goes to the table too, and so does a roll that falls short. */
  sixesFumble?: boolean;
  failuresFumble?: boolean;
}

export interface RollOutcome {
  kind: "failed" | "made" | "critical" | "fumble";
  result: number;
  /** The face that the dice show a double of, or 0. */
  double: number;
  chance: number;
}

const FACES = [1, 2, 3, 4, 5, 6];
const throwsOf = (dice: number): number[][] =>
  dice === 0 ? [[]] : throwsOf(dice - 1).flatMap((rest) => FACES.map((face) => [...rest, face]));
const PAIRS = throwsOf(2);

function judge(faces: readonly number[], added: number, roll: SpellRoll, chance: number): RollOutcome {
  const sorted = faces.toSorted((a, b) => b - a);
  const discards = (die: SpellDie) => Number(roll.extra.includes(die));
  const kept = sorted.slice(discards("discard-highest"), sorted.length - discards("discard-lowest"));
  const [sixes, ones] = [kept[1] === 6, sorted[sorted.length - 2] === 1];
  const double = kept.find((face, place) => face === kept[place + 1]) ?? 0;
  const result = kept.reduce((sum, face) => sum + face, added + roll.bonus + (double ? 0 : roll.unlessDouble));
  const outcome = (kind: RollOutcome["kind"]) => ({ kind, result, double: ones ? 1 : double, chance });
  if (roll.fumbles !== "none" && (ones || (sixes ? roll.sixesFumble : roll.fumbles === "doubles" && double)))
    return outcome("fumble");
  if (roll.criticals !== "none" && (sixes || (roll.criticals === "doubles" && double && !ones)))
    return outcome("critical");
  return outcome(result >= roll.need ? "made" : "failed");
}

export const works = ({ kind }: RollOutcome) => kind === "made" || kind === "critical";

export function chanceOf(outcomes: readonly RollOutcome[], holds: (outcome: RollOutcome) => boolean): number {
  return outcomes.reduce((sum, outcome) => sum + (holds(outcome) ? outcome.chance : 0), 0);
}

const known = cacheByJson<readonly RollOutcome[]>();

/** Every way that a roll can end. The same few rolls are made for every spell and every target. */
export const outcomesOf = (roll: SpellRoll): readonly RollOutcome[] => known(roll, () => rollOut(roll));

/** A roll that has not worked takes whichever re-roll is likeliest to mend it. */
function rollOut(roll: SpellRoll): RollOutcome[] {
  const throws = roll.extra.length > 0 ? throwsOf(2 + new Set(roll.extra).size) : PAIRS;
  const may = (reroll: SpellReroll) => roll.rerolls.includes(reroll);
  const merged = new Map<string, RollOutcome>();
  roll.dice.forEach((rolled, added) => {
    if (rolled === 0) return;
    const fresh = throws.map((faces) => judge(faces, added, roll, 1 / throws.length));
    throws.forEach((faces, place) => {
      const first = fresh[place];
      const options: RollOutcome[][] = [];
      if (!works(first)) {
        if (may("any") || (may("failed") && first.kind === "failed")) options.push(fresh);
        faces.forEach((face, die) => {
          if (may("one-die") || (may("one") && face === 1))
            options.push(FACES.map((again) => judge(faces.with(die, again), added, roll, 1 / 6)));
        });
      }
      options.sort((a, b) => chanceOf(b, works) - chanceOf(a, works));
      for (const outcome of options[0] ?? [{ ...first, chance: 1 }]) {
        const key = `${outcome.kind} ${outcome.result} ${outcome.double}`;
        merged.set(key, {
          ...outcome,
          chance: rolled * first.chance * outcome.chance + (merged.get(key)?.chance ?? 0),
        });
      }
    });
  });
  return [...merged.values()].map((outcome) =>
    roll.failuresFumble && outcome.kind === "failed" ? { ...outcome, kind: "fumble" } : outcome,
  );
}

/** The Miscast table: the wizard is hurt, or the spell works after all, at its casting value or perfectly. */
export function miscastTable({ miscastRoll, noMiscastTable }: SorceryTraits) {
  if (noMiscastTable) return { hurt: 0, made: 0, critical: 0 };
  const [low, high] = [miscastRoll.includes("discard-highest"), miscastRoll.includes("discard-lowest")];
  const natural = low === high ? TWO_D6 : keepDice(3, 2, low ? "lowest" : "highest");
  const once = map(natural, (roll) => roll + Number(miscastRoll.includes("adjust")));
  const hurts = chanceThat(once, (roll) => roll <= 7);
  const stands = miscastRoll.includes("reroll")
    ? mix([
        [1, once.map((chance, roll) => (roll > 7 ? chance : 0))],
        [hurts, once],
      ])
    : once;
  const rolls = miscastRoll.includes("twice") ? 2 : 1;
  const ever = (holds: (roll: number) => boolean) => 1 - (1 - chanceThat(stands, holds)) ** rolls;
  const critical = ever((roll) => roll >= 10);
  return { hurt: ever((roll) => roll <= 7), made: ever((roll) => roll >= 8) - critical, critical };
}
