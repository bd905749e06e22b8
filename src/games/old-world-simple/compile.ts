import { listCombatants } from "../../combat/combatants.ts";
import type { CompiledFight } from "../../combat/compiled-fight.ts";
import { chargeOf, firstContacts } from "../../combat/contacts.ts";
import { ADDED_BY_SOME, type Lacking, refuseFields } from "../../combat/refuse.ts";
import type { FightState } from "../../combat/round.ts";
import { BLANK_STATUS } from "../../combat/state.ts";
import { surely } from "../../dice/weighted.ts";
import { AttackSequence } from "../../engine/attack-sequence.ts";
import { LineUp } from "../../engine/chain.ts";
import { blankNotes, type CompiledUnit } from "../../rules/unit-notes.ts";
import { InputError } from "../../schema/errors.ts";
import { SIDES } from "../../schema/fields.ts";
import type { Fight } from "../../schema/scenario.ts";
import type { Unit } from "../../schema/unit.ts";
import { attacksOf, type SimpleAttacks } from "./blows.ts";
import { rankBonus, SimpleResult } from "./result.ts";
import { statlineOf } from "./statline.ts";

const GAME = "The simplified ruleset";

const LACKING: Lacking = {
  ...ADDED_BY_SOME,
  scenario: ["challenge", "highGround", "obstacle", "turn", "underWay", "assumptions"],
  unit: [
    "rend",
    "weaponProfiles",
    "characters",
    "spells",
    "disrupted",
    "standAndShootWounds",
    "target",
    "formation",
    "restrain",
    "followedUp",
    "arrives",
    "healers",
  ],
};

const RULINGS = [
  { id: "one-round", text: "One round is fought. All blows are struck at once, and the whole front rank fights." },
  { id: "starting-size", text: "Ranks and Unit Strength are counted before casualties." },
  { id: "no-pursuit", text: "Nobody pursues: a unit that Breaks has fled, and any other survivor is still fighting." },
];

const CHARGE_IGNORED = { id: "charge", text: "The charge changes nothing under the simplified rules." };

/** Only a unit's troops fight, with the Wounds on their profile. */
function troopsOf(unit: Unit): CompiledUnit {
  return { ...blankNotes(), models: [{ ...statlineOf(unit).model, perModel: unit.profile.W }] };
}

export function compile(fight: Fight): CompiledFight {
  refuseFields(fight, GAME, LACKING);
  const crowded = SIDES.find((side) => fight[side].length > 1);
  if (crowded) throw new InputError(`expected one unit, as the simplified ruleset has one a side.`, crowded);
  const { combatants, pools } = listCombatants(fight, troopsOf, () => false);
  const [attacker, defender] = combatants;
  const units = [attacker.unit, defender.unit];
  const statlines = units.map(statlineOf);
  const result = new SimpleResult(units, firstContacts(fight, combatants)[0].arcs);
  const sequence = new AttackSequence([...attacksOf(attacker, defender), ...attacksOf(defender, attacker)], pools);
  const lineUp = new LineUp(sequence, undefined, [{ id: 0 }], result);
  const rolls = surely({ beforeBlows: undefined, lineUp: () => lineUp });
  const states = surely<FightState>({
    id: 0,
    statuses: [BLANK_STATUS, BLANK_STATUS],
    winner: undefined,
    rolls: () => rolls,
  });
  return {
    units: combatants,
    pools,
    rounds: 1,
    lossesAfterBlows: statlines.some(({ psychology }) => psychology.unstable),
    size: () => 0,
    begin: (charge) => ({
      states,
      challenge: undefined,
      victoryPoints: undefined,
      rankBonus: (unit) => rankBonus(units[unit]),
      unmodelled: () => [...new Set(statlines.flatMap(({ unmodelled }) => unmodelled))],
      assumptions: () => (combatants.some((unit) => chargeOf({ charge }, unit)) ? [{ ...CHARGE_IGNORED }] : []),
      rulings: () => structuredClone(RULINGS),
    }),
    challenges: () => undefined,
    duellists: () => undefined,
    serves: () => true,
    takesLosses: () => false,
    describe: (attacks) => structuredClone((attacks as SimpleAttacks).described),
    applied: (side) => [...statlines[side].applied],
  };
}
