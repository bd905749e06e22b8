import type { Melees } from "../../../engine/contest.ts";
import { Melee } from "../../../engine/melee.ts";
import type { Attacks } from "../../ruleset.ts";
import { IMPACT } from "./clash.ts";
import type { Fighter, Regiment } from "./field.ts";
import { around, championFights, type Face, facesOf, type Rows, touchedBy, underTemplate } from "./rows.ts";
import type { Scene } from "./scene.ts";
import type { Shape } from "./shape.ts";
import { Blows, healingOf, type Portion, type Stand } from "./strikes.ts";
import { type Swing, swingsOf } from "./swings.ts";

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
export function meleesOf(scene: Scene, shapes: readonly Shape[], wounds: Int32Array): Melees {
  const all: Onslaught[] = [];
  let memo = scene.melees;
  for (const band of scene.field.roster.bands) {
    if (scene.contacts[band.index].length === 0) continue;
    for (const face of facesOf(scene, band, shapes)) {
      const onslaught = onslaughtOf(scene, band, face, shapes, wounds);
      all.push(onslaught);
      memo = memo.at(onslaught.id);
    }
  }
  const duel = scene.duellists.length > 0 ? duelOf(scene, wounds) : undefined;
  if (duel) for (const figure of scene.duellists) memo = memo.at(woundedIn(scene, figure, wounds));
  if (!memo.value) {
    const strikes: Attacks[] = [];
    for (const onslaught of all) for (const strike of onslaught.strikes) strikes.push(strike);
    const rest = new Melee(strikes, scene.field.roster.pools);
    if (!duel) memo.value = [rest];
    else if (rest.pools.some((pool) => duel.pools.includes(pool)))
      memo.value = [new Melee([...strikes, ...duel.strikes], scene.field.roster.pools)];
    else memo.value = [rest, duel];
  }
  return memo.value;
}

/** The Wounds that a figure's model has lost, where its rules ask. */
function woundedIn({ field }: Scene, { band, pool, body }: Fighter, wounds: Int32Array): number {
  return field.interests[band.index].wounds ? (body.perModel - (wounds[pool] % body.perModel)) % body.perModel : 0;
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
  const shape = shapes[foe.index];
  const interests = field.interests[band.index];
  const aims = field.aims[band.index];
  const exposed = aims && shape.counts[0] + (foe.unit.champion ? shape.counts[1] : 0) < SHIELDING;
  const reachable = aims && championFights(shape, contact.arcs[foe.side]);
  const touched = interests.touch ? touchedBy(scene, band, shapes, contact) : 0;
  const details = touched * 8 + (champion ? 4 : 0) + (exposed ? 2 : 0) + (reachable ? 1 : 0);
  let memo = withRows(scene.onslaughts.at(details * 256 + band.index * 16 + foe.index), rows);
  if (behind) memo = withRows(memo, behind);
  if (interests.templates) memo = memo.at(shape.id);
  if (interests.wounds) for (const figure of band.figures) memo = memo.at(woundedIn(scene, figure, wounds));
  if (!memo.value) {
    const strikes: Attacks[] = [];
    const first = contact === scene.contacts[band.index][0];
    const under = (inches: number) => underTemplate(foe, shape, inches);
    for (const figure of scene.present[band.index]) {
      const { role } = figure.body;
      const own =
        role === "troops" ? rows : role === "followers" ? behind : (role === "champion" ? champion : first) && ALONE;
      if (!own) continue;
      const stand = { scene, figure, contact, rows: own, wounded: woundedIn(scene, figure, wounds), touched, under };
      addStrikes(strikes, stand, exposed, reachable);
      if (first && !scene.duellists.includes(figure)) addHealing(strikes, stand);
    }
    memo.value = { id: onslaughts++, strikes };
  }
  return memo.value;
}

function withRows(memo: Scene["onslaughts"], rows: Rows): Scene["onslaughts"] {
  return memo
    .at((rows[0] << 21) | (rows[1] << 14) | (rows[2] << 7) | rows[3])
    .at((rows[4] << 14) | (rows[5] << 7) | rows[6]);
}

const any = () => true;
/** Impact Hits come before challenges are issued. */
const early = (swing: Swing) => swing.step <= IMPACT;
const late = (swing: Swing) => swing.step > IMPACT;

function addStrikes(strikes: Attacks[], stand: Stand, exposed: boolean, reachable: boolean): void {
  const { scene, figure, contact } = stand;
  const foe = scene.foe(figure.band, contact);
  const victims = scene.victims(foe);
  const duel = scene.duellists.length > 0;
  if (duel) chain(strikes, stand, scene.victims(foe, true), early);
  if (scene.duellists.includes(figure)) return;
  const wanted = duel ? late : any;
  const quarry = scene.field.quarries[figure.index];
  if (!quarry || victims.indexOf(quarry) < 1 || (quarry.body.role === "champion" && !reachable)) {
    chain(strikes, stand, victims, wanted);
    return;
  }
  const most = around(figure.band, contact, quarry);
  const aimable = (swing: Swing) => wanted(swing) && (!swing.hits || (exposed && !swing.hits.per && !swing.hits.self));
  const aiming: Portion = ({ touching }) => ({ touching: Math.min(most, touching), near: 0, supporting: 0 });
  const others: Portion = (fighting) => ({ ...fighting, touching: Math.max(0, fighting.touching - most) });
  chain(strikes, stand, [quarry, ...victims.filter((victim) => victim !== quarry)], aimable, aiming);
  chain(strikes, stand, victims, aimable, others);
  chain(strikes, stand, victims, (swing) => wanted(swing) && !aimable(swing));
}

/** Strikes at each victim in turn, made only once those before it are dead. */
function chain(
  strikes: Attacks[],
  stand: Stand,
  victims: readonly Fighter[],
  wanted: (swing: Swing) => boolean,
  portion?: Portion,
): void {
  const { scene, figure, contact } = stand;
  for (let place = 0; place < victims.length; place++) {
    const after = place > 0 ? victims.slice(0, place).map((other) => other.pool) : undefined;
    for (const swing of swingsOf(scene, figure, contact, victims[place])) {
      if (!wanted(swing) || swing.struck.fate.missed === 1 || (after && swing.hits?.self)) continue;
      const strike = new Blows(stand, swing, portion, after);
      if (strike.most === 0 && strike.count(0, 0) === 0) continue;
      // A rule that heals does so once, however many weapons draw the blood.
      const known = strikes.some((other) => other.source === strike.target && other.target.heals);
      if (!known) for (const healing of swing.heals) strikes.push(healingOf(stand, healing, strike.target));
      strikes.push(strike);
    }
  }
}

function addHealing(strikes: Attacks[], stand: Stand): void {
  const { scene, figure } = stand;
  if (!scene.field.interests[figure.band.index].recovers || figure.body.role === "champion") return;
  for (const healing of scene.nerve(figure).recovers) {
    if (healing.after === "slain" || scene.moment.turn === figure.band.side) strikes.push(healingOf(stand, healing));
  }
}

function duelOf(scene: Scene, wounds: Int32Array): Melee {
  const wounded = scene.duellists.map((figure) => woundedIn(scene, figure, wounds));
  const memo = scene.melees.at(-1).at(wounded[0]).at(wounded[1]);
  if (!memo.value) {
    const strikes: Attacks[] = [];
    scene.duellists.forEach((figure, place) => {
      const rival = scene.duellists[1 - place];
      const contacts = scene.contacts[figure.band.index];
      const contact = contacts.find((other) => other.bands[rival.band.side] === rival.band.index) ?? contacts[0];
      const stand = { scene, figure, contact, rows: ALONE, wounded: wounded[place], touched: 1, under: () => [0, 1] };
      chain(strikes, stand, [rival], late);
      addHealing(strikes, stand);
    });
    memo.value = [new Melee(strikes, scene.field.roster.pools)];
  }
  return memo.value[0];
}
