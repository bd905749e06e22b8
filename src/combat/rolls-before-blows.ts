import { chanceThat, TWO_D6 } from "../dice/distribution.ts";
import { andThen, either, mapMerged, surely, type Weighted } from "../dice/weighted.ts";
import type { SideIndex } from "../engine/pool.ts";
import { covers, type Psychology } from "../rules/combat-traits.ts";
import { predicateOf } from "../rules/facts.ts";
import { holds } from "../rules/modifiers.ts";
import type { UnitRoll } from "../rules/unit-notes.ts";
import { clamp } from "../util/clamp.ts";
import type { Combatant } from "./combatants.ts";
import type { Formation } from "./formation.ts";
import type { FightSetup } from "./setup.ts";
import type { CombatState } from "./state.ts";
import type { Context } from "./variant.ts";

/** Whether anything is rolled or measured before blows are struck. */
export function rollsFirst({ combatants, merger, dependencies }: FightSetup): boolean {
  return combatants.some(
    ({ index, compiled }) =>
      dependencies[index].fear ||
      compiled.rolls.length > 0 ||
      merger.counts(index, "rank") ||
      merger.counts(index, "foe-rank"),
  );
}

/** All that the rolls take from the units' numbers. For each in turn: its chance to be afraid, its Rank Bonus and its foe's ranks. */
export function measure(context: Context, formations: readonly Formation[]): number[] {
  const { rules, merger, combatants, dependencies } = context.setup;
  const tests = combatants.some(({ compiled }) => compiled.rolls.length > 0);
  const measures: number[] = [];
  for (const combatant of combatants) {
    const { index } = combatant;
    const contact = context.contacts[index][0];
    if (contact === undefined) measures.push(0, 0, 0);
    else {
      measures.push(
        rules.fearTest(context, combatant, formations),
        (tests && dependencies[index].warband) || merger.counts(index, "rank")
          ? rules.rankBonus(context, combatant, formations)
          : 0,
        merger.counts(index, "foe-rank") ? formations[context.foe(combatant, contact).index].ranks : 0,
      );
    }
  }
  return measures;
}

/** Every way in which the tests and tables before a round's blows can go. */
export function rollBeforeBlows(context: Context, measures: readonly number[]): Weighted<CombatState>[] {
  const rankBonusOf = ({ index }: Combatant) => measures[3 * index + 1];
  let ways = surely<CombatState>(context.state);
  for (const combatant of context.setup.combatants) {
    const { index, compiled } = combatant;
    if (context.contacts[index].length === 0) continue;
    const [fear, rankBonus, foeRanks] = measures.slice(3 * index);
    const status = context.status(combatant);
    if (fear === 0 && compiled.rolls.length === 0 && rankBonus === status.rankBonus && foeRanks === status.foeRanks)
      continue;
    let rolled = surely(status.activeRolls);
    for (const roll of compiled.rolls) {
      rolled = andThen(rolled, (active) =>
        isDue(context, combatant, roll, active)
          ? results(context, combatant, roll, rankBonusOf).map(({ chance, value }) => ({
              chance,
              value: active | value | roll.used,
            }))
          : surely(active),
      );
    }
    const possible = mapMerged(rolled, (active) => active).filter(({ chance }) => chance > 1e-15);
    const statuses = andThen(either(fear, true, status.afraid), (afraid) =>
      possible.map(({ chance, value: activeRolls }) => ({
        chance,
        value: context.setup.merger.changed(index, status, { afraid, activeRolls, rankBonus, foeRanks }),
      })),
    );
    ways = andThen(ways, (state) =>
      statuses.map(({ chance, value }) => ({
        chance,
        value: { ...state, statuses: state.statuses.with(index, value) },
      })),
    );
  }
  return ways;
}

function isDue(context: Context, combatant: Combatant, due: UnitRoll, activeRolls: number): boolean {
  const { roll, owner, used } = due;
  const ownTurn = context.state.turn === combatant.side;
  if (activeRolls & used || (roll.every === "own-turn" && !ownTurn)) return false;
  // A unit that is charged made its roll in its own last turn, so it counts only if it outlasts that.
  const approached = context.status(combatant).approaching && (ownTurn || (roll.lasts ?? "round") !== "round");
  if (roll.every === "approach" && !approached) return false;
  const present = context.present[combatant.index];
  const group =
    present.find(({ model }) => model === owner) ??
    present.find(({ model }) => model.unit === owner.unit && model.role !== "followers");
  return group !== undefined && holds(due, { ...context.facts(group), activeRolls });
}

function results(
  context: Context,
  combatant: Combatant,
  { roll, owner, results: bits }: UnitRoll,
  rankBonusOf: (combatant: Combatant) => number,
): Weighted<number>[] {
  if (roll.table) {
    const rest = roll.table.reduce((left, [chance]) => left - chance, 1);
    return [...roll.table.map(([chance], row) => ({ chance, value: bits[row] })), { chance: rest, value: 0 }];
  }
  const { rules } = context.setup;
  const tester = roll.test === "enemy" ? context.foe(combatant, context.contacts[combatant.index][0]) : combatant;
  const own = roll.test === "own" ? combatant.groups.find(({ model }) => model === owner) : undefined;
  const usual = own ? context.psychology(own) : context.unitPsychology(tester);
  const helped = roll.rerollWhen && predicateOf(roll.rerollWhen);
  const rerolls = helped && context.present[combatant.index].some((group) => helped(context.facts(group)));
  const psychology: Psychology = rerolls ? { ...usual, rerollTest: ["leadership"] } : usual;
  const leadership = own
    ? Math.max(2, context.ownLeadership(own) + usual.ownTests)
    : rules.leadership(context, tester, rankBonusOf(tester));
  const passed = rules.passChance(psychology, roll.kind ?? "leadership", leadership);
  const [onPass, onFail, onDouble] = bits;
  const doubles = onDouble ? passesOnDouble(leadership, covers(psychology.rerollTest, "leadership")) : 0;
  return [
    { chance: doubles, value: onPass | onDouble },
    { chance: passed - doubles, value: onPass },
    { chance: 1 - passed, value: onFail },
  ];
}

function passesOnDouble(leadership: number, reroll: boolean): number {
  const limit = clamp(leadership, 2, 11);
  return (Math.floor(limit / 2) / 36) * (reroll ? 1 + chanceThat(TWO_D6, (roll) => roll > limit) : 1);
}

/** The results of a unit's rolls that still stand when the next round, of this side's turn, begins. */
export function lastingRolls({ compiled, side }: Combatant, activeRolls: number, turn: SideIndex): number {
  let kept = 0;
  for (const { roll, bits, used } of compiled.rolls)
    kept |= used | (roll.lasts === "fight" || roll.lasts === (turn === side ? "enemy-turn" : "turn") ? bits : 0);
  return activeRolls & kept;
}
