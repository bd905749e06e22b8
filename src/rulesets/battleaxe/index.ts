import type { Unit } from "../../schema/unit.ts";
import { Choices } from "../common/choices.ts";
import { armourValue } from "../common/classic/blow.ts";
import { Gathering } from "../common/classic/gather.ts";
import { kitOf } from "../common/classic/kit.ts";
import { rulesetOf } from "../common/classic/ruleset.ts";
import { DEFENCE } from "../common/classic/vocabulary/traits.ts";
import { BATTLEAXE } from "./edition.ts";

export const battleaxe = rulesetOf(BATTLEAXE);

/** A unit's model as an enemy finds it, with its shield in hand, and all of its rules that are not applied. */
export function sizeUp(unit: Unit) {
  const { models, gaps } = kitOf(unit, BATTLEAXE);
  const [target] = models;
  const defence = new Gathering(DEFENCE).add(target.effects, undefined, { self: target }).totals;
  return {
    profile: { ...target.profile, US: target.strength },
    armour: armourValue({ target, defence, inCombat: false }, BATTLEAXE.laws(new Choices(BATTLEAXE.switches))),
    ward: Math.min(target.ward, target.regeneration, defence.ward, defence.regeneration),
    unmodelled: [...new Set(gaps.map((gap) => gap.name))],
  };
}
