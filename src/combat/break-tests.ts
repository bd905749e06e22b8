import { andThen, surely } from "../dice/weighted.ts";
import { BreakOutcome, BreakTable, type CombatResult, type StaticResult } from "../engine/chain.ts";
import { Memo } from "../engine/memo.ts";
import type { SideIndex } from "../engine/pool.ts";
import { partingHits } from "./between-rounds.ts";
import { type Combatant, type ModelGroup, modelsIn } from "./combatants.ts";
import { byFields, Distinct } from "./distinct.ts";
import type { Formation } from "./formation.ts";
import type { FightSetup } from "./setup.ts";
import type { BreakFacts, Context, Loss, Reactions, Variant } from "./variant.ts";

/** How a round ends, once it is known who won it and what each loser does. */
export type Conclude = (
  context: Context,
  winner: SideIndex | undefined,
  reactions: Reactions,
  chance: number,
) => BreakOutcome;

/** One side's outcomes by its margin of defeat, for all the Wounds at which they are the same. */
export type Defeat = (margin: number) => readonly BreakOutcome[];

export function goOn(
  chance: number,
  further: CombatResult,
  lead: number,
  losses?: BreakOutcome["losses"],
): BreakOutcome {
  return new BreakOutcome(chance, losses, undefined, further, lead);
}

/** Changes any Wounds as `from` was changed to make `to`. */
export function lossesBetween(from: Int32Array, to: Int32Array): BreakOutcome["losses"] {
  const lost = from.map((wounds, pool) => wounds - to[pool]);
  if (lost.every((wounds) => wounds === 0)) return undefined;
  return (wounds) => {
    for (let pool = 0; pool < lost.length; pool++) wounds[pool] -= lost[pool];
  };
}

/** Some losses and then a further step. Each loss is a step of its own, so that their dice add up and do not multiply. */
export function lossesInTurn(
  losses: readonly Loss[],
  last: CombatResult,
  lead: number,
  newId: () => number,
): BreakOutcome[] {
  let outcomes = [goOn(1, last, lead)];
  for (let place = losses.length - 1; place >= 0; place--) {
    const { counts, take } = losses[place];
    const further = place === losses.length - 1 ? last : fixedStep(outcomes, newId());
    outcomes = counts.map(({ chance, value: count }) =>
      goOn(chance, further, lead, count > 0 ? (wounds) => take(wounds, count) : undefined),
    );
  }
  return outcomes;
}

/** A result with these outcomes whatever the lead. */
export const whateverLead = (outcomes: readonly BreakOutcome[]): StaticResult => ({
  lead: 0,
  table: new BreakTable(() => outcomes),
});

/** A step with these outcomes whatever the Wounds. */
export function fixedStep(outcomes: readonly BreakOutcome[], id: number): CombatResult {
  const known = whateverLead(outcomes);
  return { id, at: () => known };
}

function byMargin(work: Defeat): Defeat {
  const known = new Memo<readonly BreakOutcome[]>();
  return (margin) => (known.at(margin).value ??= work(margin));
}

/** What a side that has lost a round goes through: first any crumbling, then each unit's Break test. */
export class BreakTests {
  private readonly setup: FightSetup<Variant>;
  private readonly conclude: Conclude;
  private readonly newId: () => number;
  private readonly tests = new Memo<Defeat>();
  private readonly crumblings = new Distinct<Defeat>();
  private readonly steps = new Distinct<CombatResult>();
  private readonly statics = new Distinct<StaticResult>();
  /** By side. */
  private readonly crumbles: boolean[];

  constructor(setup: FightSetup<Variant>, conclude: Conclude, newId: () => number) {
    this.setup = setup;
    this.conclude = conclude;
    this.newId = newId;
    this.crumbles = [0, 1].map((side) =>
      setup.combatants.some((unit) => unit.side === side && setup.dependencies[unit.index].crumbles),
    );
  }

  defeat(context: Context, loser: SideIndex, formations: readonly Formation[], wounds: Int32Array): Defeat {
    return this.crumbles[loser]
      ? this.crumbling(context, loser, formations, wounds)
      : this.tested(context, loser, formations);
  }

  private crumbling(context: Context, loser: SideIndex, formations: readonly Formation[], wounds: Int32Array): Defeat {
    const { rules, dependencies } = this.setup;
    const units = context.engaged[loser].filter(({ index }) => dependencies[index].crumbles);
    const leaderships = units.map((unit) =>
      rules.leadership(context, unit, rules.rankBonus(context, unit, formations)),
    );
    const exact = units.some(({ index }) => dependencies[index].parting) ? wounds.slice() : undefined;
    return this.crumblings.list([context, loser, ...leaderships, ...(exact ?? [])], () =>
      byMargin((margin) => this.crumbled(context, loser, units, leaderships, margin, exact)),
    );
  }

  private tested(context: Context, loser: SideIndex, formations: readonly Formation[]): Defeat {
    const units = context.engaged[loser];
    const facts: BreakFacts[] = new Array(units.length);
    let memo = this.tests.at(context.id * 2 + loser);
    for (let place = 0; place < units.length; place++) {
      facts[place] = this.setup.rules.breakFacts(context, units[place], formations);
      memo = byFields(memo, facts[place]);
    }
    memo.value ??= this.testsBy(context, loser, facts);
    return memo.value;
  }

  private testsBy(context: Context, loser: SideIndex, facts: readonly BreakFacts[]): Defeat {
    const { rules, combatants } = this.setup;
    return byMargin((margin) => {
      let ways = surely<Reactions>(combatants.map(() => undefined));
      context.engaged[loser].forEach((unit, place) => {
        const own = rules.breakTest(context, unit, facts[place], margin);
        ways = andThen(ways, (before) =>
          own.map(({ chance, value }) => ({ chance, value: before.with(unit.index, value) })),
        );
      });
      const { panic } = rules;
      if (panic && combatants.length > 2) ways = andThen(ways, (reactions) => panic(context, reactions, facts));
      return ways.map(({ chance, value }) => this.conclude(context, loser === 0 ? 1 : 0, value, chance));
    });
  }

  /** The tests are taken by whoever is left, against whoever is left. The lead passed on to them is the margin. */
  private testsAfter(context: Context, loser: SideIndex): CombatResult {
    return this.steps.list([context.state, loser], () => ({
      id: this.newId(),
      at: this.setup.merger.byModels((wounds) => {
        const after = context.with(wounds);
        const defeat = this.tested(after, loser, after.formations(wounds));
        return this.statics.list([defeat], () => ({ lead: 0, table: new BreakTable(defeat) }));
      }),
    }));
  }

  private crumbled(
    context: Context,
    loser: SideIndex,
    units: readonly Combatant[],
    leaderships: readonly number[],
    margin: number,
    exact: Int32Array | undefined,
  ): BreakOutcome[] {
    const { rules, dependencies } = this.setup;
    const tests = this.testsAfter(context, loser);
    const counts = units.map((unit, place) => rules.crumbling(context, unit, leaderships[place], margin));
    if (exact) {
      let ways = surely(exact);
      units.forEach((unit, place) => {
        ways = andThen(ways, (before) =>
          andThen(counts[place], (count) => {
            const left = before.slice();
            rules.crumble(unit, left, count);
            const fallen = (group: ModelGroup) => modelsIn(group, before) - modelsIn(group, left);
            return dependencies[unit.index].parting ? partingHits(context, unit, "slain", left, fallen) : surely(left);
          }),
        );
      });
      return ways.map(({ chance, value }) => goOn(chance, tests, margin, lossesBetween(exact, value)));
    }
    const losses = units.map(
      (unit, place): Loss => ({ counts: counts[place], take: (wounds, count) => rules.crumble(unit, wounds, count) }),
    );
    return lossesInTurn(losses, tests, margin, this.newId);
  }
}
