// What a charge comes to under each reaction that its target has, in Victory Points.
import { equip } from "../catalogue/equip.ts";
import { type FightOptions, fight } from "../odds/fight.ts";
import { type Game, getGame } from "../odds/games.ts";
import { engage } from "../odds/ranged/engage.ts";
import { charge } from "../odds/ranged/questions.ts";
import { tidied, weighed } from "../odds/swings.ts";
import { type Standing, victoryPointsFor } from "../odds/victory-points.ts";
import type { Chosen } from "../schema/chosen.ts";
import type { EngageScenario, Reaction } from "../schema/ranged.ts";
import type { ChargeResult } from "../schema/ranged-result.ts";
import type { Result, Swing } from "../schema/result.ts";
import type { Scenario } from "../schema/scenario.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { cacheByJson } from "../util/cache.ts";
import { sumOf } from "../util/collections.ts";

/** A charge, with the inches that its roll must cover and the ground that this is made over. */
export interface ChargeRoll {
  ruleset: Scenario["ruleset"];
  unit: UnitInput;
  target: UnitInput;
  distance: number;
  terrain: "open" | "difficult";
}

export interface ReactionResult {
  reaction: Reaction;
  /** The chances that it comes to blows, that the charger then wins or loses, and that it runs the target down in flight. */
  contact: number;
  wins: number;
  loses: number;
  caught: number;
  /** The Victory Points that the charger's side can expect to win, less those that it gives up, beyond the present. */
  gain: number;
  /** The chance of each such gain. */
  spread: Swing[];
}

export interface Reactions extends Pick<Result, "method" | "unmodelled"> {
  reactions: ReactionResult[];
  /** Where the target is free to choose: the question that gave these. */
  engagement?: EngageScenario;
  chosen?: Chosen[];
}

const cachedPoints = cacheByJson<number>();

/** The Victory Points that a unit and its characters give up by ending so. */
function pointsOf(game: Game, input: UnitInput, end: Omit<Standing, "captor"> & { captor?: UnitInput } = {}): number {
  return cachedPoints([game.id, input, end], () => {
    const unit = equip(input, game);
    const captor = end.captor && equip(end.captor, game);
    return sumOf([unit, ...unit.characters], (entry) => victoryPointsFor(game, entry, { ...end, captor }));
  });
}

const unmet = ({ against: _, arc: __, charge: ___, ...input }: UnitInput): UnitInput => input;

/** What a fight's defenders give up as they stand, less what its attackers do. */
function netNow({ ruleset, attacker, defender }: Scenario): number {
  const total = (units: UnitInput[]) => sumOf(units, (input) => pointsOf(getGame(ruleset), unmet(input)));
  return total(defender) - total(attacker);
}

/** A fight's result, with what its attackers gain by it. */
export function fightGain(scenario: Scenario, options: FightOptions) {
  const result = fight(scenario, { ...options, spread: true });
  const net = sumOf(result.end.units, ({ side, victoryPoints = 0 }) => (side === "defender" ? 1 : -1) * victoryPoints);
  const now = netNow(scenario);
  return { result, gain: net - now, spread: tidied(weighed(result.end.victoryPoints ?? [], 1, -now)) };
}

const cachedRoll = cacheByJson<ChargeResult>();

export function rollFor({ ruleset, unit, target, distance, terrain }: ChargeRoll): ChargeResult {
  const question = { ruleset, unit, target, distance, terrain };
  return cachedRoll(question, () => charge(question));
}

/** The fight if a charge arrives, and the one that its target is in already. A target that is fleeing has neither. */
export interface ChargeFights {
  fight?: Scenario;
  anyway?: Scenario;
}

export function reactionsTo(roll: ChargeRoll, { fight, anyway }: ChargeFights, options: FightOptions = {}): Reactions {
  if (!fight) return chased(roll);
  return anyway ? held(roll, fight, anyway, options) : engaged(roll, fight, options);
}

function engaged({ distance, terrain }: ChargeRoll, fight: Scenario, { method }: FightOptions): Reactions {
  const engagement = { ...fight, charge: undefined, distance, terrain, ...(fight.rounds === 1 && { lastTurn: true }) };
  const result = engage(engagement, { method: method === "quick" ? method : "auto", spread: true });
  const now = netNow(fight);
  const reactions = result.reactions.map(({ reaction, contact, outcomes, victoryPoints: given, spread = [] }) => ({
    reaction,
    contact,
    wins: outcomes["attacker-wins"],
    loses: outcomes["defender-wins"] + outcomes["shot-down"] + outcomes["driven-off"],
    caught: outcomes.caught,
    gain: given ? given.defender - given.attacker - now : 0,
    spread: weighed(spread, 1, -now),
  }));
  return { reactions, engagement, chosen: result.chosen, method: result.method, unmodelled: result.unmodelled };
}

/** A unit that is in combat can only hold. Its fight goes on whether or not the charge arrives, and the gain counts that. */
function held(roll: ChargeRoll, fight: Scenario, anyway: Scenario, options: FightOptions): Reactions {
  const { arrives, unmodelled } = rollFor(roll);
  const { result, ...joined } = fightGain(fight, options);
  const otherwise = arrives < 1 ? fightGain(anyway, options) : joined;
  const gain = arrives * joined.gain + (1 - arrives) * otherwise.gain;
  const spread = tidied([...weighed(joined.spread, arrives), ...weighed(otherwise.spread, 1 - arrives)]);
  const [wins, loses] = [arrives * result.end.attacker.wins, arrives * result.end.defender.wins];
  return {
    reactions: [{ reaction: "hold", contact: arrives, wins, loses, caught: 0, gain, spread }],
    chosen: result.chosen,
    method: result.method,
    unmodelled: [...new Set([...unmodelled, ...result.unmodelled])],
  };
}

/** A unit that is fleeing flees again. */
function chased(roll: ChargeRoll): Reactions {
  const { declares, catches, unmodelled } = rollFor(roll);
  const [game, caught] = [getGame(roll.ruleset), declares * catches];
  const prize =
    pointsOf(game, roll.target, { gone: true, captor: roll.unit }) - pointsOf(game, roll.target, { fleeing: true });
  const spread = tidied([
    { net: 0, chance: 1 - caught },
    { net: prize, chance: caught },
  ]);
  return {
    reactions: [{ reaction: "flee", contact: 0, wins: 0, loses: 0, caught, gain: caught * prize, spread }],
    method: "exact",
    unmodelled,
  };
}
