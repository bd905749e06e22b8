import { refuseAsked } from "../../../combat/refuse.ts";
import type { Fate } from "../../../combat/state.ts";
import { isPriced, pointsGiven } from "../../../combat/victory-points.ts";
import { startingWounds } from "../../../engine/pool.ts";
import type { Engagement, Reaction } from "../../../schema/ranged.ts";
import type { Outcome } from "../../../schema/ranged-result.ts";
import type { Assumption } from "../../../schema/result.ts";
import type { Unit } from "../../../schema/unit.ts";
import { sumOf } from "../../../util/collections.ts";
import { once } from "../../../util/once.ts";
import type { Approach, Branch } from "../../ranged.ts";
import { traitsAtRange } from "../at-range.ts";
import type { Edition } from "../edition.ts";
import { compilerOf } from "../models.ts";
import { INNATE, skirmishes } from "../traits.ts";
import { victoryPoints } from "../variant/victory-points.ts";
import { charge } from "./movement.ts";
import { standoff } from "./standoff.ts";
import type { Target } from "./target.ts";
import { hasPanicked, volleysOf } from "./volley.ts";

/** The chargers as a Stand & Shoot may leave them: a unit, or the characters who outlive it, or nobody. */
interface Survivors {
  chance: number;
  units: Unit[];
  /** Those who fell, and so are in no fight. */
  fallen: Unit[];
  woundsLost: number;
  panicked: boolean;
}

/** Every way in which a charge can go. The target's own Fear and Terror tests are a part of the fight. */
export function approach(engagement: Engagement, edition: Edition): Approach {
  const { attacker, defender, distance, terrain, reaction, cover, hill, challenge, ...scenario } = engagement;
  const { assumptions } = scenario;
  if (scenario.charge) refuseAsked(scenario.charge, edition.name, edition.lacking.charge);
  const roll = charge({ unit: attacker, target: defender, distance, terrain, assumptions }, edition);
  const { success, catches } = roll;
  // A fight of one round is the game's last, which leaves no turn in which to rally.
  const rallies = scenario.rounds === 1 ? 0 : (roll.rallies ?? 0);
  const standoffOf = once((unit: Unit) => standoff(edition, [unit], [], assumptions));
  const pointsOf = (units: Unit[], fate?: Fate) => {
    const points = units.map((unit) => {
      const context = standoffOf(unit);
      const { combatants, pools } = context.setup;
      const table = victoryPoints(context);
      const late = scenario.rounds === 1 || unit === defender;
      return isPriced(table, combatants[0], pools)
        ? pointsGiven(table, combatants[0], { fate, leftEarlier: false }, startingWounds(pools), late)
        : undefined;
    });
    return points.includes(undefined) ? undefined : sumOf(points, (each) => each);
  };
  const end = (
    outcome: Outcome,
    chance: number,
    { units, fallen, woundsLost, panicked }: Survivors,
    fate?: Fate,
  ): Branch => {
    const [left, gone] = [pointsOf(units, panicked ? "fled" : undefined), pointsOf(fallen, "destroyed")];
    const own = left === undefined || gone === undefined ? undefined : left + gone;
    return { chance, outcome, woundsLost, victoryPoints: [own, pointsOf([defender], fate)], fleeing: fate === "fled" };
  };
  const moveIn = (chargers: Survivors): Branch[] => {
    const { chance, units, fallen, woundsLost, panicked } = chargers;
    if (units.length === 0 || panicked) return [end(panicked ? "driven-off" : "shot-down", chance, chargers)];
    const fight = {
      ...scenario,
      attacker: units,
      defender: [defender],
      charge: { by: "attacker", distance } as const,
      challenge: fallen.length === 0 || challenge === false ? challenge : undefined,
    };
    const met = { chance: chance * success, woundsLost, fight, forfeit: pointsOf(fallen, "destroyed") };
    return [met, end("fell-short", chance * (1 - success), chargers)];
  };
  const whole: Survivors = { chance: 1, units: [attacker], fallen: [], woundsLost: 0, panicked: false };
  const context = standoff(edition, [attacker], [defender], assumptions);
  const reacts = roll.declares > 0 && !scenario.underWay;
  const theirs = context.setup.combatants[1].groups.map((group) => traitsAtRange(context, group, INNATE));
  const far = distance > roll.longest / 2;
  const shot = reacts && !theirs[0].neverStandsAndShoots ? standAndShoot(engagement, edition, far) : undefined;
  const ways: [Reaction, Branch[] | false | undefined][] = [
    ["hold", moveIn(whole)],
    ["stand-and-shoot", shot?.survivors.flatMap(moveIn)],
    [
      "flee",
      reacts &&
        !theirs.some(({ neverFlees }) => neverFlees) && [
          end("caught", catches, whole, "runDown"),
          end("escaped", (1 - catches) * rallies, whole),
          end("escaped", (1 - catches) * (1 - rallies), whole, "fled"),
        ],
    ],
  ];
  const declared = (branches: Branch[]) =>
    [
      end("no-charge", 1 - roll.declares, whole),
      ...branches.map((it) => ({ ...it, chance: it.chance * roll.declares })),
    ].filter(({ chance }) => chance > 0);
  const reactions = new Map(ways.flatMap(([how, branches]) => (branches ? [[how, declared(branches)]] : [])));
  return {
    reactions,
    unmodelled: [...roll.unmodelled, ...(shot?.unmodelled ?? [])],
    assumptions: [...roll.assumptions, ...[...reactions.keys()].flatMap((how) => RULINGS[how] ?? [])],
  };
}

const RULINGS: Partial<Record<Reaction, Assumption>> = {
  "stand-and-shoot": {
    id: "stand-and-shoot",
    text: "A Stand & Shoot is made from where the charger starts, or at the weapons' longest range, and before any Fear or Terror test of the shooters.",
  },
  flee: {
    id: "flee",
    text: "A unit flees straight back over open ground, is not let go for another target, and gets one try to rally.",
  },
};

function standAndShoot(
  { attacker, defender, distance, arc = "front", cover, hill, assumptions }: Engagement,
  edition: Edition,
  far: boolean,
) {
  const fired = (range: number) => {
    const shooters = [{ unit: defender, firing: { standAndShoot: true, range, cover, hill } }];
    return volleysOf({ shooters, target: attacker, turns: 1, assumptions }, edition);
  };
  const { shots } = fired(1);
  if (!far && !shots.some(({ traits }) => traits.alwaysStandsAndShoots)) return undefined;
  const reach = Math.max(0, ...shots.map((shot) => shot.reach));
  const allRound = skirmishes(compilerOf(edition)(defender).models[0]);
  if (reach === 0 || (arc !== "front" && !allRound)) return undefined;
  const { target, after } = fired(Math.min(distance, reach));
  const survivors = [...after[0]].flatMap(([key, spread]) =>
    [...spread].map(([state, chance]) => ({ chance, ...survivorsOf(target, state), panicked: hasPanicked(key) })),
  );
  const apart = target.places.some(({ model }) => model.role === "mount" || model.role === "followers");
  return {
    survivors,
    unmodelled: apart ? ["Stand & Shoot, what it costs a ridden monster, a chariot or followers"] : [],
  };
}

function survivorsOf(target: Target, state: number): Pick<Survivors, "units" | "fallen" | "woundsLost"> {
  const { unit } = target.combatant;
  const woundsLost = target.wounds(target.whole) - target.wounds(state);
  if (woundsLost === 0) return { units: [unit], fallen: [], woundsLost };
  if (target.models(state) === 0) return { units: [], fallen: [unit], woundsLost };
  const wounded = (one: Unit): Unit[] => {
    const places = [...target.places.keys()].filter((place) => target.places[place].model.unit === one);
    if (places.every((place) => target.left(state, place) === 0)) return [];
    // A unit's `woundsLost` are those of its first profile, which cannot be dead while the rest fights on.
    const [own] = places;
    const lost = target.left(target.whole, own) - Math.max(1, target.left(state, own));
    return [{ ...one, woundsLost: (one.woundsLost ?? 0) + lost }];
  };
  const characters = unit.characters.flatMap(wounded);
  const [troops] = wounded(unit);
  const fallen = [
    ...(troops ? [] : [{ ...unit, characters: [] }]),
    ...unit.characters.filter((one) => !wounded(one)[0]),
  ];
  return { units: troops ? [{ ...troops, characters }] : characters, fallen, woundsLost };
}
