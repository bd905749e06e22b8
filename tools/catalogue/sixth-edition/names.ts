import { slug } from "../../../src/schema/names.ts";

/** The source's slips of the pen, and its other words for one thing. */
const RESPELT: [RegExp, string][] = [
  [/Soceress/, "Sorceress"],
  [/Chieftan/, "Chieftain"],
  [/Ellryian/, "Ellyrian"],
  [/\bKaine/, "Khaine"],
  [/Prohet/, "Prophet"],
  [/Troope$/, "Troupe"],
  [/Spellslinger/, "Spellsinger"],
  [/Bladeslinger/, "Bladesinger"],
  [/Griffion/, "Griffon"],
  [/Hellblaster/, "Helblaster"],
  [/PlagueBearers/, "Plaguebearers"],
  [/Manfred/, "Mannfred"],
  [/Blesssed/, "Blessed"],
  [/Tuskar/, "Tusker"],
  [/Creatuers/, "Creatures"],
  [/Pestiluent/, "Pestilential"],
  [/Sporofic/, "Soporific"],
  [/Psycology/, "Psychology"],
  [/\bAmour/, "Armour"],
  [/weels/, "wheels"],
  [/Runeof/, "Rune of"],
  [/Cold-Bloded/, "Cold Blooded"],
  [/Screamin Bell/, "Screaming Bell"],
  [/^.*Magical (?:Resistance|Restiance) ?\(?(\d)\)?$/i, "Magic Resistance ($1)"],
  [/^Scaly Skin (\d\+)$/i, "Scaly Skin ($1)"],
  [/^Unit Strength (\d+)$/, "Unit Strength ($1)"],
  [/^Hates? (.+)/, "Hatred ($1)"],
  [/^Frenzy: .+/, "Frenzy"],
  [/^Impact Hits$/, "Impact Hits (D6+1)"],
  [/^Hatred \(Undead\)/, "Hatred (Tomb Kings, Vampire Counts)"],
  [/^Hatred \(Chaos\+.*/, "Hatred (Chaos, Skaven, Tomb Kings, Vampire Counts)"],
  [/^Ancestral Grudge.*/, "Ancestral Grudge"],
  [/^Cavalry hammer$/i, "White Wolf Hammer"],
  [/^Sea Dragon Coat/, "Sea Dragon Cloak"],
  [/^Flying Units/, "Flying Unit"],
  [/^(Blessed Spawning of \w+),.*/, "$1"],
];

const REMARKS =
  / ?\((magic(al)? \w+|runic \w+|\w+ item|talisman|mount|sb|champion|.*one use.*|\w+-AB|[A-Z]{2}-\d+|WD#.*)\)| \[.*\]|^0-1 |^\d\. ?|[*:.]$/gi;

const titled = (text: string) =>
  text
    .toLowerCase()
    .replace(/(?<=^|[ -])\p{L}/gu, (letter) => letter.toUpperCase())
    .replace(/ (Of|The|And)(?= )/g, (word) => word.toLowerCase());

/** A name as the book has it, without the source's remarks and capitals. */
export function plain(written: string): string {
  const bare = written.replace(REMARKS, "").trim();
  const name = bare === bare.toUpperCase() ? titled(bare) : bare.replace(/ Of /g, " of ");
  return RESPELT.reduce((text, [slip, word]) => text.replace(slip, word), name);
}

/** The rulebook's weapons, by what the source's entries call them. */
const WEAPONS: [RegExp, string, missile?: true][] = [
  [/(two|additional|extra) (poisoned )?hand weapon|2nd warhammer|^dagger|^slayer axes/i, "Two Hand Weapons"],
  [/^(?!two|add|extra)[^(]*hand ?weapon|\(hand weapon\)/i, "Hand Weapon"],
  [/great (weapon|axe)|^slayer axes/i, "Great Weapon"],
  [/^halberd|as halberd/i, "Halberd"],
  [/^flail/i, "Flail"],
  [/^morning star/i, "Morning Star"],
  [/^lance\b/i, "Lance"],
  [/^spears?\b(?! chukka)|and spear$/i, "Spear"],
  [/^pikes?$/i, "Pike"],
  [/^pistol$/i, "Pistol", true],
  [/^(brace of|two) pistols/i, "Brace of Pistols", true],
  [/^short ?bow/i, "Short Bow", true],
  [/(^|and )bows?$/i, "Bow", true],
  [/^long ?bow/i, "Longbow", true],
  [/^crossbow$/i, "Crossbow", true],
  [/^repeater crossbow$/i, "Repeater Crossbow", true],
  [/^handgun$/i, "Handgun", true],
  [/^sling$/i, "Sling", true],
  [/^javelin/i, "Javelin", true],
  [/^throwing star\//i, "Throwing Star", true],
  [/^throwing axe/i, "Throwing Axe", true],
];

/** The army books' own, which keep their names. */
const ARMY_WEAPONS =
  /^(choppa|ogre club|ogre ironfist|cathayan longsword|braystaff|plague censer|whip$|white wolf hammer|wardancer weapons|steam drill)/i;
const ARMY_MISSILES =
  /^((dwarf|empire|repeater) (handgun|pistol)|hochland|blunderbuss|blowpipe|jezzail|warplock pistol|leadbelcher cannon|brace of handguns|sharp stuff|harpoon crossbow|giant bow|steam gun|poisoned wind globes|flames of tzeentch|repeater crossbow[ -])/i;

export interface NamedWeapon {
  id: string;
  name: string;
  missile?: true;
}

export function weaponsIn(name: string): NamedWeapon[] {
  const common = WEAPONS.filter(([pattern]) => pattern.test(name));
  if (common.length > 0) return common.map(([, name, missile]) => ({ id: slug(name), name, missile }));
  const own = name.replace(/ \(replaces.*/, "");
  if (ARMY_WEAPONS.test(own)) return [{ id: slug(own), name: own }];
  return ARMY_MISSILES.test(own) ? [{ id: slug(own), name: own, missile: true }] : [];
}

const SUITS: [RegExp, number][] = [
  [/^light armour/i, 6],
  [/^(heavy|dragon) armour$/i, 5],
  [/^(full plate|gromril|chaos) armour$/i, 4],
];

export function armourIn(name: string): number | undefined {
  const stated = /^armour save:? ?(\d)\+/i.exec(name);
  return stated ? Number(stated[1]) : SUITS.find(([pattern]) => pattern.test(name))?.[1];
}

export const hasShield = (name: string) => /^shields?$|(and|,) shields?\b/i.test(name);
export const hasBarding = (name: string) => /\bbard(ing|ed)\b/i.test(name);

export function levelIn(name: string): number | undefined {
  const level = /\blevel (\d)\b/i.exec(name)?.[1];
  return level === undefined ? undefined : Number(level);
}
