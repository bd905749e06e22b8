import { AttackSequence } from "../engine/attack-sequence.ts";
import { startingWounds } from "../engine/pool.ts";
import { PlannedGroup } from "./attack-group.ts";
import { type Aims, aimsIn, planAttacks } from "./attack-plan.ts";
import { renewals } from "./consequences.ts";
import { Distinct } from "./distinct.ts";
import { type RankSource, RankTable } from "./fighting-ranks.ts";
import type { Formation } from "./formation.ts";
import { orderOf } from "./merge.ts";
import type { FightSetup } from "./setup.ts";
import type { AfterBlows, Context, PlannedAttacks, Variant } from "./variant.ts";

/** The blows of one context, for any numbers of models. */
export interface RoundBlows {
  sequence: AttackSequence;
  duel: AttackSequence | undefined;
  sources: readonly RankSource[];
}

/** Turns who strikes whom into the sequences that the solver takes. Those that come to the same are one object. */
export class BlowsTable {
  private readonly setup: FightSetup<Variant>;
  private readonly afterBlows: AfterBlows | undefined;
  private readonly ranks: RankTable;
  private readonly groups = new Distinct<PlannedGroup>();
  private readonly sequences = new Map<string, AttackSequence>();
  private readonly known: (RoundBlows | undefined)[] = [];
  private readonly aimed = new Distinct<RoundBlows>();
  private readonly anyAims: boolean;

  constructor(setup: FightSetup<Variant>, afterBlows: AfterBlows | undefined) {
    this.setup = setup;
    this.afterBlows = afterBlows;
    this.ranks = new RankTable(setup);
    this.anyAims = setup.targets.some(Boolean);
  }

  of(context: Context, formations: readonly Formation[]): RoundBlows {
    if (this.anyAims) return this.withAims(context, aimsIn(context, formations));
    while (this.known.length <= context.id) this.known.push(undefined);
    this.known[context.id] ??= this.make(context, []);
    return this.known[context.id] as RoundBlows;
  }

  private withAims(context: Context, aims: Aims): RoundBlows {
    return this.aimed.list([context, ...aims], () => this.make(context, aims));
  }

  private make(context: Context, aims: Aims): RoundBlows {
    const { counters } = this.setup;
    const sources = this.sourcesOf(context);
    const joined = counters.onWounds.length > 0;
    let { rest, duel } = joined ? { rest: this.withOnWounds(context, aims, 0), duel: [] } : planAttacks(context, aims);
    if (context.retired && context.status(context.retired.combatant).approaching) {
      const early = this.beforeRefusal(context, sources);
      rest = [...early, ...rest.filter(({ step }) => step > this.setup.rules.challengesAfter)];
    }
    rest = [...renewals(this.setup), ...rest];
    const sequence = this.sequence(context, rest);
    const apart = duel.length > 0 ? this.sequence(context, duel) : undefined;
    if (!apart?.pools.some((pool) => sequence.pools.includes(pool))) return { sequence, duel: apart, sources };
    return { sequence: this.sequence(context, [...rest, ...duel]), duel: undefined, sources };
  }

  private sourcesOf(context: Context): RankSource[] {
    const units = this.setup.combatants.filter(({ index }) => context.contacts[index].length > 0);
    return [
      ...units.map((unit) => this.ranks.unit(context, unit)),
      ...context.duellists.map((one) => this.ranks.duellist(one)),
    ];
  }

  /** What is struck before a challenge is refused is struck with the hero in his place, by ranks of their own. */
  private beforeRefusal(context: Context, sources: RankSource[]): PlannedAttacks[] {
    const before = context.in({ ...context.state, challenge: undefined });
    const aims = this.anyAims ? aimsIn(before, before.formations(startingWounds(this.setup.pools))) : [];
    const early = planAttacks(before, aims).rest.filter(({ step }) => step <= this.setup.rules.challengesAfter);
    if (early.length === 0) return early;
    for (const source of this.sourcesOf(before))
      sources.push((wounds, _, into, slot) => source(wounds, before.formations(wounds), into, slot));
    return early.map((planned) => ({ ...planned, slot: planned.slot + 2 * context.state.contacts.length }));
  }

  /** An effect gained by wounding tells at once, so each later attack is there twice: as it is before that, and after. */
  private withOnWounds(context: Context, aims: Aims, from: number): PlannedAttacks[] {
    const counter = this.setup.counters.onWounds[from];
    if (!counter) return Object.values(planAttacks(context, aims)).flat();
    const { tally, bit } = counter;
    const whole = this.withOnWounds(context, aims, from + 1);
    const first = Math.min(...whole.filter(({ target }) => target === tally).map(({ step }) => step));
    if (!(context.alive & bit) || first === Number.POSITIVE_INFINITY) return whole;
    const gained = this.withOnWounds(context.all.of(context.state, context.alive & ~bit), aims, from + 1);
    // One that the effect slows must not strike a second time.
    const late = ({ step, blows }: PlannedAttacks) =>
      step > first && whole.some((other) => other.step > first && other.blows?.line === blows?.line);
    const guarded = (planned: PlannedAttacks, when: "until" | "after") => ({
      ...planned,
      [when]: this.setup.merger.list([...(planned[when] ?? []), tally.pool]),
    });
    return [
      ...whole.map((planned) => (planned.step > first ? guarded(planned, "until") : planned)),
      ...gained.filter(late).map((planned) => guarded(planned, "after")),
    ];
  }

  /** Only the first round is told to a player. In the others, only the order of the steps matters. */
  private sequence(context: Context, attacks: PlannedAttacks[]): AttackSequence {
    const planned = this.afterBlows?.plan(context, attacks) ?? attacks;
    const told = context.state.round === 1 || !this.setup.merger.merging;
    const order = told ? undefined : orderOf(planned.map(({ step }) => step));
    const groups = planned.map((plan, place) =>
      this.groups.record(order ? { ...plan, step: order[place], profile: undefined } : plan, this.newGroup),
    );
    // A crowd's sequences are long, and a path of objects would take more memory than they do.
    const key = groups.map(({ id }) => id).join();
    const sequence = this.sequences.get(key) ?? new AttackSequence(groups, this.setup.pools);
    this.sequences.set(key, sequence);
    return sequence;
  }

  private readonly newGroup = (plan: PlannedAttacks, id: number) => new PlannedGroup(id, plan, this.setup);
}
