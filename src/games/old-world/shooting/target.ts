import { aliveIn, type Combatant, type ModelGroup } from "../../../combat/combatants.ts";
import { certain, type Distribution, mix, repeat } from "../../../dice/distribution.ts";
import { DamageDice } from "../../../engine/damage-dice.ts";
import { DEFENCE } from "../../../rules/combat-traits.ts";
import type { LimitedUse } from "../../../rules/limited-use.ts";
import { EXPOSURE, type ExposureTraits } from "../../../rules/ranged-traits.ts";
import type { Arc } from "../../../schema/fields.ts";
import { sumOf } from "../../../util/collections.ts";
import { once } from "../../../util/once.ts";
import { coveredHits } from "../../common/areas.ts";
import { type Cover, type Layout, layOut, ranksOf } from "../../common/bases.ts";
import { type Standoff, woundsOf } from "../standoff.ts";
import { TROOP_TYPES } from "../troops.ts";
import { eitherOf, type HitOutcome, merge, simultaneous } from "./hit-outcomes.ts";

/** What one hit does to a figure. */
export type Hit = (victim: ModelGroup) => DamageDice;

/** Works out each victim's Harm once, so that outcomes which strike alike are merged. */
export function remembered(hit: Hit): Hit {
  const harms = new Map<ModelGroup, DamageDice>();
  return (victim) => {
    const harm = harms.get(victim) ?? hit(victim);
    harms.set(victim, harm);
    return harm;
  };
}

/** The rank and file that it takes to screen a hero. */
const SCREEN = 5;
const SKIRMISH_GAP = 1;

const placesOf = once(({ groups }: Combatant) =>
  groups.filter(({ pool }, place) => place === 0 || pool !== groups[0].pool),
);

/** A unit that is shot at, with so many Wounds left. Its places are its rank and file, then each hero with his own Wounds. */
export class Target {
  readonly context: Standoff;
  readonly combatant: Combatant;
  /** Of every pool in the roster. */
  readonly wounds: Int32Array;
  readonly places: ModelGroup[];
  /** Models left in each place. */
  readonly counts: number[];
  readonly models: number;
  readonly woundsLeft: number;
  /** The places of the joined characters who live. */
  readonly characters: number[] = [];
  /** Its champion and followers count among them. */
  readonly rankAndFile: number;

  constructor(context: Standoff, combatant: Combatant, wounds = startingWounds(context, combatant)) {
    this.context = context.vary(0, aliveIn(wounds));
    this.combatant = combatant;
    this.wounds = wounds;
    this.places = placesOf(combatant);
    this.counts = this.places.map((group) => Math.ceil(wounds[group.pool] / perModel(group)));
    this.models = this.counts.reduce((sum, count) => sum + count);
    this.woundsLeft = sumOf(combatant.pools, (pool) => wounds[pool]);
    this.places.forEach(({ model }, place) => {
      if (model.role === "character" && this.counts[place] > 0) this.characters.push(place);
    });
    this.rankAndFile = this.models - this.characters.length;
  }

  get skirmishing(): boolean {
    return this.context.setup.formationTypes[this.combatant.index] === "skirmish";
  }

  /** The figure by which the unit is seen and shot at. */
  get mainModel(): ModelGroup {
    const { followers } = this;
    if (this.rankAndFile === 0) return this.places[this.characters[0]];
    return this.places[followers !== undefined && this.counts[followers] === this.rankAndFile ? followers : 0];
  }

  /** The place of its followers, while they live. */
  get followers(): number | undefined {
    return this.combatant.unit.followers && this.placeOf(this.places.find(({ model }) => model.role === "followers"));
  }

  /** How a rule shares hits with the followers, while they and others of the rank and file live. */
  get sharing(): ExposureTraits["followersTake"] {
    const { followers } = this;
    return followers === undefined || this.mainModel !== this.places[0] ? undefined : this.exposure().followersTake;
  }

  exposure(group = this.mainModel): ExposureTraits {
    return this.context.modifiers(EXPOSURE, group, this.context.facts(group)).result;
  }

  /** The place of a living hero. */
  placeOf(hero: ModelGroup | undefined): number | undefined {
    const place = hero ? this.places.indexOf(hero) : -1;
    return place > 0 && this.counts[place] > 0 ? place : undefined;
  }

  /** A character of another troop type can be singled out by anyone. */
  standsOut(place: number): boolean {
    return (
      TROOP_TYPES[this.places[place].model.unit.troop].category !== TROOP_TYPES[this.combatant.unit.troop].category
    );
  }

  layout(arc: Arc, aimedAt?: number): Layout {
    const { width, base, formation } = this.combatant.unit;
    const heroes = [...new Set([...this.characters, ...(aimedAt === undefined ? [] : [aimedAt])])];
    const ranks = formation === "lance" ? wedge(this.models) : ranksOf(this.models, Math.max(width, heroes.length));
    return layOut({ ranks, base, gap: this.skirmishing ? SKIRMISH_GAP : 0, heroes, arc });
  }

  /** Hits on the unit as a whole. Too few rank and file take one each, then the heroes do, and the rest are shared. */
  share(count: Distribution, hit: Hit): HitOutcome[] {
    const { characters, rankAndFile, sharing } = this;
    if (!this.exposed)
      return sharing === undefined
        ? [{ chance: 1, harms: [eitherOf(count, hit(this.mainModel))] }]
        : this.divide(count, hit, sharing);
    const sharers = rankAndFile > 0 ? [0, ...characters] : characters;
    const first = [...new Array<number>(rankAndFile).fill(0), ...characters];
    const taken = this.places.map(() => 0);
    const harmTo = remembered(hit);
    return count.map((chance, hits) => {
      if (hits > 0) taken[first[hits - 1] ?? sharers[(hits - 1 - first.length) % sharers.length]]++;
      return {
        chance,
        harms: taken.map((times, place) => (times ? harmTo(this.places[place]).times(times) : DamageDice.none)),
      };
    });
  }

  /** Whether too few rank and file are left to screen its characters. */
  get exposed(): boolean {
    return this.characters.length > 0 && this.rankAndFile < SCREEN;
  }

  /** An odd hit goes to the troops. */
  private divide(count: Distribution, hit: Hit, sharing: number | "evenly"): HitOutcome[] {
    const theirs = count.map((_, hits) =>
      sharing === "evenly" ? certain(Math.floor(hits / 2)) : repeat([1 - sharing, sharing], hits),
    );
    const [own, other] = [0, this.followers ?? 0].map((place) => hit(this.places[place]));
    return count.flatMap((_, taken) => {
      const rest = count.slice(taken).map((chance, left) => chance * (theirs[taken + left][taken] ?? 0));
      const chance = rest.reduce((sum, part) => sum + part);
      if (chance < 1e-18) return [];
      const harms = this.places.map((_, place) => (place === this.followers ? other.times(taken) : DamageDice.none));
      return { chance, harms: harms.with(0, eitherOf(mix([[1 / chance, rest]]), own)) };
    });
  }

  /** One hit on a place, which a hero may pass to the unit with Look Out, Sir! */
  strike(place: number, hit: Hit, lookOut = true): HitOutcome[] {
    const onto = (struck: number, chance: number): HitOutcome => ({
      chance,
      harms: this.places.map((group, each) => (each === struck ? hit(group) : DamageDice.none)),
    });
    const saved = place > 0 && lookOut ? this.lookOut(place) : 0;
    return saved > 0 ? [onto(place, 1 - saved), onto(0, saved)] : [onto(place, 1)];
  }

  /** Hits on the models under a template or along a line. One that is partly covered is hit on 4+. */
  under(covers: readonly Cover[], hit: Hit, hole = hit): HitOutcome[] {
    const groups = new Map<string, Cover[]>();
    for (const cover of covers) {
      const key = `${cover.sure.slice(1)} ${cover.partial.slice(1)} ${cover.hole}`;
      groups.set(key, [...(groups.get(key) ?? []), cover]);
    }
    const outcomes = [...groups.values()].flatMap((group) => {
      const chance = group.reduce((sum, cover) => sum + cover.chance, 0);
      const count = mix(group.map((cover) => [cover.chance / chance, coveredHits(cover.sure[0], cover.partial[0])]));
      const [{ sure, partial, hole: holed }] = group;
      const parts: HitOutcome[][] = [[{ chance, harms: [eitherOf(count, hit(this.places[0]))] }]];
      if (holed !== undefined) parts.push(this.strike(holed, hole));
      for (let place = 1; place < sure.length; place++) {
        const struck = sure[place] + partial[place] / 2;
        if (struck === 0) continue;
        const hits = this.strike(place, hit).map((outcome) => ({ ...outcome, chance: outcome.chance * struck }));
        parts.push([...hits, { chance: 1 - struck, harms: [] }]);
      }
      return simultaneous(parts);
    });
    return merge(outcomes);
  }

  /**
   * Calls `visit` with each way that the unit can stand after one of some outcomes, of the `least` chance or more, and
   * lends it the Wounds. Wounds past the rank and file go to their own heroes.
   */
  suffer(outcomes: readonly HitOutcome[], least: number, visit: (chance: number, wounds: Int32Array) => void): void {
    const spared = this.sharing === undefined ? undefined : "followers";
    const troops = this.places.filter(({ model }) => model.role !== "character" && model.role !== spared);
    const scratch: Int32Array[] = [];
    const step = (harms: HitOutcome["harms"], place: number, odds: number, wounds: Int32Array): void => {
      const harm = harms[place];
      if (place >= harms.length) visit(odds, wounds);
      else if (harm.harmless) step(harms, place + 1, odds, wounds);
      else {
        const groups = place > 0 ? [this.places[place]] : troops;
        const first = groups.find(({ pool }) => wounds[pool] > 0) ?? groups[0];
        const uses = this.usesPool(groups[0]);
        const onFirst = ((Math.max(1, wounds[first.pool]) - 1) % perModel(first)) + 1;
        const damage = harm.on(onFirst, undefined, uses === undefined ? undefined : wounds[uses]);
        scratch[place] ??= wounds.slice();
        const left = scratch[place];
        left.set(wounds);
        for (let way = 0; way < damage.count; way++) {
          if (odds * damage.chance(way) < least) continue;
          if (uses !== undefined) left[uses] = wounds[uses] - damage.spent(way);
          let rest = damage.wounds(way);
          for (const { pool } of groups) {
            left[pool] = Math.max(0, wounds[pool] - rest);
            rest = Math.max(0, rest - wounds[pool]);
          }
          step(harms, place + 1, odds * damage.chance(way), left);
        }
      }
    };
    for (const { chance, harms } of outcomes) if (chance > least) step(harms, 0, chance, this.wounds);
  }

  /** The mean Wounds that some outcomes cost these of its pools. */
  meanLoss(outcomes: readonly HitOutcome[], pools: readonly number[] = this.combatant.pools): number {
    let lost = 0;
    this.suffer(outcomes, 0, (chance, wounds) => {
      for (const pool of pools) lost += chance * (this.wounds[pool] - wounds[pool]);
    });
    return lost;
  }

  /** A save or re-roll that a figure has only so many times. */
  private limitedSave(group: ModelGroup): LimitedUse | undefined {
    return this.context.modifiers(DEFENCE, group, this.context.facts(group)).result.limitedSave;
  }

  /** Where `wounds` holds the uses left of that. */
  private usesPool(group: ModelGroup): number | undefined {
    if (this.combatant.compiled.limitedUses.length === 0) return undefined;
    return this.context.setup.counters.usesLeft(group, this.limitedSave(group))?.pool;
  }

  private lookOut(place: number): number {
    const { lookOutWith = SCREEN, rerollLookOut, noLookOut } = this.exposure(this.places[place]);
    const screen = this.rankAndFile - (this.places[place].model.role === "champion" ? 1 : 0);
    if (noLookOut || this.standsOut(place) || screen < lookOutWith) return 0;
    return rerollLookOut && screen >= SCREEN ? 35 / 36 : 5 / 6;
  }
}

/** Out of combat, a war machine has its own Wounds. */
export function perModel({ model }: ModelGroup): number {
  return (model.role === "troops" ? model.unit.machine?.W : undefined) ?? model.perModel;
}

function startingWounds({ setup }: Standoff, { unit, groups }: Combatant): Int32Array {
  const wounds = woundsOf(setup);
  if (unit.machine) wounds[groups[0].pool] = Math.max(1, unit.models * unit.machine.W - (unit.woundsLost ?? 0));
  return wounds;
}

function wedge(models: number): number[] {
  const ranks: number[] = [];
  for (let left = models; left > 0; left -= ranks.length) ranks.push(Math.min(left, ranks.length + 1));
  return ranks;
}
