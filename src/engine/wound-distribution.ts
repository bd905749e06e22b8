import { InputError } from "../schema/errors.ts";
import { ChanceMap } from "./chance-map.ts";

/** One way in which a single blow can end. Ways that do nothing may be left out. */
export interface AttackOutcome {
  chance: number;
  /** Wounds that one model loses; what it cannot take is wasted. */
  wounds: number | "all";
  /** Lands as a multiplied wound does, ahead of single ones, even if only one Wound is lost. */
  multiple?: boolean;
  /** Points of combat result beyond the Wounds lost, as for a Wound that is regenerated. */
  bonus?: number;
  /** It takes one of some limited uses. */
  spends?: boolean;
}

/** Who is struck: the Wounds of a whole model, and whether it stands alone, so that excess can be counted. */
export interface Victim {
  perModel: number;
  lone: boolean;
  /** For a single model that is down to `left` Wounds: the chance that a blow which would hurt it does not. */
  spared?: { left: number; chance: number } | undefined;
}

/**
 * Every total that some blows can come to, the likeliest first, so that a reader can stop early. It is one list, as
 * the solver's loops pay for each list that they read.
 */
export class WoundDistribution {
  readonly count: number;
  /** Wounds and bonus points together. */
  readonly meanPoints: number = 0.5;
  /** For each way: its tail, its chance and its packed counts. Then a tail of 0. */
  private readonly ways: number[];

  constructor({ keys, chances }: UnallocatedWounds) {
    const order = likeliestFirst(chances);
    const ways = fractions(3 * keys.length + 1);
    let points = 0;
    this.count = keys.length;
    this.ways = ways;
    ways[3 * keys.length] = 0;
    for (let way = keys.length - 1; way >= 0; way--) {
      const chance = chances[order[way]];
      ways[3 * way] = ways[3 * way + 3] + chance;
      ways[3 * way + 1] = chance;
      ways[3 * way + 2] = keys[order[way]];
      points += chance * (this.wounds(way) + this.bonus(way));
    }
    this.meanPoints = points;
  }

  /** The chance of a way and all after it, which is 0 for the one past the last. */
  tail(way: number): number {
    return this.ways[3 * way];
  }

  chance(way: number): number {
    return this.ways[3 * way + 1];
  }

  wounds(way: number): number {
    return this.ways[3 * way + 2] & FIELD;
  }

  bonus(way: number): number {
    return (this.ways[3 * way + 2] >> 10) & FIELD;
  }

  /** Limited uses. */
  spent(way: number): number {
    return this.ways[3 * way + 2] >> 20;
  }

  map<Value>(each: (way: number) => Value): Value[] {
    const values: Value[] = [];
    for (let way = 0; way < this.count; way++) values.push(each(way));
    return values;
  }
}

/** Blows that have landed but are not yet shared among the models, as packed counts with their chances. */
export interface UnallocatedWounds {
  keys: number[];
  chances: number[];
}

/** The most Wounds, or points, that blows at one target can come to in one step. It keeps each count in ten bits. */
export const MOST_WOUNDS = 1000;
export const MOST_USES = 7;
const FIELD = 1023;
const BONUS = 2 ** 10;
const SLAIN = 2 ** 20;
/** Multiplied wounds start on the wounded model, or on a fresh one if that is slain outright: both totals are kept. */
const FROM_WOUNDED = 2 ** 30;
const FROM_FRESH = 2 ** 40;
const SPENT = 2 ** 50;

/** A chance this small is lost in the rounding of any sum that it joins. */
const UNSEEN = 1e-22;

export const EMPTY: UnallocatedWounds = { keys: [0], chances: [1] };
const sums = new ChanceMap();

/** A key is too long for one of the map's numbers. */
function addChance(key: number, chance: number): void {
  sums.add((key / FROM_WOUNDED) | 0, key & (FROM_WOUNDED - 1), chance);
}

/** Even a sampled fight needs these tables. Large units that multiply wounds against Regeneration fill some 5,000. */
const MOST_WAYS = 100_000;

/** Tables are kept, so they are made at their full length, and all of one kind for the loops that read them. */
function fractions(length: number): number[] {
  const table: number[] = new Array(length);
  if (length > 0) table[0] = 0.5;
  return table;
}

function drain(): UnallocatedWounds {
  if (sums.size > MOST_WAYS) {
    throw new InputError(`too many dice: blows struck at once may fall in at most ${MOST_WAYS} ways.`);
  }
  const { firsts, seconds, chances, size } = sums;
  let count = 0;
  for (let i = 0; i < size; i++) if (chances[i] >= UNSEEN) count++;
  const landed: UnallocatedWounds = { keys: fractions(count), chances: fractions(count) };
  for (let i = 0, way = 0; i < size; i++) {
    if (chances[i] < UNSEEN) continue;
    landed.keys[way] = firsts[i] * FROM_WOUNDED + seconds[i];
    landed.chances[way++] = chances[i];
  }
  return landed;
}

/** Both together, where neither depends on the other. */
export function together(first: UnallocatedWounds, second: UnallocatedWounds): UnallocatedWounds {
  sums.clear();
  for (let i = 0; i < first.keys.length; i++) {
    for (let j = 0; j < second.keys.length; j++) {
      const chance = first.chances[i] * second.chances[j];
      if (chance >= UNSEEN) addChance(first.keys[i] + second.keys[j], chance);
    }
  }
  return drain();
}

export function mixed(parts: readonly (readonly [chance: number, UnallocatedWounds])[]): UnallocatedWounds {
  sums.clear();
  for (const [chance, { keys, chances }] of parts)
    for (let i = 0; i < keys.length; i++) addChance(keys[i], chances[i] * chance);
  return drain();
}

/** What some blows fall on. */
export interface TargetState {
  /** The Wounds of the first model, and the limited uses that are left. */
  left: number;
  uses: number;
  /** The Wounds of all the models, where nothing may be regenerated once those are lost; else 0. */
  stop: number;
}

function woundsIn(key: number, { perModel, lone }: Victim, left: number): number {
  const slain = (key / SLAIN) & FIELD;
  const outright = slain === 0 ? 0 : left + (slain - 1) * (lone ? 1 : perModel);
  return (key & FIELD) + outright + ((key / (slain === 0 ? FROM_WOUNDED : FROM_FRESH)) & FIELD);
}

/** The same after one more blow, which has the outcomes `whileUsed` while a limited use is left. */
export function withBlow(
  landed: UnallocatedWounds,
  plain: readonly AttackOutcome[],
  whileUsed: readonly AttackOutcome[] | undefined,
  victim: Victim,
  { left, uses, stop }: TargetState,
): UnallocatedWounds {
  const { perModel, spared } = victim;
  const excess = plain.map(
    ({ chance, wounds, bonus = 0 }): AttackOutcome => ({ chance, wounds: wounds === "all" ? 1 : wounds || bonus }),
  );
  sums.clear();
  landed.keys.forEach((key, i) => {
    const dead = stop > 0 && woundsIn(key, victim, left) >= stop;
    const spares = spared && left - woundsIn(key, victim, left) <= spared.left ? spared.chance : 0;
    for (const { chance, wounds, multiple, bonus = 0, spends } of dead
      ? excess
      : (key < uses * SPENT && whileUsed) || plain) {
      let more = bonus * BONUS + (spends ? SPENT : 0);
      if (wounds === "all") more += SLAIN;
      else if (!multiple) more += wounds;
      else {
        const onWounded = perModel - ((perModel - left + ((key / FROM_WOUNDED) & FIELD)) % perModel);
        const onFresh = perModel - (((key / FROM_FRESH) & FIELD) % perModel);
        more += Math.min(wounds, onWounded) * FROM_WOUNDED + Math.min(wounds, onFresh) * FROM_FRESH;
      }
      if (spares > 0) addChance(key + (spends ? SPENT : 0), landed.chances[i] * chance * spares);
      addChance(key + more, landed.chances[i] * chance * (1 - spares));
    }
  });
  return drain();
}

/** Slaying blows land first, then multiplied wounds, then single ones. `reprieve` is the chance that one is spared at the last. */
export function allocate(
  { keys, chances }: UnallocatedWounds,
  victim: Victim,
  left: number,
  most: number,
  overkill: number,
  reprieve?: number,
): WoundDistribution {
  const counted = (wounds: number) => (wounds <= most ? wounds : most + Math.min(overkill, wounds - most) * BONUS);
  sums.clear();
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    const wounds = woundsIn(key, victim, left);
    const rest = (key & (SLAIN - BONUS)) + Math.floor(key / SPENT) * SLAIN;
    if (reprieve === undefined || wounds < left) addChance(rest + counted(wounds), chances[i]);
    else {
      addChance(rest + SLAIN + counted(wounds - 1), chances[i] * reprieve);
      if (reprieve < 1) addChance(rest + SLAIN + counted(wounds), chances[i] * (1 - reprieve));
    }
  }
  return new WoundDistribution(drain());
}

function likeliestFirst(chances: readonly number[]): number[] {
  const order: number[] = [];
  for (let way = 0; way < chances.length; way++) order.push(way);
  return order.sort((a, b) => chances[b] - chances[a]);
}
