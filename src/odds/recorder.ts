import { assumedOf } from "../combat/caveats.ts";
import type { Combatant } from "../combat/combatants.ts";
import type { CompiledFight, FightStart } from "../combat/compiled-fight.ts";
import type { FightState, RoundEnd } from "../combat/round.ts";
import { isPriced, pointsGiven } from "../combat/victory-points.ts";
import { addChance, mean } from "../dice/distribution.ts";
import type { ChainState, Observer, RoundOutcome } from "../engine/chain.ts";
import { SIDES } from "../schema/fields.ts";
import type { EndSide, Result, Round, RoundSide, UnitEnd } from "../schema/result.ts";
import { sumOf } from "../util/collections.ts";
import { Explainer } from "./explainer.ts";
import type { Game } from "./games.ts";
import { VictoryPointSpread } from "./victory-point-spread.ts";

const roundSide = (): RoundSide => ({
  wins: 0,
  meanWoundsLost: 0,
  woundsLost: [],
  givesGround: 0,
  fallsBack: 0,
  holds: 0,
  breaks: 0,
  destroyed: 0,
});
const endSide = (): EndSide => ({ wins: 0, destroyed: 0, runDown: 0, fled: 0, withdrew: 0, meanWoundsLeft: 0 });

export interface RecorderOptions {
  explain?: boolean | undefined;
  endOnly?: boolean | undefined;
  spread?: boolean | undefined;
}

/** Turns what either solver finds into a Result. */
export class Recorder implements Observer {
  readonly firstRound: Explainer | undefined;
  readonly lost: Observer["lost"];
  readonly allEnded: Observer["allEnded"];
  private readonly game: Game;
  private readonly fight: CompiledFight;
  private readonly start: FightStart;
  private readonly spread: VictoryPointSpread | undefined;
  private readonly rounds: Round[] = [];
  private readonly sides = [endSide(), endSide()] as const;
  private readonly units: UnitEnd[];
  /** For each pool, the joined character's record that it belongs to, if any. */
  private readonly characters: (UnitEnd["characters"][number] | undefined)[] = [];
  private bothDestroyed = 0;
  private ongoing = 0;

  constructor(
    game: Game,
    fight: CompiledFight,
    start: FightStart,
    { explain = true, endOnly, spread }: RecorderOptions,
  ) {
    this.game = game;
    this.fight = fight;
    this.start = start;
    this.firstRound = explain && !endOnly ? new Explainer(fight) : undefined;
    this.lost = endOnly
      ? undefined
      : (round, side, lost, chance) => addChance(this.round(round)[SIDES[side]].woundsLost, lost, chance);
    this.units = fight.units.map((combatant) => this.unitEnd(combatant));
    const priced = this.units.every(({ victoryPoints }) => victoryPoints !== undefined);
    this.spread =
      spread && priced && start.victoryPoints ? new VictoryPointSpread(fight.units, start.victoryPoints) : undefined;
    this.allEnded = this.spread?.add;
  }

  /** The chance of each way in which the fight can end, of those recorded so far. */
  get endings() {
    const { sides, bothDestroyed, ongoing } = this;
    return { attackerWins: sides[0].wins, defenderWins: sides[1].wins, bothDestroyed, ongoing };
  }

  fought(round: number, outcome: RoundOutcome, chance: number): void {
    if (!this.lost) return;
    const { winner, reactions, wiped } = outcome as RoundEnd;
    const figures = this.round(round);
    if (winner === undefined) figures.draw += chance;
    else {
      const reaction = reactions.find(Boolean);
      figures[SIDES[winner]].wins += chance;
      if (reaction) figures[SIDES[1 - winner]][reaction.result] += chance;
    }
    if (wiped[0]) figures.attacker.destroyed += chance;
    if (wiped[1]) figures.defender.destroyed += chance;
  }

  ended(state: ChainState, chance: number): void {
    const { statuses, winner } = state as FightState;
    if (winner === undefined) this.ongoing += chance;
    else if (winner === "neither") this.bothDestroyed += chance;
    else {
      // A side's fate is that of its first unit to meet one.
      const first = this.fight.units.find(({ side, index }) => side !== winner && statuses[index].fate);
      this.sides[winner].wins += chance;
      this.sides[1 - winner][statuses[first?.index ?? -1]?.fate ?? "withdrew"] += chance;
    }
  }

  unitEnded(state: ChainState, index: number, wounds: Int32Array, chance: number, late: boolean): void {
    const status = (state as FightState).statuses[index];
    const { fate } = status;
    const combatant = this.fight.units[index];
    const unit = this.units[index];
    const gone = fate === "destroyed" || fate === "runDown";
    if (fate) unit[fate] += chance;
    for (const pool of combatant.pools) {
      const left = gone ? 0 : wounds[pool];
      const character = this.characters[pool];
      this.sides[combatant.side].meanWoundsLeft += chance * left;
      (character ?? unit).meanWoundsLeft += chance * left;
      if (character && left === 0) character.slain += chance;
    }
    if (unit.victoryPoints !== undefined && this.start.victoryPoints)
      unit.victoryPoints += chance * pointsGiven(this.start.victoryPoints, combatant, status, wounds, late);
  }

  result(neglected: number): Result {
    const { fight, start, rounds, bothDestroyed, ongoing, units } = this;
    for (const round of rounds) {
      round.reached = round.attacker.wins + round.defender.wins + round.draw;
      for (const side of SIDES) scaleTo(round.reached, round[side]);
    }
    const [attacker, defender] = this.sides;
    const all = attacker.wins + defender.wins + bothDestroyed + ongoing + neglected;
    // No answer is better than a wrong one.
    if (!(Math.abs(all - 1) < 1e-7)) throw new Error(`The chances of this fight add up to ${all}. Please report it.`);
    const result: Result = {
      ruleset: this.game.id,
      method: "exact",
      neglected,
      unmodelled: start.unmodelled(),
      assumptions: [...fight.units.flatMap(assumedOf), ...start.assumptions()],
      ...(start.challenge !== undefined && { challenge: start.challenge }),
      rounds,
      end: {
        attacker,
        defender,
        bothDestroyed,
        ongoing,
        units,
        ...(this.spread && { victoryPoints: this.spread.result() }),
      },
    };
    if (this.firstRound) result.explanation = this.firstRound.explanation(result, start, this.game.ruleset.errata);
    return result;
  }

  private round(round: number): Round {
    this.rounds[round] ??= { reached: 0, draw: 0, attacker: roundSide(), defender: roundSide() };
    return this.rounds[round];
  }

  private unitEnd(combatant: Combatant): UnitEnd {
    const { pools } = this.fight;
    const characters = combatant.groups
      .filter(({ model }) => model.role === "character")
      .map(({ model, pool }) => (this.characters[pool] = { name: model.name, slain: 0, meanWoundsLeft: 0 }));
    const { name, points } = combatant.unit;
    const wounds = sumOf(combatant.pools, (pool) => (this.characters[pool] ? 0 : pools[pool].wounds));
    const side = SIDES[combatant.side];
    const unit: UnitEnd = {
      side,
      name,
      destroyed: 0,
      runDown: 0,
      fled: 0,
      withdrew: 0,
      meanWoundsLeft: 0,
      wounds,
      characters,
    };
    if (points !== undefined) unit.points = points;
    if (isPriced(this.start.victoryPoints, combatant, pools)) unit.victoryPoints = 0;
    return unit;
  }
}

/** The solver counts Wounds lost a little more finely than it follows the fight. */
function scaleTo(reached: number, side: RoundSide): void {
  const counted = sumOf(side.woundsLost, (chance) => chance);
  if (counted > 0) side.woundsLost = side.woundsLost.map((chance) => (chance * reached) / counted);
  side.meanWoundsLost = mean(side.woundsLost);
}
