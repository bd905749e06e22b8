// What a plan needs to know of a unit, whoever it meets.

import { hasRule, MISSILE_TROOPS_RANGE } from "../../games/common/form-up.ts";
import { standIn } from "../../games/common/stand-in.ts";
import type { Mobility } from "../../games/ranged.ts";
import type { Game } from "../../odds/games.ts";
import { keptUnit } from "../../odds/muster.ts";
import { mayCharge } from "../../odds/ranged/questions.ts";
import { boundSpells, rulesFor } from "../../odds/ranged/rules.ts";
import { victoryPointsFor } from "../../odds/victory-points.ts";
import { unlessRefused } from "../../schema/errors.ts";
import type { Unit } from "../../schema/unit.ts";
import type { UnitInput } from "../../schema/unit-input.ts";
import { cacheByJson } from "../../util/cache.ts";
import { clamp } from "../../util/clamp.ts";
import { sumOf } from "../../util/collections.ts";
import { isCaster, isFighter } from "../joins.ts";
import { answered } from "../matchup/cells.ts";
import { costOf } from "../matchup/line-up.ts";

/** One who casts: a wizard, or the bearer of a Bound spell. */
export interface Wizard {
  /** The same for equal wizards. */
  id: number;
  input: UnitInput;
  unit: Unit;
}

export interface Troops {
  /** The same for equal units. */
  id: number;
  input: UnitInput;
  unit: Unit;
  points: number;
  /** The Victory Points for destroying it, with its characters and standards. */
  prize: number;
  /** It closes for a fight; or stands off to shoot and cast; or, as Fanatics do, hides in another unit. */
  role: "fights" | "stands-off" | "hides";
  /** Inches in a turn, at a walk and at its fastest. */
  move: number;
  march: number;
  /** The chance that its charge arrives, from each whole number of inches; and the mean of its reach. */
  chargeChances: number[];
  reach: number;
  /** Inches by which it starts ahead of its deployment line, or behind it. */
  headStart: number;
  flies: boolean;
  /** It can slip away from a charge that it does not want. */
  nimble: boolean;
  /** It is nimble and shoots, so it keeps its distance from all but easy prey. */
  harasses: boolean;
  /** A lone model who keeps beside a regiment, and so cannot be singled out. */
  sheltered: boolean;
  /** The longest range at which it can shoot; 0 if it cannot. */
  range: number;
  /** What its second volley does, as a share of its first: less where a weapon is used up, or may blow up. */
  firesAgain: number;
  wizards: Wizard[];
}

/** For a written-out unit that has no price. */
const USUAL_PRICE = 100;
const LONGEST_CHARGE = 30;
/** The ranges that missile weapons have. Nothing is gained by one longer than the first. */
const RANGES = [36, 30, 24, 18, 15, 12, 8, 6];
const BACK_LINE = -6;
const SCOUTS_AHEAD = 10;
const TARGET = standIn("The target");
const TARGET_MOVE = 4;
/** Too many for two volleys to wipe out. */
const HORDE = { ...TARGET, models: 60, width: 10 };

function missilesOf(game: Game, unit: Unit): Pick<Troops, "range" | "firesAgain"> {
  const volley = (range: number, turns = 1) => {
    const shooting = { shooters: [{ unit, firing: { range } }], target: turns > 1 ? HORDE : TARGET, turns };
    return answered(unlessRefused(() => rulesFor(game.id, "shoot").answer(shooting)));
  };
  for (const range of RANGES) {
    const shots = volley(range)?.shots;
    if (!shots) break;
    if (shots.every(({ hits }) => hits === 0)) continue;
    const [first = 0, both = 0] = volley(range, 2)?.turns.map(({ meanWoundsLost }) => meanWoundsLost) ?? [];
    return { range, firesAgain: first > 0 ? clamp(both / first - 1, 0, 1) : 1 };
  }
  return { range: 0, firesAgain: 0 };
}

type Moves = Pick<
  Mobility,
  "movement" | "fly" | "random" | "skirmishing" | "largeTarget" | "mayMarch" | "chargeChance"
>;

/** In a game with no rules for movement, a unit marches and charges twice its Movement. */
function movesOf(game: Game, unit: Unit): Moves {
  const movement = Number(unit.profile.M) || TARGET_MOVE;
  const plain = { movement, fly: 0, random: false, skirmishing: false, largeTarget: false, mayMarch: true };
  const moves = answered(unlessRefused(() => rulesFor(game.id, "mobility").answer(unit)));
  return moves ?? { ...plain, chargeChance: (inches) => Number(inches <= 2 * movement) };
}

const bonuses = cacheByJson<number>();

function prizeOf(game: Game, unit: Unit): number {
  const bonusFor = (each: Unit) =>
    bonuses([game.id, each.command, each.character], () =>
      Math.max(
        0,
        victoryPointsFor(game, { ...each, points: USUAL_PRICE }, { gone: true, captor: TARGET }) - USUAL_PRICE,
      ),
    );
  return (costOf(unit) || USUAL_PRICE) + sumOf([unit, ...unit.characters], bonusFor);
}

/** A chariot or monster with such a gun, as an Ironblaster is, does not leave its place unless it has a fight to win. */
export const hasArtillery = ({ range }: Troops): boolean => range === RANGES[0];

/** A unit that is worth less than the wizards in it, and has nobody to lead it into a fight, is there to keep them safe. */
const guardsWizards = ({ characters, points = 0 }: Unit) =>
  characters.every(isCaster) && sumOf(characters, (each) => each.points) > points;

export function troopsOf(game: Game, input: UnitInput, idOf: (key: string) => number): Troops {
  const unit = keptUnit(game, input);
  const moves = movesOf(game, unit);
  const { range, firesAgain } = missilesOf(game, unit);
  const machine = unit.troop === "war-machine";
  const onFoot = unit.troop.endsWith("infantry");
  const sheltered = unit.models === 1 && !moves.fly && (onFoot || (unit.character && unit.troop.endsWith("cavalry")));
  const armed = range >= MISSILE_TROOPS_RANGE && unit.weapons.some((weapon) => game.ruleset.shoots(weapon));
  const charges = mayCharge(game)(unit);
  const standsOff =
    machine ||
    !charges ||
    (onFoot && armed && !(unit.character && isFighter(unit))) ||
    (sheltered && range > 0 && !isFighter(unit)) ||
    (isCaster(unit) && !moves.largeTarget) ||
    guardsWizards(unit);
  const hides = moves.random && hasRule(unit, "Release the Fanatics!");
  const move = machine ? 0 : Math.max(moves.movement, moves.fly);
  const chargeChances = Array.from({ length: LONGEST_CHARGE }, (_, inches) =>
    charges ? moves.chargeChance(inches) : 0,
  );
  const ahead = hasRule(unit, "Scouts") ? SCOUTS_AHEAD : 0;
  const nimble = !machine && (moves.fly > 0 || moves.skirmishing || unit.troop === "light-cavalry" || sheltered);
  const members = [input, ...(input.characters ?? [])];
  return {
    id: idOf(JSON.stringify(input)),
    input,
    unit,
    points: costOf(unit) || USUAL_PRICE,
    prize: prizeOf(game, unit),
    role: hides ? "hides" : standsOff ? "stands-off" : "fights",
    move,
    march: moves.mayMarch && !moves.random ? 2 * move : move,
    chargeChances,
    reach: sumOf(chargeChances.slice(1), (chance) => chance),
    headStart: machine ? BACK_LINE : ahead || (hasRule(unit, "Vanguard") ? move : 0),
    flies: moves.fly > 0,
    nimble,
    harasses: nimble && range > 0 && unit.models > 1,
    sheltered,
    range,
    firesAgain,
    wizards: [unit, ...unit.characters].flatMap((each, place) => {
      const { points, characters, general, battleStandardNearby, ...own }: UnitInput = members[place];
      const alone = each.characters.length > 0 ? { ...each, characters: [] } : each;
      const casts = each.wizard || boundSpells(game, alone).length > 0;
      return casts ? { id: idOf(`wizard ${JSON.stringify(own)}`), unit: alone, input: own } : [];
    }),
  };
}
