import type { Facts, Test } from "./facts.ts";
import type { Line } from "./kit.ts";
import { ATTACK } from "./vocabulary/combat.ts";
import type { Kind } from "./vocabulary/condition.ts";
import type { Effect } from "./vocabulary/effect.ts";
import type { Stage, Totals, Trait, Traits } from "./vocabulary/stage.ts";

export type Upon = NonNullable<Effect["upon"]>;

/** An effect with all that it inherits worked in, ready to be gathered. */
export interface Bound {
  effect: Effect;
  /** The rule or item that the unit lists it under. */
  source: string;
  test: Test | undefined;
  /** The circumstances that `test` asks about. */
  reads: number;
  /** The result of a roll that it needs, as a bit; 0 for none. */
  boon: number;
  shared: boolean;
  upon: Upon;
  lines: NonNullable<Effect["for"]> | Line;
  on: Effect["on"];
  /** Of the effects with one tag, only the first counts. */
  tag: object | undefined;
  /** What it changes at each stage, worked out when first needed. */
  changes: (readonly Change[] | undefined)[];
}

interface Change {
  key: string;
  trait: Trait<unknown, unknown>;
  /** Undefined where the effect cancels the trait. */
  given: unknown;
}

export function changesAt(bound: Bound, { index, traits }: Stage): readonly Change[] {
  let changes = bound.changes[index];
  if (!changes) {
    const given = Object.entries(bound.effect).filter(([, value]) => value !== undefined);
    const cancelled = (bound.effect.cancels ?? []).map((key) => [key, undefined] as const);
    changes = [...given, ...cancelled]
      .filter(([key]) => key in traits)
      .map(([key, value]) => ({ key, trait: traits[key] as Change["trait"], given: value }));
    bound.changes[index] = changes;
  }
  return changes;
}

/** Adds up the effects that serve one line against one kind of blow. With no line or kind, none is ruled out by that. */
export class Gathering<T extends Traits> {
  private readonly stage: Stage<T>;
  private readonly line: Line | undefined;
  private readonly kind: Kind | undefined;
  private readonly totals: Record<string, unknown>;
  private cancelled: Change[] | undefined = undefined;
  private tags: object[] | undefined = undefined;

  constructor(stage: Stage<T>, line?: Line, kind?: Kind) {
    this.stage = stage;
    this.line = line;
    this.kind = kind;
    this.totals = { ...stage.blank };
  }

  /** `facts` are those of the model that has the effects. */
  add(bounds: readonly Bound[], facts: Facts): this {
    for (const bound of bounds) {
      const changes = changesAt(bound, this.stage);
      if (changes.length === 0 || !this.serves(bound) || !holds(bound, facts)) continue;
      if (bound.tag) {
        this.tags ??= [];
        if (this.tags.includes(bound.tag)) continue;
        this.tags.push(bound.tag);
      }
      for (const change of changes) {
        const { key, trait, given } = change;
        if (given !== undefined) this.totals[key] = trait.merge(this.totals[key], given);
        else this.cancelled = [...(this.cancelled ?? []), change];
      }
    }
    return this;
  }

  /** The totals so far. More may be added afterwards. */
  get result(): Totals<T> {
    if (this.cancelled) for (const { key, trait } of this.cancelled) this.totals[key] = trait.start;
    return this.totals as Totals<T>;
  }

  private serves({ lines, on }: Bound): boolean {
    const { line, kind } = this;
    if (kind && on !== "all" && (on ? !on.includes(kind) : kind !== "attack" && (this.stage as Stage) === ATTACK))
      return false;
    return !line || covers(lines, line);
  }
}

export function covers(lines: Bound["lines"], line: Line): boolean {
  return lines === "all" || lines === line || lines === line.role || (lines === "rider" && line.role !== "mount");
}

export function holds({ boon, test }: Pick<Bound, "boon" | "test">, facts: Facts): boolean {
  return (boon & facts.boons) === boon && (!test || test(facts));
}
