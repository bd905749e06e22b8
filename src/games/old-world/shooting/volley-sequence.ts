import { stepCounter } from "../../../combat/refuse.ts";
import { addChance, mean } from "../../../dice/distribution.ts";
import { total } from "../../../dice/total.ts";
import type { Losses } from "../../../schema/ranged-result.ts";
import { groupBy } from "../../../util/collections.ts";
import type { Mishap } from "../entry.ts";
import type { HitOutcome } from "./hit-outcomes.ts";
import { perModel, type Target } from "./target.ts";
import { type TargetNode, TargetNodes } from "./target-nodes.ts";

/** All that one unit fires in a turn, or one spell. */
export interface RangedAttack {
  outcomes(target: Target): HitOutcome[];
  /** The target tests for Panic if it loses a Wound, or whatever happens: `always`, or in a phase `apart`. */
  panics?: "wounded" | "always" | "apart";
  /** The Wounds that a lone machine can lose to misfires before it is gone. */
  endurance?: number;
  /** Taken off the target's Leadership for the rest of the turn. */
  dismays?: number;
  /** What it fires once a HitOutcome of its `spends` a re-roll. */
  spent?: RangedAttack;
}

/** All but the target's Wounds that tells one way in which things can stand from another. */
interface ShootingState {
  /** For each RangedAttack: twice the Wounds that its machine has left, and 1 if it misses its next turn. */
  machines: readonly number[];
  /** For each RangedAttack: the re-rolls that it has spent. */
  rerolled: readonly number[];
  /** The target's models at the start of the phase; 0 once it has tested in it. */
  counted: number;
  tested: boolean;
  panic: "none" | "falls-back" | "flees";
}

export interface ShootingOutcome extends ShootingState {
  chance: number;
  target: Target;
}

/** Where a RangedAttack can leave the target, for one thing that befalls the machine. */
interface Transition extends Pick<HitOutcome, "mishap" | "spends" | "fails"> {
  /** The same for those in which the same befalls it. */
  kind: string;
  chances: number[];
  nodes: TargetNode[];
}

/** By node, the chances of the states that a Transition leads to: with no Panic test, and after each result of one. */
interface Sums {
  calm: Float64Array;
  tests: () => Float64Array[];
}

/** What has been worked out for one RangedAttack. */
interface Cache {
  outcomes: Map<string, HitOutcome[]>;
  transitions: Map<Target, { weight: number; all: Transition[] }>;
}

/** Outcomes less likely than this are dropped, and a question that takes more steps than that is refused. */
const NEGLIGIBLE = 1e-14;
const MOST_STEPS = 150_000_000;
/** Working out an outcome takes as long as adding up so many. */
const STEPS_TO_LAND = 40;

/** Makes one attack after another at one unit, which stays where it is. */
export class VolleySequence {
  ways: ShootingOutcome[];
  private readonly attacks: readonly RangedAttack[];
  private readonly step = stepCounter(MOST_STEPS);
  private readonly panics: boolean;
  private readonly nodes = new TargetNodes();
  private readonly start: Target;
  private readonly known = new Map<RangedAttack, Cache>();

  /** A unit that is charging or in combat never `panics`. */
  constructor(target: Target, attacks: readonly RangedAttack[], chance: number, panics: boolean) {
    this.panics = panics;
    this.attacks = attacks;
    this.start = target;
    const machines = attacks.map(({ endurance = 1 }) => 2 * endurance);
    const rerolled = attacks.map(() => 0);
    this.ways = [outcomeOf({ machines, rerolled, counted: 0, tested: false, panic: "none" }, chance, target)];
  }

  /** Takes up, with some `chance`, the ways that the same shooters left in the last turn. What serves once a turn is ready again. */
  resume(ways: readonly ShootingOutcome[], chance: number): this {
    const { renewed } = this.start.context.setup.counters;
    const ready = (wounds: Int32Array) =>
      renewed.length > 0
        ? wounds.map((left, pool) => (renewed.includes(pool) ? this.start.wounds[pool] : left))
        : wounds;
    this.ways = ways.map((way) =>
      outcomeOf(way, way.chance * chance, this.nodes.of(this.start, ready(way.target.wounds)).target),
    );
    return this;
  }

  /** What befalls the machines matters only if they will fire `again`. */
  turn(again: boolean): this {
    for (const way of this.ways) way.counted = this.panics ? way.target.models : 0;
    this.attacks.forEach((_, place) => {
      this.fire(place, again, place === this.attacks.length - 1);
    });
    return this;
  }

  private fire(place: number, again: boolean, last: boolean): void {
    const { panics, endurance } = this.attacks[place];
    const apart = this.panics && panics === "apart";
    const dismay = Math.max(...this.attacks.slice(0, place + 1).map(({ dismays = 0 }) => dismays));
    const transitions = this.transitionsOf(place);
    const next = new Map<string, { state: ShootingState; sums: Float64Array }>();
    const sumsOf = (state: ShootingState) => {
      const key = `${state.machines} ${state.rerolled} ${state.counted} ${state.tested} ${state.panic}`;
      const found = next.get(key) ?? { state, sums: new Float64Array(this.nodes.all.length) };
      next.set(key, found);
      return found.sums;
    };
    const sumsAfter = (way: ShootingState, { mishap, spends }: Transition): Sums => {
      const { tested, panic } = way;
      const counted = last ? 0 : way.counted;
      const ready = way.machines[place] - (way.machines[place] % 2);
      const machines = way.machines.with(place, again ? after(ready, endurance ? mishap : undefined) : 0);
      const rerolled = way.rerolled.with(place, again ? way.rerolled[place] + (spends ? 1 : 0) : 0);
      const afterTest = (result: ShootingState["panic"]) =>
        sumsOf({ machines, rerolled, counted: apart ? counted : 0, tested: true, panic: result });
      let tests: Float64Array[] | undefined;
      return {
        calm: sumsOf({ machines, rerolled, counted, tested, panic }),
        tests: () =>
          (tests ??= [afterTest(panic), afterTest(panic === "flees" ? panic : "falls-back"), afterTest("flees")]),
      };
    };
    // The ways of one state stand together, and lead to the same states.
    const known = new Map<string, Sums>();
    this.ways.forEach((way, index) => {
      if (index > 0 && !leadAlike(way, this.ways[index - 1], last)) known.clear();
      for (const transition of transitions[index]) {
        const sums = known.get(transition.kind) ?? sumsAfter(way, transition);
        known.set(transition.kind, sums);
        this.step(transition.nodes.length);
        addUp(way, transition, sums, way.counted > 0 || apart ? panics : undefined, dismay);
      }
    });
    this.ways = [];
    for (const { state, sums } of next.values()) {
      for (let id = 0; id < sums.length; id++)
        if (sums[id] >= NEGLIGIBLE) this.ways.push(outcomeOf(state, sums[id], this.nodes.all[id].target));
    }
    this.step(STEPS_TO_LAND * this.ways.length);
  }

  /** For each way, where the attack at a place can leave it. */
  private transitionsOf(place: number): Transition[][] {
    const weights = new Map<Target, number>();
    for (const { target, chance } of this.ways) weights.set(target, (weights.get(target) ?? 0) + chance);
    return this.ways.map(({ machines, rerolled, target }) =>
      machines[place] >= 2 && machines[place] % 2 === 0 && target.models > 0
        ? this.land(spentBy(this.attacks[place], rerolled[place]), target, weights.get(target) ?? 1)
        : [transitionOf({}, [1], [this.nodes.of(target, target.wounds)])],
    );
  }

  /** Worked out as finely as the `weight` of the Target deserves, and kept for the turns in which that is no more. */
  private land(attack: RangedAttack, from: Target, weight: number): Transition[] {
    const memory: Cache = this.known.get(attack) ?? { outcomes: new Map(), transitions: new Map() };
    this.known.set(attack, memory);
    const { outcomes: known, transitions } = memory;
    const kept = transitions.get(from);
    if (kept && kept.weight >= weight) return kept.all;
    const outcomes = known.get(`${from.counts}`) ?? attack.outcomes(from);
    known.set(`${from.counts}`, outcomes);
    const roomy = Math.min(1, 100 * weight);
    const revives = from.models === 1 ? from.exposure().revives : undefined;
    const { pool } = from.places[0];
    const all = [...groupBy(outcomes, (outcome) => [kindOf(outcome)]).values()].map((alike) => {
      const chances = new Map<TargetNode, number>();
      const reach = (chance: number, wounds: Int32Array) => {
        this.step(STEPS_TO_LAND);
        const node = this.nodes.of(from, wounds);
        chances.set(node, (chances.get(node) ?? 0) + chance);
      };
      const reachOrRevive = (chance: number, wounds: Int32Array) => {
        if (!revives || wounds[pool] > 0) return reach(chance, wounds);
        reach(chance * (1 - revives.chance), wounds);
        total([revives.wounds]).forEach((rolled, back) => {
          if (rolled > 0)
            reach(chance * revives.chance * rolled, wounds.with(pool, Math.min(back, perModel(from.mainModel))));
        });
      };
      from.suffer(alike, NEGLIGIBLE / roomy, reachOrRevive);
      return transitionOf(alike[0], [...chances.values()], [...chances.keys()]);
    });
    transitions.set(from, { weight: Math.max(roomy, weight), all });
    return all;
  }
}

function outcomeOf(state: ShootingState, chance: number, target: Target): ShootingOutcome {
  const { machines, rerolled, counted, tested, panic } = state;
  return { chance, target, machines, rerolled, counted, tested, panic };
}

type Befalls = Pick<HitOutcome, "mishap" | "spends" | "fails">;
const kindOf = ({ mishap, spends, fails }: Befalls) => `${mishap} ${!spends} ${!fails}`;

function transitionOf(befalls: Befalls, chances: number[], nodes: TargetNode[]): Transition {
  const { mishap, spends, fails } = befalls;
  return { kind: kindOf(befalls), mishap, spends, fails, chances, nodes };
}

/** After the `last` attack of a phase, the models at its start no longer matter. */
const leadAlike = (a: ShootingState, b: ShootingState, last: boolean) =>
  a.machines === b.machines &&
  a.rerolled === b.rerolled &&
  a.tested === b.tested &&
  a.panic === b.panic &&
  (last || a.counted === b.counted);

/** Carries one way's chance through a Transition, and through any Panic test that it has yet to take. */
function addUp(
  way: ShootingOutcome,
  { fails, chances, nodes }: Transition,
  sums: Sums,
  panics: RangedAttack["panics"],
  dismay: number,
): void {
  // It tests if it is left with fewer Wounds, or fewer models, than these.
  const shakenBelow = fails || !panics ? 0 : panics === "wounded" ? way.target.woundsLeft : Number.POSITIVE_INFINITY;
  const heavyBelow = (3 * way.counted) / 4;
  for (let each = 0; each < nodes.length; each++) {
    const { id, target, routs, panicPasses } = nodes[each];
    const chance = way.chance * chances[each];
    if (target.models === 0 || (target.woundsLeft >= shakenBelow && target.models >= heavyBelow)) {
      sums.calm[id] += chance;
      continue;
    }
    const tests = sums.tests();
    panicPasses[dismay] ??= target.context.passes(target.combatant, "panic", target.wounds, dismay);
    tests[0][id] += chance * panicPasses[dismay];
    tests[routs ? 2 : 1][id] += chance * (1 - panicPasses[dismay]);
  }
}

function spentBy(attack: RangedAttack, rerolls: number): RangedAttack {
  return rerolls > 0 && attack.spent ? spentBy(attack.spent, rerolls - 1) : attack;
}

function after(ready: number, mishap: Mishap | undefined): number {
  if (mishap === "destroyed" || mishap === "broken") return 0;
  const left = ready - (mishap === "wound" || mishap === "malfunction" ? 2 : 0);
  return left > 0 && (mishap === "jammed" || mishap === "malfunction" || mishap === "boom") ? left + 1 : left;
}

/** What the ways come to for a unit that began as `start`. */
export function lossesOf(start: Target, ways: readonly ShootingOutcome[]): Losses {
  const [woundsLost, modelsLost] = [[0], [0]];
  const chanceThat = (holds: (way: ShootingOutcome) => boolean | number) =>
    ways.reduce((sum, way) => sum + way.chance * Number(holds(way)), 0);
  for (const { chance, target } of ways) {
    addChance(woundsLost, Math.max(0, start.woundsLeft - target.woundsLeft), chance);
    addChance(modelsLost, start.models - target.models, chance);
  }
  return {
    wounds: start.woundsLeft,
    meanWoundsLost: mean(woundsLost),
    woundsLost,
    meanModelsLost: mean(modelsLost),
    modelsLost,
    destroyed: modelsLost[start.models] ?? 0,
    panicTest: chanceThat((way) => way.tested),
    panic: chanceThat((way) => way.panic !== "none"),
    flees: chanceThat((way) => way.panic === "flees"),
    characters: start.places
      .filter(({ model }) => model.role === "character" || model.role === "champion")
      .map(({ model, pool }) => ({
        name: model.name,
        slain: chanceThat(({ target }) => target.wounds[pool] === 0),
        meanWoundsLost: chanceThat(({ target }) => start.wounds[pool] - target.wounds[pool]),
      })),
  };
}
