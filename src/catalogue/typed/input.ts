import { check } from "../../schema/check.ts";
import { InputError } from "../../schema/errors.ts";
import { type UnitInput, unitSchema } from "../../schema/unit-input.ts";
import { tidy } from "../choices.ts";
import { equip } from "../equip.ts";
import { findWeapon, HAND_WEAPON } from "../gear.ts";
import type { Muster } from "../types.ts";
import { refused, type Term } from "./term.ts";

const FIELD_NAMES: Record<string, string> = { models: "size", wizard: "Level", woundsLost: "casualties" };

/** Without its characters, who are slow to check and change none of its own figures. */
const regimentOf = (muster: Muster, { characters, ...own }: UnitInput) => equip(own, muster);

/** One input laid over another. Lists add up, and anything else may be said only once. */
function merged(input: UnitInput, more: UnitInput): UnitInput {
  const all: Record<string, unknown> = { ...input };
  for (const [field, value] of Object.entries(tidy(more))) {
    const had = all[field];
    if (Array.isArray(value)) all[field] = [...((had as unknown[]) ?? []), ...value];
    else if (typeof value === "object") all[field] = merged(had ?? {}, value as UnitInput);
    else if (had === undefined || had === value) all[field] = value;
    else throw new InputError(`it is given twice over, as ${had} and as ${value}.`, FIELD_NAMES[field] ?? field);
  }
  const { command } = all as UnitInput;
  return { ...all, ...(command && { command: [...new Set(command)] }) };
}

/** A unit fights with the first weapon named, and carries the others. */
function withFields(muster: Muster, input: UnitInput, { weapon, missile, ...fields }: UnitInput): UnitInput {
  const field = weapon ? "weapon" : "missile";
  const id = weapon ?? missile;
  if (id === undefined || input[field] === id || (id === HAND_WEAPON && input.weapon)) return merged(input, fields);
  if (input[field] === undefined || input[field] === HAND_WEAPON) return merged({ ...input, [field]: id }, fields);
  return merged(input, { ...fields, options: [findWeapon(muster.catalogue, id)?.name ?? id] });
}

/** A shape gives the size, or must agree with it but for an incomplete rank. */
function withRanks(input: UnitInput, ranks: number, least: number): UnitInput {
  const { width, models, characters = [] } = input;
  if (width === undefined) return { ...input, width: Math.ceil(((models ?? least) + characters.length) / ranks) };
  if (models === undefined) return { ...input, models: width * ranks };
  if (Math.abs(models - width * ranks) < width || models + characters.length === width * ranks) return input;
  throw new InputError(`${models} models do not stand ${width} wide and ${ranks} deep.`);
}

function withLosses(muster: Muster, input: UnitInput, { count, of, left }: NonNullable<Term["losses"]>): UnitInput {
  const sized = left && of === "models" ? { models: count, ...input } : input;
  const { models, profile, name } = regimentOf(muster, sized);
  const [all, wounds] = [models * profile.W, of === "models" ? count * profile.W : count];
  const woundsLost = (input.woundsLost ?? 0) + (left ? all - wounds : wounds);
  if (woundsLost >= 0 && woundsLost < all) return { ...sized, ...(woundsLost > 0 && { woundsLost }) };
  const has = of === "models" ? `${models} models` : `${all} Wounds`;
  throw new InputError(`${name} has ${has}, so it cannot fight with ${count} ${left ? "left" : "lost"}.`);
}

function withChange(muster: Muster, input: UnitInput, { characteristic, by }: NonNullable<Term["change"]>): UnitInput {
  const had = regimentOf(muster, input).profile[characteristic];
  const value = typeof had === "number" ? had + by : `${had}${by < 0 ? "" : "+"}${by}`;
  return { ...input, profile: { ...input.profile, [characteristic]: value } };
}

/** A magic weapon is the one to fight with, so another that is named beside it is only carried. */
function withMagicWeapon(muster: Muster, input: UnitInput, terms: Term[]): UnitInput {
  const { weapon, ...rest } = input;
  const named = terms.find(({ fields, unsold }) => fields?.weapon === weapon && !unsold);
  const magic = muster.catalogue.itemLists.some(({ items }) =>
    items.some(({ name, type }) => type === "weapon" && input.items?.includes(name)),
  );
  return weapon && named && magic ? merged(rest, { options: [named.label] }) : input;
}

/** The unit that some terms describe. A term that cannot be applied is left out, and given back as refused. */
export function inputOf(
  muster: Muster,
  start: UnitInput,
  terms: Term[],
): { input: UnitInput; faults: Map<Term, Term> } {
  const faults = new Map<Term, Term>();
  let input = start;
  const apply = <Field extends keyof Term>(field: Field, work: (value: NonNullable<Term[Field]>) => UnitInput) => {
    for (const term of terms) {
      const value = term[field];
      if (value === undefined || faults.has(term)) continue;
      try {
        input = check(unitSchema, work(value));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.set(term, refused(term.label, error.message));
      }
    }
  };
  apply("fields", (fields) => withFields(muster, input, fields));
  input = withMagicWeapon(muster, input, terms);
  apply("ranks", (ranks) => withRanks(input, ranks, regimentOf(muster, input).models));
  apply("change", (change) => withChange(muster, input, change));
  apply("losses", (losses) => withLosses(muster, input, losses));
  return { input, faults };
}
