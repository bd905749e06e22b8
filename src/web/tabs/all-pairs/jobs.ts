import { blockKey, type MatrixArmy, type MatrixUnit, pack } from "../../../lab/matrix/blocks.ts";
import { field, fightersOf, fightPair, lineUpMatrix } from "../../../lab/matrix/pairs.ts";
import { eachOf } from "../../../lab/work.ts";
import { loadGame } from "../../../odds/games.ts";
import type { RulesetId } from "../../../schema/fields.ts";

export async function muster(ruleset: RulesetId) {
  const game = await loadGame(ruleset);
  function describe(id: string): MatrixUnit {
    const { unit, mayCharge } = field(game, id);
    return { id, name: unit.models > 1 ? `${unit.models} ${unit.name}` : unit.name, points: unit.points, mayCharge };
  }
  const armies = game.catalogue.armies
    .map((army): MatrixArmy => ({ id: army.id, name: army.name, units: fightersOf(army.units).map(describe) }))
    .filter(({ units }) => units.length > 0)
    .sort((a, b) => a.name.localeCompare(b.name));
  const { id } = armies[0].units[0];
  return { ruleset, armies, hasVictoryPoints: fightPair(game, id, id).attacker.victoryPoints !== undefined };
}

export async function* fightBlock(ruleset: RulesetId, army: string, against: string) {
  await loadGame(ruleset);
  const { game, attackers, defenders } = lineUpMatrix({ ruleset, army, against });
  const rows = yield* eachOf(attackers, (attacker) => defenders.map((defender) => fightPair(game, attacker, defender)));
  return { key: blockKey(army, against), block: pack(rows.flat()) };
}
