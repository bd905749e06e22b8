import { makeTally, type WoundTally } from "../engine/attack-group.ts";
import { Memo } from "../engine/memo.ts";
import type { Pool } from "../engine/pool.ts";
import type { Psychology } from "../rules/combat-traits.ts";
import { IS } from "../rules/condition.ts";
import type { Effect } from "../rules/effect.ts";
import type { Choices, Model, ResolvedEffect } from "../rules/model.ts";
import { type CompiledUnit, effectsIn } from "../rules/unit-notes.ts";
import type { Fight } from "../schema/scenario.ts";
import type { Unit } from "../schema/unit.ts";
import type { AttackRules } from "./attack-profile.ts";
import { findChallenge, isChallengeOpen } from "./challenge.ts";
import {
  type Combatant,
  type Combatants,
  isSingle,
  listCombatants,
  type ModelGroup,
  sharesPool,
} from "./combatants.ts";
import { Counters } from "./counters.ts";
import { dependenciesOf, type RuleDependencies } from "./dependencies.ts";
import { type Arrange, FormationTable, type FormationType } from "./formation.ts";
import { targetOf } from "./heroes.ts";
import { type GameReads, Merger } from "./merge.ts";

/** What a game says before any round is fought. */
export interface SetupRules extends AttackRules {
  compile(unit: Unit): CompiledUnit;
  /** Whether a champion needs Wounds of his own though nobody picks him out, and takes the excess of his troops'. */
  standsOut(champion: Model, troops: Model): boolean;
  takesExcess(champion: Model, troops: Model): boolean;
  formationType(combatant: Combatant): FormationType;
  arrange(combatant: Combatant, type: FormationType): Arrange;
  /** Whether a model fears another, given its own psychology and its unit's. */
  fears(own: Psychology, unit: Psychology, foe: Psychology): boolean;
  reads(combatants: readonly Combatant[], dependencies: readonly RuleDependencies[]): GameReads;
}

/** All that stays the same through one fight, whoever charges. */
export class FightSetup<Rules extends SetupRules = SetupRules> implements Combatants {
  readonly fight: Omit<Fight, "charge">;
  readonly rules: Rules;
  readonly choices: Choices;
  readonly combatants: Combatant[];
  readonly groups: ModelGroup[];
  readonly pools: Pool[];
  readonly counters: Counters;
  /** The bits of the pools whose being empty changes anything but a count: models, and effects gained by wounding. */
  readonly livingBits: number;
  /** By unit. */
  readonly dependencies: RuleDependencies[];
  readonly formationTypes: FormationType[];
  readonly formations: FormationTable[];
  /** Whether each unit can gain anything from the rules of another on its side. */
  readonly helped: boolean[];
  /** By group: the hero that it directs its attacks at, if any. */
  readonly targets: (ModelGroup | undefined)[];
  readonly testsAmidBlows: boolean;
  /** Whether any rule asks if two models are in base contact. */
  readonly readsTouch: boolean;
  /** Whether any model puts effects on the enemies that touch its unit. */
  readonly anyAuras: boolean;
  readonly merger: Merger;
  /** What was found to be applied only in part, as the rounds were worked out. */
  readonly unmodelled = new Set<string>();
  private readonly tallies = new Memo<WoundTally>();

  constructor(fight: Omit<Fight, "charge">, rules: Rules, choices: Choices, merging = true) {
    this.fight = fight;
    this.rules = rules;
    this.choices = choices;
    const all = withHeroesApart(fight, rules);
    const { combatants, groups, pools } = all;
    [this.combatants, this.groups, this.pools] = [combatants, groups, pools];
    const modelBits = 2 ** pools.length - 1;
    this.counters = new Counters(all, choices);
    this.livingBits = this.counters.onWounds.reduce((bits, { bit }) => bits | bit, modelBits);
    const given = combatants.map((combatant) => offeredTo(combatant, combatants));
    this.helped = given.map((effects) => effects.length > 0);
    this.dependencies = combatants.map(({ compiled }, unit) => dependenciesOf(compiled, given[unit]));
    for (const group of groups) this.allowHealing(group);
    this.testsAmidBlows = this.any("testsStrikers") || this.any("testsVictims");
    this.readsTouch = this.dependencies.some(({ anywhere }) => anywhere.circumstances & IS.touching);
    this.anyAuras = groups.some(({ model }) => model.auras.length > 0);
    this.formationTypes = combatants.map((combatant) => rules.formationType(combatant));
    this.formations = combatants.map(
      (combatant, unit) => new FormationTable(combatant, pools, rules.arrange(combatant, this.formationTypes[unit])),
    );
    this.targets = groups.map((group) => targetOf(group, all));
    this.merger = new Merger(all, this.dependencies, rules.reads(combatants, this.dependencies), merging);
  }

  /** Whether any unit's rules do this. */
  any(what: keyof RuleDependencies): boolean {
    return this.dependencies.some((dependencies) => dependencies[what]);
  }

  /** Whether some effect of a unit, or by default of any, fits. */
  hasEffect(fits: (effect: Effect) => unknown, combatant?: Combatant): boolean {
    return (combatant ? [combatant] : this.combatants).some(({ compiled }) =>
      effectsIn(compiled).some(({ effect }) => fits(effect)),
    );
  }

  /** The one tally of a pool with these features. `apart` tells those of different arcs, or different strikers. */
  tally(pool: number, apart: number, more: Partial<WoundTally> = {}): WoundTally {
    const { spill, overkill = 0, whole, heals, unscored = false } = more;
    let memo = this.tallies.at(((apart * 32 + pool) * 8 + overkill) * 2 + Number(unscored));
    if (spill || whole || heals)
      memo = memo
        .at(spill ?? 0)
        .at(whole ?? 0)
        .at(heals ?? 0);
    memo.value ??= makeTally(pool, more);
    return memo.value;
  }

  /** A pool that starts wounded can be healed past where it starts. */
  private allowHealing(group: ModelGroup): void {
    const { model, combatant, pool } = group;
    const { healers, models, mostModels = models, woundsLost = 0 } = combatant.unit;
    if (healers && model.role === "troops") {
      this.pools[pool].most += woundsLost + (mostModels - models) * model.perModel;
      for (const name of healers.flatMap(({ unmodelled = [] }) => unmodelled)) this.unmodelled.add(name);
    } else if (model.unit.woundsLost && isSingle(group) && (healers || this.dependencies[combatant.index].heals))
      this.pools[pool].most = model.perModel;
  }
}

/** A champion has Wounds of his own only if something can tell him from the last of the rank and file. */
function withHeroesApart(fight: Omit<Fight, "charge">, rules: SetupRules): Combatants {
  const compile = (unit: Unit) => rules.compile(unit);
  const draft = listCombatants(fight, compile, (champion, troops) => rules.standsOut(champion, troops));
  if (!draft.groups.some(sharesPool)) return draft;
  const challenge = fight.challenge ? findChallenge(fight.challenge, draft.combatants) : undefined;
  const named =
    fight.challenge === undefined && isChallengeOpen(draft.combatants)
      ? draft.groups
      : [challenge?.challenger, challenge?.opponent, ...draft.groups.map((group) => targetOf(group, draft))];
  const picked = named.flatMap((group) => (group && sharesPool(group) ? group.combatant.index : []));
  if (picked.length === 0) return draft;
  return listCombatants(
    fight,
    compile,
    (champion, troops, unit) => picked.includes(unit) || rules.standsOut(champion, troops),
  );
}

function offeredTo(combatant: Combatant, all: readonly Combatant[]): ResolvedEffect[] {
  if (all.length === 2) return [];
  return all
    .filter((other) => other !== combatant && other.side === combatant.side)
    .flatMap(({ compiled }) => effectsIn(compiled).filter(({ wide }) => wide));
}
