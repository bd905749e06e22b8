import { Memo } from "../engine/memo.ts";
import { DEFENCE, MOVEMENT, type MovementTraits, PSYCHOLOGY, type Psychology } from "../rules/combat-traits.ts";
import { type BlowKind, IS } from "../rules/condition.ts";
import type { Effect } from "../rules/effect.ts";
import { factsOf, NO_COUNTS } from "../rules/facts.ts";
import type { Effects, Facts, Line, ResolvedEffect } from "../rules/model.ts";
import { changesIn, Modifiers } from "../rules/modifiers.ts";
import type { TraitGroup, Traits } from "../rules/trait.ts";
import { mainWeapon } from "../rules/weapons.ts";
import { ARCS } from "../schema/fields.ts";
import { once } from "../util/once.ts";
import type { AttackProfile } from "./attack-profile.ts";
import { aliveIn, type Combatant, type ModelGroup, mountOf, sharesPool } from "./combatants.ts";
import { type Contact, NO_CHARGE } from "./contacts.ts";
import type { Role } from "./dependencies.ts";
import { Distinct } from "./distinct.ts";
import type { Fighter } from "./fighter.ts";
import { type Aura, modifiersOf, ownLeadership } from "./fighter.ts";
import type { Formation } from "./formation.ts";
import { NO_AURAS, type NumberedState } from "./merge.ts";
import { givenToFriends, joinEffects, type Presence, presenceOf, sharesAny } from "./presence.ts";
import type { FightSetup, SetupRules } from "./setup.ts";
import { type CombatState, countsOf, type UnitStatus } from "./state.ts";

type BySide = readonly [Combatant[], Combatant[]];

/** Each group's psychology and each unit's movement, once asked for. */
export interface KnownTraits {
  psychology: (Psychology | undefined)[];
  movement: (MovementTraits | undefined)[];
}

export const unknownTraits = ({ groups, combatants }: FightSetup): KnownTraits => ({
  psychology: groups.map(() => undefined),
  movement: combatants.map(() => undefined),
});

/** What the contexts of one fight share. */
export class Contexts<Rules extends SetupRules = SetupRules> {
  readonly setup: FightSetup<Rules>;
  readonly presences = new Memo<Presence>();
  readonly effects = new Distinct<Effects>();
  readonly profiles = new Memo<readonly AttackProfile[]>();
  readonly duellists = new Distinct<readonly ModelGroup[]>();
  readonly plainFacts = new Memo<Facts | false>();
  count = 0;
  private readonly contacts: (Contact[][] | undefined)[] = [];
  private readonly sides = new Memo<BySide>();
  private readonly known: (Memo<RoundContext<Rules>> | undefined)[] = [];
  private readonly traits = new Memo<KnownTraits>();

  constructor(setup: FightSetup<Rules>) {
    this.setup = setup;
  }

  of(state: NumberedState, alive: number): RoundContext<Rules> {
    const { known } = this;
    while (known.length <= state.id) known.push(undefined);
    known[state.id] ??= new Memo();
    const memo = (known[state.id] as Memo<RoundContext<Rules>>).at(alive & this.setup.livingBits);
    memo.value ??= new RoundContext(this, state, alive);
    return memo.value;
  }

  /** Contexts that no effect on psychology or movement can tell apart share theirs. */
  traitsIn(state: NumberedState, alive: number): KnownTraits {
    const memo = this.traits.at(this.setup.merger.forPsychology(state).id).at(alive);
    memo.value ??= unknownTraits(this.setup);
    return memo.value;
  }

  contactsIn({ id, contacts }: NumberedState): Contact[][] {
    while (this.contacts.length <= id) this.contacts.push(undefined);
    this.contacts[id] ??= this.setup.combatants.map(({ index, side }) =>
      contacts
        .filter(({ units }) => units[side] === index)
        .toSorted((a, b) => ARCS.indexOf(a.arcs[side]) - ARCS.indexOf(b.arcs[side])),
    );
    return this.contacts[id];
  }

  /** `units` has a bit for each. */
  bySide(units: number): BySide {
    const memo = this.sides.at(units);
    const of = (own: number) => this.setup.combatants.filter(({ side, index }) => side === own && units & (1 << index));
    memo.value ??= [of(0), of(1)];
    return memo.value;
  }
}

/** A state with certain models alive: enough to say which effects are in force. */
export class RoundContext<Rules extends SetupRules = SetupRules> {
  readonly id: number;
  readonly all: Contexts<Rules>;
  readonly setup: FightSetup<Rules>;
  readonly state: NumberedState;
  readonly alive: number;
  /** The two in a challenge with any mounts that are struck apart, or else the one who hides from it. */
  readonly duellists: readonly ModelGroup[] = NOBODY_DUELS;
  readonly retired: ModelGroup | undefined = undefined;
  /** Each unit's contacts, the one to its front first. */
  readonly contacts: Contact[][];
  /** Each unit's groups that are alive and not hiding. */
  readonly present: ModelGroup[][];
  /** Each side's units that began the round in the fight and have a model left. */
  readonly engaged: BySide;
  /** Each group as a striker and as a victim, at each of its contacts, once asked for. */
  fighters: (Record<Role, Fighter> | undefined)[] | undefined = undefined;
  private readonly presence: Presence;
  private readonly helpedEffects: (Effects | undefined)[] = [];
  /** A context whose facts are not those of its state must have its own. */
  protected traits: KnownTraits | undefined = undefined;

  constructor(all: Contexts<Rules>, state: NumberedState, alive: number) {
    const { setup } = all;
    this.id = all.count++;
    this.all = all;
    this.setup = setup;
    this.state = state;
    this.alive = alive & setup.livingBits;
    const { challenge } = state;
    if (challenge?.refused) this.retired = challenge.opponent;
    else if (challenge) {
      const heroes = [challenge.challenger, challenge.opponent];
      this.duellists = all.duellists.list(heroes, withMounts);
    }
    this.contacts = all.contactsIn(state);
    let fighting = 0;
    for (const { bits, index } of setup.combatants)
      if (alive & bits && this.contacts[index].length > 0) fighting |= 1 << index;
    this.engaged = all.bySide(fighting);
    const presence = all.presences.at(this.retired?.index ?? -1).at(this.alive);
    presence.value ??= presenceOf(setup, this.alive, this.retired);
    this.presence = presence.value;
    this.present = this.presence.present;
  }

  /** The same state with these Wounds left. */
  with(wounds: Int32Array): RoundContext<Rules> {
    const alive = aliveIn(wounds) & this.setup.livingBits;
    return alive === this.alive ? this : this.all.of(this.state, alive);
  }

  /** Another state with the same models alive. */
  in(state: CombatState): RoundContext<Rules> {
    return this.all.of(this.setup.merger.state(state), this.alive);
  }

  status({ index }: Combatant): UnitStatus {
    return this.state.statuses[index];
  }

  formation({ index }: Combatant, wounds: Int32Array): Formation {
    return this.setup.formations[index].of(wounds, this.state.statuses[index].inLance, this.retired);
  }

  formations(wounds: Int32Array): Formation[] {
    const { combatants } = this.setup;
    const formations: Formation[] = new Array(combatants.length);
    for (let unit = 0; unit < combatants.length; unit++) formations[unit] = this.formation(combatants[unit], wounds);
    return formations;
  }

  foe({ side }: Combatant, { units }: Contact): Combatant {
    return this.setup.combatants[units[1 - side]];
  }

  /** The units that it touches and that have a model left. */
  foes(combatant: Combatant): Combatant[] {
    return this.contacts[combatant.index]
      .map((contact) => this.foe(combatant, contact))
      .filter(({ bits }) => this.alive & bits);
  }

  /** The other units of its side that are in the fight. */
  friends(combatant: Combatant): Combatant[] {
    return this.setup.combatants.filter(
      (other) => other !== combatant && other.side === combatant.side && this.contacts[other.index].length > 0,
    );
  }

  /** The group that stands for a unit. */
  leader({ index, groups }: Combatant): ModelGroup {
    const present = this.present[index];
    return present.length > 0 ? present[0] : groups[0];
  }

  /** Whom blows at a unit fall on, each when those before are dead: the rank and file, and heroes last. */
  victims({ index }: Combatant, evenDuellists = false): ModelGroup[] {
    const present = this.present[index];
    if (present.length === 1 && this.duellists.length === 0) return present;
    return present.filter((group) => !sharesPool(group) && (evenDuellists || !this.duellists.includes(group)));
  }

  /** The most inches that a unit charged this turn, or with the enemy's `side` that it was charged from. */
  charge(combatant: Combatant, side: number = combatant.side): number {
    let inches = NO_CHARGE;
    for (const { charges } of this.contacts[combatant.index]) inches = Math.max(inches, charges[side]);
    return inches;
  }

  effects(group: ModelGroup): Effects {
    const { combatant, model, index } = group;
    const { givers } = this.presence;
    const helped = this.setup.helped[combatant.index];
    // What friends give depends on their rolls, and so on more than who is there.
    const effects = helped ? this.helpedEffects : this.presence.effects;
    if (effects[index]) return effects[index];
    const sharing = givers[combatant.index].filter(sharesAny);
    const given = helped
      ? this.friends(combatant).flatMap((friend) =>
          givenToFriends(givers[friend.index], this.status(friend).activeRolls),
        )
      : [];
    const joined = this.all.effects.list([model, ...sharing, ...given], () => joinEffects(model, sharing, given));
    effects[index] = joined;
    return joined;
  }

  /** By default as they are against the unit's first foe, with the group's own weapon in hand. */
  facts(
    group: ModelGroup,
    contact: Contact | undefined = this.contacts[group.combatant.index][0],
    foe?: ModelGroup,
  ): Facts {
    const { combatant, model } = group;
    const against = foe ?? (contact && this.leader(this.foe(combatant, contact)));
    const status = this.status(combatant);
    const { anywhere, frenzy } = this.setup.dependencies[combatant.index];
    const facts: Facts = {
      self: model,
      host: combatant.unit,
      foe: against?.model,
      now: this.circumstances(group, contact),
      activeRolls: status.activeRolls | this.setup.counters.gained(group, against, this.alive),
      counts: anywhere.counts === 0 ? NO_COUNTS : countsOf(status),
      charge: this.charge(combatant),
      weapon: undefined,
      blow: undefined,
      choices: this.setup.choices,
    };
    facts.weapon = mainWeapon(model.lines[0], facts);
    if (frenzy) {
      // Frenzy that a roll has brought is not the Frenzy that was lost.
      const { self } = this.effects(group);
      const sources = status.frenzyLost ? self.filter(({ rolled, lent }) => rolled !== 0 || lent) : self;
      if (new Modifiers(PSYCHOLOGY).add(sources, facts).result.frenzy) facts.now |= IS.frenzied;
    }
    if (anywhere.circumstances & IS["uses-shield"]) {
      const { shield, twoHanded } = new Modifiers(DEFENCE).add(this.effects(group).self, facts).result;
      if ((shield || model.unit.shield) && !twoHanded) facts.now |= IS["uses-shield"];
    }
    return facts;
  }

  /** What the enemies that touch a group's unit put on it. */
  auras(group: ModelGroup): readonly Aura[] {
    let auras = NO_AURAS;
    if (!this.setup.anyAuras) return auras;
    for (const contact of this.contacts[group.combatant.index]) {
      const { index, groups, compiled } = this.foe(group.combatant, contact);
      for (const giver of this.presence.givers[index]) {
        if (giver.auras.length === 0) continue;
        const facts = this.facts(groups[compiled.models.indexOf(giver)], contact, group);
        auras = [...auras, { effects: giver.auras, facts, from: index }];
      }
    }
    return auras;
  }

  /** Starts adding up a group's traits. */
  modifiers<T extends Traits>(
    traits: TraitGroup<T>,
    group: ModelGroup,
    facts = this.facts(group),
    line?: Line,
    kind?: BlowKind,
  ) {
    return modifiersOf(traits, { effects: this.effects(group), auras: this.auras(group) }, facts, line, kind);
  }

  psychology(group: ModelGroup): Psychology {
    this.traits ??= this.all.traitsIn(this.state, this.alive);
    return this.traits.psychology[group.index] ?? this.addPsychology(group, this.traits.psychology);
  }

  /** A rider is as fearsome as a mount that is struck apart from him. */
  private addPsychology(group: ModelGroup, known: (Psychology | undefined)[]): Psychology {
    const modifiers = this.modifiers(PSYCHOLOGY, group, this.factsFor(PSYCHOLOGY, group));
    const mount = group.model.mounted && group.model.unit.character ? mountOf(group) : undefined;
    const { fear, terror } = mount && this.alive & mount.bit ? this.psychology(mount) : PSYCHOLOGY.blank;
    const { result } = modifiers.change(fear ? (terror ? TERRIFYING : FEARSOME) : undefined);
    known[group.index] = result;
    return result;
  }

  unitPsychology(combatant: Combatant): Psychology {
    return this.psychology(this.leader(combatant));
  }

  ownLeadership(group: ModelGroup): number {
    return ownLeadership(group.model, this.psychology(group));
  }

  movement(combatant: Combatant): MovementTraits {
    this.traits ??= this.all.traitsIn(this.state, this.alive);
    this.traits.movement[combatant.index] ??= this.unitMovement(combatant);
    return this.traits.movement[combatant.index] as MovementTraits;
  }

  /** A unit has Swiftstride only if all its models do. */
  private unitMovement(combatant: Combatant): MovementTraits {
    const all = this.present[combatant.index].map(
      (group) => this.modifiers(MOVEMENT, group, this.factsFor(MOVEMENT, group)).result,
    );
    const [first] = all;
    return !first.swiftstride || all.every(({ swiftstride }) => swiftstride) ? first : withoutSwiftstride(first);
  }

  /** The models of an enemy unit that a group fears. */
  feared(group: ModelGroup, foe: Combatant): ModelGroup[] {
    const [own, unit] = [this.psychology(group), this.unitPsychology(group.combatant)];
    return this.present[foe.index].filter((enemy) => this.setup.rules.fears(own, unit, this.psychology(enemy)));
  }

  /** Working out the facts is most of the cost, and most models have no effect that asks for them. */
  private factsFor(traits: TraitGroup, group: ModelGroup): Facts {
    const effects = this.effects(group);
    const memo = this.all.plainFacts.at(effects).at(traits.index);
    memo.value ??= effects.self.every((resolved) => isUnconditional(resolved, traits)) && factsOf(group.model);
    return memo.value && !this.setup.anyAuras ? memo.value : this.facts(group);
  }

  protected circumstances(group: ModelGroup, contact: Contact | undefined): number {
    const { combatant, model } = group;
    const { side, index } = combatant;
    const status = this.status(combatant);
    const formation = this.setup.formationTypes[index];
    let now = IS.combat | IS.touching;
    if (status.firstRound) now |= IS["first-round"];
    if (status.followedUp) now |= IS["followed-up"];
    if (status.leaderless) now |= IS.leaderless;
    if (!status.beaten) now |= IS.unbeaten;
    if (status.shirkers & group.bit) now |= IS.shirked;
    if (this.state.turn === side) now |= IS["own-turn"];
    if (this.duellists.includes(group)) now |= IS["in-challenge"];
    if (model.role === "character") now |= IS.joined;
    if (formation === "skirmish") now |= IS.skirmishing;
    if (formation === "close-order" && !status.inLance) now |= IS["close-order"];
    if (this.setup.merger.circumstances & IS["led-by-general"] && this.present[index].some(isGeneral))
      now |= IS["led-by-general"];
    const contacts = this.contacts[index];
    for (const other of contacts) {
      const inches = other.charges[side];
      if (inches !== NO_CHARGE && !this.blunted(combatant, other))
        now |= IS.charged | (inches >= 3 ? IS["charged-3"] : 0) | (other === contact ? IS["charged-foe"] : 0);
      if (other.charges[1 - side] !== NO_CHARGE)
        now |= IS["was-charged"] | (other === contact ? IS["charged-by-foe"] : 0);
    }
    if (!contact) return now;
    if (contacts.length > 0 && contact.units[1 - side] !== contacts[0].units[1 - side]) now |= IS["further-foe"];
    if (contact.arcs[side] === "front") now |= IS["foe-in-front"];
    if (contact.arcs[1 - side] === "flank") now |= IS["at-flank"];
    if (contact.arcs[1 - side] === "rear") now |= IS["at-rear"];
    return now;
  }

  /** Whether a unit's charge at a contact counts for nothing with its weapons and rules. */
  private blunted(combatant: Combatant, contact: Contact): boolean {
    const { index, side } = this.foe(combatant, contact);
    if (!this.setup.dependencies[index].blunts || contact.arcs[side] !== "front") return false;
    return this.presence.givers[index].some(({ shared }) => shared.self.some(({ effect }) => effect.blunts));
  }
}

const isUnconditional = (resolved: ResolvedEffect, traits: TraitGroup) =>
  (!resolved.test && resolved.rolled === 0 && resolved.per < 0) || changesIn(resolved, traits).length === 0;
const withMounts = (heroes: readonly ModelGroup[]) => heroes.flatMap((hero) => [hero, mountOf(hero) ?? []].flat());
const NOBODY_DUELS: readonly ModelGroup[] = [];
const FEARSOME: Effect = { fear: true };
const TERRIFYING: Effect = { fear: true, terror: true };
const withoutSwiftstride = once((traits: MovementTraits) => ({ ...traits, swiftstride: false }));

export const isGeneral = ({ general }: ModelGroup): boolean => general;
