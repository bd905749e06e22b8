import { standIn } from "../../games/common/stand-in.ts";
import { getGame } from "../../odds/games.ts";
import { victoryPointsFor } from "../../odds/victory-points.ts";
import type { Battle, BattleScore, Player, UnitRef } from "../../schema/battle.ts";
import { cacheByJson } from "../../util/cache.ts";
import { sumOf } from "../../util/collections.ts";
import { checkBattle } from "./check.ts";
import { entryOf } from "./entries.ts";
import { tournamentPoints } from "./tournament-points.ts";
import { enemyOf, isFleeing, labelOf, PLAYERS, refsOf, unitAt } from "./units.ts";

/** The score, were the game to end now. */
export function scoreBattle(game: Battle): BattleScore {
  const battle = checkBattle(game);
  const [first, second] = PLAYERS.map((side) => pointsOf(battle, side));
  const [mine, theirs] = PLAYERS.map((side) =>
    refsOf(battle, side).map((ref) => ({ name: labelOf(battle, ref), givesUp: givenUp(battle, ref) })),
  );
  return {
    victoryPoints: [first, second],
    tournamentPoints: [
      tournamentPoints(first - second, battle.points),
      tournamentPoints(second - first, battle.points),
    ],
    units: [mine, theirs],
    warnings: PLAYERS.flatMap((side) => warningsFor(battle, side)),
  };
}

const pointsOf = (battle: Battle, side: Player): number =>
  sumOf(refsOf(battle, enemyOf(side)), (ref) => givenUp(battle, ref)) + (battle.sides[side].objectives ?? 0);

/** The first side's Victory Points less the second's. */
export const leadOf = (battle: Battle): number => pointsOf(battle, 0) - pointsOf(battle, 1);

const cached = cacheByJson<number>();

export function givenUp(battle: Battle, ref: UnitRef): number {
  const { name, input, models, points, gone, woundsLost, trophy, captor } = unitAt(battle, ref);
  const fleeing = isFleeing(battle, ref);
  const taker = trophy && captor !== undefined ? { side: enemyOf(ref.side), unit: captor } : undefined;
  const about = [name, input, models, points, gone, woundsLost, fleeing, trophy, taker && unitAt(battle, taker).input];
  return cached([battle.ruleset, ...about], () => {
    const { unit } = entryOf(battle, ref);
    const command = trophy && !input ? ["standard" as const] : unit.command;
    const takenBy = taker ? entryOf(battle, taker).unit : standIn("The enemy");
    const hurt = { ...unit, command, woundsLost: gone ? undefined : woundsLost };
    return victoryPointsFor(getGame(battle.ruleset), hurt, { fleeing, gone, captor: trophy ? takenBy : undefined });
  });
}

function warningsFor(battle: Battle, side: Player): string[] {
  const { name, warnings = [] } = battle.sides[side];
  const hasGeneral = refsOf(battle, side).some((ref) => entryOf(battle, ref).unit.command.includes("general"));
  const all = hasGeneral ? warnings : [...warnings, "The list names no General, so none is scored."];
  return all.map((warning) => `${name}: ${warning}`);
}
