import type { AttacksAt } from "./attack-sequence.ts";
import { MOST_PLACES } from "./budget.ts";
import type { FirstRoundObserver } from "./chain.ts";
import type { ChanceMap } from "./chance-map.ts";
import type { ChanceTable } from "./chance-table.ts";
import { DamageDice } from "./damage-dice.ts";
import type { Recent } from "./recent.ts";
import type { SequenceBounds } from "./sequence-bounds.ts";
import type { WayCursor } from "./way-cursor.ts";
import type { Workspace } from "./workspace.ts";
import type { WoundDistribution } from "./wound-distribution.ts";

/** The attacks of one step on one tally, as moves from one way's place to another's. It is reused from step to step. */
export class StepAttacks {
  at!: AttacksAt;
  /** The chance that each way which is landed may drop. */
  spare = 0.5;
  /** Since it was prepared: the chance dropped, the points scored on average, and the moves made. */
  dropped = 0.5;
  points = 0.5;
  moves = 0;
  private readonly cursor: WayCursor;
  /** What a Wound, a point, a limited use and a Wound past the target's own each add to a place. */
  private perWound = 0;
  private perPoint = 0;
  private perUse = 0;
  private perSpilt = 0;
  /** The bits of a place that its damage depends on, and those that say how that lands. Most ways differ in neither. */
  private reads = 0;
  private lands = 0;
  private readonly damages: Recent<DamageDice>;
  private readonly distributions: Recent<WoundDistribution>;
  private damagesOwner = 0;
  private distributionsOwner = 0;

  constructor(cursor: WayCursor, { damages, distributions }: Workspace) {
    this.cursor = cursor;
    this.damages = damages;
    this.distributions = distributions;
  }

  prepare(at: AttacksAt, bounds: SequenceBounds): void {
    const { cursor } = this;
    const { tally, spill, uses, worth, target } = at;
    const { shifts, bonusShift, sequence } = cursor;
    const point = 1 << bonusShift;
    this.at = at;
    this.dropped = this.points = this.moves = 0;
    this.perWound = (1 << shifts[tally]) + (worth - sequence.worths[tally]) * point;
    this.perPoint = worth * point;
    this.perUse = uses < 0 ? 0 : 1 << shifts[uses];
    this.perSpilt = spill < 0 ? 0 : (1 << shifts[spill]) + (worth - sequence.worths[spill]) * point - this.perWound;
    const lasts = target.heals === undefined && bounds.outlasts(target.pool, cursor.before[target.pool]);
    const alike = lasts && uses < 0 && cursor.pools[target.pool].perModel === 1;
    this.lands = alike ? 0 : cursor.bitsOf(at.changes);
    this.reads = cursor.bitsOf(lasts ? at.reads : at.reads | (1 << target.pool));
    this.damagesOwner = this.damages.newOwner();
    this.distributionsOwner = this.distributions.newOwner();
  }

  damageAt(place: number): DamageDice {
    const { damages } = this;
    return damages.get(this.damagesOwner, 0, place & this.reads) ?? damages.keep(this.work(place, undefined));
  }

  private work(place: number, observer: FirstRoundObserver | undefined): DamageDice {
    const cursor = this.cursor.at(place);
    return cursor.canFall(this.at) ? cursor.damage(this.at, observer) : DamageDice.none;
  }

  /** Shows an observer the attacks made from some ways, which have the chance `weight` in all. */
  show(observer: FirstRoundObserver, ways: ChanceTable, weight: number, sums: ChanceMap): void {
    sums.clear();
    for (let way = 0; way < ways.count; way++) sums.add(0, ways.used[way] & this.reads, ways.at[ways.used[way]]);
    for (let entry = 0; entry < sums.size; entry++) {
      this.cursor.weight = weight * sums.chances[entry];
      this.work(sums.seconds[entry], observer);
    }
  }

  /** Shares the chance of one way among those that some damage leads to. */
  land(damage: DamageDice, from: ChanceTable, place: number, to: ChanceTable): void {
    const { distributions, cursor, perWound, perPoint, perUse, perSpilt } = this;
    const ways =
      distributions.get(this.distributionsOwner, damage.id, place & this.lands) ??
      distributions.keep(cursor.at(place).distribution(this.at, damage));
    const room = this.at.spill < 0 || this.lands === 0 ? MOST_PLACES : cursor.at(place).left[this.at.target.pool];
    const chance = from.at[place];
    const least = this.spare / chance;
    let way = 0;
    for (; ways.tail(way) > least; way++) {
      const lost = ways.wounds(way);
      let reached = (place + Math.imul(lost, perWound) + Math.imul(ways.bonus(way), perPoint)) | 0;
      reached = (reached + Math.imul(ways.spent(way), perUse)) | 0;
      if (lost > room) reached = (reached + Math.imul(lost - room, perSpilt)) | 0;
      to.add(reached, chance * ways.chance(way));
    }
    this.dropped += chance * ways.tail(way);
    this.points += chance * ways.meanPoints;
    this.moves += way;
  }
}
