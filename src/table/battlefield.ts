import { equip } from "../catalogue/equip.ts";
import { lackingIn, refuseUnit } from "../combat/refuse.ts";
import type { MovementRules } from "../games/common/board.ts";
import { type Game, getGame } from "../odds/games.ts";
import { type Board, type BoardUnit, boardSchema, SKIRMISH_SPACING, splitUnit, type Terrain } from "../schema/board.ts";
import { check } from "../schema/check.ts";
import { InputError, inField } from "../schema/errors.ts";
import { didYouMean } from "../schema/names.ts";
import { distinctCorners, outlineFault } from "../schema/outline.ts";
import type { Unit } from "../schema/unit.ts";
import type { UnitInput } from "../schema/unit-input.ts";
import { cacheByJson } from "../util/cache.ts";
import { type Block, footprint } from "./block.ts";
import { type Formation, formationOf } from "./formation.ts";
import { overlaps, polygonOf, radians, type Shape, shapeOf, vectorOf, within } from "./geometry.ts";
import { boardRules, type Rules, VANTAGE } from "./rules.ts";

/** Inches within which bases count as in contact. */
export const TOUCH = 0.02;

/** A unit with its rules, wherever it may stand. */
export interface UnplacedPiece {
  unit: Unit;
  mover: MovementRules;
  /** The characteristics that a written-out unit leaves out. */
  lacks: ReadonlySet<string>;
}

/** A unit on the board. */
export interface Piece extends UnplacedPiece {
  /** Its own among the board's. */
  name: string;
  state: BoardUnit;
  block: Block;
  shape: Shape;
  /** The ground that it stood on when its turn began. */
  startShape: Shape;
  formation: Formation;
  engaged: boolean;
}

export interface TerrainFeature extends Pick<Terrain, "kind"> {
  name: string;
  blocksSight: boolean;
  shape: Shape;
}

/** A checked board, ready to be measured. */
export interface Battlefield {
  board: Board;
  game: Game;
  rules: Rules;
  pieces: Piece[];
  features: TerrainFeature[];
  /** The units that see, and are seen, over others from a hill. */
  vantage: ReadonlySet<object>;
}

export function battlefieldOf(data: unknown): Battlefield {
  const board = check(boardSchema, data);
  const game = getGame(board.ruleset);
  const rules = boardRules(game, board.assumptions);
  const taken = new Set<string>();
  const pieces = board.units.map((state, place) => {
    const { input } = splitUnit(state);
    const make = () => inField(`units[${place}]`, () => unplacedPiece(input, game, rules));
    const unplaced = cachedPieces([game.id, board.assumptions, input], make);
    return placePiece(unplaced, state, ownName(unplaced.unit.name, taken));
  });
  for (const piece of pieces) piece.engaged ||= pieces.some((other) => areFighting(piece, other));
  const features = (board.terrain ?? []).map((terrain, place) =>
    inField(`terrain[${place}]`, () => cachedFeatures(terrain, () => featureOf(terrain))),
  );
  const looksDown = rules.assumptions.some(({ id, value }) => id === VANTAGE && value);
  const vantage = new Set(looksDown ? pieces.filter(({ shape }) => hillUnder(features, shape)) : []);
  return { board, game, rules, pieces, features, vantage };
}

/** The hill that a unit stands wholly on. */
function hillUnder(features: TerrainFeature[], stood: Shape): TerrainFeature | undefined {
  const holds = ({ points }: Shape) => polygonOf(points).contains(polygonOf(stood.points));
  return features.find(({ kind, shape }) => kind === "hill" && overlaps(stood, shape) && holds(shape));
}

export const areEnemies = (a: Piece, b: Piece) => a.state.side !== b.state.side;

/** Enemies in base contact. One that is fleeing fights nobody. */
export const areFighting = (a: Piece, b: Piece) =>
  areEnemies(a, b) && !a.state.fleeing && !b.state.fleeing && within(a.shape, b.shape, TOUCH);

/** A unit of several models that each move by themselves. */
export const isLoose = ({ mover, formation }: Piece) => mover.free && formation.places > 1;

/** Whether a friend's screen is open to a unit. */
export const opensTo = (screen: Piece, piece: Piece) =>
  (screen.mover.yieldsTo?.(piece.unit) || piece.mover.passesThrough?.(screen.unit)) && !areEnemies(screen, piece);

export function pieceNamed({ pieces }: Battlefield, name: string | number): Piece {
  const piece = typeof name === "number" ? pieces[name] : pieces.find((each) => each.name === name);
  if (piece) return piece;
  if (typeof name === "number") throw new InputError(`expected a place under ${pieces.length}, got ${name}.`);
  const names = pieces.flatMap((each) => [each.name, ...each.unit.characters.map((character) => character.name)]);
  throw new InputError(`no unit on the board is called "${name}".${didYouMean(name, names)}`);
}

export function placePiece({ unit, mover, lacks }: UnplacedPiece, state: BoardUnit, name: string): Piece {
  const formation = formationOf(unit, mover.free ? (state.spacing ?? SKIRMISH_SPACING) : 0);
  const blockAt = ({ at, facing = 0 }: Pick<BoardUnit, "at" | "facing">) => ({
    ...formation.size,
    at: vectorOf(at),
    facing: radians(facing),
  });
  const block = blockAt(state);
  const shape = footprint(block);
  const startShape = state.moved ? footprint(blockAt(state.moved.from)) : shape;
  return { unit, mover, lacks, name, state, block, shape, startShape, formation, engaged: !!state.engaged };
}

function ownName(name: string, taken: Set<string>): string {
  let own = name;
  for (let copy = 2; taken.has(own); copy++) own = `${name} ${copy}`;
  taken.add(own);
  return own;
}

/** What stands in for a characteristic that is left out. Only M, W and Ld bear on the Table, which says when they do. */
const UNSTATED = { M: 0, WS: 0, S: 0, T: 1, W: 1, I: 0, A: 0, Ld: 0 };

function padded(input: UnitInput): UnitInput {
  const characters = input.characters?.map(padded);
  return input.unit ? { ...input, characters } : { ...input, characters, profile: { ...UNSTATED, ...input.profile } };
}

// A drag asks about the same units and terrain again and again.
const cachedPieces = cacheByJson<UnplacedPiece>();
const cachedFeatures = cacheByJson<TerrainFeature>();

function unplacedPiece(input: UnitInput, game: Game, rules: Rules): UnplacedPiece {
  const unit = equip(padded(input), game);
  refuseUnit(unit, game.name, lackingIn(game.ruleset));
  // A character whose Movement is not given is taken to keep up.
  unit.characters.forEach((character, place) => {
    if (lacking(input.characters?.[place], character).has("M")) character.profile.M = unit.profile.M;
  });
  return { unit, mover: rules.mover(unit), lacks: lacking(input, unit) };
}

export function lacking(input: UnitInput | undefined, unit: Unit): Set<string> {
  const names = ["M", "W", "Ld"] as const;
  const isLeftOut = (name: (typeof names)[number]) =>
    input?.profile?.[name] === undefined && unit.profile[name] === UNSTATED[name];
  return new Set(input?.unit ? [] : names.filter(isLeftOut));
}

const FEATURE_NAMES: Record<Terrain["kind"], string> = {
  wood: "a wood",
  hill: "a hill",
  obstacle: "an obstacle",
  impassable: "impassable ground",
  difficult: "difficult ground",
  "very-difficult": "very difficult ground",
  dangerous: "dangerous ground",
};

function featureOf({ kind, name, outline, blocksSight }: Terrain): TerrainFeature {
  const fault = outlineFault({ kind, outline });
  if (fault) throw new InputError(fault, "outline");
  return {
    kind,
    name: name ?? FEATURE_NAMES[kind],
    blocksSight: blocksSight ?? (kind === "wood" || kind === "hill" || kind === "impassable"),
    shape: shapeOf(distinctCorners(outline).map(vectorOf)),
  };
}
