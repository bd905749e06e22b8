import type { Pool, SideIndex } from "../engine/pool.ts";
import type { Model } from "../rules/model.ts";
import type { CompiledUnit } from "../rules/unit-notes.ts";
import { InputError, inField } from "../schema/errors.ts";
import { SIDES, type Side } from "../schema/fields.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Fight } from "../schema/scenario.ts";
import type { Unit } from "../schema/unit.ts";

/** The like models of a unit in a fight: its troops, its champion, its followers or one character. */
export interface ModelGroup {
  index: number;
  combatant: Combatant;
  model: Model;
  /** A champion whom nobody can single out shares the troops' pool, as its last model. */
  pool: number;
  /** Its pool's bit in a mask of those alive. */
  bit: number;
  general: boolean;
  battleStandard: boolean;
}

/** A unit in a fight. */
export interface Combatant {
  index: number;
  side: SideIndex;
  /** Where it stands in the scenario, such as `attacker[0]`. */
  path: string;
  unit: Unit;
  compiled: CompiledUnit;
  /** The troops first. */
  groups: ModelGroup[];
  pools: number[];
  /** The bits of all its pools. */
  bits: number;
}

export interface Combatants {
  /** The attackers, then the defenders. */
  combatants: Combatant[];
  groups: ModelGroup[];
  pools: Pool[];
}

/** `apart` says whether the champion of the unit at a place has Wounds of his own. */
export function listCombatants(
  fight: Pick<Fight, Side>,
  compile: (unit: Unit) => CompiledUnit,
  apart: (champion: Model, troops: Model, place: number) => boolean,
): Combatants {
  const all: Combatants = { combatants: [], groups: [], pools: [] };
  for (const side of [0, 1] as const) {
    fight[SIDES[side]].forEach((unit, place) => {
      const path = `${SIDES[side]}[${place}]`;
      const compiled = inField(path, () => compile(unit));
      const index = all.combatants.length;
      const combatant: Combatant = { index, side, path, unit, compiled, groups: [], pools: [], bits: 0 };
      all.combatants.push(combatant);
      const champion = compiled.models.find(({ role }) => role === "champion");
      const ownPool = champion !== undefined && apart(champion, compiled.models[0], index);
      for (const model of compiled.models) {
        if (model !== champion || ownPool) {
          const wounds = woundsOf(
            combatant,
            model,
            model.role === "troops" && ownPool ? model.models - 1 : model.models,
          );
          combatant.pools.push(
            all.pools.push({ side, wounds, most: wounds, perModel: model.perModel, counter: false }) - 1,
          );
        }
        const pool = model !== champion || ownPool ? all.pools.length - 1 : combatant.pools[0];
        const command = model.role === "champion" || model.role === "mount" ? [] : model.unit.command;
        const [general, battleStandard] = [command.includes("general"), command.includes("battle-standard")];
        const group = { index: all.groups.length, combatant, model, pool, bit: 1 << pool, general, battleStandard };
        combatant.bits |= group.bit;
        combatant.groups.push(group);
        all.groups.push(group);
      }
    });
  }
  if (all.pools.length > LIMITS.fighters)
    throw new InputError(`a fight may hold at most ${LIMITS.fighters} units, characters and champions in all.`);
  return all;
}

/** Where the unit or the joined character that a model comes from stands in the scenario. */
export function pathOf({ path, unit }: Combatant, model: Model): string {
  const joined = unit.characters.indexOf(model.unit);
  return joined < 0 ? path : `${path}.characters[${joined}]`;
}

function woundsOf(combatant: Combatant, model: Model, models: number): number {
  const lost = model.role === "troops" || model.role === "character" ? (model.unit.woundsLost ?? 0) : 0;
  const all = model.models * model.perModel;
  if (lost >= all)
    throw new InputError(
      `expected fewer than the ${all} that it has, got ${lost}.`,
      `${pathOf(combatant, model)}.woundsLost`,
    );
  return Math.max(0, models * model.perModel - lost);
}

/** A bit for each pool that has Wounds left. */
export function aliveIn(wounds: Int32Array): number {
  let alive = 0;
  for (let pool = 0; pool < wounds.length; pool++) if (wounds[pool] > 0) alive |= 1 << pool;
  return alive;
}

export const modelsIn = ({ pool, model }: ModelGroup, wounds: Int32Array): number =>
  Math.ceil(wounds[pool] / model.perModel);

/** Whether a champion is the last model of his troops' pool. */
export const sharesPool = ({ model, pool, combatant }: ModelGroup): boolean =>
  model.role === "champion" && pool === combatant.pools[0];

/** Whether a group is one model, so that what befalls that model can be kept track of. */
export const isSingle = (group: ModelGroup): boolean => group.model.models === 1 && !sharesPool(group);

/** The monster or chariot that is struck apart from a rider. */
export const mountOf = ({ model, combatant }: ModelGroup): ModelGroup | undefined =>
  combatant.groups.find((other) => other.model.rider === model);
