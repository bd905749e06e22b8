import { other } from "../tally.ts";
import { along, type Place } from "./places.ts";
import type { Scenario } from "./sheets.ts";
import { charactersOf, type Front, hasCompany, headcount, lives, type Model, type Unit } from "./unit.ts";

/** The places of every front in the fight. */
export type Field = Map<Front, Place[]>;

const isFree = (model?: Model) => lives(model) && !model.rival && !model.hidesFrom;
const goesBy = (model: Model, name: string) => (name === "champion" ? model.role === name : model.sheet.name === name);

/** Whom a blow strikes when it is aimed at nobody. */
export function nearest({ troops, champion, characters }: Unit): Model | undefined {
  if (troops.length > 0) return troops[0].rival ? undefined : troops.at(-1);
  return [champion, ...characters].find(isFree);
}

/** The hero that a model's `target` picks from those who face it. */
export function quarry({ sheet: { target } }: Model, front: Front, field: Field, automatic: boolean) {
  if (target === undefined) return undefined;
  const hero = field.get(front.opposite).find(({ model, isHero }) => {
    if (!isHero || !isFree(model)) return false;
    return target === "characters" ? model.role === "character" : goesBy(model, target);
  })?.model;
  return automatic && headcount(front.enemy) >= 5 ? undefined : hero;
}

/** How many of the rank and file touch a hero. */
export const touching = (hero: Model, front: Front) =>
  Math.floor(hero.sheet.base[along(front.opposite)] / front.unit.sheet.base[along(front)]) + 2;

/** The challenger and his opponent. */
export function rivals({ by, challenger, opponent }: Scenario["challenge"], field: Field): Model[] {
  const pick = (side: string, name?: string) => {
    const fronts = [...field.keys()].filter(({ unit }) => unit.side === side);
    const champions = fronts.flatMap((front) => field.get(front)).filter(({ model }) => model.role === "champion");
    const eligible = [...fronts.flatMap(({ unit }) => charactersOf(unit)), ...champions.map(({ model }) => model)];
    return eligible.find((model) => name === undefined || goesBy(model, name));
  };
  return [pick(by, challenger), pick(other(by), opponent)];
}

/** A challenge, or the hiding from one, ends with the round in which the other falls or leaves the fight. */
export function settleChallenge(units: Unit[]) {
  const isGone = (model?: Model) => !lives(model) || model.unit.fronts.length === 0;
  for (const unit of units) {
    for (const model of unit.champion ? [unit.champion, ...charactersOf(unit)] : charactersOf(unit)) {
      if (isGone(model.rival)) model.rival = undefined;
      if (isGone(model.hidesFrom) || !hasCompany(model)) model.hidesFrom = undefined;
    }
  }
}
