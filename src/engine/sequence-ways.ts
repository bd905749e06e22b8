import type { Ranks } from "./attack-group.ts";
import type { AttackSequence, AttacksAt } from "./attack-sequence.ts";
import { type Budget, WORK } from "./budget.ts";
import type { FirstRoundObserver } from "./chain.ts";
import type { ChanceTable } from "./chance-table.ts";
import { DamageDice } from "./damage-dice.ts";
import type { Pool } from "./pool.ts";
import type { SequenceBounds } from "./sequence-bounds.ts";
import { StepAttacks } from "./step-attacks.ts";
import { WayCursor } from "./way-cursor.ts";
import type { Workspace } from "./workspace.ts";

/** Follows a sequence of attacks through every way in which it can go. */
export class SequenceWays {
  readonly cursor: WayCursor;
  dropped = 0.5;
  observer: FirstRoundObserver | undefined = undefined;
  /** The chance, of the whole fight, that the observer's sequence is struck. */
  weight = 0.5;
  private readonly workspace: Workspace;
  private readonly budget: Budget;
  /** The first `count` are those of the step being taken. */
  private readonly attacks: StepAttacks[] = [];
  private count = 0;
  /** The ways of a step that suffer the same damages, as linked lists: by entry of `alike`, and by way. */
  private readonly firstAlike: number[] = [];
  private readonly nextAlike: number[] = [];

  constructor(pools: readonly Pool[], workspace: Workspace, budget: Budget) {
    this.cursor = new WayCursor(pools);
    this.workspace = workspace;
    this.budget = budget;
  }

  /** Gives the ways, having dropped no more than `spare` of them. */
  follow(sequence: AttackSequence, ranks: readonly Ranks[], wounds: Int32Array, bounds: SequenceBounds, spare: number) {
    const { cursor, attacks } = this;
    const { ways } = this.workspace;
    let current = ways[0];
    let next = ways[1];
    cursor.begin(sequence, ranks, wounds);
    cursor.fit(bounds);
    for (const table of ways) table.reserve(cursor.places);
    this.dropped = 0;
    current.clear();
    current.add(cursor.noBonus << cursor.bonusShift, 1);
    const { steps } = sequence;
    for (let step = 0; step < steps.length; step++) {
      this.count = 0;
      for (const at of steps[step]) {
        if (!this.canLand(at, bounds)) continue;
        if (attacks.length === this.count) attacks.push(new StepAttacks(cursor, this.workspace));
        attacks[this.count++].prepare(at, bounds);
      }
      if (this.count === 0) continue;
      next.clear();
      this.strike(current, next, (spare - this.dropped) / (steps.length - step) / current.count);
      this.account(current);
      if (cursor.transfers.length > 0 && this.transfer(step, next, current)) continue;
      const done = next;
      next = current;
      current = done;
    }
    return current;
  }

  /** Adds up the ways that no step after this one can tell apart. False if there are none. */
  private transfer(step: number, from: ChanceTable, to: ChanceTable): boolean {
    const { cursor } = this;
    const { used, at, count } = from;
    let struck = 0;
    for (let way = 0; way < count; way++) struck |= used[way];
    const due = cursor.transfers.filter((one) => one.after <= step && cursor.transferred(struck, one) !== struck);
    if (due.length === 0) return false;
    to.clear();
    for (let way = 0; way < count; way++) {
      let place = used[way];
      for (const transfer of due) place = cursor.transferred(place, transfer);
      to.add(place, at[used[way]]);
    }
    this.budget.spend(WORK.way * count);
    return true;
  }

  /** An observer is shown attacks that can do no harm, too. */
  private canLand({ tally, uses }: AttacksAt, { most, bonus }: SequenceBounds): boolean {
    return most[tally] > 0 || uses >= 0 || bonus[0] + bonus[1] > 0 || this.observer !== undefined;
  }

  /** Takes one step. Every damage is fixed before any lands, as its blows are struck at once. Each way may drop `spare`. */
  private strike(from: ChanceTable, to: ChanceTable, spare: number): void {
    const { attacks, count, firstAlike, nextAlike } = this;
    const { alike } = this.workspace;
    alike.clear();
    for (let i = 0; i < count; i++) attacks[i].spare = spare;
    for (let way = 0; way < from.count; way++) {
      const place = from.used[way];
      if (from.at[place] <= spare) {
        this.dropped += from.at[place];
        continue;
      }
      let harmful = 0;
      let last = 0;
      let damage = DamageDice.none;
      for (let i = 0; i < count; i++) {
        const own = attacks[i].damageAt(place);
        if (own === DamageDice.none) continue;
        harmful++;
        last = i;
        damage = own;
      }
      if (harmful === 0) to.add(place, from.at[place]);
      else if (harmful === 1) attacks[last].land(damage, from, place, to);
      else {
        let entry = -1;
        for (let i = 0; i < count; i++) entry = alike.entry(entry, attacks[i].damageAt(place).id);
        while (nextAlike.length <= way) nextAlike.push(0);
        while (firstAlike.length <= entry) firstAlike.push(0);
        nextAlike[way] = alike.chances[entry]++ === 0 ? -1 : firstAlike[entry];
        firstAlike[entry] = way;
      }
    }
    for (let entry = 0; entry < alike.size; entry++)
      if (alike.chances[entry] > 0) this.landInTurn(firstAlike[entry], from, to, spare * alike.chances[entry]);
  }

  /** Ways with the same damages take them one after another, which costs the sum of their sizes and not the product. */
  private landInTurn(first: number, from: ChanceTable, to: ChanceTable, spare: number): void {
    const { attacks, count, nextAlike } = this;
    const { ways } = this.workspace;
    const sample = from.used[first];
    let source = ways[2];
    let last = 0;
    while (attacks[last].damageAt(sample) === DamageDice.none) last++;
    source.clear();
    for (let way = first; way >= 0; way = nextAlike[way]) source.add(from.used[way], from.at[from.used[way]]);
    for (let i = count - 1; i >= last; i--) {
      const damage = attacks[i].damageAt(sample);
      if (damage === DamageDice.none) continue;
      const into = i === last ? to : ways[source === ways[2] ? 3 : 2];
      if (into !== to) into.clear();
      attacks[i].spare = spare / source.count / count;
      for (let way = 0; way < source.count; way++) attacks[i].land(damage, source, source.used[way], into);
      this.budget.spend(WORK.way * source.count);
      source = into;
    }
    this.budget.check(0);
  }

  /** Adds up what the step just taken from some ways has dropped, cost and scored. */
  private account(from: ChanceTable): void {
    const { observer, weight, budget } = this;
    budget.spend(WORK.way * from.count);
    for (let i = 0; i < this.count; i++) {
      const attacks = this.attacks[i];
      const { worth } = attacks.at;
      this.dropped += attacks.dropped;
      budget.spend(attacks.moves);
      if (observer === undefined) continue;
      attacks.show(observer, from, weight, this.workspace.alike);
      if (worth !== 0) observer.scored(worth > 0 ? 0 : 1, attacks.points * weight);
    }
    budget.check(0);
  }
}
