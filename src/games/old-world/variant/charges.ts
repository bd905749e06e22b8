import type { Combatant } from "../../../combat/combatants.ts";
import { bySide, type Contact, chargeOf, NO_CHARGE } from "../../../combat/contacts.ts";
import type { Formation } from "../../../combat/formation.ts";
import type { FightSetup } from "../../../combat/setup.ts";
import { BLANK_STATUS, type CombatState, type UnitStatus } from "../../../combat/state.ts";
import type { Context } from "../../../combat/variant.ts";
import { surely, type Weighted } from "../../../dice/weighted.ts";
import { MOVEMENT, PSYCHOLOGY } from "../../../rules/combat-traits.ts";
import { traitsAtRest } from "../../../rules/modifiers.ts";
import type { TraitGroup, Traits } from "../../../rules/trait.ts";
import { InputError } from "../../../schema/errors.ts";
import { SIDES } from "../../../schema/fields.ts";
import type { Fight } from "../../../schema/scenario.ts";

/** A Counter Charge moves D3+1". */
const COUNTER_CHARGES = [2, 3, 4];

/** How the fight may stand once some units have made contact. */
export function engage(
  context: Context,
  newcomers: readonly Combatant[],
  _: readonly Formation[],
  charge: Fight["charge"],
): Weighted<CombatState>[] {
  const { state, setup } = context;
  const standing = (contacts: readonly Contact[]): CombatState => ({
    ...state,
    contacts,
    statuses: setup.combatants.map((combatant) =>
      newcomers.includes(combatant) ? statusOf(setup, combatant, contacts, charge) : context.status(combatant),
    ),
  });
  if (!charge?.counterCharge) return surely(standing(state.contacts));
  const charger = SIDES.indexOf(charge.by);
  const met = counterCharged(context, charger);
  return COUNTER_CHARGES.map((inches) => {
    const countered = { ...met, charges: bySide(charger, met.charges[charger], inches) };
    return {
      chance: 1 / COUNTER_CHARGES.length,
      value: standing(state.contacts.map((contact) => (contact === met ? countered : contact))),
    };
  });
}

/** Whether every model of a unit has a trait, before any fight. */
function allHave<T extends Traits>({ compiled: { models } }: Combatant, group: TraitGroup<T>, trait: keyof T): boolean {
  return models.every((model) => traitsAtRest(group, model, models)[trait]);
}

function counterCharged({ state, setup: { combatants } }: Context, charger: number): Contact {
  const refuse = (problem: string) => new InputError(problem, "charge.counterCharge");
  const contact = state.contacts.find(
    ({ arcs, charges }) => charges[charger] !== NO_CHARGE && arcs[1 - charger] === "front",
  );
  if (!contact) throw refuse("a unit can Counter Charge only when it is charged in the front.");
  const charged = combatants[contact.units[1 - charger]];
  if (!allHave(charged, PSYCHOLOGY, "counterCharge"))
    throw refuse(`not every model of ${charged.unit.name} has the Counter Charge rule.`);
  if (!["cavalry", "chariot", "monster"].includes(combatants[contact.units[charger]].groups[0].model.category))
    throw refuse("a unit can Counter Charge only cavalry, chariots and monsters.");
  return contact;
}

function statusOf(
  { fight, formationTypes }: FightSetup,
  combatant: Combatant,
  contacts: readonly Contact[],
  charge: Fight["charge"],
): UnitStatus {
  const { side, unit, index } = combatant;
  const own = contacts.filter(({ units }) => units[side] === index);
  const charged = own.some(({ charges }) => charges[side] !== NO_CHARGE);
  const walledOff =
    fight.obstacle === SIDES[1 - side] &&
    own.some(({ arcs }) => arcs[1 - side] === "front") &&
    !(charged && allHave(combatant, MOVEMENT, "fly"));
  const disordered = charged && (walledOff || chargeOf({ charge }, combatant)?.disordered === true);
  const caught = own.some(
    ({ units, charges }) =>
      charges[1 - side] !== NO_CHARGE && charges[side] === NO_CHARGE && formationTypes[units[1 - side]] !== "skirmish",
  );
  const fresh = !fight.underWay || charged || unit.arrives !== undefined;
  return {
    ...BLANK_STATUS,
    firstRound: fresh,
    approaching: fresh,
    shotWounds: fresh ? (unit.standAndShootWounds ?? 0) : 0,
    followedUp: unit.followedUp === true,
    walledOff,
    disordered,
    inLance: unit.formation === "lance" && !disordered && !caught,
  };
}
