import { InputError, inField } from "../schema/errors.ts";
import { LIMITS } from "../schema/limits.ts";
import { didYouMean } from "../schema/names.ts";
import type { Command } from "../schema/unit.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { entryFor, type Found, findUnit } from "./find.ts";
import { HAND_WEAPON } from "./gear.ts";
import { keyOf, piecesOf, withoutRemarks } from "./keys.ts";
import {
  isChampions,
  isOpen,
  isUnlocked,
  type Offer,
  offersOf,
  type Taken,
  tokenOf,
  tokensOf,
  withStandard,
} from "./offers.ts";
import type { Catalogue, Entry } from "./types.ts";

/** What a player's input asks of a catalogue unit. */
export interface Order extends Found {
  catalogue: Catalogue;
  entry: Entry;
  composition: string;
  taken: Taken;
  /** What was asked for by a field such as `weapon`, and is not among the unit's choices. */
  unsold: string[];
}

type OpenOrder = Omit<Order, "taken" | "unsold"> & { asked: Taken; declined: Set<Offer>; items?: string[] };

/** Something asked for by a part of its name. */
interface OptionRequest {
  token: string;
  text: string;
  pieces?: number;
  /** The field to blame if nothing grants it; left out when it is then applied all the same. */
  field?: string;
  /** Whose it must be; left out, the unit's own offers are only preferred. */
  owner?: "unit" | "champion";
}

/** `"3x Packmaster"` is three pieces. */
export function readPieces(text: string): { name: string; pieces?: number } {
  const counted = /^\s*(\d+)\s*[x×]\s*(\S.*)$/is.exec(text);
  if (!counted) return { name: text.trim() };
  if (Number(counted[1]) > LIMITS.models) throw new InputError(`expected at most ${LIMITS.models} of one option.`);
  return { name: counted[2].trim(), pieces: Number(counted[1]) };
}

function take({ asked }: OpenOrder, offer: Offer, pieces?: number): void {
  const again = offer.choice.pieces && asked.has(offer) && (pieces !== undefined || !offer.choice.perModel);
  asked.set(offer, again ? (asked.get(offer) ?? 1) + (pieces ?? 1) : pieces);
  if (offer.parent && !asked.has(offer.parent)) asked.set(offer.parent, undefined);
}

const suits = ({ choice }: Offer, { composition, items }: OpenOrder) =>
  isOpen(choice, composition) && isUnlocked(choice, items);

/** It opens under a choice that another has ruled out, as a level of wizardry may under each of several marks. */
const isCutOff = ({ parent }: Offer, { asked }: OpenOrder) =>
  parent?.group !== undefined && !asked.has(parent) && [...asked.keys()].some(({ group }) => group === parent.group);

const openFirst = (offers: Offer[], order: OpenOrder) =>
  offers.find((offer) => suits(offer, order) && !isCutOff(offer, order)) ?? offers[0];

export function findMountOffer(entry: Entry, text: string, composition: string): Offer | undefined {
  const mounts = offersOf(entry).filter(({ kind, parent }) => kind === "mount" && !parent);
  const words = keyOf(text).split(" ");
  const exact = mounts.filter(({ choice }) => choice.mount === text || keyOf(choice.name) === keyOf(text));
  const partial = mounts.filter(({ choice }) => words.every((word) => keyOf(choice.name).split(" ").includes(word)));
  const found = exact.length > 0 || new Set(partial.map(({ label }) => label)).size > 1 ? exact : partial;
  return found.find(({ choice }) => isOpen(choice, composition)) ?? found[0];
}

/** None of an option: it is not taken, or is given up if the unit would have it. */
function decline(order: OpenOrder, name: string, field: string): OptionRequest[] {
  const request = { token: tokenOf(order.catalogue, name), text: name, field };
  const offers = offersOf(order.entry).filter(
    (offer) => keyOf(offer.label) === keyOf(name) || grants(order, offer, request),
  );
  if (alreadyHas(order, request) || offers.some(({ choice, group }) => choice.standard && (choice.kept || group)))
    throw new InputError(`${order.unit.name} cannot go without "${name}".`, field);
  for (const offer of offers) order.declined.add(offer);
  return offers.length > 0 ? [] : [request];
}

/** Takes an option given by its whole name; anything else becomes requests. */
function readOption(order: OpenOrder, text: string, field: string): OptionRequest[] {
  const { name, pieces } = inField(field, () => readPieces(text));
  const called = (wanted: string) => offersOf(order.entry).filter(({ label }) => keyOf(label) === keyOf(wanted));
  const whole = called(name);
  if (pieces === 0 && !whole.some(({ choice }) => choice.pieces)) return decline(order, name, field);
  // A lone weapon is a request, since it may come in one choice with what else was asked for.
  const alone = whole.length > 0 && whole[0].kind === "weapon" && piecesOf(name).length === 1;
  if (whole.length > 0 && !alone) {
    take(order, openFirst(whole, order), pieces);
    return [];
  }
  const unwanted = /^no (.+)/i.exec(name)?.[1];
  const declined = unwanted === undefined ? [] : called(unwanted).filter(({ choice, group }) => !choice.kept && !group);
  for (const offer of declined) order.declined.add(offer);
  if (declined.length > 0) return [];
  return piecesOf(name).map((piece) => ({ token: tokenOf(order.catalogue, piece), text: piece, pieces, field }));
}

function grants(order: OpenOrder, offer: Offer, request: OptionRequest): boolean {
  if (offer.kind === "mount" && offer.parent && !(order.asked.has(offer.parent) || offer.parent.choice.standard))
    return false;
  if (request.owner === "champion" ? !isChampions(offer) : request.owner && offer.parent && offer.kind !== "option")
    return false;
  const tokens = tokensOf(order.catalogue, offer.choice);
  return tokens.has(request.token) || tokens.has(tokenOf(order.catalogue, withoutRemarks(request.text)));
}

/** Lower is better, in order: the unit's own, open to it, granting most, clashing with nothing, had anyway, cheap. */
function demerits(order: OpenOrder, offer: Offer, requests: OptionRequest[]): number[] {
  const clashes =
    offer.group !== undefined &&
    [...order.asked.keys()].some((other) => other !== offer && other.group === offer.group);
  return [
    Number(offer.parent !== undefined && offer.kind !== "option"),
    Number(!suits(offer, order) || isCutOff(offer, order)),
    -requests.filter((request) => grants(order, offer, request)).length,
    Number(!order.asked.has(offer)),
    Number(clashes),
    Number(!offer.choice.standard),
    offer.choice.points ?? 0,
    piecesOf(offer.label).length,
  ];
}

const byDemerits = (a: number[], b: number[]) =>
  a.map((value, place) => value - b[place]).find((gap) => gap !== 0) ?? 0;

/** Takes the fewest offers that grant the requests, and gives back the requests that none grants. */
function grant(order: OpenOrder, requests: OptionRequest[]): OptionRequest[] {
  const fitting = offersOf(order.entry).filter((offer) => requests.some((request) => grants(order, offer, request)));
  const [best] = fitting
    .map((offer) => ({ offer, rank: demerits(order, offer, requests) }))
    .sort((a, b) => byDemerits(a.rank, b.rank));
  if (!best) return requests;
  const granted = requests.filter((request) => grants(order, best.offer, request));
  // A field such as `weapon` only makes sure of it; an option may say how many have it.
  const counted = granted.find(({ field }) => field);
  if (counted || !order.asked.has(best.offer)) take(order, best.offer, counted?.pieces);
  return grant(
    order,
    requests.filter((request) => !granted.includes(request)),
  );
}

function alreadyHas({ catalogue, entry, items = [] }: OpenOrder, { token, owner }: OptionRequest): boolean {
  const own = [entry, ...(owner ? [] : (entry.parts ?? []))].flatMap(({ weapons = [], rules = [] }) => [
    ...weapons,
    ...rules,
  ]);
  const gear = [entry.shield && "shield", entry.barding && "barding", entry.wizard && `level ${entry.wizard} wizard`];
  return [HAND_WEAPON, ...own, ...(entry.riderRules ?? []), ...(entry.items ?? []), ...items, ...gear].some(
    (name) => name && tokenOf(catalogue, name) === token,
  );
}

function fieldRequests({ catalogue }: OpenOrder, input: UnitInput): OptionRequest[] {
  const named = [input.weapon, input.missile, input.shield && "shield", input.wizard && `Level ${input.wizard} Wizard`];
  return named.flatMap((text) => (text ? [{ token: tokenOf(catalogue, text), text, owner: "unit" as const }] : []));
}

/** Takes the command, and gives back the roles that the unit cannot buy. */
function takeCommand(order: OpenOrder, roles: Command[]): Command[] {
  return [...new Set(roles)].filter((role) => {
    if ([...order.asked.keys()].some(({ choice }) => choice.role === role)) return false;
    const offers = offersOf(order.entry).filter(({ choice }) => choice.role === role);
    if (offers.length > 0) take(order, openFirst(offers, order));
    return offers.length === 0;
  });
}

function refuseClashes({ asked, unit }: OpenOrder): void {
  const exclusive = [...asked.keys()].filter(
    ({ kind, group, parent }) => group && (parent ? kind !== "command" : kind !== "weapon" && kind !== "armour"),
  );
  for (const offer of exclusive) {
    const rival = exclusive.find((other) => other !== offer && other.group === offer.group);
    if (rival) throw new InputError(`${unit.name} may have "${offer.label}" or "${rival.label}", not both.`, "options");
  }
}

/** Works out which of a catalogue unit's choices an input takes. */
export function readOrder(catalogue: Catalogue, input: UnitInput): Order {
  const found = inField("unit", () => findUnit(catalogue, input.unit ?? "", input.army ?? input.composition));
  const entry = entryFor(catalogue, found, input.composition);
  const fielded = input.composition !== undefined && found.army.compositions.includes(input.composition);
  const composition = (fielded ? input.composition : entry.compositions?.[0]) ?? found.army.compositions[0];
  const order: OpenOrder = {
    catalogue,
    ...found,
    entry,
    composition,
    asked: new Map(),
    declined: new Set(),
    items: input.items,
  };
  const mount = typeof input.mount === "string" ? findMountOffer(entry, input.mount, composition) : undefined;
  if (mount) take(order, mount);
  // A name that opens under several choices is read last, when it is known which of them was taken.
  const namesakes = (text: string) =>
    offersOf(entry).filter(({ label, parent }) => parent && keyOf(label) === keyOf(text)).length;
  const options = [...(input.options ?? []).entries()]
    .sort(([, a], [, b]) => Number(namesakes(a) > 1) - Number(namesakes(b) > 1))
    .flatMap(([place, text]) => readOption(order, text, `options[${place}]`));
  const left = grant(
    order,
    [...options, ...fieldRequests(order, input)].filter((request) => !alreadyHas(order, request)),
  );
  const unknown = left.find(({ field }) => field);
  if (unknown) {
    const labels = offersOf(entry).map(({ label }) => label);
    const hint =
      didYouMean(unknown.text, labels) || (labels.length > 0 ? ` The options are: ${labels.join("; ")}.` : "");
    throw new InputError(`${found.unit.name} has no option "${unknown.text}".${hint}`, unknown.field);
  }
  const roles = takeCommand(order, [...(input.command ?? []), ...(input.champion ? ["champion" as const] : [])]);
  const his = input.champion?.weapon;
  const hisRequest =
    his === undefined ? [] : [{ token: tokenOf(catalogue, his), text: his, owner: "champion" as const }];
  const hisLeft = grant(order, hisRequest);
  refuseClashes(order);
  const taken = withStandard(entry, order.asked, order.declined, composition);
  const carried = (request: OptionRequest) =>
    alreadyHas(order, request) ||
    [...taken.keys()].some(({ choice }) => tokensOf(catalogue, choice).has(request.token));
  const unsold = [...left, ...hisLeft.filter((request) => !carried(request))].map(({ text }) => text);
  return { catalogue, ...found, entry, composition, taken, unsold: [...unsold, ...roles] };
}
