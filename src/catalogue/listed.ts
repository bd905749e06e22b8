import { InputError, inField } from "../schema/errors.ts";
import type { Champion, Unit } from "../schema/unit.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { sumOf } from "../util/collections.ts";
import { whyNotCarry } from "./bearers.ts";
import { addGear, blankDraft, copyPart, type Draft, findMount, findWeapon, joined, ride } from "./gear.ts";
import { allowancesOf, beyondAllowance, priceOf, readItems } from "./items.ts";
import { keyOf } from "./keys.ts";
import { isChampions, isOpen, isUnlocked, type Offer, piecesFor, type Taken } from "./offers.ts";
import { findMountOffer, type Order, readOrder } from "./order.ts";
import { champion, complete, override, overrideChampion, overrideProfile } from "./overrides.ts";
import type { Choice, Entry, Gear, Muster } from "./types.ts";

export function modelsOf({ entry, taken }: Order, input: UnitInput): number {
  const [offer, pieces] = [...taken].find(([{ choice }]) => choice.body !== undefined) ?? [];
  const counted = pieces === undefined ? undefined : pieces + (offer?.choice.body ?? 0);
  return input.models ?? (counted || undefined) ?? entry.minimum ?? 1;
}

/** How many times a choice is paid for. */
export function timesOf(choice: Choice, asked: number | undefined, models: number): number {
  const { pieces, perModel } = choice;
  const usual = perModel ? models : (piecesFor(choice, models).least ?? 1);
  return pieces ? (asked ?? usual) : usual;
}

/** An option that is not bought by the piece is had once, or by every model. */
function refuseCount({ choice, label }: Offer, asked: number | undefined, models: number): void {
  if (choice.pieces || asked === undefined || asked === 1 || asked === models) return;
  throw new InputError(`"${label}" is for the whole unit, so it cannot be taken ${asked} times.`, "options");
}

function startDraft({ army, unit, entry }: Order, input: UnitInput): Draft {
  const { troop, profile, base, impactStrength, machine } = entry;
  if (!troop || !profile) {
    throw new InputError(
      `${unit.name} is incomplete: no source gives its profile. Write the unit out instead.`,
      "unit",
    );
  }
  const draft: Draft = {
    id: unit.id,
    army: army.id,
    ...blankDraft(unit.name),
    troop,
    character: entry.character ?? false,
    base,
    profile: { ...profile },
    crew: entry.crew ?? 1,
    parts: (entry.parts ?? []).map(copyPart),
    impactStrength,
    machine: machine && { ...machine },
    assumed: [...(entry.assumed ?? [])],
  };
  addGear(draft, input.rules ? { ...entry, rules: input.rules, riderRules: [] } : entry);
  return draft;
}

function addFollowers(draft: Draft, { follower, name }: Choice, models: number): void {
  if (!follower) return;
  const { followers: had } = draft;
  if (had && had.weapons.join() !== follower.weapons.join())
    draft.assumed.push(`"${name}" are armed as the other followers.`);
  const { profile, weapons, rules } = follower;
  draft.followers = had
    ? { ...had, models: had.models + models }
    : { ...follower, models, profile: { ...profile }, weapons: [...weapons], rules: [...rules] };
}

function applyChoice(draft: Draft, order: Order, { choice }: Offer, times: number): void {
  if (times === 0 || choice.role === "champion") return;
  if (choice.pieces && choice.perModel && times < draft.models) {
    // A unit fights with one set of gear, so it is what most of its models have.
    const most = times * 2 >= draft.models;
    draft.assumed.push(`${times} of ${draft.models} have ${choice.name}, so ${most ? "all" : "none"} fight with it.`);
    if (!most) return;
  }
  if (choice.mount) ride(draft, findMount(order.catalogue, choice.mount));
  if (choice.troop) draft.troop = choice.troop;
  if (choice.replaces) {
    draft.rules = draft.rules.filter((rule) => !choice.replaces?.includes(rule));
    if (choice.replaces.includes("Shield")) draft.shield = false;
  }
  if (choice.adds) {
    const part =
      choice.adds === "crew" && draft.crew > 1 ? undefined : draft.parts.find(({ role }) => role === choice.adds);
    const more = choice.perModel ? 1 : times;
    if (part) part.count += more;
    else draft.crew += more;
  }
  addFollowers(draft, choice, times);
  addGear(draft, choice);
}

function addChampion(unit: Unit, { taken, catalogue, entry }: Order, input: UnitInput, items: string[]): void {
  const his = [...taken.keys()]
    .filter((offer) => offer.choice.role === "champion" || isChampions(offer))
    .map(({ choice }) => choice);
  const bought = his.find(({ role }) => role === "champion");
  const leader = champion(bought?.name.replace(/ *\(champion\).*/i, "") ?? "Champion", unit.profile, bought?.profile);
  for (const { name, weapons, rules, riderRules, shield, armour, wizard } of his) {
    leader.weapons = joined(leader.weapons, weapons);
    leader.rules = joined(leader.rules, [...(rules ?? []), ...(riderRules ?? [])]);
    if (shield || armour) unit.assumed.push(`The champion saves as the others do, despite "${name}".`);
    if (wizard && input.wizard === undefined) unit.wizard = wizard;
  }
  leader.items = items;
  overrideChampion(leader, input.champion, catalogue);
  if (bought?.leadsFollowers) leadFollowers(unit, leader, entry);
  else unit.champion = leader;
}

/** He stands behind with the followers and is the last of them to fall, so they have his Leadership. */
function leadFollowers(unit: Unit, { name, profile: { Ld }, items }: Champion, entry: Entry): void {
  const usual = entry.choices?.option?.find(({ follower }) => follower)?.follower;
  const followers = unit.followers ?? (usual && { ...structuredClone(usual), name, models: 1 });
  if (followers) unit.followers = { ...followers, profile: { ...followers.profile, Ld } };
  const idle = items.length > 0 ? `, and makes no use of ${items.join(" or ")}` : "";
  unit.assumed.push(`The ${name} stands behind and lends his Leadership. He fights no challenge${idle}.`);
}

const UNSOLD_ROLES = new Map([
  ["general", "it cannot be the General"],
  ["battle-standard", "it cannot be the Battle Standard Bearer"],
]);

/** Handlers of one name count together, whatever each is armed with. */
function handlerFaults(taken: Taken, models: number): string[] {
  const handlers = [...taken].filter(([{ choice }]) => choice.ratio);
  if (handlers.length === 0) return [];
  const [[{ choice }]] = handlers;
  const count = sumOf(handlers, ([offer, asked]) => timesOf(offer.choice, asked, models));
  const { least = 0, most = Infinity } = piecesFor(choice, models);
  const bound = count < least ? `needs at least ${least}` : count > most && `may have at most ${most}`;
  return bound ? [`it ${bound} of "${choice.follower?.name ?? choice.name}", and has ${count}`] : [];
}

/** In words, what the input asks for that the army list does not allow. It is applied all the same. */
function beyondList(order: Order, draft: Draft, items: string[]): string[] {
  const { entry, composition, taken, unsold } = order;
  const offers = [...taken.keys()];
  const rivals = offers.filter(
    (offer) =>
      !offer.choice.kept &&
      offers.some((other) => other !== offer && !other.choice.kept && offer.group && other.group === offer.group),
  );

  return [
    ...unsold.map((name) => UNSOLD_ROLES.get(name) ?? `"${name}" is not among its options, and costs nothing here`),
    ...offers
      .filter(({ choice }) => !isOpen(choice, composition))
      .map(({ label }) => `"${label}" is not offered by ${composition}`),
    ...offers
      .filter(({ choice }) => !isUnlocked(choice, items) && !choice.standard)
      .map(({ label, choice }) => `"${label}" needs ${choice.requires}`),
    ...(rivals.length > 1
      ? [`the list offers only one of ${rivals.map(({ label }) => `"${label}"`).join(" and ")}`]
      : []),
    ...[...taken].flatMap(([{ choice }, pieces = 0]) =>
      pieces > (choice.pieces?.most ?? Infinity)
        ? `it may have ${choice.pieces?.most} of "${choice.name}" at most`
        : [],
    ),
    ...handlerFaults(taken, draft.models),
    ...(draft.models > (entry.maximum ?? Infinity) ? [`the list allows ${entry.maximum} in a unit at most`] : []),
  ];
}

function rideUnsold(draft: Draft, { entry, composition, catalogue, army }: Order, name: string): string[] {
  if (findMountOffer(entry, name, composition) || draft.parts.some((part) => keyOf(part.name) === keyOf(name)))
    return [];
  const mount = inField("mount", () => findMount(catalogue, name, army.id));
  if (draft.parts.length > 0)
    throw new InputError(`${draft.name} cannot change to another mount by name; write its profile out.`, "mount");
  ride(draft, mount);
  return [`"${mount.name}" is not among its mounts, and costs nothing here`];
}

const hasMissiles = ({ weapons = [] }: Gear, { catalogue }: Order) =>
  weapons.some((id) => findWeapon(catalogue, id)?.missile);

const standardGear = (entry: Entry): Gear[] => [
  entry,
  ...Object.values(entry.choices ?? {}).flatMap((choices) => choices.filter(({ standard }) => standard)),
];

export function equipListed(input: UnitInput, muster: Muster): Unit {
  const order = readOrder(muster.catalogue, input);
  const draft = startDraft(order, input);
  const { entry, taken } = order;
  const models = modelsOf(order, input);
  let points = entry.points * models + (entry.flatPoints ?? 0);
  draft.models = models;
  const unsoldMount = typeof input.mount === "string" ? rideUnsold(draft, order, input.mount) : [];
  for (const [offer, asked] of taken) {
    refuseCount(offer, asked, models);
    const times = timesOf(offer.choice, asked, models);
    points += (offer.choice.points ?? 0) * (isChampions(offer) ? 1 : times);
    if (offer.choice.role) draft.command.push(offer.choice.role);
    if (!isChampions(offer)) applyChoice(draft, order, offer, times);
  }
  draft.command = [
    ...new Set([...draft.command, ...(input.command ?? []), ...(input.champion ? ["champion" as const] : [])]),
  ];

  const unitModels = entry.character ? undefined : models;
  const items = readItems(order, input.items, "items", draft.items);
  const his = readItems(order, input.champion?.items, "champion.items");
  const allowances = items.length + his.length > 0 ? allowancesOf(order) : [];
  for (const item of items) points += priceOf(item, unitModels);
  for (const item of his) points += priceOf(item);
  draft.items.push(...items.map(({ name }) => name));
  draft.points = points;
  draft.faults = [
    ...unsoldMount,
    ...beyondList(order, draft, draft.items),
    ...beyondAllowance(
      allowances.filter((each) => !each.champion),
      items,
      unitModels,
    ),
    ...beyondAllowance(
      allowances.filter((each) => each.champion),
      his,
    ),
    ...[...items, ...his].flatMap((item) => whyNotCarry(item, order) ?? []),
  ];

  override(draft, input, muster.catalogue);
  overrideProfile(draft, input);
  if (draft.wizard && !draft.lore) draft.lores = entry.lores;
  if (draft.wizard) draft.lore ??= entry.lores?.[0];
  // An item may open a lore that his entry does not list.
  const lores = items.length > 0 ? undefined : entry.lores;
  if (input.lore !== undefined && lores?.includes(input.lore) === false)
    draft.faults.push(`it cannot know the spells of ${input.lore.replaceAll("-", " ")}`);
  const unit = complete(draft, input, muster);
  if (hasMissiles(unit, order) && !standardGear(entry).some((gear) => hasMissiles(gear, order)))
    unit.missilesBought = true;
  if (unit.command.includes("champion"))
    addChampion(
      unit,
      order,
      input,
      his.map(({ name }) => name),
    );
  return unit;
}
