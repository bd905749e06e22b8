/** Slips of the pen in the BattleScribe files, and so in the rosters that are made from them. */
const MISSPELT: [RegExp, string][] = [
  [/Petryfing/i, "Petrifying"],
  [/Javelines/i, "javelins"],
  [/Dessication/i, "desiccation"],
  [/Collosal/i, "Colossal"],
  [/Immovale/i, "Immovable"],
  [/Tryptich/i, "Triptych"],
  [/'Eadbuttin''At/i, "'Eadbuttin' 'At"],
  [/^Armour Hide/i, "Armoured Hide"],
  [/^Crimson Armour of Dragon/i, "Crimson Armour of Dargan"],
];

export const corrected = (name: string) => MISSPELT.reduce((text, [slip, word]) => text.replace(slip, word), name);
