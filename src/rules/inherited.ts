import type { Condition } from "./condition.ts";
import type { Effect } from "./effect.ts";
import { predicateOf, readBy } from "./facts.ts";
import type { Line, Predicate, ResolvedEffect, Upon } from "./model.ts";
import type { Listed } from "./registry.ts";
import type { ChosenOption } from "./unit-notes.ts";

/** What an effect inherits from those around it. */
export type Inherited = Pick<
  ResolvedEffect,
  "source" | "test" | "reads" | "rolled" | "shared" | "wide" | "single" | "upon" | "on"
> & {
  lines: ResolvedEffect["lines"] | undefined;
  listing: Listed | undefined;
  conditions: readonly Condition[];
  option: ChosenOption | undefined;
};

export function inherit(source: string, more?: Partial<Inherited>): Inherited {
  return {
    source,
    test: undefined,
    reads: 0,
    rolled: 0,
    shared: false,
    wide: false,
    single: false,
    upon: "self",
    on: undefined,
    lines: undefined,
    listing: undefined,
    conditions: [],
    option: undefined,
    ...more,
  };
}

/** Whether an effect falls on the enemy's blows or models, so that `for` picks among their lines. */
export const isOutward = (upon: Upon): boolean => upon === "attackers" || upon === "enemy";

/** What holds for an effect, and for those inside it. */
export function within(from: Inherited, effect: Effect, item: boolean): Inherited {
  const { when, scope, upon = from.upon, on = from.on } = effect;
  const spreads = scope !== undefined && scope !== "model";
  const single = from.single || scope === "friend";
  const wide = from.wide || single || scope === "side";
  const shared = from.shared || spreads || effect.result !== undefined;
  // A rule listed for one line, or granted to some, stays there.
  const limited = from.lines !== undefined && from.lines !== "all";
  const usual = item && !shared && !effect.roll && !effect.choose ? "bearer" : undefined;
  const lines = isOutward(upon)
    ? (effect.for ?? (from.upon === upon ? from.lines : undefined))
    : limited && !spreads
      ? narrow(from.lines, effect.for)
      : (effect.for ?? (spreads ? undefined : from.lines) ?? usual);
  const test = when ? both(from.test, predicateOf(when)) : from.test;
  const conditions = when ? [...from.conditions, when] : from.conditions;
  const reads = from.reads | (when ? readBy(when) : 0);
  const { source, rolled, listing, option } = from;
  return { source, test, reads, rolled, shared, wide, single, upon, on, lines, listing, conditions, option };
}

export const NOBODY = { role: "crew" } as Line;

function narrow(lines: Inherited["lines"], further: Effect["for"]): Inherited["lines"] {
  if (!lines || !further || further === "all") return lines;
  const mount = typeof lines === "string" ? lines === "mount" : lines.role === "mount";
  // A rule that a mount alone has is the mount's, even where a whole model's would serve only the rider.
  if (mount) return typeof lines === "string" && further !== "mount" ? NOBODY : lines;
  if (further === "mount") return NOBODY;
  return lines === "rider" ? further : lines;
}

export function both(first: Predicate | undefined, second: Predicate): Predicate {
  return first ? (facts) => first(facts) && second(facts) : second;
}
