import { aliveIn } from "../../common/roster.ts";
import type { Fate } from "../../ruleset.ts";
import { rallyTest } from "../leadership.ts";
import { TROOP_TYPES } from "../troops.ts";
import type { Regiment } from "./field.ts";
import { leadership, steadiness } from "./nerve.ts";
import type { Scene } from "./scene.ts";

const FOR_GENERAL = 100;
const FOR_BATTLE_STANDARD = 50;
const FOR_STANDARD = 50;

/**
 * The Victory Points that a unit gives up, with its characters. One that has fled gets a Rally test if a turn is left,
 * and counts as fleeing at the end of the battle if it fails. `scene` is the start of the fight.
 */
export function victoryPoints(
  scene: Scene,
  band: Regiment,
  fate: Fate | undefined,
  wounds: Int32Array,
  late: boolean,
): number | undefined {
  const lost = fate === "destroyed" || fate === "runDown";
  const { challenge } = scene.field;
  const foes = scene.foeNerves(band);
  let steady = 0;
  let fleeing = 0;
  let left = 0;
  let started = 0;
  for (const figure of band.figures) {
    const { body, pool } = figure;
    if (body.role !== "troops" && body.role !== "character") continue;
    const { points, command, troop } = body.unit;
    if (points === undefined) return undefined;
    let has = 0;
    let had = 0;
    for (const other of band.figures) {
      if (other.body.unit !== body.unit || (other.pool === pool && other.body !== body)) continue;
      const byWounds = TROOP_TYPES[troop].strength === "wounds";
      has += byWounds ? wounds[other.pool] : Math.ceil(wounds[other.pool] / other.body.perModel);
      if (other.body.role !== "champion") had += other.body.models * (byWounds ? other.body.perModel : 1);
    }
    if (body.role === "troops") [left, started] = [has, had];
    const headhunted =
      challenge &&
      !challenge.refused &&
      [challenge.challenger, challenge.opponent].some((figure) => figure.body === body);
    const general =
      FOR_GENERAL + (headhunted && has === 0 ? foes.reduce((most, nerve) => Math.max(most, nerve.headhunts), 0) : 0);
    const bonus =
      (command.includes("general") ? general : 0) + (command.includes("battle-standard") ? FOR_BATTLE_STANDARD : 0);
    const half = Math.ceil(points / 2);
    const trophy =
      command.includes("standard") && !scene.unitNerve(band).noTrophy
        ? foes.reduce((most, nerve) => Math.max(most, nerve.trophies), FOR_STANDARD)
        : 0;
    const dead = points + bonus + trophy;
    if (scene.nerve(figure).seeksDoom) {
      steady += lost || has === 0 ? bonus : points;
      fleeing += bonus + (has === 0 ? 0 : points);
    } else {
      steady += lost || has === 0 ? dead : has * 4 <= had ? half : 0;
      fleeing += has === 0 ? dead : half + bonus;
    }
  }
  if (fate !== "fled") return steady;
  if (late) return fleeing;
  // Whoever is fleeing with it, or is dead, is no help.
  const now = scene.field.scene(scene.moment, aliveIn(wounds) & band.bits);
  const nerve = now.unitNerve(band);
  const steadied = steadiness(nerve, "rally");
  steadied.reroll ||= band.unit.battleStandardNearby === true && !nerve.undisciplined;
  const rallies = rallyTest(leadership(now, band, 0), left / started, now.shape(band, wounds).musician, steadied);
  return rallies * steady + (1 - rallies) * fleeing;
}
