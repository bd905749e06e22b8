import { mean } from "../../dice/distribution.ts";
import { readDice } from "../../dice/expression.ts";
import { NEVER } from "../../dice/rolls.ts";
import { type LineSpec, type ModelSpec, unitCompiler } from "../../rules/compile-unit.ts";
import { inherit } from "../../rules/inherited.ts";
import type { Listed } from "../../rules/registry.ts";
import type { RuleResolver } from "../../rules/resolver.ts";
import { readRuleName } from "../../schema/names.ts";
import type { Part, Unit } from "../../schema/unit.ts";
import { armourChoice, isMagicArmour, suitOf } from "./magic-armour.ts";
import { findEntry, RULE_BOOKS } from "./registry.ts";
import { addSpells } from "./spells-in-play.ts";
import { TROOP_TYPES } from "./troops.ts";

/** What differs between the kinds of model of one unit. */
type Kind = Pick<Unit, "name" | "models" | "profile" | "armour" | "parts" | "riderRules" | "weapons" | "weapon"> &
  Pick<ModelSpec, "role" | "own">;

/** The kinds of model of a unit's own entry: its troops, its champion and its followers. */
export function modelsOf(unit: Unit, role: "troops" | "character"): ModelSpec[] {
  const { champion, followers } = unit;
  const kinds: Kind[] = [{ ...unit, role }];
  if (champion && role === "troops") {
    const { name, profile, weapon = unit.weapon } = champion;
    const weapons = [...unit.weapons, ...champion.weapons];
    const parts = [...unit.parts, ...crewBesideChampion(unit)];
    kinds.push({ ...unit, role: "champion", name, profile, models: 1, weapons, weapon, parts, own: champion });
  }
  if (followers && role === "troops") {
    const own = { rules: followers.rules, items: [] };
    kinds.push({ ...followers, role: "followers", parts: [], riderRules: [], weapon: undefined, own });
  }
  return kinds.map((kind) => specOf(unit, kind));
}

/** A champion takes the place of one of his model's crew, and the others stay as they were. */
function crewBesideChampion({ name, crew, profile, weapons }: Unit): Part[] {
  return crew > 1 ? [{ name, role: "crew", count: crew - 1, profile, weapons, rules: [] }] : [];
}

function specOf(
  unit: Unit,
  { role, name, models, profile, armour, parts, riderRules, weapons, weapon, own }: Kind,
): ModelSpec {
  const { category, strength, rules } = TROOP_TYPES[unit.troop];
  const lines: LineSpec[] = [
    { name, role: "bearer", count: own ? 1 : unit.crew, profile, weapons, chosen: weapon, rules: [] },
    ...parts.map((part, place) => ({ ...part, chosen: place < unit.parts.length ? undefined : unit.weapon })),
  ];
  const armourOf = (item: string) => {
    const listing = findEntry("item", readRuleName(item).id, unit.army);
    return listing && isMagicArmour(listing) ? [listing] : [];
  };
  const lateItems = [...new Set([...unit.items, ...(own?.items ?? [])])].filter((item) => armourOf(item).length > 0);
  const early = (items: readonly string[]) => items.filter((item) => !lateItems.includes(item));
  return {
    role,
    name,
    unit,
    models,
    profile,
    armour,
    lines,
    category,
    strength,
    riderRules,
    lateItems,
    troop: unit.troop,
    base: unit.base,
    riding: unit.barding ? 1 : 0,
    // A follower's own shield is in his armour value.
    shield: unit.shield && role !== "followers",
    ward: unit.ward ?? NEVER,
    regeneration: unit.regeneration ?? NEVER,
    mounted: parts.some((part) => part.role === "mount"),
    shoots: weapons.concat(unit.missile ?? []).some((id) => findEntry("weapon", id, unit.army)?.entry.missile),
    mover: Math.max(
      0,
      lines.findIndex((line) => line.role === "mount"),
    ),
    impactStrength: unit.impactStrength,
    movement: typeof profile.M === "number" ? profile.M : mean(readDice(profile.M) ?? []),
    slowed: false,
    rules: [...rules, ...unit.rules],
    items: early(unit.items),
    own: own && { rules: own.rules, items: early(own.items) },
    beforeWeapons: own ? undefined : (resolver, host) => addSpells(host, unit, resolver),
    afterWeapons: (resolver) => wear(resolver, lateItems.flatMap(armourOf)),
  };
}

/** Magic armour is read last, as what it is worth depends on the weapon in hand. */
function wear(resolver: RuleResolver, items: readonly Listed[]): void {
  const { model } = resolver;
  model.suit = suitOf(model.armour, items);
  const twoHanded = model.lines[0].weapons.find(({ attacks }) => !attacks)?.ids.includes("requires-two-hands") ?? false;
  const choice = armourChoice(model.unit, items, twoHanded);
  if (!choice) for (const { entry } of items) resolver.item(entry.name, 1);
  else resolver.effects([choice], inherit(items[0].entry.name, { listing: items[0] }));
}

/** A Unit must not change once it has been asked for. */
export const compileUnit = unitCompiler({ ...RULE_BOOKS, models: modelsOf });
