import { type Key, Memo } from "../engine/memo.ts";
import type { Pool } from "../engine/pool.ts";
import { PSYCHOLOGY } from "../rules/combat-traits.ts";
import { COUNTS, type Count, IS, READS_INCHES } from "../rules/condition.ts";
import { NO_COUNTS, towards } from "../rules/facts.ts";
import type { Effects, Facts, ResolvedEffect, Upon } from "../rules/model.ts";
import { ARCS } from "../schema/fields.ts";
import type { Blows } from "./attack-profile.ts";
import type { Combatants } from "./combatants.ts";
import { type Contact, NO_CHARGE } from "./contacts.ts";
import type { Reads, Role, RuleDependencies } from "./dependencies.ts";
import { BEARS_ON } from "./dependencies.ts";
import { byItems, Distinct } from "./distinct.ts";
import type { Aura, Fighter } from "./fighter.ts";
import type { Formation } from "./formation.ts";
import { blanksOf, type CombatState, laidOver, type UnitStatus } from "./state.ts";

/*
 * The only place that decides what counts as the same. Each thing is first stripped of whatever no rule of the fight
 * declares that it reads, and is then known by all the fields that are left, so no key can miss one. Everything else
 * keeps its results against the one object that it is given here.
 */

const itself = <Value>(value: Value) => value;

export interface NumberedState extends CombatState {
  readonly id: number;
}

/** What a game's own code reads of the state, beside what its rules declare. */
export interface GameReads {
  /** Bits of `IS`, which are taken to count after the blows too. */
  circumstances: number;
  /** No rule of the game itself tells a longer charge from one of this many inches. */
  longestCharge: number;
}

const EVERYTHING: Reads = { circumstances: -1, rolls: -1, counts: -1 };
const CHARGES = IS.charged | IS["charged-3"] | IS["charged-foe"] | IS["was-charged"] | IS["charged-by-foe"];
const LONG_CHARGE = 3;
/** The most inches that a state's key has room for, which is more than any rule asks about. */
const LONGEST_TOLD = 62;
/** A crowd with more ways to stand than this seldom stands the same way twice. */
const MOST_COUNTS = 2 ** 30;
const MOST_KEPT = 5000;
const BLOWS_ONLY = blanksOf(({ blowsOnly }) => blowsOnly === true);
const AFTER_BLOWS_ONLY = blanksOf(({ afterBlowsOnly }) => afterBlowsOnly === true);

/** The blank values of the fields that some reads cannot see. A field that lasts may be kept for a later round. */
const unread = new Map<string, Partial<UnitStatus>>();
function unreadFields({ circumstances, counts }: Reads, keepLasting: boolean): Partial<UnitStatus> {
  const key = `${circumstances} ${counts} ${keepLasting}`;
  const blanks =
    unread.get(key) ??
    blanksOf(
      ({ readAs, countedAs, lasts }) =>
        !(keepLasting && lasts) &&
        (readAs ? !(circumstances & IS[readAs]) : !!countedAs && !(counts & (1 << COUNTS.indexOf(countedAs)))),
    );
  unread.set(key, blanks);
  return blanks;
}

export class Merger {
  /** False keeps apart all that differs in any way, to check that merging changes no result. */
  readonly merging: boolean;
  /** The circumstances that any rule of the fight, or the game, reads. */
  readonly circumstances: number;
  private readonly reads: Pick<RuleDependencies, "anywhere" | "afterBlows" | "readsOf">[];
  /** Whether the blows depend on the Leadership or psychology of those in each role. */
  private readonly tests: Record<Role, boolean>;
  private readonly hitsItself: boolean;
  private readonly pools: readonly Pool[];
  /** Whether any rule tells a wounded model from a whole one. */
  private readonly readsWounds: boolean;
  private readonly afterBlowsReads: number;
  /** Whether any effect on psychology counts ranks, which are forgotten once the blows are struck. */
  private readonly psychologyCounts: boolean;
  private readonly longestCharge: number;
  private readonly unread: Partial<UnitStatus>[];
  private readonly unreadAfterBlows: Partial<UnitStatus>[];
  private readonly statuses = new Distinct<UnitStatus>();
  private readonly merged: Map<UnitStatus, UnitStatus>[];
  private readonly changes: Memo<UnitStatus>[];
  private readonly states = new Memo<NumberedState>();
  /** By id. */
  private readonly numbered: NumberedState[] = [];
  private readonly blowsStates: (NumberedState | undefined)[] = [];
  private readonly resultStates: (NumberedState | undefined)[] = [];
  private readonly psychologyStates: (NumberedState | undefined)[] = [];
  private readonly lists = new Distinct<readonly unknown[]>();
  private readonly numberLists = new Memo<readonly number[]>();
  private readonly facts = new Distinct<Facts>();
  private readonly effects = new Distinct<Effects>();
  private readonly effectsByRole = new Memo<{ effects: Effects; reads: Reads }>();
  private readonly auraReads = new Memo<Reads | false>();
  private readonly auras = new Distinct<Aura>();
  private readonly fighters = new Distinct<Fighter>();
  private readonly distinctBlows = new Distinct<Blows>();
  private readonly sameOrder = new Memo<NumberedState>();

  constructor(
    { combatants, pools }: Combatants,
    dependencies: readonly RuleDependencies[],
    game: GameReads,
    merging: boolean,
  ) {
    this.merging = merging;
    this.pools = pools;
    this.readsWounds = dependencies.some(({ wounds, crumbles, parting }) => wounds || (crumbles && parting));
    this.tests = {
      striking: !merging || dependencies.some(({ testsStrikers }) => testsStrikers),
      struck: !merging || dependencies.some(({ testsVictims }) => testsVictims),
    };
    this.hitsItself = dependencies.some(({ hitsItself }) => hitsItself);
    const testing = this.tests.striking || this.tests.struck;
    this.reads = dependencies.map(({ anywhere, afterBlows, readsOf, warband }) => {
      if (!merging) return { anywhere: EVERYTHING, afterBlows: EVERYTHING, readsOf: () => EVERYTHING };
      // A test amid the blows may be on a Leadership that counts the Rank Bonus.
      const counts = anywhere.counts | (testing && warband ? 1 << COUNTS.indexOf("rank") : 0);
      return { anywhere: { ...anywhere, counts }, afterBlows, readsOf };
    });
    const turns = dependencies.some(({ turns }) => turns) || combatants.some(({ unit }) => unit.healers);
    const union = (which: "anywhere" | "afterBlows") =>
      this.reads.reduce((bits, reads) => bits | reads[which].circumstances, game.circumstances);
    this.circumstances = union("anywhere") | (turns ? IS["own-turn"] : 0);
    this.afterBlowsReads = union("afterBlows");
    this.psychologyCounts = this.reads.some(({ afterBlows }) => afterBlows.counts !== 0);
    this.longestCharge = this.circumstances & READS_INCHES ? LONGEST_TOLD : game.longestCharge;
    this.merged = combatants.map(() => new Map());
    this.changes = combatants.map(() => new Memo());
    this.unread = this.reads.map(({ anywhere }) => unreadFields(anywhere, false));
    this.unreadAfterBlows = this.reads.map(({ afterBlows }) => ({ ...unreadFields(afterBlows, true), ...BLOWS_ONLY }));
  }

  /** Whether any rule of a unit counts this. */
  counts(unit: number, count: Count): boolean {
    return (this.reads[unit].anywhere.counts & (1 << COUNTS.indexOf(count))) !== 0;
  }

  list<Item extends Key | undefined>(items: readonly Item[]): readonly Item[] {
    return this.lists.list(items, itself) as readonly Item[];
  }

  /** For lists of one length, of whole numbers from 0 to 1,023, which can share a step of the path. */
  numbers(items: readonly number[]): readonly number[] {
    let memo = this.numberLists;
    for (let i = 0, packed = 0; i < items.length; i++) {
      packed = (packed << 10) | items[i];
      if (i % 3 === 2 || i === items.length - 1) {
        memo = memo.at(packed);
        packed = 0;
      }
    }
    memo.value ??= items;
    return memo.value;
  }

  status(unit: number, status: UnitStatus): UnitStatus {
    let merged = this.merged[unit].get(status);
    if (!merged) {
      merged = this.statuses.record(laidOver(status, this.unread[unit]), itself);
      this.merged[unit].set(merged, merged);
    }
    return merged;
  }

  /** A unit's status with some fields changed, merged. */
  changed(unit: number, status: UnitStatus, change: Partial<UnitStatus>): UnitStatus {
    let memo = this.changes[unit].at(status);
    for (const key in change) {
      const value = change[key as keyof UnitStatus];
      if (value !== status[key as keyof UnitStatus])
        memo = memo.at(key).at(typeof value === "string" ? value : Number(value ?? -1));
    }
    memo.value ??= this.status(unit, laidOver(status, change));
    return memo.value;
  }

  /** A unit's status with some fields blank. `blanks` must be the same object each time. */
  blanked(unit: number, status: UnitStatus, blanks: Partial<UnitStatus>): UnitStatus {
    const memo = this.changes[unit].at(status).at(blanks);
    memo.value ??= this.status(unit, laidOver(status, blanks));
    return memo.value;
  }

  state(from: CombatState): NumberedState {
    if (this.numbered[(from as Partial<NumberedState>).id ?? 0] === from) return from as NumberedState;
    const { round, firstInTies, challenge } = from;
    const { longestCharge } = this;
    const turn = this.circumstances & IS["own-turn"] ? from.turn : 0;
    let memo = this.states.at(((round * 2 + turn) * 3 + (firstInTies ?? 2)) * 256 + from.contacts.length);
    memo = memo.at(
      challenge ? (challenge.challenger.index * 64 + challenge.opponent.index) * 2 + Number(challenge.refused) : -1,
    );
    for (const contact of from.contacts) {
      const { units, arcs, charges } = this.shortened(contact, longestCharge);
      const met = (units[0] * 16 + units[1]) * 9 + ARCS.indexOf(arcs[0]) * 3 + ARCS.indexOf(arcs[1]);
      memo = memo.at((met * 64 + charges[0] + 1) * 64 + charges[1] + 1);
    }
    for (let unit = 0; unit < from.statuses.length; unit++) memo = memo.at(this.status(unit, from.statuses[unit]));
    if (!memo.value) {
      const contacts = from.contacts.map((contact) => this.shortened(contact, longestCharge));
      const statuses = from.statuses.map((status, unit) => this.status(unit, status));
      memo.value = { id: this.numbered.length, round, turn, firstInTies, challenge, contacts, statuses };
      this.numbered.push(memo.value);
      for (const byId of [this.blowsStates, this.resultStates, this.psychologyStates]) byId.push(undefined);
    }
    return memo.value;
  }

  /** The state in which a round's result is counted: the same, less all that only its blows depend on. */
  afterBlows(state: NumberedState): NumberedState {
    this.resultStates[state.id] ??= this.merging ? this.withoutBlows(state) : state;
    return this.resultStates[state.id] as NumberedState;
  }

  private withoutBlows(state: NumberedState): NumberedState {
    const reads = this.afterBlowsReads;
    const blurred = (inches: number) => {
      if (inches === NO_CHARGE || !(reads & CHARGES)) return NO_CHARGE;
      return reads & READS_INCHES ? inches : inches >= LONG_CHARGE && reads & IS["charged-3"] ? LONG_CHARGE : 0;
    };
    return this.state({
      round: state.statuses.some(({ waiting }) => waiting) ? state.round : 0,
      turn: state.turn,
      firstInTies: undefined,
      challenge: state.challenge,
      contacts: state.contacts.map(({ units, arcs, charges }) => ({
        units,
        arcs,
        charges: [blurred(charges[0]), blurred(charges[1])],
      })),
      statuses: state.statuses.map((status, unit) => {
        const activeRolls = status.activeRolls & this.reads[unit].afterBlows.rolls;
        return this.changed(unit, this.blanked(unit, status, this.unreadAfterBlows[unit]), { activeRolls });
      }),
    });
  }

  /** The state in which a round's blows are struck: the same, less all that only its result depends on. */
  forBlows(state: NumberedState): NumberedState {
    this.blowsStates[state.id] ??= this.merging ? this.withoutResults(state) : state;
    return this.blowsStates[state.id] as NumberedState;
  }

  private withoutResults(state: NumberedState): NumberedState {
    const statuses = state.statuses.map((status, unit) => this.blanked(unit, status, AFTER_BLOWS_ONLY));
    return statuses.every((status, unit) => status === state.statuses[unit])
      ? state
      : this.state({ ...state, statuses });
  }

  /** A state in which every model has the psychology and the movement that it has in this one. */
  forPsychology(state: NumberedState): NumberedState {
    this.psychologyStates[state.id] ??= this.psychologyCounts ? state : this.withPsychologyAlone(state);
    return this.psychologyStates[state.id] as NumberedState;
  }

  private withPsychologyAlone(state: NumberedState): NumberedState {
    const { turn, challenge, contacts, statuses } = this.forBlows(this.afterBlows(state));
    const reads = this.afterBlowsReads;
    return this.state({
      round: 0,
      turn: reads & IS["own-turn"] ? turn : 0,
      firstInTies: undefined,
      challenge: challenge?.refused || reads & IS["in-challenge"] ? challenge : undefined,
      contacts,
      statuses,
    });
  }

  /**
   * Pursuits of different lengths lead to one state where the steps of all the attacks come out in the same order.
   * `steps` is given a state with the same attacks, which serves for several lengths.
   */
  byOrderOfBlows(
    state: NumberedState,
    alive: number,
    steps: (like: NumberedState) => readonly number[],
  ): NumberedState {
    if (!this.merging || state.contacts.length !== 1 || this.circumstances & READS_INCHES) return state;
    const [contact] = state.contacts;
    const inches = Math.max(contact.charges[0], contact.charges[1]);
    if (inches <= 0) return state;
    const far = inches >= LONG_CHARGE && this.circumstances & IS["charged-3"] ? LONG_CHARGE : 0;
    const blurred = this.state({ ...state, contacts: [this.shortened(contact, far)] });
    const memo = byItems(this.sameOrder.at(blurred).at(alive), orderOf(steps(blurred)));
    memo.value ??= state;
    return memo.value;
  }

  /** Keeps what `work` gives for each count of the models left, or of their Wounds where those are read. */
  byModels<Value>(work: (wounds: Int32Array) => Value, readsWounds = false): (wounds: Int32Array) => Value {
    const { pools } = this;
    const exact = readsWounds || this.readsWounds;
    let known: Map<number, Value> | undefined;
    return (wounds) => {
      let key = 0;
      for (let pool = pools.length - 1; pool >= 0; pool--) {
        const { most, perModel } = pools[pool];
        const left = wounds[pool];
        key =
          perModel === 1 || exact
            ? key * (most + 1) + left
            : key * (((most / perModel) | 0) + 2) + (((left + perModel - 1) / perModel) | 0);
      }
      if (key > MOST_COUNTS || !this.merging) return work(wounds);
      let value = known?.get(key);
      if (value === undefined) {
        value = work(wounds);
        if (known === undefined || known.size > MOST_KEPT) known = new Map();
        known.set(key, value);
      }
      return value;
    };
  }

  /** A fighter as one who strikes, or as one who is struck. */
  fighter(fighter: Fighter, role: Role): Fighter {
    const { effects, reads } = this.mergedEffects(fighter, role);
    const merged = { ...fighter, effects, facts: this.mergedFacts(fighter.facts, reads), auras: NO_AURAS };
    for (const { effects, facts, from } of fighter.auras) {
      const memo = this.auraReads.at(effects);
      memo.value ??= effects.some(BEARS_ON.striking) && this.reads[from].readsOf(effects.filter(BEARS_ON.striking));
      if (!memo.value) continue;
      const aura = this.auras.record({ effects, from, facts: this.mergedFacts(facts, memo.value) }, itself);
      merged.auras = this.list([...merged.auras, aura]);
    }
    if (!this.tests[role]) {
      merged.psychology = merged.unitPsychology = PSYCHOLOGY.blank;
      merged.leadership = 0;
    }
    if (this.merging && role === "struck") {
      merged.arc = "front";
      merged.afraid = false;
    } else if (this.merging && !this.hitsItself) merged.duelling = merged.burnt = false;
    return this.fighters.record(merged, itself);
  }

  blows(blows: Blows): Blows {
    if (!this.merging) return blows;
    return this.distinctBlows.record(blows.attacks ? { ...blows, attacks: this.list(blows.attacks) } : blows, itself);
  }

  /** What tells one of an enemy's formations from another, for the ranks that fight it. */
  enemyFormation({ id, outline }: Formation, seesDepth: boolean): number {
    return this.merging && !seesDepth ? outline : id;
  }

  /** Those of a fighter's effects that bear on a role, and what they read. */
  private mergedEffects({ effects, group }: Fighter, role: Role): { effects: Effects; reads: Reads } {
    if (!this.merging) return { effects, reads: EVERYTHING };
    const memo = this.effectsByRole.at(role).at(effects);
    if (!memo.value) {
      const kept = (upon: Upon) => this.list(effects[upon].filter(BEARS_ON[role])) as ResolvedEffect[];
      const merged = { self: kept("self"), attackers: kept("attackers"), target: kept("target"), enemy: kept("enemy") };
      const reads = this.reads[group.combatant.index].readsOf(merged.self.concat(merged.attackers, merged.target));
      memo.value = { effects: this.effects.record(merged, itself), reads };
    }
    return memo.value;
  }

  private mergedFacts(facts: Facts, { circumstances, rolls, counts }: Reads): Facts {
    const merged = towards(facts, undefined);
    merged.now &= circumstances | IS.touching;
    merged.activeRolls &= rolls;
    merged.counts =
      counts === 0 ? NO_COUNTS : this.list(facts.counts.map((count, place) => (counts & (1 << place) ? count : 0)));
    if (!(circumstances & READS_INCHES)) merged.charge = NO_CHARGE;
    return this.facts.record(merged, itself);
  }

  private shortened(contact: Contact, most: number): Contact {
    const { units, arcs, charges } = contact;
    if (charges[0] <= most && charges[1] <= most) return contact;
    return { units, arcs, charges: [Math.min(most, charges[0]), Math.min(most, charges[1])] };
  }
}

export const NO_AURAS: readonly Aura[] = [];

/** Each step's place among the distinct ones: the order of some attacks, but not the Initiative that makes it. */
export function orderOf(steps: readonly number[]): number[] {
  const distinct: number[] = [];
  for (const step of steps) if (!distinct.includes(step)) distinct.push(step);
  return steps.map((step) => {
    let before = 0;
    for (const other of distinct) if (other < step) before++;
    return before;
  });
}
