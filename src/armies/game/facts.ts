// What a front end needs to know of each unit in order to offer its choices.
import { equip } from "../../catalogue/equip.ts";
import { joinFault } from "../../catalogue/joining.ts";
import { standIn } from "../../games/common/stand-in.ts";
import { getGame } from "../../odds/games.ts";
import { mayCharge } from "../../odds/ranged/questions.ts";
import { rulesFor } from "../../odds/ranged/rules.ts";
import type { Battle, UnitRef } from "../../schema/battle.ts";
import { unlessRefused } from "../../schema/errors.ts";
import { USUAL_RANGE } from "../../schema/matchup.ts";
import { readRuleName } from "../../schema/names.ts";
import { cacheByJson } from "../../util/cache.ts";
import { entryOf } from "./entries.ts";
import { inputOf, PLAYERS, refsOf, unitAt } from "./units.ts";

export interface UnitFacts {
  /** At the start of the game. */
  wounds: number;
  woundsPerModel: number;
  charges: boolean;
  shoots: boolean;
  casts: boolean;
}

const ranges = cacheByJson<{ range?: number }>();
const SHORT_RANGE = 4;
const TARGET = { ...standIn("The target"), models: 20, width: 5 };

/** The usual range, or a shorter one for a weapon that does not reach so far. None for an entry that cannot shoot. */
export function rangeOf(battle: Battle, ref: UnitRef): number | undefined {
  const { unit } = entryOf(battle, ref);
  const shotsAt = (range: number) => {
    const shooting = { shooters: [{ unit, firing: { range } }], target: TARGET, turns: 1 };
    const volley = unlessRefused(() => rulesFor(battle.ruleset, "shoot").answer(shooting));
    return "none" in volley ? undefined : volley.shots;
  };
  return ranges([battle.ruleset, unitAt(battle, ref).input], () => {
    const shots = shotsAt(USUAL_RANGE);
    if (shots?.some(({ hits }) => hits > 0)) return { range: USUAL_RANGE };
    return shots && shotsAt(SHORT_RANGE)?.length ? { range: SHORT_RANGE } : {};
  }).range;
}

/** For each side, and each of its units. */
export function factsOf(battle: Battle): UnitFacts[][] {
  return PLAYERS.map((side) =>
    refsOf(battle, side).map((ref) => {
      const { unit, wounds, woundsPerModel } = entryOf(battle, ref);
      return {
        wounds,
        woundsPerModel,
        charges: mayCharge(getGame(battle.ruleset))(unit),
        shoots: rangeOf(battle, ref) !== undefined,
        casts: !!unit.wizard,
      };
    }),
  );
}

export interface UnitChoices {
  /** The rules and items that it could use up or lose. */
  spendable: string[];
  /** The places of the units that this character may join. */
  mayJoin: number[];
  /** How wide it stands, with its characters. */
  width?: number;
}

/** The rules that a game can take from a unit. Any item may be used up or broken. */
const SPENDABLE = ["stubborn", "frenzy", "shieldwall", "first-charge"];

export function choicesOf(battle: Battle, ref: UnitRef): UnitChoices {
  const { unit } = entryOf(battle, ref);
  const rules = [...unit.rules, ...unit.riderRules].filter((rule) => SPENDABLE.includes(readRuleName(rule).id));
  const hosts = refsOf(battle, ref.side).filter((host) => {
    const { gone, input, character } = unitAt(battle, host);
    return (
      unit.character &&
      input &&
      !gone &&
      !character &&
      !joinFault(unit, entryOf(battle, host).unit, getGame(battle.ruleset))
    );
  });
  return {
    spendable: [
      ...new Set([...rules, ...unit.items, ...(unit.champion?.items ?? []), ...(unitAt(battle, ref).spent ?? [])]),
    ],
    width: unitAt(battle, ref).input && equip(inputOf(battle, ref), getGame(battle.ruleset)).width,
    mayJoin: hosts.map((host) => host.unit),
  };
}
