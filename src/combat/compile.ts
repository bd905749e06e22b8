import { mapMerged, type Weighted } from "../dice/weighted.ts";
import { type SideIndex, startingWounds } from "../engine/pool.ts";
import { readChoices } from "../rules/choices.ts";
import { IS } from "../rules/condition.ts";
import { effectsIn } from "../rules/unit-notes.ts";
import { inField } from "../schema/errors.ts";
import { SIDES } from "../schema/fields.ts";
import type { Fight } from "../schema/scenario.ts";
import { firstState } from "./arrivals.ts";
import type { PlannedGroup } from "./attack-group.ts";
import { standingChallenge } from "./carry-over.ts";
import { assumptionsIn, rulingsIn, unmodelledIn } from "./caveats.ts";
import {
  type Challenge,
  challengeOptions,
  findChallenge,
  isChallengeOpen,
  termsOf,
  withVolunteers,
} from "./challenge.ts";
import { aliveIn, type ModelGroup } from "./combatants.ts";
import type { CompiledFight, CompileOptions } from "./compiled-fight.ts";
import { Contexts } from "./context.ts";
import { heroesOf } from "./heroes.ts";
import { takesLosses, withShots, woundsAfter } from "./losses.ts";
import { refuseFields } from "./refuse.ts";
import { Round, routedBy } from "./round.ts";
import { FightSetup } from "./setup.ts";
import { type CombatState, withStatus } from "./state.ts";
import type { CombatRules, Context, PlannedAttacks, Variant } from "./variant.ts";

/** Checks a fight's fields and choices against its game, and lists who is in it. */
export function setUp<Rules extends Variant>(
  fight: Fight,
  game: CombatRules<Rules>,
  merging = true,
): FightSetup<Rules> {
  refuseFields(fight, game.name, game.lacking);
  const units = SIDES.flatMap((side) =>
    fight[side].map((unit, place) => inField(`${side}[${place}]`, () => game.compile(unit))),
  );
  const choices = readChoices(fight.assumptions, game, units);
  return new FightSetup(withVolunteers(fight, game.compile), game.variant(choices), choices, merging);
}

export function compileFight(fight: Fight, game: CombatRules, { merging }: CompileOptions = {}): CompiledFight {
  const setup = setUp(fight, game, merging);
  const contexts = new Contexts(setup);
  const { combatants, pools, rules } = setup;
  const round = new Round(contexts);
  const wounds = startingWounds(pools);
  const open = fight.challenge === undefined && isChallengeOpen(combatants);
  const firstContext = (charge: Fight["charge"], left = wounds) =>
    contexts.of(setup.merger.state(firstState(setup, charge)), aliveIn(left));
  const engage = (charge: Fight["charge"], challenge: Challenge | undefined, left = wounds) => {
    const first = firstContext(charge, left);
    const present = combatants.filter(({ unit }) => !unit.arrives);
    return round
      .engage(first, present, left, charge)
      .map(({ chance, value }) => ({ chance, value: challenged(first, value, challenge) }));
  };
  const duellists: CompiledFight["duellists"] = (charge) => {
    if (isAlone(setup)) return undefined;
    const context = firstContext(charge);
    const formations = context.formations(wounds);
    const isEligible = ({ model, combatant }: ModelGroup) =>
      context.contacts[combatant.index].length > 0 &&
      (model.role !== "champion" ||
        rules.fightingModels(context, combatant, formations).some(({ champion }) => champion));
    const { turn } = firstState(setup, charge);
    const [active, other] = [turn, turn === 0 ? 1 : 0].map((side) =>
      challengeOptions(combatants, side as SideIndex, isEligible),
    );
    return active.heroes.length > 0 && other.heroes.length > 0 ? [active, other] : undefined;
  };
  return {
    pools,
    units: combatants,
    lossesAfterBlows: round.lossesAfterBlows,
    size: () => round.size,
    begin(charge, terms, losses) {
      const first = firstContext(charge);
      const challenge = terms ? findChallenge(terms, combatants) : undefined;
      const states = engage(charge, challenge);
      const opening = (state: CombatState) => round.state(state, routedBy(state, first));
      const afterLosses = ({ chance: share, value: other }: Weighted<Fight>) => {
        const left = woundsAfter(setup, other);
        const own = mapMerged(engage(charge, challenge, left), (state) => opening(withShots(state, other)));
        return own.map(({ chance, value }) => ({ chance: chance * share, value, wounds: left }));
      };
      const context = first.in(states.find(({ value }) => value.contacts.length > 0)?.value ?? first.state);
      const heroes = [0, 1].every((side) => heroesOf(combatants, side).length > 0);
      return {
        states: losses ? losses.flatMap(afterLosses) : mapMerged(states, opening),
        challenge: challenge ? termsOf(challenge, combatants) : heroes ? false : undefined,
        // A hero who hides from a challenge is back in his place by the time that his unit tries to rally.
        victoryPoints: rules.victoryPoints(
          context.retired ? context.in({ ...context.state, challenge: undefined }) : context,
        ),
        unmodelled: () => unmodelledIn(context, open || terms !== false),
        assumptions: () => assumptionsIn(first, game),
        rulings: () => rulingsIn(setup, challenge),
        rankBonus: (unit) => rules.rankBonus(context, combatants[unit], context.formations(wounds)),
      };
    },
    challenges: (charge) => (open ? duellists(charge) : undefined),
    duellists,
    takesLosses: () => takesLosses(setup),
    serves(terms) {
      if (!open) return true;
      const challenge = terms ? findChallenge(terms, combatants) : undefined;
      const named = [challenge?.challenger, challenge?.opponent, ...setup.targets];
      return setup.groups.every(
        (group) =>
          group.model.role !== "champion" ||
          named.includes(group) ||
          rules.standsOut(group.model, group.combatant.groups[0].model),
      );
    },
    describe: (attacks) => describeAttacks((attacks as PlannedGroup).plan, rules),
    applied: (side) => [
      ...new Set(
        combatants.flatMap((unit) => (unit.side === side ? effectsIn(unit.compiled).map(({ source }) => source) : [])),
      ),
    ],
  };
}

/** Two lone models fight the same way in a challenge as out of one, unless a rule tells the two apart. */
function isAlone(setup: FightSetup): boolean {
  const counts = setup.dependencies.some(({ anywhere }) => anywhere.circumstances & IS["in-challenge"]);
  return (
    setup.groups.length === 2 && !counts && !setup.any("recovers") && !setup.hasEffect(({ headhunts }) => headhunts)
  );
}

function challenged(first: Context, state: CombatState, challenge: Challenge | undefined): CombatState {
  const issued = { ...state, challenge: standingChallenge(first, challenge, state.contacts) };
  const shirker = issued.challenge?.refused ? issued.challenge.opponent : undefined;
  return shirker ? withStatus(issued, shirker.combatant.index, { shirkers: shirker.bit }) : issued;
}

function describeAttacks({ profile, step }: PlannedAttacks, rules: Variant): ReturnType<CompiledFight["describe"]> {
  if (!profile) return undefined;
  const { blows, name: weapon, toHit, odds } = profile;
  const { line, group, victim } = blows;
  const { model, combatant } = group;
  const { strength, armourPiercing, toWound, armour, ward, regeneration, fate } = odds;
  return {
    side: SIDES[combatant.side],
    by: line === model.lines[0] || model.role === "troops" ? line.name : `${model.name}'s ${line.name}`,
    at: victim.model.name,
    weapon,
    when: rules.stepName(step),
    ...{ toHit, strength, armourPiercing, toWound, armour, ward, regeneration, fate: { ...fate } },
  };
}
