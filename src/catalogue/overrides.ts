import { InputError } from "../schema/errors.ts";
import { didYouMean, readRuleName, slug } from "../schema/names.ts";
import type { Champion, Part, Profile, Unit, UnitSettings } from "../schema/unit.ts";
import type { PartInput, UnitInput } from "../schema/unit-input.ts";
import { type Draft, joined, weaponId } from "./gear.ts";
import { priceWith } from "./price.ts";
import type { Catalogue, Muster } from "./types.ts";
import { wearNamed } from "./worn.ts";

/** The fields that pass from the input to the unit as they are; a setting left out here fails the type check. */
const PASSED: Record<keyof UnitSettings, true> & Partial<Record<keyof Unit & keyof UnitInput, true>> = {
  name: true,
  troop: true,
  character: true,
  base: true,
  shield: true,
  ward: true,
  regeneration: true,
  crew: true,
  impactStrength: true,
  rend: true,
  weaponProfiles: true,
  wizard: true,
  lore: true,
  woundsLost: true,
  target: true,
  general: true,
  battleStandardNearby: true,
  spells: true,
  against: true,
  arc: true,
  charge: true,
  formation: true,
  disrupted: true,
  standAndShootWounds: true,
  restrain: true,
  useStubborn: true,
  useShieldwall: true,
  spent: true,
  followedUp: true,
  arrives: true,
};

const given = <Fields extends object>(fields: Fields | undefined, only?: object) =>
  Object.fromEntries(
    Object.entries(fields ?? {}).filter(([field, value]) => value !== undefined && (!only || field in only)),
  ) as Partial<Fields>;

function readPart(catalogue: Catalogue, input: PartInput, otherwise: Part["role"]): Part {
  const { name, role = otherwise, count = 1, armour, weapons = [], rules = [], ...profile } = input;
  return {
    name: name ?? (role === "mount" ? "Mount" : "Crew"),
    role,
    count,
    profile,
    ...given({ armour }),
    weapons: weapons.map((weapon) => weaponId(catalogue, weapon)),
    rules,
  };
}

function overrideParts(draft: Draft, input: UnitInput, catalogue: Catalogue): void {
  const named = typeof input.mount === "string" ? draft.parts : [];
  const written = (input.parts ?? []).map((part) => readPart(catalogue, part, "mount"));
  if (input.parts) draft.parts = [...named, ...written];
  if (typeof input.mount === "object") {
    const others = draft.parts.filter((part) => input.parts || part.role !== "mount");
    written.unshift(readPart(catalogue, input.mount, "mount"));
    draft.parts = [written[0], ...others];
  }
  const steed = written.find((part) => part.role === "mount");
  if (!steed) return;
  draft.impactStrength = steed.profile.S;
  if (steed.profile.M !== undefined) draft.profile.M = steed.profile.M;
}

/** A rule that is given again with another value serves whom it served before. */
function overrideRules(draft: Draft, { extraRules = [], withoutRules = [] }: UnitInput): void {
  const had = [...draft.rules, ...draft.riderRules];
  const isNamed = (rule: string) => (name: string) => [slug(rule), readRuleName(rule).id].includes(slug(name));
  const unknown = withoutRules.findIndex((name) => !had.some((rule) => isNamed(rule)(name)));
  if (unknown >= 0) {
    const name = withoutRules[unknown];
    throw new InputError(`${draft.name} has no rule "${name}".${didYouMean(name, had)}`, `withoutRules[${unknown}]`);
  }
  const stays = (rule: string) => !withoutRules.some(isNamed(rule));
  const riders = draft.riderRules.filter((rule) => !stays(rule)).map((rule) => readRuleName(rule).id);
  const isRiders = (rule: string) => riders.includes(readRuleName(rule).id);
  draft.riderRules = joined(draft.riderRules.filter(stays), extraRules.filter(isRiders));
  draft.rules = joined(
    draft.rules.filter(stays),
    extraRules.filter((rule) => !isRiders(rule)),
  );
}

/** Lays the player's own figures over a unit. */
export function override(draft: Draft, input: UnitInput, catalogue: Catalogue): void {
  overrideParts(draft, input, catalogue);
  Object.assign(draft, given(input, PASSED), given({ points: priceWith(input, draft.points, draft.models) }));
  if (input.armour !== undefined) {
    draft.armour = input.armour;
    const written = [...(typeof input.mount === "object" ? [input.mount] : []), ...(input.parts ?? [])];
    const steed = !written.some((part) => part.armour !== undefined);
    if (draft.parts.length > 0 || draft.barding) draft.armourCounts = { steed, barding: draft.barding };
    draft.barding = false;
  }
  for (const field of ["missile", "weapon"] as const) {
    if (input[field] === undefined) continue;
    const id = weaponId(catalogue, input[field]);
    draft[field] = id;
    draft.weapons = joined(draft.weapons, [id]);
  }
  overrideRules(draft, input);
}

/** The champion of rank and file with this profile: one more Attack, unless his own figures say otherwise. */
export function champion(name: string, ranks: Profile, own: Partial<Profile> = {}): Champion {
  const A = typeof ranks.A === "number" ? ranks.A + 1 : `${ranks.A}+1`;
  return { name, profile: { ...ranks, A, ...given(own) }, weapons: [], items: [], rules: [] };
}

export function overrideChampion(leader: Champion, input: UnitInput["champion"], catalogue: Catalogue): void {
  Object.assign(leader.profile, given(input?.profile));
  leader.rules = joined(leader.rules, input?.rules);
  if (input?.weapon === undefined) return;
  leader.weapon = weaponId(catalogue, input.weapon);
  leader.weapons = joined(leader.weapons, [leader.weapon]);
}

export function overrideProfile(draft: Draft, input: UnitInput): void {
  Object.assign(draft.profile, given(input.profile));
}

const NEEDED = ["M", "WS", "S", "T", "W", "I", "A", "Ld"] as const;

/** Fills in the base, and refuses a unit that lacks its troop type or a characteristic. */
export function complete(draft: Draft, input: UnitInput, { ruleset }: Muster): Unit {
  wearNamed(draft);
  const { troop, profile } = draft;
  if (!troop) {
    const problem = 'expected a troop type such as "regular-infantry", or a catalogue "unit", but both are missing.';
    throw new InputError(problem, "troop");
  }
  const missing = NEEDED.filter((characteristic) => profile[characteristic] === undefined);
  if (missing.length > 0) {
    const field = input.profile ? `profile.${missing[0]}` : "profile";
    throw new InputError(`expected ${NEEDED.join(", ")}, but it lacks ${missing.join(", ")}.`, field);
  }
  const base = draft.base ?? ruleset.troops[troop].base;
  if (!draft.base) draft.assumed.push(`No base is given, so it is taken as ${base.join(" × ")} mm.`);
  return {
    width: 1,
    ...draft,
    troop,
    base: [...base],
    profile: { ...profile, BS: profile.BS ?? 0 } as Profile,
  };
}
