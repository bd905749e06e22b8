import { OVERKILL } from "../../../combat/attack-plan.ts";
import { STEP } from "../../../combat/attack-profile.ts";
import { goOn, lossesBetween } from "../../../combat/break-tests.ts";
import { type ModelGroup, sharesPool } from "../../../combat/combatants.ts";
import { consequence, counterDamage } from "../../../combat/consequences.ts";
import { Distinct } from "../../../combat/distinct.ts";
import { heroesOf, isHero } from "../../../combat/heroes.ts";
import type { FightSetup } from "../../../combat/setup.ts";
import { type CombatState, withStatus } from "../../../combat/state.ts";
import type {
  Account,
  AfterBlows,
  Context,
  ExplainedResult,
  PlannedAttacks,
  ResultStep,
  Variant,
} from "../../../combat/variant.ts";
import { certain } from "../../../dice/distribution.ts";
import { NEVER, passes } from "../../../dice/rolls.ts";
import { andThen, mapMerged, surely, valuesOf } from "../../../dice/weighted.ts";
import type { WoundTally } from "../../../engine/attack-group.ts";
import { BreakTable } from "../../../engine/chain.ts";
import type { Effect } from "../../../rules/effect.ts";
import { once } from "../../../util/once.ts";
import { thinned } from "../further-wounds.ts";

/** Fire lands just ahead of the blows that are struck with it, which might leave it nothing to wound. */
const JUST_AHEAD = 0.01;

/**
 * A pool that may regenerate after the blows. Counters, refilled each round, hold whether fire has wounded it, and the
 * overkill that counts only if it stays down.
 */
interface Regenerator {
  group: ModelGroup;
  fire: number | undefined;
  excess: number | undefined;
}

/** A regenerator in one round: the roll that it needs, and its Wounds before the blows. */
interface Regenerating extends Regenerator {
  roll: number;
  before: number;
}

/** The Wounds once Regeneration has been rolled, with the points that this takes off each side. */
interface Risen {
  wounds: Int32Array;
  undone: readonly number[];
}

const burns = ({ flaming, hits = [] }: Effect) => flaming || [hits].flat().some(({ like }) => like?.flaming);

function regeneratorsIn(setup: FightSetup<Variant>): Regenerator[] {
  const { combatants, groups, counters, fight } = setup;
  return groups.flatMap((group) => {
    const { model, combatant } = group;
    const { side } = combatant;
    if (
      sharesPool(group) ||
      !(model.regeneration < NEVER || setup.hasEffect((effect) => effect.regeneration, combatant))
    )
      return [];
    const fire = combatants.some((foe) => foe.side !== side && setup.hasEffect(burns, foe));
    const duels =
      fight.challenge !== false && (isHero(group) || model.rider) && heroesOf(combatants, 1 - side).length > 0;
    return {
      group,
      fire: fire ? counters.add(side, 1) : undefined,
      excess: duels ? counters.add(side, OVERKILL) : undefined,
    };
  });
}

/** Regeneration that is rolled once all blows are struck, and that fire ends for good. */
export function regeneration(setup: FightSetup<Variant>): AfterBlows | undefined {
  const regenerators = regeneratorsIn(setup);
  if (regenerators.length === 0) return undefined;
  const rollsIn = once((_: Context) => new Map<Regenerator, number>());
  const steps = new Distinct<ResultStep>();
  return {
    plan(context, attacks) {
      let planned = attacks;
      for (const regenerator of regenerators) {
        const falls = ({ blows }: PlannedAttacks) => blows?.victim.pool === regenerator.group.pool;
        const roll = commonRoll(setup, planned.filter(falls));
        if (roll < NEVER) {
          rollsIn(context).set(regenerator, roll);
          if (planned.some(({ target }) => target.heals && target.pool === regenerator.group.pool))
            setup.unmodelled.add("Regeneration of Wounds lost in a round in which others are healed");
          planned = planned.map((one) => (falls(one) ? unregenerated(setup, one, regenerator) : one));
        }
        planned = withFire(setup, planned, regenerator);
      }
      return planned;
    },
    step(context, wounds, count, newId) {
      const rolls = rollsIn(context.in(setup.merger.forBlows(context.state)));
      const all = regenerators.map((one) => ({
        roll: rolls.get(one) ?? NEVER,
        before: wounds[one.group.pool],
        ...one,
      }));
      const state = setup.merger.afterBlows(context.state);
      return steps.list(
        [state, ...all.flatMap(({ roll, before }) => (roll < NEVER ? [roll, before] : [NEVER, 0]))],
        () => ({
          id: newId(),
          at: (left) => afterRegeneration(setup, state, all, left.slice(), count),
        }),
      );
    },
  };
}

/** Wounds are regenerated after the blows unless only some can be, which leaves no way to tell them apart. */
function commonRoll(setup: FightSetup, attacks: readonly PlannedAttacks[]): number {
  const cold = attacks.flatMap(({ profile }) => (profile && !profile.attack.flaming ? profile : []));
  const rolls = new Set(cold.map(({ odds }) => odds.regeneration));
  const [roll = NEVER] = rolls;
  if (rolls.size <= 1 && (roll === NEVER || cold.every(({ attack }) => attack.cleavingBlow === NEVER))) return roll;
  setup.unmodelled.add("Regeneration after the blows, where some wounds deny it");
  return NEVER;
}

function unregenerated(setup: FightSetup, planned: PlannedAttacks, { excess }: Regenerator): PlannedAttacks {
  const { blows, profile, target } = planned;
  const damage = profile?.odds.beforeRegeneration;
  return {
    ...planned,
    blows: blows && damage ? setup.merger.blows({ ...blows, damage }) : blows,
    target:
      target.overkill > 0 && excess !== undefined
        ? setup.tally(target.pool, 0, { spill: setup.tally(excess, 0) })
        : target,
  };
}

/** Flaming blows are counted apart, and empty a counter if they cost any Wound. */
function withFire(setup: FightSetup, attacks: PlannedAttacks[], { group, fire }: Regenerator): PlannedAttacks[] {
  if (fire === undefined) return attacks;
  const sources = new Map<WoundTally, number>();
  const planned = attacks.map((one) => {
    const { blows, profile, target, step, slot } = one;
    if (blows?.victim.pool !== group.pool || !profile?.attack.flaming) return one;
    const part = setup.tally(target.pool, 0, { ...target, whole: target });
    sources.set(part, slot);
    return { ...one, target: part, step: step - JUST_AHEAD };
  });
  const target = setup.tally(fire, 0, { unscored: true });
  const marks = [...sources].map(([source, slot]) =>
    consequence({ step: STEP.healing, slot, target, source, damage: counterDamage(1), trigger: "any-wound" }),
  );
  return [...planned, ...marks];
}

function afterRegeneration(
  { pools }: FightSetup,
  before: CombatState,
  regenerators: readonly Regenerating[],
  struck: Int32Array,
  count: (state: CombatState) => ResultStep,
): ExplainedResult {
  let state = before;
  const refilled = struck.slice();
  for (const { group, fire, excess } of regenerators) {
    const { index } = group.combatant;
    if (fire !== undefined && struck[fire] === 0)
      state = withStatus(state, index, { burnt: state.statuses[index].burnt | group.bit });
    for (const counter of [fire, excess]) if (counter !== undefined) refilled[counter] = pools[counter].wounds;
  }
  let ways = surely<Risen>({ wounds: refilled, undone: [0, 0] });
  for (const {
    group: { pool, bit, combatant },
    roll,
    before: had,
    excess,
  } of regenerators) {
    if (roll === NEVER || state.statuses[combatant.index].burnt & bit) continue;
    const overkill = excess === undefined ? 0 : OVERKILL - struck[excess];
    const scorer = 1 - combatant.side;
    const rolled = valuesOf(thinned(certain(Math.max(0, had - struck[pool])), passes(roll)));
    ways = andThen(ways, ({ wounds, undone }) =>
      mapMerged(rolled, (regained) => ({
        wounds: wounds.with(pool, struck[pool] + regained),
        undone: undone.with(scorer, undone[scorer] + (regained && regained + overkill)),
      })),
    );
  }
  const counted = count(state);
  const leadAfter = (lead: number, { undone }: Risen) => lead - undone[0] + undone[1];
  return {
    lead: 0,
    table: new BreakTable((lead) =>
      ways.map(({ chance, value }) =>
        goOn(chance, counted, leadAfter(lead, value), lossesBetween(struck, value.wounds)),
      ),
    ),
    account(lead) {
      const all: Account = { lines: [], margins: [] };
      for (const { chance, value } of ways) {
        const { lines, margins } = counted.at(value.wounds).account(leadAfter(lead, value));
        for (const { line, points } of [
          { line: "Regenerated", points: value.undone.map((lost) => 0 - lost) },
          ...lines,
        ])
          all.lines.push({ line, points: [chance * points[0], chance * points[1]] });
        all.margins.push(...margins.map((margin) => ({ ...margin, chance: chance * margin.chance })));
      }
      return all;
    },
  };
}
