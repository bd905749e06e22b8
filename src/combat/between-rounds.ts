import { total } from "../dice/total.ts";
import { andThen, either, mapMerged, surely, valuesOf, type Weighted } from "../dice/weighted.ts";
import type { DamageDice } from "../engine/damage-dice.ts";
import { onLastModel } from "../engine/pool.ts";
import type { ResolvedEffect } from "../rules/model.ts";
import type { Healer } from "../schema/unit.ts";
import { sumOf } from "../util/collections.ts";
import { once } from "../util/once.ts";
import { damageOf, neighbours } from "./attack-group.ts";
import { type Combatant, type ModelGroup, sharesPool } from "./combatants.ts";
import { profilesOf } from "./fighters.ts";
import type { Formation } from "./formation.ts";
import type { FightSetup } from "./setup.ts";
import type { Context, FightingModels } from "./variant.ts";

/** Each way in which something can leave the Wounds. */
export type Change = (wounds: Int32Array) => readonly Weighted<Int32Array>[];

/** Each way in which some damage can leave a group. A healer regains a Wound if it costs any. */
function suffer(setup: FightSetup, wounds: Int32Array, victim: ModelGroup, damage: DamageDice, healer?: ModelGroup) {
  const { pool, model } = victim;
  if (damage.harmless || wounds[pool] === 0) return surely(wounds);
  const ways = damage.on(onLastModel(wounds[pool], model.perModel), wounds[pool]);
  return ways.map((way): Weighted<Int32Array> => {
    const lost = ways.wounds(way);
    const left = wounds.slice();
    left[pool] -= lost;
    if (healer && lost > 0 && left[healer.pool] > 0)
      left[healer.pool] = Math.min(setup.pools[healer.pool].most, left[healer.pool] + 1);
    return { chance: ways.chance(way), value: left };
  });
}

/** Whether anything can change the Wounds before a round's blows. */
export function changesBetweenRounds(context: Context): boolean {
  const { dependencies } = context.setup;
  const changes = (unit: Combatant) => dependencies[unit.index].beforeRound || healersOf(context, unit).length > 0;
  return context.engaged[0].some(changes) || context.engaged[1].some(changes);
}

/** A scenario gives the unit as it stands when the first blows are struck, so its healers start in a later turn. */
function healersOf({ state }: Context, { unit, side }: Combatant) {
  return state.turn === side && state.round !== 1 ? (unit.healers ?? []) : [];
}

/** What befalls the units before a round's blows. Those who fall then are replaced before the fighting, and score nothing. */
export function betweenRounds(context: Context): Change {
  const changesAt = context.setup.merger.byModels((wounds) => changesIn(context, context.formations(wounds)));
  return (start) => changesAt(start).reduce((ways, change) => andThen(ways, change), surely<Int32Array>(start.slice()));
}

function changesIn(context: Context, formations: readonly Formation[]): Change[] {
  const { setup, engaged } = context;
  const changes: Change[] = [];
  for (const combatant of [...engaged[0], ...engaged[1]]) {
    for (const healer of healersOf(context, combatant)) changes.push((left) => raised(setup, combatant, left, healer));
    if (!setup.dependencies[combatant.index].beforeRound) continue;
    setup.rules.fightingModels(context, combatant, formations).forEach((models, place) => {
      for (const { victim, damage, healer } of hitsBefore(context, combatant, place, models))
        changes.push((left) => suffer(setup, left, victim, damage, healer));
    });
  }
  return changes;
}

/** The Wounds that one attempt of a healer's restores. */
const regainedBy = once(({ wounds, oneMoreOn = 7, chance }: Healer) => {
  const rolled = andThen(valuesOf(total([wounds])), (count) => either((7 - oneMoreOn) / 6, count + 1, count));
  return andThen(either(chance, true, false), (passed) => (passed ? rolled : surely(0)));
});

/** One attempt of a healer's. The Wounds go to living characters, then to wounded models, the champion and the rest. */
function raised({ pools }: FightSetup, { groups }: Combatant, wounds: Int32Array, healer: Healer) {
  const [troops, ...others] = groups.filter((group) => !sharesPool(group));
  const heroes = others.filter(({ model, pool }) => model.role === "character" && wounds[pool] > 0);
  const own = [...others.filter(({ model }) => model.role === "champion"), troops];
  const fills = [
    ...heroes.map(({ pool }) => [pool, pools[pool].most]),
    ...(own.some(({ pool }) => wounds[pool] > 0)
      ? [
          ...own.map(({ pool, model }) => [pool, Math.ceil(wounds[pool] / model.perModel) * model.perModel]),
          ...own.map(({ pool }) => [pool, pools[pool].most]),
        ]
      : []),
  ];
  const room = sumOf([...new Map(fills as [number, number][])], ([pool, full]) => full - wounds[pool]);
  return mapMerged(regainedBy(healer), (count) => Math.min(room, count)).map(({ chance, value }) => {
    const healed = wounds.slice();
    for (const [pool, full] of fills) {
      const gained = Math.min(value, full - healed[pool]);
      healed[pool] += gained;
      value -= gained;
    }
    return { chance, value: healed };
  });
}

const hasHitsBefore = once(({ effect }: ResolvedEffect) =>
  [effect.hits ?? []].flat().some(({ at }) => at === "before"),
);

/** A hero stands at the first of his unit's contacts, so at the others only his hits on every foe fall. */
function hitsBefore(context: Context, combatant: Combatant, place: number, { rows = [], touched }: FightingModels) {
  const contact = context.contacts[combatant.index][place];
  const [foe] = context.victims(context.foe(combatant, contact), true);
  const strikers = context.present[combatant.index].filter((group) => context.effects(group).self.some(hasHitsBefore));
  return (foe ? strikers : []).flatMap((group) =>
    profilesOf(context, group, contact, foe).flatMap(({ blows }) => {
      const { hits, heals, victim } = blows;
      const { role } = group.model;
      if (hits?.at !== "before" || (role === "champion" && hits.per)) return [];
      if (place > 0 && (hits.self || (role !== "troops" && !hits.everyFoe))) return [];
      const each = role === "troops" ? context.setup.rules.strikers(rows, 0).touching : 1;
      const count =
        hits.per === "unit"
          ? 1
          : hits.per === "enemy"
            ? touched
            : hits.per === "neighbour"
              ? neighbours(blows, touched)
              : each;
      return {
        victim,
        damage: damageOf(blows, blows.count).times(count),
        healer: heals.length > 0 ? group : undefined,
      };
    }),
  );
}

/** Lands the hits that a unit's models cause by crumbling, or by breaking. `models` says how many of a group do. */
export function partingHits(
  context: Context,
  combatant: Combatant,
  at: "slain" | "broken",
  wounds: Int32Array,
  models: (group: ModelGroup) => number,
): Weighted<Int32Array>[] {
  let ways = surely(wounds);
  for (const group of context.present[combatant.index]) {
    if (group.model.role !== "troops" && group.model.role !== "character") continue;
    for (const contact of context.contacts[combatant.index]) {
      const [victim] = context.victims(context.foe(combatant, contact), true);
      for (const { blows } of victim ? profilesOf(context, group, contact, victim) : []) {
        const { hits, count } = blows;
        if (hits?.at !== at || (at === "slain" && !hits.anyCause)) continue;
        const extra = Math.floor(models(group) / (hits.forEach ?? 1)) - 1;
        const damage = !hits.forEach
          ? damageOf(blows, count).times(at === "slain" ? models(group) : 1)
          : damageOf(blows, extra < 0 ? total([]) : total([hits.count, extra]));
        ways = andThen(ways, (left) => suffer(context.setup, left, victim, damage));
      }
    }
  }
  return ways;
}
