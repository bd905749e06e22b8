// Each unit's charge at each enemy, and what it gains against that unit's best reaction.
import type { FightOptions } from "../../odds/fight.ts";
import type { ChargeAnswer } from "../../schema/board.ts";
import { GAME_TURNS } from "../../schema/matchup.ts";
import { FLIGHTS } from "../../schema/ranged.ts";
import type { ChargeResult } from "../../schema/ranged-result.ts";
import type { Scenario } from "../../schema/scenario.ts";
import { cacheByJson } from "../../util/cache.ts";
import { sumOf } from "../../util/collections.ts";
import { areEnemies, type Battlefield, type Piece } from "../battlefield.ts";
import { chargeAt, whyNoCharge } from "../charges.ts";
import { combatOn, fightOn, inputOn } from "../fight.ts";
import { type ChargeRoll, fightGain, type ReactionResult, type Reactions, reactionsTo, rollFor } from "../reactions.ts";
import { sees } from "../sight.ts";

/** A charge that arrives less often than this is not weighed. */
const LEAST_CHANCE = 0.05;
/** Many fights are weighed, so each is exact only if that takes a moment. */
const QUICKLY: FightOptions = { endOnly: true, method: "quick", tolerance: 0.002, trials: 150 };
const SAMPLED: FightOptions = { endOnly: true, method: "sampled", trials: 100 };

/** One unit's charge at another. */
export interface Charger extends ChargeRoll {
  piece: Piece;
  charge: ChargeAnswer;
  roll: ChargeResult;
}

export const costOf = ({ unit }: Piece): number => sumOf([unit, ...unit.characters], ({ points = 0 }) => points);

/** The charges that could be declared at a unit, the weightiest first: by cost, and by the chance to arrive. */
export function chargersAt(battlefield: Battlefield, target: Piece): Charger[] {
  const chargers = battlefield.pieces.flatMap((piece) => {
    const may = areEnemies(piece, target) && !whyNoCharge(piece) && !piece.lacks.has("M");
    const charge = may ? chargeAt(battlefield, piece, target) : undefined;
    if (!charge || charge.chance < LEAST_CHANCE || !sees(battlefield, piece, target)) return [];
    const [unit, foe] = [piece, target].map((each) => inputOn(battlefield, each));
    const route = {
      ruleset: battlefield.board.ruleset,
      unit,
      target: foe,
      distance: charge.cost,
      terrain: charge.terrain,
    };
    return { ...route, piece, charge, roll: rollFor(route) };
  });
  const weight = ({ piece, roll }: Charger) => roll.arrives * costOf(piece);
  return chargers.sort((a, b) => weight(b) - weight(a));
}

const cached = cacheByJson<ReturnType<typeof fightGain>>();

/** The same fights come up for one charge after another. To choose a challenge for each would take most of the time. */
export const quickFight = (scenario: Scenario) =>
  cached(scenario, () => fightGain({ ...scenario, challenge: false }, isCrowded(scenario) ? SAMPLED : QUICKLY));

const isCrowded = ({ attacker, defender }: Scenario) =>
  [...attacker, ...defender].flatMap((unit) => [unit, ...(unit.characters ?? [])]).length > 2;

/** What the combat that a unit is in gains its enemies, with nobody else joining it. */
export function gainAnyway(battlefield: Battlefield, piece: Piece): number {
  const combat = combatOn(battlefield, piece);
  return combat ? quickFight(combat).gain : 0;
}

/** Some units declare charges at one target. Its own figures are for the reaction that is best for the target. */
export interface ChargeOption extends ReactionResult, Pick<Reactions, "reactions" | "method" | "unmodelled"> {
  target: Piece;
  chargers: Charger[];
  /** The fight if they all arrive. */
  fight?: Scenario;
}

export function withBestReaction(
  { board }: Battlefield,
  option: Omit<ChargeOption, keyof ReactionResult>,
): ChargeOption {
  // A unit that flees loses its next turn, which is priced at a turn's share of its cost.
  const lostTurn = board.rounds === 1 ? 0 : costOf(option.target) / GAME_TURNS;
  const harm = ({ reaction, gain, caught }: ReactionResult) =>
    gain + (FLIGHTS.includes(reaction) ? (1 - caught) * lostTurn : 0);
  return { ...option, ...option.reactions.reduce((a, b) => (harm(b) < harm(a) - 1e-9 ? b : a)) };
}

export function loneCharge(battlefield: Battlefield, target: Piece, charger: Charger): ChargeOption {
  const fight = target.state.fleeing ? undefined : fightOn(battlefield, target, [charger]);
  const { reactions, method, unmodelled } = reactionsTo(
    charger,
    { fight, anyway: combatOn(battlefield, target) },
    QUICKLY,
  );
  const added = reactions.map((each) => ({ ...each, gain: each.gain - gainAnyway(battlefield, target) }));
  return withBestReaction(battlefield, { target, chargers: [charger], fight, reactions: added, method, unmodelled });
}
