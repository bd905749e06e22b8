import { PSYCHOLOGY } from "../rules/combat-traits.ts";
import type { AttackProfile } from "./attack-profile.ts";
import { attackProfiles } from "./attack-profiles.ts";
import type { Combatant, ModelGroup } from "./combatants.ts";
import type { Contact } from "./contacts.ts";
import type { Role } from "./dependencies.ts";
import type { Fighter } from "./fighter.ts";
import type { Context } from "./variant.ts";

/** A group as it stands against the foe at one contact. */
export function fighterIn(context: Context, group: ModelGroup, contact: Contact, foe?: ModelGroup): Fighter {
  const { combatant } = group;
  const { rules, testsAmidBlows } = context.setup;
  const status = context.status(combatant);
  const fears = (enemy: Combatant) => context.feared(group, enemy).length > 0;
  return {
    group,
    effects: context.effects(group),
    facts: context.facts(group, contact, foe),
    auras: context.auras(group),
    arc: contact.arcs[combatant.side],
    duelling: context.duellists.includes(group),
    afraid: status.afraid && fears(context.foe(combatant, contact)),
    afraidOfAny: status.afraid && context.foes(combatant).some(fears),
    walledOff: status.walledOff && contact.arcs[1 - combatant.side] === "front",
    burnt: (status.burnt & group.bit) !== 0,
    psychology: testsAmidBlows ? context.psychology(group) : PSYCHOLOGY.blank,
    unitPsychology: testsAmidBlows ? context.unitPsychology(combatant) : PSYCHOLOGY.blank,
    leadership: testsAmidBlows ? rules.leadership(context, combatant, status.rankBonus) : 0,
  };
}

function mergedFighter(context: Context, group: ModelGroup, contact: Contact, foe: ModelGroup): Record<Role, Fighter> {
  const { counters, merger, groups } = context.setup;
  const { contacts } = context.state;
  // Only what was gained by wounding one model tells a foe from his fellows.
  const against = counters.onWounds.length > 0 ? foe : undefined;
  const foes = against ? groups.length : 1;
  const place = (contacts.indexOf(contact) * groups.length + group.index) * foes + (against?.index ?? 0);
  context.fighters ??= new Array(contacts.length * groups.length * foes);
  let merged = context.fighters[place];
  if (!merged) {
    const fighter = fighterIn(context, group, contact, against);
    merged = { striking: merger.fighter(fighter, "striking"), struck: merger.fighter(fighter, "struck") };
    context.fighters[place] = merged;
  }
  return merged;
}

/** All that a group's models do to a victim. */
export function profilesOf(
  context: Context,
  group: ModelGroup,
  contact: Contact,
  victim: ModelGroup,
): readonly AttackProfile[] {
  const { rules, merger } = context.setup;
  const striker = mergedFighter(context, group, contact, victim).striking;
  const { struck } = mergedFighter(context, victim, contact, group);
  const memo = context.all.profiles.at(striker).at(struck);
  if (!memo.value) {
    memo.value = attackProfiles(rules, striker, struck, context.setup.readsTouch);
    for (const profile of memo.value) profile.blows = merger.blows(profile.blows);
  }
  return memo.value;
}

/** Every attack that could be made in a context, whoever fights a challenge. */
export function allProfiles(context: Context): AttackProfile[] {
  const all: AttackProfile[] = [];
  for (const combatant of context.setup.combatants) {
    for (const contact of context.contacts[combatant.index]) {
      for (const victim of context.victims(context.foe(combatant, contact), true)) {
        for (const group of context.present[combatant.index]) all.push(...profilesOf(context, group, contact, victim));
      }
    }
  }
  return all;
}
