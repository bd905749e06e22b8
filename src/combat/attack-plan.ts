import type { WoundTally } from "../engine/attack-group.ts";
import type { BlowKind } from "../rules/condition.ts";
import type { Model } from "../rules/model.ts";
import { bursts } from "./attack-group.ts";
import { type AttackProfile, type Blows, STEP } from "./attack-profile.ts";
import type { ModelGroup } from "./combatants.ts";
import { healingOf, onWoundOf } from "./consequences.ts";
import type { Contact } from "./contacts.ts";
import { profilesOf } from "./fighters.ts";
import type { Formation } from "./formation.ts";
import type { Context, PlannedAttacks, Portion } from "./variant.ts";

/** The most points for overkill in a challenge. */
export const OVERKILL = 5;

/** For each group that picks out a hero, at each of its contacts in turn: the kinds of blow that can reach him. */
export type Aims = readonly (readonly BlowKind[])[];

/** Who strikes whom in one round. */
export interface AttackPlan {
  rest: PlannedAttacks[];
  duel: PlannedAttacks[];
}

type Wanted = (profile: AttackProfile, step: number) => boolean;
const EVERYONE: Portion = { aiming: undefined, most: 0 };

const kindOf = ({ hits }: Blows): BlowKind =>
  !hits || hits.asAttacks ? "attack" : hits.at === "impact" || hits.at === "stomp" ? hits.at : "hit";

/** Where a group takes its casualties. */
function tallyOf(context: Context, group: ModelGroup, contact: Contact): WoundTally {
  const { setup } = context;
  const { combatant, pool, model } = group;
  if (context.duellists.includes(group)) return setup.tally(pool, 0, { overkill: OVERKILL });
  const troops = pool === combatant.pools[0];
  if (!troops && model.role !== "followers") return setup.tally(pool, 0);
  const champion = troops ? context.victims(combatant).find((other) => other.model.role === "champion") : undefined;
  const spills = champion && setup.rules.takesExcess(champion.model, combatant.groups[0].model);
  const arc = Math.max(0, context.contacts[combatant.index].indexOf(contact));
  return setup.tally(pool, arc, { spill: spills ? setup.tally(champion.pool, 0) : undefined });
}

/** Plans one group's attacks at one contact. */
class GroupPlanner {
  private readonly context: Context;
  private readonly group: ModelGroup;
  private readonly contact: Contact;
  private readonly slot: number;
  private readonly into: PlannedAttacks[];

  constructor(context: Context, group: ModelGroup, contact: Contact, slot: number, into: PlannedAttacks[]) {
    this.context = context;
    this.group = group;
    this.contact = contact;
    this.slot = slot;
    this.into = into;
  }

  /** Attacks at each victim in turn, made only once those before it are dead. */
  chain(victims: readonly ModelGroup[], wanted: Wanted, portion = EVERYONE): void {
    const { context, group, contact, into, slot } = this;
    const { setup } = context;
    for (let place = 0; place < victims.length; place++) {
      const after = place > 0 ? setup.merger.list(victims.slice(0, place).map(({ pool }) => pool)) : undefined;
      for (const profile of profilesOf(context, group, contact, victims[place])) {
        const { blows, odds } = profile;
        const step = setup.rules.strikeOrder(context, profile);
        if (step >= STEP.before || !wanted(profile, step) || odds.fate.missed === 1 || (after && blows.hits?.self))
          continue;
        const planned = this.planned(profile, step, after, portion);
        // A rule that heals does so once, however many weapons draw the blood.
        if (blows.heals.length > 0 && !into.some(({ source, target }) => source === planned.target && target.heals))
          for (const healing of blows.heals) into.push(healingOf(setup, group, slot, healing, planned.target));
        into.push(planned);
        for (const onWound of blows.onWound) into.push(...onWoundOf(setup, planned, blows, onWound));
      }
    }
  }

  /** The Wounds that it regains of itself. */
  recover(): void {
    const { context, group } = this;
    const { index, side } = group.combatant;
    if (!context.setup.dependencies[index].recovers || group.model.role === "champion") return;
    for (const healing of context.psychology(group).recovers)
      if (healing.after === "slain" || healing.everyTurn || context.state.turn === side)
        this.into.push(healingOf(context.setup, group, this.slot, healing));
  }

  private planned(
    profile: AttackProfile,
    step: number,
    after: PlannedAttacks["after"],
    { aiming, most }: Portion,
  ): PlannedAttacks {
    const { context, group, contact, slot } = this;
    const { counters, merger } = context.setup;
    const { blows } = profile;
    const theirs = counters.usesLeft(blows.victim, blows.limitedUse);
    const uses = theirs ?? counters.usesLeft(group, blows.limitedUse);
    const handlers = blows.line.role === "crew" ? counters.handlers(group) : undefined;
    return {
      step,
      slot,
      target: this.targetOf(blows, step, uses !== theirs),
      // Nobody has fallen before the first blows, so they need no source.
      source:
        handlers ??
        counters.usesLeft(group, blows.hits?.perUse) ??
        (step === STEP.start ? undefined : tallyOf(context, group, contact)),
      posthumous: step === STEP.slain,
      after,
      until: handlers || blows.hits?.whileAlive ? merger.list([group.pool]) : undefined,
      atWounded: false,
      uses,
      aiming,
      most,
      blows,
      damage: undefined,
      trigger: undefined,
      profile,
    };
  }

  /** The part of a victim's tally that some blows fall on, where their Wounds must be counted apart. */
  private targetOf({ victim, hits, heals, onWound }: Blows, step: number, ownUses: boolean): WoundTally {
    const { setup } = this.context;
    const whole = tallyOf(this.context, victim, this.contact);
    const unscored = hits?.unscored === true;
    const beforeChallenge = whole.overkill > 0 && step <= setup.rules.challengesAfter;
    const own = ownUses || heals.length + onWound.length > 0;
    if (!unscored && !beforeChallenge && !own) return whole;
    const overkill = beforeChallenge ? 0 : whole.overkill;
    return setup.tally(whole.pool, own ? this.group.index + 1 : 0, { ...whole, whole, unscored, overkill });
  }
}

/** Calls `visit` for each group that can strike at each contact, with the slot of its unit's ranks there. */
function forEachStriker(context: Context, visit: (group: ModelGroup, contact: Contact, slot: number) => void): number {
  let slot = 0;
  for (const { index } of context.setup.combatants) {
    const contacts = context.contacts[index];
    for (const contact of contacts) {
      for (const group of context.present[index]) {
        const { role } = group.model;
        if (contact === contacts[0] || (role !== "character" && role !== "mount")) visit(group, contact, slot);
      }
      slot++;
    }
  }
  return slot;
}

export function aimsIn(context: Context, formations: readonly Formation[]): Aims {
  const { targets, rules } = context.setup;
  const aims: (readonly BlowKind[])[] = [];
  forEachStriker(context, (group, contact) => {
    const hero = targets[group.index];
    if (hero) aims.push(rules.mayAim(context, contact, hero, formations));
  });
  return aims;
}

/** How many of a unit's models can touch one enemy hero. */
function around({ combatant }: ModelGroup, { arcs }: Contact, hero: ModelGroup): number {
  const along = ({ base }: Model, side: number) => base[arcs[side] === "flank" ? 1 : 0];
  return Math.floor(along(hero.model, 1 - combatant.side) / along(combatant.groups[0].model, combatant.side)) + 2;
}

/** The slots are each unit's contacts in turn, and then the duellists. */
export function planAttacks(context: Context, aims: Aims): AttackPlan {
  const { duellists, setup } = context;
  const plan: AttackPlan = { rest: [], duel: [] };
  const duelled: Wanted = ({ blows }, step) => step > setup.rules.challengesAfter && !bursts(blows);
  const usual: Wanted = duellists.length > 0 ? duelled : () => true;
  let aimed = 0;
  const slots = forEachStriker(context, (group, contact, slot) => {
    const planner = new GroupPlanner(context, group, contact, slot, plan.rest);
    const foe = context.foe(group.combatant, contact);
    const hero = setup.targets[group.index];
    const kinds = hero ? aims[aimed++] : [];
    if (duellists.length > 0) planner.chain(context.victims(foe, true), (profile, step) => !duelled(profile, step));
    if (duellists.includes(group)) return;
    const victims = context.victims(foe);
    if (!hero || victims.indexOf(hero) < 1 || kinds.length === 0) planner.chain(victims, usual);
    else {
      const most = around(group, contact, hero);
      const aimable: Wanted = (profile, step) =>
        usual(profile, step) &&
        kinds.includes(kindOf(profile.blows)) &&
        !profile.blows.hits?.per &&
        !profile.blows.hits?.self;
      planner.chain([hero, ...victims.filter((victim) => victim !== hero)], aimable, { aiming: true, most });
      planner.chain(victims, aimable, { aiming: false, most });
      planner.chain(victims, (profile, step) => usual(profile, step) && !aimable(profile, step));
    }
    if (contact === context.contacts[group.combatant.index][0]) planner.recover();
  });
  duellists.forEach((group, place) => {
    const rivals = duellists.filter(
      (other) => other.combatant.side !== group.combatant.side && context.alive & other.bit,
    );
    if (!(context.alive & group.bit) || rivals.length === 0) return;
    const contacts = context.contacts[group.combatant.index];
    const { side, index } = rivals[0].combatant;
    const contact = contacts.find(({ units }) => units[side] === index) ?? contacts[0];
    const planner = new GroupPlanner(context, group, contact, slots + place, plan.duel);
    const picked = setup.targets[group.index];
    planner.chain(
      picked && rivals.includes(picked) ? [picked, ...rivals.filter((rival) => rival !== picked)] : rivals,
      duelled,
    );
    planner.recover();
  });
  return plan;
}
