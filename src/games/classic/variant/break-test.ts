import { nearBattleStandard } from "../../../combat/combat-result.ts";
import type { Combatant } from "../../../combat/combatants.ts";
import type { Formation } from "../../../combat/formation.ts";
import type { BreakFacts, Context, Reaction, Reactions } from "../../../combat/variant.ts";
import { D6 } from "../../../dice/distribution.ts";
import { total } from "../../../dice/total.ts";
import { andThen, either, mapMerged, surely, valuesOf, type Weighted } from "../../../dice/weighted.ts";
import { covers } from "../../../rules/combat-traits.ts";
import { effectsIn } from "../../../rules/unit-notes.ts";
import { clamp } from "../../../util/clamp.ts";
import { sumOf } from "../../../util/collections.ts";
import { type Beaten, lawsOf } from "../edition.ts";
import { passChance, testDice } from "../leadership.ts";
import { fullRanks, leadership, outnumberedByFeared, rankBonus } from "./psychology.ts";

export function breakFacts(context: Context, combatant: Combatant, formations: readonly Formation[]): BreakFacts {
  const ranks = rankBonus(context, combatant, formations);
  const stubborn = context.unitPsychology(combatant).stubborn
    ? context.present[combatant.index].filter((group) => context.psychology(group).stubborn)
    : undefined;
  const deeper = (foe: Combatant) => fullRanks(context, combatant, formations) > fullRanks(context, foe, formations);
  return {
    leadership: leadership(context, combatant, ranks),
    stubbornLeadership: stubborn && leadership(context, combatant, ranks, stubborn),
    outnumbered: false,
    feared: context.setup.any("fear") && outnumberedByFeared(context, combatant, context.foes(combatant), formations),
    steadfast: lawsOf(context).steadfast && context.engaged[1 - combatant.side].every(deeper),
  };
}

const mayReroll = (context: Context, combatant: Combatant) =>
  nearBattleStandard(context, combatant) || covers(context.unitPsychology(combatant).rerollTest, "break");

/** The Wounds that the Undead lose in place of a test, and that Daemons lose by theirs. */
export function crumbling(context: Context, combatant: Combatant, value: number, margin: number): Weighted<number>[] {
  const psychology = context.unitPsychology(combatant);
  if (psychology.unstable) {
    const due = margin - (nearBattleStandard(context, combatant) ? 1 : 0);
    return mapMerged(valuesOf(total(psychology.steadied)), (less) => Math.max(0, due - less));
  }
  if (!psychology.daemonicInstability) return surely(0);
  const all = sumOf(combatant.pools, (pool) => context.setup.pools[pool].most);
  const dice = valuesOf(testDice(psychology, "break"));
  // A re-roll is taken only where the unit would vanish.
  const rolls = mayReroll(context, combatant) ? andThen(dice, (roll) => (roll > value ? dice : surely(roll))) : dice;
  return mapMerged(rolls, (roll) =>
    roll > value ? all : psychology.stubborn ? 0 : clamp(roll + margin - value, 0, all),
  );
}

export function reactions(
  context: Context,
  combatant: Combatant,
  facts: BreakFacts,
  margin: number,
): Weighted<Reaction>[] {
  const psychology = context.unitPsychology(combatant);
  const { unstable, daemonicInstability, unbreakable, steadyOnce } = psychology;
  const status = context.status(combatant);
  if (psychology.hitsAndRuns) return surely({ result: "holds", stays: false, status });
  const tested = (holds: number, after = status) =>
    either<Reaction>(
      holds,
      { result: "holds", stays: true, status: after },
      { result: "breaks", stays: false, status: after },
    );
  if (unstable || daemonicInstability || unbreakable || covers(psychology.passes, "break")) return tested(1);
  const reroll = mayReroll(context, combatant);
  const beaten = {
    margin: margin * (psychology.doublesMargin ? 2 : 1),
    dice: testDice(psychology, "break"),
    reroll,
    ...facts,
  };
  const holds = (change?: Partial<Beaten>) => lawsOf(context).holds({ ...beaten, ...change });
  if (!steadyOnce || status.steadyOnceSpent) return tested(holds());
  const used = { ...status, steadyOnceSpent: true };
  if (steadyOnce === "reroll")
    return andThen(tested(holds()), (first) => (first.stays || reroll ? surely(first) : tested(holds(), used)));
  const steadied = {
    passes: () => 1,
    "extra-die": () => holds({ dice: testDice({ ...psychology, extraDie: ["break"] }, "break") }),
    "one-die": () => holds({ dice: D6 }),
    "leadership-10": () => holds({ leadership: 10 }),
    "stubborn-on-4": () => (holds() + holds({ stubbornLeadership: facts.leadership })) / 2,
  };
  return tested(steadied[steadyOnce](), used);
}

/** The rules and items that a Break test has cost a unit. */
export function spent(context: Context, combatant: Combatant, { status }: Reaction): string[] {
  const steadiers = status.steadyOnceSpent
    ? effectsIn(combatant.compiled).filter(({ effect }) => effect.steadyOnce)
    : [];
  return [...(context.unitPsychology(combatant).frenzy ? ["Frenzy"] : []), ...steadiers.map(({ source }) => source)];
}

/** A unit that holds takes one Panic test if a friend in the combat has broken or been wiped out. */
export function panic(context: Context, tested: Reactions, facts: readonly BreakFacts[]): Weighted<Reactions>[] {
  const { combatants } = context.setup;
  let ways = surely(tested);
  combatants
    .filter(({ index }) => tested[index])
    .forEach((combatant, place) => {
      const calm = passChance(context.unitPsychology(combatant), "panic", facts[place].leadership);
      ways = andThen(ways, (all) => {
        const own = all[combatant.index];
        if (!own?.stays || context.friends(combatant).every(({ index }) => all[index]?.result === "holds"))
          return surely(all);
        return either<Reactions>(calm, all, all.with(combatant.index, { ...own, result: "breaks", stays: false }));
      });
    });
  return ways;
}
