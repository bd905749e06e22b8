import { fight, InputError } from "../../src/index.ts";

const PROFILE = { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };

/** An attack of one plain model on another hits on 4+, wounds on 4+ and meets no save. */
export const KILLS = 1 / 4;

export const hero = (profile = {}, more = {}) => ({
  name: "Hero",
  troop: "regular-infantry",
  base: [25, 25],
  profile: { ...PROFILE, ...profile },
  ...more,
});

/** Ten infantry, five wide. */
export const soldiers = (more = {}, profile = {}) => ({
  ...hero(profile),
  name: "Unit",
  models: 10,
  width: 5,
  ...more,
});

/** They strike no blows, so the combat result is known beforehand. */
export const idlers = (more = {}, profile = {}) => soldiers(more, { A: 0, ...profile });

/** Three idlers that score nothing for ranks or numbers. */
export const riders = (more = {}, profile = {}) => idlers({ troop: "light-cavalry", models: 3, ...more }, profile);

/** One round, unless `more` says otherwise, with nothing dropped. */
export const solve = (attacker, defender, more = {}) =>
  fight({ rounds: 1, attacker: [attacker].flat(), defender: [defender].flat(), ...more }, { tolerance: 0 });

/** The attacks that a side made in the first round, going by the Wounds that its enemy lost. */
export const attacksOn = (side, result) => Number((result.rounds[0][side].meanWoundsLost / KILLS).toFixed(9));

/** The chance of each lead of the attacker's in the first round. */
export const leads = (result) =>
  Object.fromEntries(result.explanation.margin.map(({ margin, chance }) => [margin, Number(chance.toFixed(9))]));

export function refusal(attacker, defender, more = {}) {
  try {
    solve(attacker, defender, more);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  return "accepted";
}
