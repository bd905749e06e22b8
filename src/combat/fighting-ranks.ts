import { Memo } from "../engine/memo.ts";
import { onLastModel } from "../engine/pool.ts";
import type { Arc } from "../schema/fields.ts";
import type { Combatant, ModelGroup } from "./combatants.ts";
import { Distinct } from "./distinct.ts";
import type { Formation } from "./formation.ts";
import type { FightSetup } from "./setup.ts";
import type { Context, FightingModels, Variant } from "./variant.ts";

/** How a unit's models stand against one contact, with all else of its numbers that its attacks depend on. */
export interface FightingRanks extends FightingModels {
  id: number;
  /** By the group's place in its unit, where its rules ask: the Wounds that its model has lost, and its handlers left. */
  wounded: readonly number[] | undefined;
  handlers: readonly number[] | undefined;
  /** The enemy's formation and arc, for a template. A duellist has none. */
  foe: Formation | undefined;
  foeArc: Arc | undefined;
}

/** Puts the fighting ranks in one of a round's slots, or in several in a row, and gives the next slot. */
export type RankSource = (
  wounds: Int32Array,
  formations: readonly Formation[],
  into: FightingRanks[],
  slot: number,
) => number;

const DUELLING: FightingModels = { rows: undefined, behind: undefined, champion: true, places: 0, touched: 1 };

/** The fighting ranks of one fight. Equal ones are one object, so that the tables made for them are shared. */
export class RankTable {
  private readonly setup: FightSetup<Variant>;
  private readonly known = new Distinct<FightingRanks>();

  constructor(setup: FightSetup<Variant>) {
    this.setup = setup;
  }

  /** A slot for each of a unit's contacts. */
  unit(context: Context, combatant: Combatant): RankSource {
    const { rules, merger, dependencies } = this.setup;
    const { index, side } = combatant;
    const { templates, wounds: byWounds } = dependencies[index];
    const contacts = context.contacts[index];
    const work = (wounds: Int32Array, formations: readonly Formation[]) =>
      rules.fightingModels(context, combatant, formations).map((models, place) => {
        const { units, arcs } = contacts[place];
        const foe = templates ? formations[units[1 - side]] : undefined;
        return this.ranks(models, combatant, combatant.groups, wounds, foe, foe && arcs[1 - side]);
      });
    // Its formation and its foes' settle who fights, so the models need not be counted for each state.
    const known = new Memo<FightingRanks[]>();
    const kept = (wounds: Int32Array, formations: readonly Formation[]) => {
      let memo = known;
      for (const { units, arcs } of contacts)
        memo = memo.at(merger.enemyFormation(formations[units[1 - side]], templates || arcs[1 - side] !== "front"));
      memo = memo.at(formations[index].id);
      memo.value ??= work(wounds, formations);
      return memo.value;
    };
    return (wounds, formations, into, first) => {
      const all = byWounds ? work(wounds, formations) : kept(wounds, formations);
      for (let place = 0; place < all.length; place++) into[first + place] = all[place];
      return first + all.length;
    };
  }

  duellist(group: ModelGroup): RankSource {
    const ranks = (wounds: Int32Array) => this.ranks(DUELLING, group.combatant, [group], wounds, undefined, undefined);
    const always = this.setup.dependencies[group.combatant.index].wounds ? undefined : ranks(new Int32Array());
    return (wounds, _, into, slot) => {
      into[slot] = always ?? ranks(wounds);
      return slot + 1;
    };
  }

  private ranks(
    { rows, behind, champion, places, touched }: FightingModels,
    combatant: Combatant,
    groups: readonly ModelGroup[],
    wounds: Int32Array,
    foe: Formation | undefined,
    foeArc: Arc | undefined,
  ): FightingRanks {
    const { merger, counters, dependencies } = this.setup;
    const each = (count: (group: ModelGroup) => number) =>
      dependencies[combatant.index].wounds
        ? merger.list(combatant.groups.map((group) => (groups.includes(group) ? count(group) : 0)))
        : undefined;
    const ranks: FightingRanks = {
      id: 0,
      rows: rows && merger.numbers(rows),
      behind: behind && merger.numbers(behind),
      champion,
      places,
      touched,
      wounded: each(({ pool, model }) => model.perModel - onLastModel(wounds[pool], model.perModel)),
      handlers: each((group) => wounds[counters.handlers(group)?.pool ?? -1] ?? 0),
      foe,
      foeArc,
    };
    return this.known.record(ranks, numbered);
  }
}

function numbered(ranks: FightingRanks, id: number): FightingRanks {
  ranks.id = id;
  return ranks;
}
