import * as z from "zod/mini";
import type { Branch } from "../../games/ranged.ts";
import { check } from "../../schema/check.ts";
import { InputError } from "../../schema/errors.ts";
import { type EngageScenario, engageSchema, FLIGHTS, type Reaction } from "../../schema/ranged.ts";
import {
  chargerLoses,
  type EngageResult,
  OUTCOMES,
  type Outcome,
  type ReactionOdds,
} from "../../schema/ranged-result.ts";
import type { Result } from "../../schema/result.ts";
import { sumOf } from "../../util/collections.ts";
import { chosenIn } from "../chosen.ts";
import { tidied, weighed } from "../swings.ts";
import { type Results, solveBranches } from "./branch-fights.ts";
import { chargersIn } from "./chargers.ts";
import { answersTo, type Charger, Fights } from "./together.ts";

/** With `quick`, a charge into a large fight gets a rough answer from a few trials. `spread` is as for a fight. */
const optionsSchema = z.partial(z.strictObject({ method: z.enum(["auto", "quick"]), spread: z.boolean() }));
export type EngageOptions = z.infer<typeof optionsSchema>;

/**
 * The odds of a charge from its declaration to the end of the fight, for each reaction that the defender has. Several
 * chargers are tried each alone, and all together.
 */
export function engage(scenario: EngageScenario, options: EngageOptions = {}): EngageResult {
  const { method, spread } = check(optionsSchema, options);
  const checked = check(engageSchema, scenario);
  const { game, chargers } = chargersIn(checked);
  const [{ engagement }] = chargers;
  const names = namesOf(chargers);
  const fights = new Fights();
  const groups = chargers.length > 1 ? [...chargers.map((one) => [one]), chargers] : [chargers];
  const answers = groups.map((group) => answersTo(group, fights));
  const ways = answers.flat().map(({ branches }) => branches);
  const { results, rough } = solveBranches(game, ways, { method, endOnly: true, spread });
  const odds = answers.map((own) =>
    own.map(({ reaction, against, branches }) => ({
      ...oddsOf(reaction, branches, results),
      ...(spread && spreadOf(branches, results)),
      ...(against && { against: names[chargers.indexOf(against)] }),
    })),
  );
  const wanted = checked.reaction ?? (checked.charge?.counterCharge ? "counter-charge" : undefined);
  const reactions = odds[odds.length - 1];
  if (wanted && !reactions.some(({ reaction }) => reaction === wanted)) {
    const open = [...new Set(reactions.map(({ reaction }) => reaction))].join(", ");
    throw new InputError(`${engagement.defender.name} cannot do that here; it can ${open}.`, "reaction");
  }
  const declarations = groups.map((group, place) => {
    const places = group.map((one) => chargers.indexOf(one));
    return { chargers: places, names: places.map((at) => names[at]), ...bestOf(odds[place], wanted) };
  });
  const bestDeclaration = declarations.indexOf(declarations.reduce((a, b) => (gain(b) < gain(a) - 1e-9 ? b : a)));
  const solved = [...new Set(results.values())];
  const shown = bestOf(reactions, wanted);
  const fullest = likeliestOf(answers[answers.length - 1][reactions.indexOf(shown)].branches, results) ?? solved[0];
  const approaches = chargers.map(({ approach }) => approach);
  const assumptions = [
    ...(fullest?.assumptions ?? []),
    ...approaches.flatMap((approach) => approach.assumptions),
    ...(chargers.length > 1 ? [SEVERAL] : []),
  ];
  const fielded = {
    attacker: chargers.map((one) => one.engagement.attacker),
    defender: [engagement.defender],
    arc: engagement.arc,
    charge: { by: "attacker", distance: engagement.distance } as const,
  };
  return {
    ruleset: game.id,
    method: rough ? "sampled" : "exact",
    neglected: Math.max(...ways.map((branches) => neglectedIn(branches, results))),
    distance: engagement.distance,
    ...shown,
    best: bestOf(reactions).reaction,
    chosen: chosenIn(game, checked, fielded, fullest?.challenge),
    reactions,
    ...(chargers.length > 1 && { declarations, bestDeclaration }),
    unmodelled: [...new Set([...approaches, ...solved].flatMap(({ unmodelled }) => unmodelled))],
    assumptions: [...new Map(assumptions.map((it) => [it.text, it])).values()],
  };
}

const SEVERAL = {
  id: "several-chargers",
  text: "Each charger has room to reach the target. A flight takes it as far from all of them, and a Counter Charge changes only the distance to the one that it meets.",
};

/** Of the fights that the most chargers reach, the likeliest. */
function likeliestOf(branches: readonly Branch[], results: Results): Result | undefined {
  const [first] = branches
    .flatMap((branch) => ("fight" in branch && results.has(branch) ? branch : []))
    .sort((a, b) => b.fight.attacker.length - a.fight.attacker.length || b.chance - a.chance);
  return first && results.get(first);
}

/** Twins are told apart by their places. */
function namesOf(chargers: Charger[]): string[] {
  const names = chargers.map(({ engagement }) => engagement.attacker.name);
  return names.map((name, place) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${place + 1}`));
}

/** The chance of the fights that were left out, and of what was dropped from the rest. */
const neglectedIn = (branches: readonly Branch[], results: Results): number =>
  sumOf(branches, (branch) => ("fight" in branch ? branch.chance * (results.get(branch)?.neglected ?? 1) : 0));

function oddsOf(reaction: Reaction, branches: readonly Branch[], results: Results): ReactionOdds {
  const outcomes = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Record<Outcome, number>;
  const odds = { reaction, outcomes, contact: 0, woundsOnApproach: 0, keepsFleeing: 0 };
  const points = { attacker: 0, defender: 0 };
  const unknown = Number.NaN;
  for (const branch of branches) {
    const { chance } = branch;
    odds.woundsOnApproach += chance * branch.woundsLost;
    if ("outcome" in branch) {
      outcomes[branch.outcome] += chance;
      if (branch.fleeing) odds.keepsFleeing += chance;
      points.attacker += chance * (branch.victoryPoints[0] ?? unknown);
      points.defender += chance * (branch.victoryPoints[1] ?? unknown);
      continue;
    }
    odds.contact += chance;
    const end = results.get(branch)?.end;
    if (!end) continue;
    outcomes["attacker-wins"] += chance * end.attacker.wins;
    outcomes["defender-wins"] += chance * end.defender.wins;
    outcomes["both-destroyed"] += chance * end.bothDestroyed;
    outcomes.ongoing += chance * end.ongoing;
    points.attacker += chance * (branch.forfeit ?? unknown);
    for (const { side, victoryPoints = unknown } of end.units) points[side] += chance * victoryPoints;
  }
  return Number.isNaN(points.attacker + points.defender) ? odds : { ...odds, victoryPoints: points };
}

/** Left out if a cost is unknown. */
function spreadOf(branches: readonly Branch[], results: Results): Pick<ReactionOdds, "spread"> {
  const unknown = Number.NaN;
  const swings = branches.flatMap((branch) => {
    const { chance } = branch;
    if ("outcome" in branch) {
      const [own = unknown, theirs = unknown] = branch.victoryPoints;
      return { net: theirs - own, chance };
    }
    const end = results.get(branch)?.end;
    return end ? weighed(end.victoryPoints ?? [{ net: unknown, chance }], chance, -(branch.forfeit ?? unknown)) : [];
  });
  return swings.some(({ net }) => Number.isNaN(net)) ? {} : { spread: tidied(swings) };
}

/**
 * The defender's best use of the `wanted` reaction, or else its best way to stand. A flight gives up ground and a turn,
 * which have no price here, so it is set beside the others and never ranked.
 */
function bestOf(reactions: ReactionOdds[], wanted?: Reaction): ReactionOdds {
  const asked = reactions.filter(({ reaction }) => reaction === wanted);
  const open = asked.length > 0 ? asked : reactions.filter(({ reaction }) => !FLIGHTS.includes(reaction));
  return open.reduce((a, b) => (gain(b) > gain(a) + 1e-9 ? b : a));
}

/** What the defender gains by a reaction: Victory Points, or where costs are unknown, its wins less its defeats. */
function gain(odds: ReactionOdds): number {
  const { victoryPoints, outcomes } = odds;
  if (victoryPoints) return victoryPoints.attacker - victoryPoints.defender;
  return chargerLoses(odds) - outcomes["attacker-wins"] - outcomes.caught;
}
