import type { Front, SideIndex } from "../../../engine/contest.ts";
import { Memo } from "../../../engine/memo.ts";
import { InputError, inField } from "../../../schema/errors.ts";
import { didYouMean, slug } from "../../../schema/names.ts";
import type { Fight } from "../../../schema/scenario.ts";
import type { Unit } from "../../../schema/unit.ts";
import { type Band, type Figure, findHero, makeRoster, type Roster } from "../../common/roster.ts";
import { changesAt } from "../gather.ts";
import { type Kit, kitOf, type Model } from "../kit.ts";
import { listings } from "../registry.ts";
import { TROOP_TYPES } from "../troops.ts";
import { ATTACK, NERVE, PACE } from "../vocabulary/combat.ts";
import { IS } from "../vocabulary/condition.ts";
import { type Challenge, findChallenge, mayDuel } from "./challenge.ts";
import { type Moment, Moments } from "./moment.ts";
import { Scene } from "./scene.ts";
import { Shapes } from "./shape.ts";

export type Fighter = Figure<Model>;
export type Regiment = Band<Model>;
export type Formation = NonNullable<Unit["formation"]>;

/** What a unit's rules ask about. Whatever none asks about is left out of the state, which keeps it small. */
export interface Interests {
  /** Bits of `IS`, for any effect, and for those that matter after the blows. */
  anywhere: number;
  afterBlows: number;
  /** The boons that matter after the blows. */
  boonsAfterBlows: number;
  /** Whether the order of blows can differ with who is alive or what was rolled. */
  shiftingOrder: boolean;
  frenzy: boolean;
  /** The boons that bring Frenzy. */
  frenzyBoons: number;
  /** Whether it has hits for each enemy that touches it, or for its own losses. */
  touch: boolean;
  lastGasp: boolean;
  fear: boolean;
  crumbles: boolean;
}

/** All that stays the same through one fight. */
export class Field {
  readonly fight: Fight;
  readonly roster: Roster<Model>;
  readonly kits: Kit[];
  readonly interests: Interests[];
  /** The formation of each unit when it is not in a Lance. */
  readonly formations: Formation[];
  readonly choices = new Map<string, string>();
  readonly challenge: Challenge | undefined;
  /** The hero whom each figure directs its attacks at, if any. */
  readonly quarries: (Fighter | undefined)[];
  readonly moments = new Moments();
  readonly shapes: Shapes[];
  private readonly fronts = new Memo<Front>();

  constructor(fight: Fight) {
    this.fight = fight;
    const bodiesOf = (unit: Unit, field: string) => inField(field, () => kitOf(unit)).models;
    this.roster = makeRoster(fight, bodiesOf, (champion, side) => singledOut(champion, side, fight));
    const { bands, figures } = this.roster;
    this.kits = bands.map((band) => kitOf(band.unit));
    this.interests = this.kits.map(interestsOf);
    this.formations = bands.map(formationOf);
    this.shapes = bands.map((band) => new Shapes(band, this.formations[band.index]));
    this.readChoices();
    this.challenge = findChallenge(fight, bands);
    this.quarries = figures.map(({ band, body }) => {
      const { target } = body.unit;
      if (target === undefined || slug(target) === "rank-and-file") return undefined;
      const foes = bands.filter((other) => other.side !== band.side);
      const joined = body.role === "character" ? `.characters[${band.unit.characters.indexOf(body.unit)}]` : "";
      return findHero(foes, target, `${band.field}${joined}.target`);
    });
  }

  scene(moment: Moment, alive: number): Scene {
    let scene = moment.scenes.get(alive);
    if (!scene) {
      scene = new Scene(this, moment, alive);
      moment.scenes.set(alive, scene);
    }
    return scene;
  }

  /** The one Front for a pool's `face`th contact, with these features. */
  front(pool: number, face: number, features: Omit<Front, "pool"> = {}): Front {
    const { spill, overkill, unscored } = features;
    const memo = this.fronts.at(pool).at(face * 8 + (spill ? 1 : 0) + (overkill ? 2 : 0) + (unscored ? 4 : 0));
    memo.value ??= { pool, spill, overkill, unscored };
    return memo.value;
  }

  private readChoices(): void {
    const offered = this.kits.flatMap((kit) => kit.choices);
    for (const [id, given] of Object.entries(this.fight.assumptions ?? {})) {
      const choice = offered.find((other) => other.id === id);
      const option = choice?.options.find(
        (name) => slug(name) === slug(given === true ? "yes" : given === false ? "no" : given),
      );
      if (option) this.choices.set(id, option);
      else if (choice)
        throw new InputError(
          `expected one of ${choice.options.join(", ")}, got ${JSON.stringify(given)}.`,
          `assumptions.${id}`,
        );
      else if (!listings().some((listing) => listing.id === id)) {
        const hint = didYouMean(
          id,
          offered.map((other) => other.id),
        );
        throw new InputError(`no rule is called ${JSON.stringify(id)}.${hint}`, "assumptions");
      }
    }
  }
}

/** A champion has Wounds of his own only if anything can tell him from the last of the rank and file. */
function singledOut(champion: Model, side: SideIndex, fight: Fight): boolean {
  const { unit, profile } = champion;
  const [troops] = kitOf(unit).models;
  const differs = (["WS", "T", "W"] as const).some((key) => profile[key] !== troops.profile[key]);
  const equipped =
    unit.champion !== undefined &&
    unit.champion.items.length + unit.champion.rules.length + unit.champion.weapons.length > 0;
  const aimsAtHim = ({ target }: Unit) =>
    target !== undefined && ["champion", slug(champion.name)].includes(slug(target));
  const foes = side === 0 ? fight.defender : fight.attacker;
  return (
    differs ||
    equipped ||
    unit.champion?.weapon !== undefined ||
    mayDuel(champion, side, fight) ||
    foes.some((foe) => aimsAtHim(foe) || foe.characters.some(aimsAtHim))
  );
}

function formationOf({ unit, figures, field }: Regiment): Formation {
  const { formations } = figures[0].body;
  const { category } = TROOP_TYPES[unit.troop];
  if (unit.formation === "lance" && !formations.includes("lance")) {
    throw new InputError("only a unit with the Lance Formation rule may form a Lance.", `${field}.formation`);
  }
  if (unit.formation) return unit.formation === "lance" ? "close-order" : unit.formation;
  if (unit.character && (category === "infantry" || category === "cavalry")) return "skirmish";
  return (["close-order", "skirmish"] as const).find((formation) => formations.includes(formation)) ?? "open-order";
}

const known = new WeakMap<Kit, Interests>();
const ORDER = ["I", "setI", "strikeFirst", "strikeLast", "hits"];

function interestsOf(kit: Kit): Interests {
  const found = known.get(kit);
  if (found) return found;
  const interests = {
    anywhere: 0,
    afterBlows: 0,
    boonsAfterBlows: 0,
    shiftingOrder: false,
    frenzy: false,
    frenzyBoons: 0,
    touch: false,
    lastGasp: false,
    fear: false,
    crumbles: false,
  };
  const bounds = kit.models.flatMap((model) =>
    [...Object.values(model.effects), ...Object.values(model.shared)].flat(),
  );
  for (const bound of bounds) {
    const { effect, reads, boon } = bound;
    interests.anywhere |= reads;
    if (changesAt(bound, NERVE).length + changesAt(bound, PACE).length > 0) {
      interests.afterBlows |= reads;
      interests.boonsAfterBlows |= boon;
    }
    if (boon || bound.shared || bound.upon !== "self" || reads & IS.frenzied) {
      interests.shiftingOrder ||= changesAt(bound, ATTACK).some(({ key }) => ORDER.includes(key));
    }
    for (const { at, per } of [effect.hits ?? []].flat()) {
      if (at === "impact") interests.anywhere |= IS["charged-3"];
      interests.touch ||= per === "enemy";
      interests.lastGasp ||= at === "slain" || at === "wounded";
    }
    if (effect.frenzy) interests.frenzyBoons |= boon;
    interests.frenzy ||= effect.frenzy === true;
    interests.fear ||= (effect.fear ?? effect.terror ?? effect.frightens) === true;
    interests.crumbles ||= (effect.unstable ?? effect.daemonicInstability) === true;
  }
  for (const { roll, bits, used } of kit.rolls) {
    interests.boonsAfterBlows |= used | (roll.lasts && roll.lasts !== "round" ? bits : 0);
    if (roll.every === "own-turn" || roll.lasts === "turn") interests.anywhere |= IS["own-turn"];
  }
  known.set(kit, interests);
  return interests;
}
