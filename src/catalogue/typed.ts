import { InputError } from "../schema/errors.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Command } from "../schema/unit.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { type Found, findUnit, unitsCalled } from "./find.ts";
import { findWeapon } from "./gear.ts";
import { itemCalled } from "./items.ts";
import { keyOf, piecesOf } from "./keys.ts";
import { offersOf, tokenOf, tokensOf } from "./offers.ts";
import { findMountOffer, readPieces } from "./order.ts";
import type { Catalogue } from "./types.ts";

const LONGEST = 1000;
export const JOINT =
  /\s*,\s*(?![^()]*\))|\s+(?:with|and|&|\+|-)\s+|\s+w\/\s*|\s+(?=(?:on|riding|mounted on)\s|\d+\s*wide\b)/gi;

const ROLES = new Map<string, Command[]>([
  ...["full command", "command", "command group", "fc"].map((name): [string, Command[]] => [
    name,
    ["champion", "standard", "musician"],
  ]),
  ...["standard", "standard bearer", "banner", "std"].map((name): [string, Command[]] => [name, ["standard"]]),
  ...["battle standard", "battle standard bearer", "bsb"].map((name): [string, Command[]] => [
    name,
    ["battle-standard"],
  ]),
  ...(["champion", "musician", "general"] as const).map((role): [string, Command[]] => [role, [role]]),
  ["champ", ["champion"]],
  ["muso", ["musician"]],
]);

/** The roles that a word such as "banner" or "full command" stands for. */
export const rolesCalled = (name: string): Command[] | undefined => ROLES.get(keyOf(name));

/** A wizard's Level as players write it, with the number as its one group. */
export const LEVEL = String.raw`(?:wizard )?(?:level|lvl|lv|l)\.? ?([1-4])(?: wizard)?`;
export const levelCalled = (name: string): string | undefined => new RegExp(`^${LEVEL}$`, "i").exec(name)?.[1];

/** Each way of cutting a text at a joining word, the longest head first: names hold "and", "on" and commas too. */
export function cuts(text: string): [head: string, rest: string][] {
  const joints = [...text.matchAll(JOINT)].map((joint): [string, string] => [
    text.slice(0, joint.index),
    text.slice(joint.index + joint[0].length),
  ]);
  return [[text, ""], ...joints.reverse()];
}

function within(number: string, most: number, what: string): number {
  if (Number(number) >= 1 && Number(number) <= most) return Number(number);
  throw new InputError(`expected ${what} from 1 to ${most}, got ${number}.`);
}

/** What one phrase adds to the input, if it is understood. */
function readPhrase(
  catalogue: Catalogue,
  { army, unit }: Found,
  phrase: string,
  input: UnitInput,
): UnitInput | undefined {
  const text = phrase.replace(/^(?:(?:with|and)\s+)?(?:an?\s+)?/i, "");
  const wide = /^(\d+)\s*wide$/i.exec(text);
  if (wide) return { width: within(wide[1], LIMITS.width, "a width") };
  const roles = rolesCalled(text);
  if (roles) {
    const sold = roles.filter((role) => offersOf(unit).some(({ choice }) => choice.role === role));
    return { command: [...new Set([...(input.command ?? []), ...(sold.length > 0 ? sold : roles)])] };
  }
  const level = levelCalled(text);
  if (level) return { wizard: Number(level) };
  const counted = text.replace(/^(\d+)\s+(?![x×]\s)/i, "$1x ");
  const { name } = readPieces(counted);
  const token = tokenOf(catalogue, name);
  const offers = offersOf(unit).filter(
    ({ choice, label }) => keyOf(label) === keyOf(name) || tokensOf(catalogue, choice).has(token),
  );
  const ridden = /^(?:on|riding|mounted on)\s+(?:an?\s+)?(.*)/i.exec(text)?.[1];
  if (offers.some(({ kind, parent }) => kind === "mount" && !parent)) return { mount: name };
  if (ridden !== undefined) {
    const whole = findMountOffer(unit, ridden, army.compositions[0]) ?? cuts(ridden).length === 1;
    return whole ? { mount: ridden } : undefined;
  }
  const weapon = findWeapon(catalogue, name);
  const own = offers.some(
    ({ parent, kind, choice }) => (!parent || kind === "option") && choice.weapons?.includes(weapon?.id ?? ""),
  );
  const onPart = unit.parts?.some(({ weapons }) => weapons.includes(weapon?.id ?? ""));
  // A weapon that a player names is the one that he means to fight or shoot with.
  const field = weapon?.missile ? "missile" : "weapon";
  const wields = weapon && name === counted && (own || (offers.length === 0 && !onPart));
  if (wields && (input[field] === undefined || input[field] === "hand-weapon")) return { [field]: weapon.id };
  if (offers.length > 0 || weapon) return { options: [...(input.options ?? []), counted] };
  if (token === "shield") return { shield: true };
  return itemCalled(catalogue, army, name) && { items: [...(input.items ?? []), counted] };
}

function readGear(catalogue: Catalogue, found: Found, text: string, input: UnitInput): UnitInput {
  if (text === "") return input;
  const ways = cuts(text);
  for (const [head, rest] of ways) {
    const more = piecesOf(head).length === 1 ? readPhrase(catalogue, found, head, input) : undefined;
    if (more) return readGear(catalogue, found, rest, { ...input, ...more });
  }
  // Equipping the unit refuses it, with the nearest of its options.
  const [head, rest] = ways[ways.length - 1];
  return readGear(
    catalogue,
    found,
    rest,
    head === "" ? input : { ...input, options: [...(input.options ?? []), head] },
  );
}

/** Reads a unit as a player says it: `20 chaos warriors with shields, halberds, full command, 7 wide`. */
export function readTypedUnit(catalogue: Catalogue, typed: string): UnitInput {
  if (typed.length > LONGEST) throw new InputError(`expected a unit in at most ${LONGEST} characters.`);
  const [, count, text] = /^(?:(-?\d+(?:\.\d+)?) ?[x×]? |an? )?(.*)$/i.exec(typed.trim().replace(/\s+/g, " ")) ?? [];
  if (!text) throw new InputError('expected a unit, such as "20 Chaos Warriors with shields".');
  if (count?.includes(".")) throw new InputError(`expected a whole number of models, got ${count}.`);
  const ways = cuts(text);
  const [name, gear] = ways.find(([head]) => unitsCalled(catalogue, head).length > 0) ?? ways[ways.length - 1];
  const found = findUnit(catalogue, name);
  const size = count === undefined ? {} : { models: within(count, LIMITS.models, "a number of models") };
  return readGear(catalogue, found, gear, { unit: found.alias ?? found.unit.id, ...size });
}
