import { andThen, either, mapMerged, surely, type Weighted } from "../dice/weighted.ts";
import {
  BreakOutcome,
  type ChainState,
  type CombatResult,
  LineUp,
  type RoundOutcome,
  type RoundStart,
} from "../engine/chain.ts";
import { Memo } from "../engine/memo.ts";
import type { SideIndex } from "../engine/pool.ts";
import type { Fight } from "../schema/scenario.ts";
import { once } from "../util/once.ts";
import { areDue, arrivals } from "./arrivals.ts";
import { betweenRounds, type Change, changesBetweenRounds, partingHits } from "./between-rounds.ts";
import { BlowsTable } from "./blows.ts";
import { type Conclude, fixedStep, goOn, lossesBetween, lossesInTurn, whateverLead } from "./break-tests.ts";
import { carryOver } from "./carry-over.ts";
import { CombatResults } from "./combat-result.ts";
import { aliveIn, type Combatant, modelsIn } from "./combatants.ts";
import type { Contexts } from "./context.ts";
import { byItems, Distinct } from "./distinct.ts";
import { allProfiles } from "./fighters.ts";
import type { FightingRanks } from "./fighting-ranks.ts";
import { pursue } from "./pursuit.ts";
import { measure, rollBeforeBlows, rollsFirst } from "./rolls-before-blows.ts";
import type { FightSetup } from "./setup.ts";
import type { CombatState, UnitStatus } from "./state.ts";
import type { AfterTests, Context, Loss, Reaction, Reactions, Variant } from "./variant.ts";

/** A state of the chain, with what has befallen each unit so far. */
export interface FightState extends ChainState {
  statuses: readonly Pick<UnitStatus, "fate" | "leftEarlier">[];
  /** Once the fight is over; `neither` where both sides were wiped out. */
  winner: SideIndex | "neither" | undefined;
}

/** How a round ended. */
export interface RoundEnd extends RoundOutcome {
  winner: SideIndex | undefined;
  /** By unit; none for winners and the dead. */
  reactions: readonly (Pick<Reaction, "result" | "stays"> | undefined)[];
  /** The rules that a unit's reaction uses up or loses. */
  spent(unit: number): string[];
  wiped: readonly [boolean, boolean];
}

/** A round of combat, in the rulebook's order. Each method is one step, and hands on to the next. */
export class Round {
  readonly lossesAfterBlows: boolean;
  private readonly setup: FightSetup<Variant>;
  private readonly contexts: Contexts<Variant>;
  private readonly blows: BlowsTable;
  private readonly results: CombatResults;
  private readonly afterTests: AfterTests | undefined;
  private readonly measures: boolean;
  /** Whether Wounds are regained once all blows are struck. */
  private readonly regenerates: boolean;
  private readonly states = new Distinct<FightState>();
  private readonly rolled = new Memo<Weighted<RoundStart>[]>();
  private readonly changes = new Memo<Change>();
  private readonly lineUps = new Memo<RoundStart["lineUp"]>();
  private readonly lastSteps = new Distinct<CombatResult>();
  private readonly ends = new Distinct<RoundEnd>();
  private readonly ranks: FightingRanks[] = [];
  private resultCount = 0;
  private readonly newId = () => this.resultCount++;

  constructor(contexts: Contexts<Variant>) {
    const { setup } = contexts;
    const afterBlows = setup.rules.afterBlows?.(setup);
    this.setup = setup;
    this.contexts = contexts;
    this.blows = new BlowsTable(setup, afterBlows);
    this.results = new CombatResults(contexts, afterBlows, this.concluded, this.newId);
    this.afterTests = setup.rules.afterTests?.(setup);
    this.measures = rollsFirst(setup);
    this.regenerates = afterBlows !== undefined;
    this.lossesAfterBlows =
      afterBlows !== undefined || this.afterTests !== undefined || setup.any("crumbles") || setup.any("parting");
  }

  /** A rough count of all that it has kept. */
  get size(): number {
    return this.contexts.count + this.ends.count + this.resultCount;
  }

  /** 1. Charges: units make contact, and take the tests that a charge causes. */
  engage(
    context: Context,
    present: readonly Combatant[],
    wounds: Int32Array,
    charge: Fight["charge"],
  ): Weighted<CombatState>[] {
    return andThen(arrivals(this.setup, context.state), ({ state, newcomers }) => {
      const met = context.in(state);
      const all = [...present, ...newcomers];
      return all.length === 0 ? surely(state) : this.setup.rules.engage(met, all, met.formations(wounds), charge);
    });
  }

  /** A state of the chain. Where no contact is left, the fight is over. */
  state(from: CombatState, winner: FightState["winner"]): FightState {
    const state = this.setup.merger.state(from);
    const over = state.contacts.length === 0;
    const rolls = (wounds: Int32Array) => this.rolls(this.contexts.of(state, aliveIn(wounds)), wounds);
    return this.states.list([state, over ? winner : undefined], (_, id) => ({
      id,
      statuses: state.statuses,
      winner: over ? winner : undefined,
      rolls: over ? undefined : this.measures ? this.setup.merger.byModels(rolls) : rolls,
    }));
  }

  /** 2. Fear tests, the rolls that rules call for, and any roll-off for who strikes first. */
  private rolls(context: Context, wounds: Int32Array): Weighted<RoundStart>[] {
    const measures = this.measures ? measure(context, context.formations(wounds)) : undefined;
    const memo = measures ? byItems(this.rolled.at(context.id), measures) : this.rolled.at(context.id);
    memo.value ??= this.rollAll(context, measures);
    return memo.value;
  }

  private rollAll(context: Context, measures: readonly number[] | undefined): Weighted<RoundStart>[] {
    const rolled = measures ? rollBeforeBlows(context, measures) : surely<CombatState>(context.state);
    const ordered = andThen(rolled, (state) =>
      state.firstInTies === undefined && this.setup.rules.tied?.(context.in(state))
        ? either<CombatState>(0.5, { ...state, firstInTies: 0 }, { ...state, firstInTies: 1 })
        : surely(state),
    );
    const changes = changesBetweenRounds(context);
    return ordered.map(({ chance, value }) => ({ chance, value: this.start(context, value, changes) }));
  }

  /** 3. Whatever heals or hurts before the blows. A sample meets few of the rolls, so each is worked out when it is met. */
  private start(before: Context, rolled: CombatState, changes: boolean): RoundStart {
    let context: Context | undefined;
    let lineUp: RoundStart["lineUp"] | undefined;
    const after = () => (context ??= before.in(rolled));
    return {
      beforeBlows: changes ? (wounds) => this.changesIn(this.forBlows(after()))(wounds) : undefined,
      lineUp: (wounds) => {
        lineUp ??= this.lineUpsIn(after());
        return lineUp(wounds);
      },
    };
  }

  private changesIn(context: Context): Change {
    const memo = this.changes.at(context.id);
    memo.value ??= betweenRounds(context);
    return memo.value;
  }

  private lineUpsIn(context: Context): RoundStart["lineUp"] {
    const memo = this.lineUps.at(context.id);
    memo.value ??= this.setup.merger.byModels((wounds) => this.lineUp(context.with(wounds), wounds), this.regenerates);
    return memo.value;
  }

  /** 4. Who fights, and the blows in their order. 5. The combat result, and the losers' Break tests. */
  private lineUp(context: Context, wounds: Int32Array): LineUp {
    const formations = context.formations(wounds);
    const { sequence, duel, sources } = this.blows.of(this.forBlows(context), formations);
    const { ranks } = this;
    let count = 0;
    for (let i = 0; i < sources.length; i++) count = sources[i](wounds, formations, ranks, count);
    return new LineUp(sequence, duel, ranks.slice(0, count), this.results.of(context, wounds, formations));
  }

  private forBlows({ state, alive }: Context): Context {
    return this.contexts.of(this.setup.merger.forBlows(state), alive);
  }

  /** 6. What is lost once the tests are over. Where that needs the Wounds left, it is a further step. */
  private readonly concluded: Conclude = (context, winner, given, chance) => {
    const { setup } = this;
    const reactions = given.map((reaction, unit) => reaction && this.reaction(reaction, unit));
    const scatters = setup.combatants.find(
      ({ index }) => setup.dependencies[index].parting && reactions[index]?.result === "breaks",
    );
    const awaited = context.state.round > 0 && areDue(setup, context.state, context.state.round + 1).length > 0;
    const losses = this.afterTests?.(context, reactions) ?? [];
    if (!scatters && losses.length === 0 && !awaited)
      return this.outcome(context, winner, reactions, chance, undefined);
    return goOn(chance, this.lastStep(context, winner, reactions, scatters, losses, awaited), 0);
  };

  /** The hits of a unit that `scatters`, then any further losses, and then the round's end with whoever is left. */
  private lastStep(
    context: Context,
    winner: SideIndex | undefined,
    reactions: Reactions,
    scatters: Combatant | undefined,
    losses: readonly Loss[],
    awaited: boolean,
  ): CombatResult {
    return this.lastSteps.list([context, winner, ...reactions], () => {
      const ending = (left: Context, wounds?: Int32Array) =>
        whateverLead([this.outcome(left, winner, reactions, 1, wounds)]);
      const byLiving = once((left: Context) => ending(left));
      const end: CombatResult = {
        id: this.newId(),
        at: (wounds) => (awaited ? ending(context.with(wounds), wounds.slice()) : byLiving(context.with(wounds))),
      };
      const rest = losses.length > 0 ? fixedStep(lossesInTurn(losses, end, 0, this.newId), this.newId()) : end;
      if (!scatters) return rest;
      return {
        id: this.newId(),
        at: (lent) => {
          const wounds = lent.slice();
          const hit = partingHits(context, scatters, "broken", wounds, (group) => modelsIn(group, wounds));
          return whateverLead(hit.map(({ chance, value }) => goOn(chance, rest, 0, lossesBetween(wounds, value))));
        },
      };
    });
  }

  private readonly reactions = new Distinct<Reaction>();

  private reaction({ result, stays, status }: Reaction, unit: number): Reaction {
    return this.reactions.record({ result, stays, status: this.setup.merger.status(unit, status) }, (own) => own);
  }

  /** `wounds` are given where a unit is about to arrive, as the tests that it causes depend on the numbers left. */
  private outcome(
    context: Context,
    roundWinner: SideIndex | undefined,
    tests: Reactions,
    chance: number,
    wounds: Int32Array | undefined,
  ): BreakOutcome {
    const wiped = [context.engaged[0].length === 0, context.engaged[1].length === 0] as const;
    // A loser that has wiped out the winner as it fell or ran has nobody to stand against.
    const upset = roundWinner !== undefined && wiped[roundWinner];
    const winner = wiped[0] !== wiped[1] ? (wiped[0] ? 1 : 0) : upset ? undefined : roundWinner;
    const reactions = upset
      ? []
      : tests.map((reaction, unit) => (context.alive & this.setup.combatants[unit].bits ? reaction : undefined));
    const outcome = this.ends.list(
      [context, winner, ...reactions, ...(wounds ? context.formations(wounds) : [])],
      (_, id) => {
        let next: Weighted<ChainState>[] | undefined;
        const spent = (unit: number) => {
          const reaction = reactions[unit];
          return reaction ? this.setup.rules.spent(context, this.setup.combatants[unit], reaction) : [];
        };
        return {
          id,
          winner,
          reactions,
          spent,
          wiped,
          next: () => (next ??= this.next(context, winner, reactions, wounds)),
        };
      },
    );
    return new BreakOutcome(chance, fading(context, winner), outcome);
  }

  /** 7. Follow-up and pursuit, and what is carried into the next round. */
  private next(context: Context, winner: SideIndex | undefined, reactions: Reactions, wounds: Int32Array | undefined) {
    const { rules, merger } = this.setup;
    const nobody = context.engaged[0].length + context.engaged[1].length === 0;
    const moved = pursue(context, winner, reactions).map(({ chance, value }) => ({
      chance,
      value: carryOver(context, winner, reactions, value),
    }));
    const joined = andThen(moved, (state) =>
      wounds && state.contacts.length > 0 ? this.engage(context.in(state), [], wounds, undefined) : surely(state),
    );
    return mapMerged(joined, (state) => {
      if (state.contacts.length === 0)
        return this.state(state, nobody ? "neither" : (routedBy(state, context) ?? winner));
      let next = context.in(state);
      // Last round's winner strikes first in a tie, and rolls yet to be made may bring one.
      if (
        winner !== undefined &&
        rules.tied &&
        (this.setup.combatants.some(({ compiled }) => compiled.rolls.length > 0) || rules.tied(next))
      )
        next = context.in({ ...state, firstInTies: winner });
      if (this.setup.any("shiftingOrder")) return this.state(next.state, undefined);
      const steps = (like: CombatState) =>
        allProfiles(next.in(like)).map((profile) => rules.strikeOrder(next, profile));
      return this.state(merger.byOrderOfBlows(next.state, next.alive, steps), undefined);
    });
  }
}

/** The side whose enemies have all met a fate, where just one side's have. */
export function routedBy({ statuses }: CombatState, { engaged }: Context): SideIndex | undefined {
  const [first, second] = engaged.map((units) => units.every(({ index }) => statuses[index].fate !== undefined));
  return first === second ? undefined : first ? 1 : 0;
}

/** Effects gained by wounding that last one round, or until a defeat, are gone once the result is known. */
function fading({ setup, alive }: Context, winner: SideIndex | undefined): BreakOutcome["losses"] {
  if (setup.counters.onWounds.length === 0) return undefined;
  const gone = setup.counters.onWounds.filter(
    ({ onWound: { lasts }, group, bit }) =>
      !(alive & bit) && (lasts === "round" || (lasts === "until-beaten" && winner === 1 - group.combatant.side)),
  );
  if (gone.length === 0) return undefined;
  return (wounds) => {
    for (const { tally } of gone) wounds[tally.pool] = 1;
  };
}
