import { mean } from "../../../dice/distribution.ts";
import type { Front } from "../../../engine/contest.ts";
import type { Harm } from "../../../engine/harm.ts";
import { Melee } from "../../../engine/melee.ts";
import { SIDES } from "../../../schema/fields.ts";
import type { Contact } from "../../common/contacts.ts";
import type { Attacks } from "../../ruleset.ts";
import { total } from "../dice-values.ts";
import type { Fighter, Regiment } from "./field.ts";
import { around, championFights, type Face, type Fighting, facesOf, type Rows, survivors, touchedBy } from "./rows.ts";
import type { Scene } from "./scene.ts";
import type { Shape } from "./shape.ts";
import { IMPACT, initiativeAt, LAST_GASP, START, STOMP, type Swing, swingsOf } from "./swings.ts";

/** The most points for overkill in a challenge. */
const OVERKILL = 5;
/** With this many rank and file, Impact Hits and Stomps cannot be directed at a hero. */
const SHIELDING = 5;
const ALONE: Rows = [1, 0, 0, 0, 0, 0, 0];

/** A unit's strikes against one contact. */
export interface Onslaught {
  id: number;
  strikes: Attacks[];
}

let onslaughts = 0;

/** The blows of a round. A challenge is apart from the rest, unless some blow from outside falls on it. */
export function meleesOf(scene: Scene, shapes: readonly Shape[], wounds: Int32Array): Melee[] {
  const all: Onslaught[] = [];
  let memo = scene.melees;
  for (const band of scene.field.roster.bands) {
    if (scene.contacts[band.index].length === 0) continue;
    for (const face of facesOf(scene, band, shapes, (contact) => supports(scene, band, contact))) {
      const onslaught = onslaughtOf(scene, band, face, shapes, wounds);
      all.push(onslaught);
      memo = memo.at(onslaught.id);
    }
  }
  if (!memo.value) {
    const strikes = all.flatMap((onslaught) => onslaught.strikes);
    const duel = scene.duellists.length > 0 ? duelOf(scene) : undefined;
    if (!duel) memo.value = [new Melee(strikes)];
    else {
      const rest = new Melee(strikes);
      const entangled = rest.pools.some((pool) => duel.pools.includes(pool));
      memo.value = entangled ? [new Melee([...strikes, ...duel.strikes])] : [rest, duel];
    }
  }
  return memo.value;
}

function supports(scene: Scene, band: Regiment, contact: Contact): boolean {
  const [victim] = victimsIn(scene, scene.foe(band, contact));
  return victim !== undefined && swingsOf(scene, scene.leader(band), contact, victim).some((swing) => swing.supports);
}

/** Whom blows fall on, each when those before are dead: the rank and file, and heroes last. */
function victimsIn(scene: Scene, band: Regiment, duellists = scene.duellists): Fighter[] {
  const [troops] = band.figures;
  return scene.present[band.index].filter(
    (figure) => !duellists.includes(figure) && (figure === troops || figure.pool !== troops.pool),
  );
}

function onslaughtOf(
  scene: Scene,
  band: Regiment,
  face: Face,
  shapes: readonly Shape[],
  wounds: Int32Array,
): Onslaught {
  const { field } = scene;
  const { contact, rows, behind, champion } = face;
  const foe = scene.foe(band, contact);
  let memo = scene.onslaughts.at(band.index * 16 + foe.index).at(champion ? 1 : 0);
  memo = memo.at(pack(rows));
  if (behind) memo = memo.at(pack(behind));
  const machine =
    band.unit.troop === "war-machine"
      ? band.figures[0].body.perModel -
        (wounds[band.pools[0]] % band.figures[0].body.perModel || band.figures[0].body.perModel)
      : 0;
  const aims = band.figures.some((figure) => field.quarries[figure.index]);
  const shape = shapes[foe.index];
  const exposed = aims && shape.counts[0] + (foe.unit.champion ? shape.counts[1] : 0) < SHIELDING;
  const reachable = aims && championFights(shape, contact.arcs[foe.side]);
  const touched = field.interests[band.index].touch ? touchedBy(scene, band, shapes, contact) : 0;
  memo = memo.at((machine * 256 + touched) * 4 + (exposed ? 2 : 0) + (reachable ? 1 : 0));
  if (!memo.value) {
    const strikes = scene.present[band.index].flatMap((figure) => {
      const { role } = figure.body;
      const first = contact === scene.contacts[band.index][0];
      const own =
        role === "troops" ? rows : role === "followers" ? behind : (role === "champion" ? champion : first) && ALONE;
      return own ? figureStrikes({ scene, figure, contact, rows: own, machine, touched }, exposed, reachable) : [];
    });
    memo.value = { id: onslaughts++, strikes };
  }
  return memo.value;
}

function pack(rows: Rows): number {
  let key = 0;
  for (let row = rows.length - 1; row >= 0; row--) key = key * 128 + rows[row];
  return key;
}

interface Stand {
  scene: Scene;
  figure: Fighter;
  contact: Contact;
  rows: Rows;
  /** Wounds that a war machine's crew has lost already. */
  machine: number;
  touched: number;
}

/** Which of a figure's models make a strike. */
type Portion = (fighting: Fighting) => Fighting;

function figureStrikes(stand: Stand, exposed: boolean, reachable: boolean): Attacks[] {
  const { scene, figure, contact } = stand;
  const foe = scene.foe(figure.band, contact);
  const victims = victimsIn(scene, foe);
  // Impact Hits come before challenges are issued.
  const early = (swing: Swing) => swing.step <= IMPACT;
  const strikes = scene.duellists.length > 0 ? chain(stand, victimsIn(scene, foe, []), early) : [];
  if (scene.duellists.includes(figure)) return strikes;
  const wanted = (swing: Swing) => scene.duellists.length === 0 || !early(swing);
  const quarry = scene.field.quarries[figure.index];
  if (
    !quarry ||
    !victims.includes(quarry) ||
    quarry === victims[0] ||
    (quarry.body.role === "champion" && !reachable)
  ) {
    return [...strikes, ...chain(stand, victims, wanted)];
  }
  const most = around(figure.band, contact, quarry);
  const aimable = (swing: Swing) => exposed || !swing.hits;
  const aiming: Portion = ({ touching }) => ({ touching: Math.min(most, touching), near: 0, supporting: 0 });
  const others: Portion = (fighting) => ({ ...fighting, touching: Math.max(0, fighting.touching - most) });
  return [
    ...strikes,
    ...chain(
      stand,
      [quarry, ...victims.filter((victim) => victim !== quarry)],
      (swing) => wanted(swing) && aimable(swing),
      aiming,
    ),
    ...chain(stand, victims, (swing) => wanted(swing) && aimable(swing), others),
    ...chain(stand, victims, (swing) => wanted(swing) && !aimable(swing)),
  ];
}

/** Strikes at each victim in turn, made only once those before it are dead. */
function chain(
  stand: Stand,
  victims: readonly Fighter[],
  wanted: (swing: Swing) => boolean,
  portion?: Portion,
): Attacks[] {
  const { scene, figure, contact } = stand;
  const strikes: Attacks[] = [];
  victims.forEach((victim, place) => {
    const after = place > 0 ? victims.slice(0, place).map((other) => other.pool) : undefined;
    for (const swing of swingsOf(scene, figure, contact, victim)) {
      if (!wanted(swing) || swing.struck.fate.missed === 1) continue;
      const strike = new Blows(stand, swing, portion, after);
      if (strike.count(0, 0) > 0 || strike.posthumous) strikes.push(strike);
    }
  });
  return strikes;
}

function duelOf(scene: Scene): Melee {
  const memo = scene.melees.at(-1);
  if (!memo.value) {
    const strikes = scene.duellists.flatMap((figure, place) => {
      const rival = scene.duellists[1 - place];
      const contacts = scene.contacts[figure.band.index];
      const contact = contacts.find((other) => other.bands[rival.band.side] === rival.band.index) ?? contacts[0];
      return chain(
        { scene, figure, contact, rows: ALONE, machine: 0, touched: 1 },
        [rival],
        (swing) => swing.step > IMPACT,
      );
    });
    memo.value = [new Melee(strikes)];
  }
  return memo.value[0];
}

function frontOf(scene: Scene, figure: Fighter, contact: Contact, swing?: Swing): Front {
  const { field } = scene;
  const { band, pool } = figure;
  const unscored = swing?.hits?.unscored;
  if (scene.duellists.includes(figure))
    return field.front(pool, 0, { overkill: swing && swing.step <= IMPACT ? 0 : OVERKILL, unscored });
  const ranked = pool === band.pools[0] || figure.body.role === "followers";
  const champion = pool === band.pools[0] && victimsIn(scene, band).find((other) => other.body.role === "champion");
  const spill = champion ? field.front(champion.pool, 0) : undefined;
  return field.front(pool, ranked ? Math.max(0, scene.contacts[band.index].indexOf(contact)) : 0, { spill, unscored });
}

const WHEN: Record<number, string> = {
  [START]: "Start of the round",
  [IMPACT]: "Impact Hits",
  [STOMP]: "Stomp Attacks",
  [LAST_GASP]: "After the blows",
};

class Blows implements Attacks {
  readonly step: number;
  readonly target: Front;
  readonly source: Front | undefined;
  readonly posthumous: boolean;
  readonly after: readonly number[] | undefined;
  readonly most: number;
  private readonly stand: Stand;
  private readonly swing: Swing;
  private readonly portion: Portion | undefined;
  private readonly byWounds: boolean;
  private readonly harms: Harm[] = [];

  constructor(stand: Stand, swing: Swing, portion: Portion | undefined, after: readonly number[] | undefined) {
    const { scene, figure, contact } = stand;
    this.stand = stand;
    this.swing = swing;
    this.portion = portion;
    this.step = swing.step;
    this.after = after;
    this.target = frontOf(scene, swing.victim, contact, swing);
    // Nobody has fallen before the first blows, so they need no source.
    this.source = swing.step === START ? undefined : frontOf(scene, figure, contact);
    this.posthumous = swing.step === LAST_GASP;
    this.byWounds = swing.hits?.at === "wounded" || (figure.band.unit.troop === "war-machine" && swing.reaches);
    const { models, perModel } = figure.body;
    this.most = this.posthumous ? swing.harm.most * models * (this.byWounds ? perModel : 1) : this.harm(0, 0).most;
  }

  harm(fallen: number, woundsLost: number): Harm {
    const key = this.byWounds ? woundsLost : fallen;
    if (!this.harms[key]) {
      const { full, single } = this.strikers(fallen, woundsLost);
      const { harm, struck } = this.swing;
      const each = this.byWounds && !this.posthumous ? struck.harm.several(this.crewAttacks(woundsLost)) : harm;
      this.harms[key] = each.times(full).plus(struck.harm.times(single));
    }
    return this.harms[key];
  }

  count(fallen: number, woundsLost: number): number {
    const { full, single } = this.strikers(fallen, woundsLost);
    return full * mean(this.byWounds && !this.posthumous ? this.crewAttacks(woundsLost) : this.swing.count) + single;
  }

  describe(): ReturnType<Attacks["describe"]> {
    const { line, name, step, victim, toHit, struck } = this.swing;
    const { band, body } = this.stand.figure;
    const { harm: _, ...rolls } = struck;
    const by = line.role === "bearer" || body.role === "troops" ? line.name : `${body.name}'s ${line.name}`;
    const when = WHEN[step] ?? `Initiative ${initiativeAt(step)}`;
    return { side: SIDES[band.side], by, at: victim.body.name, weapon: name, when, toHit, ...rolls };
  }

  private crewAttacks(woundsLost: number) {
    return total([...this.swing.attacks, -this.stand.machine - woundsLost]);
  }

  /** How many make the swing's whole count of blows, and how many make one. */
  private strikers(fallen: number, woundsLost: number): { full: number; single: number } {
    const { rows, touched, figure } = this.stand;
    const { hits, line, reaches, supports } = this.swing;
    const { role } = figure.body;
    // A champion is the last of his pool to fall; what his troops do for each loss, or once for the unit, includes him.
    const among = role === "champion" && figure.pool === figure.band.pools[0];
    if (hits && among && (this.posthumous || hits.per)) return { full: 0, single: 0 };
    if (this.posthumous) return { full: hits?.at === "slain" ? fallen : woundsLost, single: 0 };
    const standing = survivors(rows, among ? 0 : fallen);
    const { touching, near, supporting } = this.portion ? this.portion(standing) : standing;
    if (hits?.per === "unit") return { full: 1, single: 0 };
    if (hits) return { full: hits.per === "enemy" ? touched : touching, single: 0 };
    return { full: touching * line.count, single: reaches ? (near + (supports ? supporting : 0)) * line.count : 0 };
  }
}
