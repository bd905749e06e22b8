import type { Distribution } from "../dice/distribution.ts";
import { valuesOf } from "../dice/weighted.ts";
import { once } from "../util/once.ts";
import type { Combatant } from "./combatants.ts";
import type { AfterTests, Context, Loss } from "./variant.ts";

/** How a game's Undead crumble without their master. */
export interface DecayRules {
  masterSlain(context: Context, combatant: Combatant): boolean;
  /** The chance of each number of Wounds that one test costs a unit. */
  losses(context: Context, combatant: Combatant): Distribution;
  lose(combatant: Combatant, wounds: Int32Array, count: number): void;
}

/** These units test when their master falls, and then at the start of each of their turns while they fight on. */
export function decayOf(units: readonly Combatant[], rules: DecayRules): AfterTests | undefined {
  if (units.length === 0) return undefined;
  const testOf = once((context: Context) =>
    once(
      (unit: Combatant): Loss => ({
        counts: valuesOf(rules.losses(context, unit)),
        take: (wounds, count) => rules.lose(unit, wounds, count),
      }),
    ),
  );
  return (context, reactions) => {
    const tests: Loss[] = [];
    for (const unit of units) {
      const { unstable, leaderless } = context.unitPsychology(unit);
      if (!unstable || !context.engaged[unit.side].includes(unit)) continue;
      const earlier = leaderless || context.status(unit).leaderless;
      if (!earlier && !rules.masterSlain(context, unit)) continue;
      const test = testOf(context)(unit);
      if (!earlier) tests.push(test);
      const fightsOn = context.foes(unit).some(({ index }) => reactions[index]?.result !== "breaks");
      if (fightsOn && context.state.turn !== unit.side) tests.push(test);
    }
    return tests;
  };
}
