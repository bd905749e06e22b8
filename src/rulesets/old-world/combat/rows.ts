import type { Arc } from "../../../schema/fields.ts";
import type { Contact } from "../../common/contacts.ts";
import type { Fighter, Regiment } from "./field.ts";
import type { Scene } from "./scene.ts";
import type { Shape } from "./shape.ts";

/**
 * Models that face one enemy, in the order in which places are filled. In the fighting rank: those in contact, those
 * near enough to fight, and the rest. Then the near and the far of the second fighting rank, and of the supporting one.
 */
export type Rows = number[];
const TOUCHING = 0;
const NEAR = 1;
const SECOND = 3;
const SUPPORT = 5;
const CASUALTY_ORDER = [2, NEAR, TOUCHING, 4, SECOND, 6, SUPPORT];
const RANKS = [
  [TOUCHING, NEAR, 2],
  [SECOND, 4],
  [SUPPORT, 6],
];

/** Who of a unit stands against one contact, fixed at the start of the round. */
export interface Face {
  contact: Contact;
  rows: Rows;
  /** The followers' rows, where they stand behind the troops. */
  behind: Rows | undefined;
  champion: boolean;
}

export interface Fighting {
  /** Models that make all their Attacks, one attack, and a supporting one. */
  touching: number;
  near: number;
  supporting: number;
}

/** Who can still fight after some casualties. */
export function survivors(rows: Rows, fallen: number): Fighting {
  const fighting = { touching: 0, near: 0, supporting: 0 };
  let left = fallen;
  for (const row of CASUALTY_ORDER) {
    const standing = Math.max(0, rows[row] - left);
    left -= rows[row] - standing;
    if (row === TOUCHING) fighting.touching = standing;
    else if (row === SUPPORT) fighting.supporting = standing;
    else if (row === NEAR || row === SECOND) fighting.near += standing;
  }
  return fighting;
}

/** A champion stands in the middle of the front. */
export function championFights(shape: Shape, arc: Arc): boolean {
  return arc === "front" || (arc === "rear" ? shape.ranks === 1 : shape.front <= 2);
}

/** The places of a unit's fighting rank that fall to one contact. Enemies in one arc share it evenly. */
function share(scene: Scene, band: Regiment, shape: Shape, contact: Contact): { places: number; sharers: number } {
  const arc = contact.arcs[band.side];
  const whole = arc === "flank" ? shape.ranks : shape.front;
  const contacts = scene.contacts[band.index];
  if (contacts.length === 1) return { places: whole, sharers: 1 };
  let same = contacts.filter((other) => other.arcs[band.side] === arc);
  // Units in the flank take the two flanks in turn.
  if (arc === "flank") same = same.filter((_, place, all) => place % 2 === all.indexOf(contact) % 2);
  return { places: Math.ceil((whole - same.indexOf(contact)) / same.length), sharers: same.length };
}

function along(band: Regiment, contact: Contact): number {
  return band.unit.base[contact.arcs[band.side] === "flank" ? 1 : 0];
}

/** The most models of a unit that can touch the foe. Corners count, but a unit beside a friend has only one. */
function reach(scene: Scene, band: Regiment, shapes: readonly Shape[], contact: Contact): number {
  const foe = scene.foe(band, contact);
  const shape = shapes[foe.index];
  const { places, sharers } = share(scene, foe, shape, contact);
  const length = places * along(foe, contact) + (contact === scene.contacts[foe.index][0] ? shape.beside : 0);
  return Math.floor(length / along(band, contact)) + (sharers > 1 ? 1 : 2);
}

export function facesOf(
  scene: Scene,
  band: Regiment,
  shapes: readonly Shape[],
  supports: (contact: Contact) => boolean,
): Face[] {
  const shape = shapes[band.index];
  const contacts = scene.contacts[band.index];
  const { figures, side } = band;
  const pressing = shape.inOrder && scene.charge(band) < 0 && scene.unitNerve(band).pressOfBattle;
  const hasChampion = figures[1]?.body.role === "champion" && shape.counts[1] > 0;
  const championAt =
    hasChampion && figures[1] !== scene.retired
      ? contacts.find((contact) => championFights(shape, contact.arcs[side]))
      : undefined;
  const faces = contacts.map((contact): Face => {
    const arc = contact.arcs[side];
    let length = shape.outside || share(scene, band, shape, contact).places;
    // The corner models of a unit that is met in two arcs fight to the front or rear.
    if (arc === "flank" && contacts.length > 1) {
      if (contacts[0].arcs[side] === "front") length -= pressing ? 2 : 1;
      if (contacts[contacts.length - 1].arcs[side] === "rear") length -= 1;
    }
    if (shape.outside && contact !== contacts[0]) length = 0;
    length = Math.max(0, length);
    const touching = shape.outside || reach(scene, band, shapes, contact);
    const near = Math.min(
      length,
      touching + 2 * Math.floor((25.4 * (shape.ranked ?? figures[0]).body.movement) / along(band, contact)),
    );
    const heroes = (contact === championAt ? 1 : 0) + (contact === contacts[0] ? shape.taken : 0);
    const inContact = Math.max(0, Math.min(length, touching) - heroes);
    const inReach = Math.max(0, near - heroes);
    const rows = [inContact, inReach - inContact, Math.max(0, length - heroes) - inReach, 0, 0, 0, 0];
    if (pressing) rows.splice(SECOND, 2, near, length - near);
    if (!shape.outside && supports(contact)) rows.splice(SUPPORT, 2, near, length - near);
    return { contact, rows, behind: undefined, champion: contact === championAt };
  });
  const followers = figures.findIndex(({ body }) => body.role === "followers");
  const rankAndFile = shape.counts[0] + (hasChampion && !championAt && figures[1] !== scene.retired ? 1 : 0);
  const room = followers > 0 ? faces.map((face) => face.rows.slice()) : undefined;
  fill(
    faces.map((face) => face.rows),
    rankAndFile,
  );
  if (room) {
    const behind = room.map((rows, place) => rows.map((places, row) => places - faces[place].rows[row]));
    fill(behind, shape.counts[followers]);
    faces.forEach((face, place) => {
      face.behind = behind[place];
    });
  }
  return faces;
}

/** The enemy models that touch a unit at one contact. */
export function touchedBy(scene: Scene, band: Regiment, shapes: readonly Shape[], contact: Contact): number {
  const foe = scene.foe(band, contact);
  return Math.min(
    shapes[foe.index].outside || share(scene, foe, shapes[foe.index], contact).places,
    reach(scene, foe, shapes, contact),
  );
}

/** Cuts rows of places down to the models that there are, a rank at a time. */
function fill(faces: Rows[], models: number): void {
  let left = models;
  for (const rank of RANKS) {
    for (const rows of faces) {
      for (const row of rank) {
        rows[row] = Math.min(rows[row], left);
        left -= rows[row];
      }
    }
  }
}

/** How many of a unit's models can touch one enemy hero. */
export function around(band: Regiment, contact: Contact, hero: Fighter): number {
  return Math.floor(hero.body.unit.base[contact.arcs[1 - band.side] === "flank" ? 1 : 0] / along(band, contact)) + 2;
}
