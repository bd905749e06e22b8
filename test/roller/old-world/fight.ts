import { type Dice, seededDice } from "../dice.ts";
import { type Fate, other, type RolledFight, type RolledRound, SIDES, type Side, tally } from "../tally.ts";
import { breakTest, combatResult, crumble, pursue } from "./aftermath.ts";
import { exchangeBlows } from "./blows.ts";
import { type Arc, hasLiving, muster, type Rules, readRules, type Sheet, type Unit, woundsLeft } from "./unit.ts";

/** A scenario of one written-out unit a side. */
export interface Scenario {
  rounds?: number;
  charge?: { by: Side; distance: number };
  arc?: Arc;
  highGround?: Side;
  attacker: Sheet[];
  defender: Sheet[];
}

type Units = Record<Side, Unit>;

/** Fights a scenario many times by the rules of The Old World, rolling every die. */
export function rollFights(scenario: Scenario, trials: number, seed: number) {
  const dice = seededDice(seed);
  const rules = { attacker: readRules(scenario.attacker[0]), defender: readRules(scenario.defender[0]) };
  return tally(trials, () => rollFight(scenario, deploy(scenario, rules), dice));
}

function deploy({ attacker, defender, arc = "front", charge }: Scenario, rules: Record<Side, Rules>): Units {
  const units = {
    attacker: muster(attacker[0], rules.attacker, "front"),
    defender: muster(defender[0], rules.defender, rules.defender.has("Skirmishers") ? "front" : arc),
  };
  if (charge) {
    units[charge.by].charged = charge.distance;
    units[other(charge.by)].shaken = rules[charge.by].has("First Charge");
  }
  for (const side of SIDES) units[side].woundsCaused = units[side].sheet.standAndShootWounds ?? 0;
  return units;
}

function rollFight(scenario: Scenario, units: Units, dice: Dice): RolledFight {
  const rounds: RolledRound[] = [];
  let end: RolledFight["end"] = "ongoing";
  while (end === "ongoing" && rounds.length < (scenario.rounds ?? 12)) {
    const round = rollRound(scenario, units, rounds.length === 0, dice);
    rounds.push(round);
    for (const side of SIDES) tidyUp(units[side]);
    if (round.destroyed.length === 2) end = "bothDestroyed";
    if (!round.winner) continue;

    const loser = other(round.winner);
    const fate: Fate | undefined = round.outcome
      ? pursue(units[loser], units[round.winner], round.outcome, dice)
      : "destroyed";
    if (fate === "runDown" || fate === "destroyed") units[loser].models = [];
    if (fate) end = { loser, fate };
  }
  return { rounds, end, woundsLeft: { attacker: woundsLeft(units.attacker), defender: woundsLeft(units.defender) } };
}

function rollRound({ highGround }: Scenario, units: Units, firstRound: boolean, dice: Dice): RolledRound {
  const { attacker, defender } = units;
  const before = { attacker: woundsLeft(attacker), defender: woundsLeft(defender) };
  const isWipedOut = (side: Side) => units[side].models.length === 0;
  const report = (winner?: Side, outcome?: RolledRound["outcome"]) => ({
    winner,
    outcome,
    destroyed: SIDES.filter(isWipedOut),
    woundsLost: { attacker: before.attacker - woundsLeft(attacker), defender: before.defender - woundsLeft(defender) },
  });

  exchangeBlows(
    SIDES.map((side) => [units[side], units[other(side)]]),
    firstRound,
    dice,
  );
  if (SIDES.some(isWipedOut)) return report(SIDES.find((side) => !isWipedOut(side)));

  const lead =
    combatResult(attacker, defender, highGround === "attacker") -
      combatResult(defender, attacker, highGround === "defender") ||
    Number(hasLiving(attacker, "musician")) - Number(hasLiving(defender, "musician"));
  if (lead === 0) return report();

  const winner = lead > 0 ? "attacker" : "defender";
  const loser = units[other(winner)];
  loser.frenzied = false;
  crumble(loser, Math.abs(lead));
  return report(winner, loser.models.length > 0 ? breakTest(loser, units[winner], Math.abs(lead), dice) : undefined);
}

/** Forgets what lasts for one round. */
function tidyUp(unit: Unit) {
  unit.charged = undefined;
  unit.followedUp = false;
  unit.shaken = false;
  unit.fallen = 0;
  unit.woundsCaused = 0;
}
