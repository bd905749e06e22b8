import type { SideIndex } from "../engine/pool.ts";
import type { Challenge } from "./challenge.ts";
import type { ModelGroup } from "./combatants.ts";
import { bySide, type Contact, NO_CHARGE } from "./contacts.ts";
import type { Positions } from "./pursuit.ts";
import { lastingRolls } from "./rolls-before-blows.ts";
import { BLANK_STATUS, blanksOf, type CombatState, type UnitStatus } from "./state.ts";
import type { Context, Reactions } from "./variant.ts";

/** The inches that a unit Gives Ground. */
const GIVE_GROUND = 2;
const ONE_ROUND = blanksOf(({ lasts }) => !lasts);

/** The state in which the next round begins, or in which the fight has ended. */
export function carryOver(
  context: Context,
  winner: SideIndex | undefined,
  reactions: Reactions,
  positions: Positions,
): CombatState {
  const { combatants, rules, merger } = context.setup;
  const { state, alive } = context;
  const over = positions.contacts.length === 0;
  const turn = over || state.turn === 1 ? 0 : 1;
  const statuses = combatants.map((combatant): UnitStatus => {
    const { index, side, bits } = combatant;
    const reaction = reactions[index];
    const was = reaction?.status ?? state.statuses[index];
    const wrecked = reaction?.result === "breaks" && context.unitPsychology(combatant).destroyedIfBroken;
    const fate = was.fate ?? (!(alive & bits) || wrecked ? "destroyed" : positions.fates[index]);
    if (!positions.contacts.some(({ units }) => units[side] === index))
      return merger.changed(index, BLANK_STATUS, {
        fate,
        leftEarlier: was.fate === "fled",
        waiting: was.waiting && !over,
      });
    const next = merger.changed(index, merger.blanked(index, was, ONE_ROUND), {
      fate,
      followedUp: positions.followedUp.includes(combatant),
      beaten: was.beaten || winner === 1 - side,
      activeRolls: lastingRolls(combatant, was.activeRolls, turn),
    });
    return rules.carryOver(context, combatant, next, winner);
  });
  const contacts = positions.contacts.map((contact): Contact => {
    const follower = positions.followedUp.find(
      (unit) => contact.units[unit.side] === unit.index && context.unitPsychology(unit).followUpCharges,
    );
    return follower ? { ...contact, charges: bySide(follower.side, GIVE_GROUND, NO_CHARGE) } : contact;
  });
  return {
    round: statuses.some(({ waiting }) => waiting) ? state.round + 1 : 0,
    turn,
    firstInTies: undefined,
    challenge: standingChallenge(context, state.challenge, contacts),
    contacts,
    statuses,
  };
}

/** A challenge lasts while both are in the fight. */
export function standingChallenge(
  { setup, alive }: Context,
  challenge: Challenge | undefined,
  contacts: readonly Contact[],
) {
  const fights = ({ bit, combatant: { index, side } }: ModelGroup) =>
    alive & bit && contacts.some(({ units }) => units[side] === index);
  if (!challenge || !fights(challenge.challenger) || !fights(challenge.opponent)) return undefined;
  return challenge.refused ? setup.rules.afterRefusal(challenge, alive) : challenge;
}
