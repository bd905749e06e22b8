import { NEVER } from "../dice/rolls.ts";
import { InputError, inField } from "../schema/errors.ts";
import { didYouMean, readRuleName, slug } from "../schema/names.ts";
import type { Unit } from "../schema/unit.ts";
import { once } from "../util/once.ts";
import { PROFILE } from "./combat-traits.ts";
import { inherit } from "./inherited.ts";
import type { Effects, Line, Model, ModelFrame } from "./model.ts";
import { effectsOf, traitsAtRest } from "./modifiers.ts";
import type { Listed, Registry } from "./registry.ts";
import { type RuleBooks, RuleResolver } from "./resolver.ts";
import { blankNotes, type CompiledUnit } from "./unit-notes.ts";
import { takeWeapons } from "./weapons.ts";

/** One line of a profile, before its rules are read. */
export interface LineSpec extends Omit<Line, "weapons"> {
  weapons: readonly string[];
  /** The player's choice among them. */
  chosen?: string | undefined;
  /** Rules that serve this line alone. */
  rules: readonly string[];
}

/** A kind of model as its game makes it from a unit. */
export interface ModelSpec extends ModelFrame {
  /** The main line first. */
  lines: readonly LineSpec[];
  /** The place among them of the line that makes its Impact Hits. */
  mover: number;
  impactStrength: number | undefined;
  /** Unit Strength. */
  strength: number | "wounds";
  movement: number;
  /** Whether its barding costs it an inch. */
  slowed: boolean;
  /** Rules of the whole model, and of its riders alone. */
  rules: readonly string[];
  riderRules: readonly string[];
  items: readonly string[];
  /** What a champion or follower has beside the unit's rules and items. */
  own?: { rules: readonly string[]; items: readonly string[] };
  /** Reads anything more, before its weapons and after them. `host` is the unit that it stands in. */
  beforeWeapons?(resolver: RuleResolver, host: Unit): void;
  afterWeapons?(resolver: RuleResolver): void;
  /** Items of the model's that only `afterWeapons` reads. */
  lateItems?: readonly string[];
}

/** How a game turns a unit into models. */
export interface UnitRules extends RuleBooks {
  /** The kinds of model of a unit's own entry, or of a character who has joined one. */
  models(unit: Unit, role: "troops" | "character"): ModelSpec[];
}

/** Reads the rules of a unit's models, once for each Unit. It must not change once it has been asked for. */
export function unitCompiler(game: UnitRules): (unit: Unit) => CompiledUnit {
  return once((unit: Unit) => {
    const compiled: CompiledUnit = { ...blankNotes(), models: [] };
    const add = (one: Unit, role: "troops" | "character") => {
      for (const spec of game.models(one, role)) {
        const make = () => compiled.models.push(compileModel(spec, compiled, game, unit));
        if (spec.role === "champion") inField("champion", make);
        else make();
      }
    };
    add(unit, "troops");
    for (const [place, character] of unit.characters.entries())
      inField(`characters[${place}]`, () => add(character, "character"));
    refuseStrayNames(unit, game.registry);
    return compiled;
  });
}

const findNamed = (registry: Registry, name: string, army: string | undefined) => {
  const { id } = readRuleName(name);
  return registry.findEntry("rule", id, army) ?? registry.findEntry("item", id, army);
};

function refuseStrayNames(unit: Unit, registry: Registry): void {
  const all = [unit, ...unit.characters];
  const stray = all.flatMap(({ spent = [] }) => spent).find((name) => !findNamed(registry, name, unit.army));
  if (stray === undefined) return;
  const own = all.flatMap(({ rules, riderRules, items }) => [...rules, ...riderRules, ...items]);
  throw new InputError(`no rule or item is called ${JSON.stringify(stray)}.${didYouMean(stray, own)}`, "spent");
}

const noEffects = (): Effects => ({ self: [], attackers: [], target: [], enemy: [] });

function blankModel(spec: ModelSpec, previous: Model | undefined): Model {
  const { role, name, unit, models, troop, category, base, profile, armour, riding, shield, ward, regeneration } = spec;
  const lines = spec.lines.map(({ name, role, count, profile }): Line => ({ name, role, count, profile, weapons: [] }));
  return {
    role,
    name,
    unit,
    models,
    troop,
    category,
    base,
    profile,
    armour,
    riding,
    shield,
    ward,
    regeneration,
    mounted: spec.mounted,
    shoots: spec.shoots,
    perModel: profile.W,
    lines,
    mover: lines[spec.mover],
    impactStrength: spec.impactStrength,
    rider: role === "mount" ? previous : undefined,
    suit: armour,
    strength: 1,
    movement: 0,
    formations: [],
    alwaysInOrder: false,
    effects: noEffects(),
    shared: noEffects(),
    auras: [],
    has: new Set(),
    words: `-${slug([unit.name, ...lines.map((line) => line.name)].join(" "))}-`,
    warded: false,
    enchanted: false,
  };
}

function compileModel(spec: ModelSpec, compiled: CompiledUnit, game: UnitRules, host: Unit): Model {
  const { unit, own } = spec;
  const model = blankModel(spec, compiled.models.at(-1));
  const allItems = [...spec.items, ...(own?.items ?? []), ...(spec.lateItems ?? [])].map((name) =>
    findNamed(game.registry, name, unit.army),
  );
  const allRules = [...spec.rules, ...(own?.rules ?? [])].map((name) => findNamed(game.registry, name, unit.army));
  const removes = [...allRules, ...allItems].flatMap((listing) => listing?.entry.removes ?? []);
  const removed = [...(host.spent ?? []), ...(unit.spent ?? []), ...removes].map(
    (name) => findNamed(game.registry, name, unit.army)?.id ?? readRuleName(name).id,
  );
  const resolver = new RuleResolver(model, compiled, game, new Set(removed));
  const items = readRules(resolver, spec);
  for (const rule of spec.riderRules)
    resolver.named("rule", rule, inherit(rule, { lines: unit.character ? "bearer" : "rider" }));
  spec.lines.forEach(({ rules }, place) => {
    for (const rule of rules) resolver.named("rule", rule, inherit(rule, { lines: model.lines[place] }));
  });
  // What the troops give the whole unit, their champion and followers do not give again.
  const borrowed = own ? resolver.resolved.length : 0;
  if (own) items.push(...readRules(resolver, own));
  spec.beforeWeapons?.(resolver, host);
  model.lines.forEach((line, place) => {
    line.weapons = takeWeapons(line, { ...spec.lines[place], items: place === 0 ? items : [] }, resolver);
  });
  spec.afterWeapons?.(resolver);
  resolver.resolved.forEach((resolved, place) => {
    if (!resolved.shared) model.effects[resolved.upon].push(resolved);
    else if (place >= borrowed) model.shared[resolved.upon].push(resolved);
  });
  // A champion has his troops' rules, but the unit casts them only once.
  const copies = spec.role === "champion" ? compiled.models[0].effects.enemy.map(({ source }) => source) : [];
  model.auras = [...model.effects.enemy.filter(({ source }) => !copies.includes(source)), ...model.shared.enemy];
  model.has = resolver.has;
  model.enchanted = allItems.some((listing) => !listing?.entry.innate);
  settleProfile(model, spec);
  return model;
}

/** Gives the items that have an entry. */
function readRules(resolver: RuleResolver, { rules, items }: Pick<ModelSpec, "rules" | "items">): Listed[] {
  for (const rule of rules) resolver.named("rule", rule);
  return [...new Set(items)].flatMap(
    (item) => resolver.item(item, items.filter((other) => other === item).length) ?? [],
  );
}

function settleProfile(model: Model, { strength, movement, slowed }: ModelSpec): void {
  const traits = traitsAtRest(PROFILE, model);
  model.perModel += traits.W;
  model.strength = (traits.setUS ?? (strength === "wounds" ? model.perModel : strength)) + traits.US;
  model.movement = Math.max(0, (traits.setM ?? movement - (slowed && !traits.unslowed ? 1 : 0)) + traits.M);
  model.formations = traits.formations;
  model.alwaysInOrder = traits.alwaysInOrder;
  const saves = ({ ward = NEVER, regeneration = NEVER }: { ward?: number; regeneration?: number }) =>
    Math.min(ward, regeneration) < NEVER;
  model.warded = saves(model) || effectsOf(model, "self", [model]).some(({ effect }) => saves(effect));
}
