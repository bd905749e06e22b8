import { addChance, mean } from "../../../dice/distribution.ts";
import { InputError } from "../../../schema/errors.ts";
import type { Losses } from "../../../schema/ranged-result.ts";
import { total } from "../../common/dice-values.ts";
import type { Mishap } from "../vocabulary/ranged.ts";
import { type Fall, NOTHING } from "./falls.ts";
import { Mark, perModel } from "./mark.ts";

/** All that one unit fires in a turn, or one spell. */
export interface Salvo {
  falls(mark: Mark): Fall[];
  /** The target tests for Panic if it loses a Wound, or whatever happens. */
  panics?: "wounded" | "always";
  /** The Wounds that a lone machine can lose to misfires before it is gone. */
  endurance?: number;
  /** Taken off the target's Leadership for the rest of the turn. */
  dismays?: number;
  /** What it fires after the first turn, where that differs. */
  later?: Salvo;
}

/** One way in which things can stand. */
export interface Aftermath {
  chance: number;
  mark: Mark;
  /** For each Salvo: twice the Wounds that its machine has left, and 1 if it misses its next turn. */
  machines: readonly number[];
  /** The target's models at the start of the phase; 0 once it has tested in it. */
  counted: number;
  tested: boolean;
  panic: "none" | "falls-back" | "flees";
}

/** Outcomes less likely than this are dropped, and a question that takes more steps than that is refused. */
const NEGLIGIBLE = 1e-14;
const MOST_STEPS = 2_500_000;

/** Shoots salvo after salvo at one unit, which stays where it is. */
export class Barrage {
  ways: Aftermath[];
  private salvos: readonly Salvo[];
  private steps = 0;
  private readonly panics: boolean;
  private readonly marks = new Map<string, Mark>();
  private readonly known: Map<string, Fall[]>[];
  private readonly nerves: Map<Mark, number>[] = [];

  /** A unit that is charging or in combat never `panics`. */
  constructor(mark: Mark, salvos: readonly Salvo[], chance: number, panics: boolean) {
    this.panics = panics;
    this.salvos = salvos;
    this.known = salvos.map(() => new Map());
    const machines = salvos.map(({ endurance = 1 }) => 2 * endurance);
    this.ways = [{ chance, mark, machines, counted: 0, tested: false, panic: "none" }];
  }

  /** What befalls the machines matters only if they will fire `again`. */
  turn(again: boolean): this {
    for (const way of this.ways) way.counted = this.panics ? way.mark.models : 0;
    this.salvos.forEach((_, place) => {
      this.fire(place, again, place === this.salvos.length - 1);
    });
    this.salvos = this.salvos.map((salvo, place) => {
      if (salvo.later) this.known[place].clear();
      return salvo.later ?? salvo;
    });
    return this;
  }

  private fire(place: number, again: boolean, last: boolean): void {
    const salvo = this.salvos[place];
    const dismay = Math.max(...this.salvos.slice(0, place + 1).map(({ dismays = 0 }) => dismays));
    const next = new Map<Mark, Map<string, Aftermath>>();
    const keep = (way: Aftermath) => {
      this.step();
      if (last) way.counted = 0;
      const ways = next.get(way.mark) ?? new Map<string, Aftermath>();
      const key = `${way.machines} ${way.counted} ${way.tested} ${way.panic}`;
      const same = ways.get(key);
      if (same) same.chance += way.chance;
      else next.set(way.mark, ways.set(key, way));
    };
    const weights = new Map<Mark, number>();
    for (const { mark, chance } of this.ways) weights.set(mark, (weights.get(mark) ?? 0) + chance);
    const results = new Map<Mark | undefined, { chance: number; mark: Mark; mishap?: Mishap }[]>();
    for (const way of this.ways) {
      const state = way.machines[place];
      const fires = state >= 2 && state % 2 === 0 && way.mark.models > 0;
      const landed = fires
        ? (results.get(way.mark) ?? this.land(place, way.mark, weights.get(way.mark) ?? 1))
        : [{ chance: 1, mark: way.mark }];
      if (fires) results.set(way.mark, landed);
      for (const { chance, mark, mishap } of landed) {
        if (way.chance * chance < NEGLIGIBLE) continue;
        const machine =
          !again || mark.models === 0 ? 0 : after(state - (state % 2), salvo.endurance ? mishap : undefined);
        const made = { ...way, chance: way.chance * chance, mark, machines: way.machines.with(place, machine) };
        const shaken = salvo.panics === "always" || (salvo.panics && mark.woundsLeft < way.mark.woundsLeft);
        if (way.counted === 0 || mark.models === 0 || !(shaken || 4 * (way.counted - mark.models) > way.counted))
          keep(made);
        else for (const tested of this.test(made, dismay)) keep(tested);
      }
    }
    this.ways = [...next.values()].flatMap((ways) => [...ways.values()]);
  }

  private step(): void {
    if (++this.steps > MOST_STEPS)
      throw new InputError("too many outcomes: ask for fewer turns or shooters, or leave out the target's characters.");
  }

  private land(place: number, from: Mark, weight: number) {
    const key = `${from.counts}`;
    const falls = this.known[place].get(key) ?? (from.models > 0 ? this.salvos[place].falls(from) : NOTHING);
    this.known[place].set(key, falls);
    const landed: { chance: number; mark: Mark; mishap?: Mishap }[] = [];
    const revives = from.models === 1 ? from.exposure().revives : undefined;
    for (const fall of falls) {
      const chances = new Map<Mark, number>();
      const reach = (chance: number, wounds: Int32Array) => {
        this.step();
        const id = wounds.join();
        const mark = this.marks.get(id) ?? new Mark(from.scene, from.band, wounds);
        this.marks.set(id, mark);
        chances.set(mark, (chances.get(mark) ?? 0) + chance);
      };
      from.suffer(fall, NEGLIGIBLE / weight, (chance, wounds) => {
        const { pool } = from.places[0];
        if (!revives || wounds[pool] > 0) return reach(chance, wounds);
        reach(chance * (1 - revives.chance), wounds);
        total([revives.wounds]).forEach((rolled, back) => {
          if (rolled > 0)
            reach(chance * revives.chance * rolled, wounds.with(pool, Math.min(back, perModel(from.face))));
        });
      });
      for (const [mark, chance] of chances) landed.push({ chance, mark, mishap: fall.mishap });
    }
    return landed;
  }

  /** A unit with over half of its starting models only Falls Back in Good Order. */
  private test(way: Aftermath, dismay: number): Aftermath[] {
    const { mark, chance } = way;
    this.nerves[dismay] ??= new Map();
    const passes = this.nerves[dismay].get(mark) ?? mark.scene.passes(mark.band, "panic", mark.wounds, dismay);
    this.nerves[dismay].set(mark, passes);
    const { models, characters, followers } = mark.band.unit;
    const routed = way.panic === "flees" || 2 * mark.models <= models + characters.length + (followers?.models ?? 0);
    const tested = { ...way, counted: 0, tested: true };
    return [
      { ...tested, chance: chance * passes },
      { ...tested, chance: chance * (1 - passes), panic: routed ? "flees" : "falls-back" },
    ];
  }
}

function after(ready: number, mishap: Mishap | undefined): number {
  if (mishap === "destroyed" || mishap === "broken") return 0;
  const left = ready - (mishap === "wound" || mishap === "malfunction" ? 2 : 0);
  return left > 0 && (mishap === "jammed" || mishap === "malfunction" || mishap === "boom") ? left + 1 : left;
}

/** What the ways come to for a unit that began as `start`. */
export function lossesOf(start: Mark, ways: readonly Aftermath[]): Losses {
  const [woundsLost, modelsLost] = [[0], [0]];
  const chanceThat = (holds: (way: Aftermath) => boolean | number) =>
    ways.reduce((sum, way) => sum + way.chance * Number(holds(way)), 0);
  for (const { chance, mark } of ways) {
    addChance(woundsLost, Math.max(0, start.woundsLeft - mark.woundsLeft), chance);
    addChance(modelsLost, start.models - mark.models, chance);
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
      .filter(({ body }) => body.role === "character" || body.role === "champion")
      .map(({ body, pool }) => ({
        name: body.name,
        slain: chanceThat(({ mark }) => mark.wounds[pool] === 0),
        meanWoundsLost: chanceThat(({ mark }) => start.wounds[pool] - mark.wounds[pool]),
      })),
  };
}
