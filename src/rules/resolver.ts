import { InputError } from "../schema/errors.ts";
import { readRuleName, slug } from "../schema/names.ts";
import { cache } from "../util/cache.ts";
import { once } from "../util/once.ts";
import { COUNTS } from "./condition.ts";
import type { Effect, Roll } from "./effect.ts";
import type { EntryKind, Phase } from "./entry.ts";
import { both, type Inherited, inherit, isOutward, NOBODY, within } from "./inherited.ts";
import type { Model, ResolvedEffect } from "./model.ts";
import type { Listed, Registry } from "./registry.ts";
import { blankNotes, type UnitNotes } from "./unit-notes.ts";
import type { Reader } from "./values.ts";

/** What a game says of how rules are read. */
export interface RuleBooks {
  registry: Registry;
  /** The lines of a model that a rule serves unless it says otherwise. */
  serves: "all" | "rider";
}

/** A rule that grants itself, however indirectly, is a fault in the data. */
const DEEPEST = 8;
const MOST_ROLL_BITS = 30;

/** Turns the names on one model into effects. */
export class RuleResolver {
  readonly resolved: ResolvedEffect[] = [];
  /** Ids of the rules and items that the model has, those that others grant included. */
  readonly has = new Set<string>();
  readonly model: Model;
  readonly notes: UnitNotes;
  private readonly books: RuleBooks;
  private readonly removed: ReadonlySet<string>;
  private readonly seen = new Set<string>();
  private depth = 0;

  constructor(model: Model, notes: UnitNotes, books: RuleBooks, removed: ReadonlySet<string> = new Set()) {
    this.model = model;
    this.notes = notes;
    this.books = books;
    this.removed = removed;
  }

  get registry(): Registry {
    return this.books.registry;
  }

  find(kind: EntryKind, id: string): Listed | undefined {
    return this.registry.findEntry(kind, id, this.model.unit.army);
  }

  /** Reads a rule or item by its name in the book, and gives its listing if it has one. */
  named(kind: EntryKind, text: string, from = inherit(text)): Listed | undefined {
    const { id, value } = readRuleName(text);
    const listing = this.find(kind, id) ?? this.find(kind === "item" ? "rule" : "item", id);
    if (this.removed.has(listing?.id ?? id)) return undefined;
    const always = !from.test && !from.rolled && from.upon === "self";
    if (always) this.has.add(listing?.id ?? id);
    // A rule that a profile and its mount both list is had once. Items may be bought twice, as runes are.
    if (always && kind === "rule" && !from.shared) {
      const key = `${listing?.id ?? id} ${value?.toLowerCase()}`;
      if (this.seen.has(key)) return listing;
      if (!from.lines || from.lines === "all") this.seen.add(key);
    }
    if (listing) this.listed(listing, text, value, from);
    else this.notes.gaps.push({ name: text });
    return listing;
  }

  item(name: string, copies: number): Listed | undefined {
    if (this.find("item", readRuleName(name).id)?.entry.counted)
      return this.named("item", `${name} (${copies})`, inherit(name));
    for (let copy = 1; copy < copies; copy++) this.named("item", name);
    return this.named("item", name);
  }

  listed(listing: Listed, text: string, value: string | undefined, from: Inherited): void {
    const { effects = [], missing, widenedBy } = listing.entry;
    const read = typeof effects === "function" ? readings(effects)(value, effects) : effects;
    if (!read) this.notes.gaps.push({ name: text });
    else if (missing) this.notes.gaps.push({ name: text, phases: Object.keys(missing) as Phase[], listing });
    if (++this.depth > DEEPEST) throw new Error(`${text} grants itself`);
    const { items, rules } = this.model.unit;
    const wide = from.wide || !!widenedBy?.some((item) => [...items, ...rules].map(slug).includes(slug(item)));
    this.effects(read ?? [], { ...from, listing, wide }, listing.kind === "item");
    this.depth--;
  }

  effects(effects: readonly Effect[], from: Inherited, item = false): void {
    for (const effect of effects) {
      const own = within(from, effect, item);
      if (own.lines === NOBODY) continue;
      this.add(effect, own);
      for (const rule of effect.grants ?? []) this.named("rule", rule, own);
      if (effect.choose) this.choice(effect.choose, own, item);
      if (effect.roll) this.roll(effect.roll, own, item);
      const { source, listing, option } = own;
      if (effect.onWound?.effects) {
        const rolled = this.nextBit();
        this.notes.onWounds.push({ onWound: effect.onWound, owner: this.model, source, rolled });
        this.effects(effect.onWound.effects, inherit(source, { listing, rolled }));
      }
      const healings = [effect.recovers ?? []].flat().filter((healing) => healing.once);
      for (const use of [effect.limitedReroll, effect.limitedSave, ...healings])
        if (use) this.notes.limitedUses.push({ owner: this.model, source, use, option });
    }
  }

  private add(effect: Effect, own: Inherited): void {
    const { source, test, reads, rolled, shared, wide, single, upon, on, listing } = own;
    const { lines = isOutward(upon) ? "all" : this.books.serves } = own;
    const isOnce = listing?.entry.once || (shared && listing?.kind === "rule");
    const per = effect.per ? COUNTS.indexOf(effect.per) : -1;
    const tag = isOnce ? effect : undefined;
    const whole: ResolvedEffect = {
      effect,
      source,
      test,
      reads,
      rolled,
      shared,
      wide,
      single,
      upon,
      lines,
      on,
      per,
      tag,
      lent: false,
      changes: [],
    };
    this.resolved.push(whole);
    const choice = own.option && this.notes.choices.find(({ id }) => id === own.option?.id);
    choice?.parts.push({ owner: this.model, resolved: whole, conditions: own.conditions });
  }

  private choice(choose: NonNullable<Effect["choose"]>, from: Inherited, item: boolean): void {
    const options = Object.keys(choose);
    const id = from.listing?.id ?? from.source;
    if (!this.notes.choices.some((choice) => choice.id === id))
      this.notes.choices.push({ id, name: from.listing?.entry.name ?? from.source, options, parts: [] });
    for (const option of options) {
      const test = both(from.test, (facts) => (facts.choices.get(id) ?? options[0]) === option);
      this.effects(choose[option], { ...from, test, option: { id, option, usual: option === options[0] } }, item);
    }
  }

  private roll(roll: Roll, from: Inherited, item: boolean): void {
    const { model, notes } = this;
    const outcomes = roll.table?.map(([, effects]) => effects) ?? [roll.passed, roll.failed, roll.passedOnDouble];
    // A unit rolls once for a rule that several of its models have; a character's own test or table is his alone.
    const alone = model.role === "character" && roll.test !== "unit";
    let known = notes.rolls.find(
      (other) => other.roll === roll && (other.owner === model || (!alone && other.owner.role !== "character")),
    );
    if (!known) {
      const results = outcomes.map((effects) => (effects?.length ? this.nextBit() : 0));
      const bits = results.reduce((all, bit) => all | bit, 0);
      const used = roll.once ? this.nextBit() : 0;
      known = { roll, owner: model, source: from.source, test: from.test, rolled: from.rolled, results, bits, used };
      notes.rolls.push(known);
    }
    const { results, bits } = known;
    // The roll's own conditions decide whether it is made; its result then stands by itself.
    outcomes.forEach((effects, place) => {
      this.effects(effects ?? [], { ...from, test: undefined, rolled: results[place] }, item);
    });
    const test = both(from.test, ({ activeRolls }) => !(activeRolls & bits));
    this.effects(roll.otherwise ?? [], { ...from, test }, item);
  }

  private nextBit(): number {
    if (this.notes.bitsUsed >= MOST_ROLL_BITS)
      throw new InputError("its rules call for too many different rolls before blows are struck.");
    return 1 << this.notes.bitsUsed++;
  }
}

/** The effects of a missile, a spell or some hits, which serve those whatever they are `on` or `for`. */
export function resolveLike(effects: readonly Effect[], model: Model, books: RuleBooks) {
  const resolver = new RuleResolver(model, blankNotes(), books);
  resolver.effects(effects, inherit(""));
  const like = resolver.resolved.map((resolved): ResolvedEffect => ({ ...resolved, on: "all", lines: "all" }));
  return { like, gaps: resolver.notes.gaps };
}

const MOST_READINGS = 500;
/** Equal values give the same effects, so that what is worked out for those is shared. */
const readings = once((_: Reader<Effect>) => cache<string | undefined, readonly Effect[] | undefined>(MOST_READINGS));
