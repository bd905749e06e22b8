import { equip } from "../catalogue/equip.ts";
import { check } from "../schema/check.ts";
import { InputError, inField } from "../schema/errors.ts";
import { SIDES, type Side } from "../schema/fields.ts";
import { type Fight, type Scenario, scenarioSchema } from "../schema/scenario.ts";
import type { Unit } from "../schema/unit.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { cacheByJson } from "../util/cache.ts";
import { once } from "../util/once.ts";
import { type Game, getGame } from "./games.ts";

const MOST_KEPT = 1500;
const kept = once((_: Game) => cacheByJson<Unit>(MOST_KEPT));

/** The same Unit for the same input, as a Unit's rules are compiled only once. */
export const keptUnit = (game: Game, input: UnitInput): Unit => kept(game)(input, () => equip(input, game));

/** Fields the units of one fight. Twins need models of their own, as some rules count once for each model that has them. */
export function fielderFor(game: Game): (field: string, input: UnitInput) => Unit {
  const met = new Set<Unit>();
  return (field, input) => {
    const unit = inField(field, () => keptUnit(game, input));
    if (met.has(unit)) return { ...unit };
    met.add(unit);
    return unit;
  };
}

/** Checks a scenario and fields its units. */
export function musterFight(scenario: unknown): { game: Game; fight: Fight } {
  const checked = check(scenarioSchema, scenario);
  const game = getGame(checked.ruleset);
  const field = fielderFor(game);
  const muster = (side: Side) => checked[side].map((input, place) => field(`${side}[${place}]`, input));
  const fight = { ...checked, attacker: muster("attacker"), defender: muster("defender") };
  refuseContradictions(fight);
  return { game, fight };
}

const namesChecked = once((_: Game) => new Set<string>());

/** Refuses a scenario with a unit that cannot be fielded. It is quick over many, as each is tried at one size only. */
export function checkUnitNames(scenario: Pick<Scenario, "ruleset" | Side>): void {
  const game = getGame(scenario.ruleset);
  for (const side of SIDES) {
    for (const [place, input] of scenario[side].entries()) {
      const key = JSON.stringify({ ...input, models: undefined, width: undefined, woundsLost: undefined });
      if (!namesChecked(game).has(key)) inField(`${side}[${place}]`, () => keptUnit(game, input));
      namesChecked(game).add(key);
    }
  }
}

/** Refuses what cannot be so, given who charges. */
function refuseContradictions(fight: Fight): void {
  const charges = (side: Side, { charge, arrives }: Unit) =>
    !arrives && (charge === undefined ? fight.charge?.by === side : charge !== false);
  const charging = SIDES.filter((side) => fight[side].some((unit) => charges(side, unit)));
  if (fight.turn && charging.length > 0 && !charging.includes(fight.turn))
    throw new InputError(`expected ${charging[0]}, as a side charges in its own turn.`, "turn");
  for (const side of SIDES) {
    for (const [place, unit] of fight[side].entries()) {
      const field = `${side}[${place}]`;
      if (unit.standAndShootWounds && (charges(side, unit) || charging.every((other) => other === side)))
        throw new InputError("only a unit that is charged can Stand & Shoot.", `${field}.standAndShootWounds`);
    }
  }
}
