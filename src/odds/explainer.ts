import type { CompiledFight, FightStart } from "../combat/compiled-fight.ts";
import type { Account, ExplainedResult } from "../combat/variant.ts";
import type { AttackGroup } from "../engine/attack-group.ts";
import type { FirstRoundObserver, LineUp, StaticResult } from "../engine/chain.ts";
import type { SideIndex } from "../engine/pool.ts";
import type { Blow, Explanation, Result } from "../schema/result.ts";
import { sentence } from "./sentence.ts";

const WOUNDS = "Wounds caused";
/** Attacks that wait on a death are shown only if this many are made on average. */
const WORTH_SHOWING = 0.005;
/** What is noted by object is added up when there is this much, so that a long sample does not keep it all. */
const MOST_NOTED = 2000;

interface Row {
  blow: Blow;
  step: number;
  standby: boolean;
}

const groupsOf = ({ sequence, duel }: LineUp) => (duel ? sequence.groups.concat(duel.groups) : sequence.groups);

/** Watches the first round, to tell a player how the result comes about. */
export class Explainer implements FirstRoundObserver {
  private readonly fight: CompiledFight;
  private readonly lineUps = new Map<LineUp, number>();
  /** For each group of attacks: how many its models have before any falls, and how many they make. */
  private readonly groups = new Map<AttackGroup, { attacks: number; made: number }>();
  /** For each count of the combat result, the chance of each lead from the blows. */
  private readonly counts = new Map<StaticResult, Map<number, number>>();
  private readonly rows = new Map<string, Row>();
  private readonly lines = new Map<string, [number, number]>([[WOUNDS, [0, 0]]]);
  private readonly margins = new Map<number, number>();

  constructor(fight: CompiledFight) {
    this.fight = fight;
  }

  linedUp(lineUp: LineUp, chance: number): void {
    if (this.groups.size + this.lineUps.size > MOST_NOTED) this.addUpBlows();
    const before = this.lineUps.get(lineUp);
    // So that rows come in the order of the groups, whichever of them strike.
    if (before === undefined) for (const group of groupsOf(lineUp)) this.noted(group);
    this.lineUps.set(lineUp, (before ?? 0) + chance);
  }

  attacked(group: AttackGroup, attacks: number): void {
    this.noted(group).made += attacks;
  }

  scored(side: SideIndex, points: number): void {
    this.line(WOUNDS)[side] += points;
  }

  counted(result: StaticResult, lead: number, chance: number): void {
    let leads = this.counts.get(result);
    if (!leads) {
      if (this.counts.size > MOST_NOTED) this.addUpCounts();
      leads = new Map();
      this.counts.set(result, leads);
    }
    leads.set(lead, (leads.get(lead) ?? 0) + chance);
  }

  /** Adds up what was noted by object, and so lets go of the fight that those belong to. */
  addUp(): void {
    this.addUpBlows();
    this.addUpCounts();
  }

  explanation(result: Result, start: FightStart, errata: string): Explanation {
    this.addUp();
    const lines = [...this.lines].filter(([line, points]) => line === WOUNDS || points[0] !== 0 || points[1] !== 0);
    const rows = [...this.rows.values()].filter(({ blow, standby }) =>
      standby ? blow.made >= WORTH_SHOWING : blow.attacks > 0,
    );
    return {
      sentence: sentence(result, this.fight.units),
      blows: rows.sort((a, b) => a.step - b.step).map(({ blow }) => blow),
      combatResult: lines.map(([line, [attacker, defender]]) => ({ line, attacker, defender })),
      margin: [...this.margins].sort(([a], [b]) => a - b).map(([margin, chance]) => ({ margin: margin || 0, chance })),
      applied: { attacker: this.fight.applied(0), defender: this.fight.applied(1) },
      rulings: start.rulings(),
      errata,
    };
  }

  /** Attacks that read the same are one row. Where a roll before blows changes them, each version has its share. */
  private addUpBlows(): void {
    for (const [lineUp, chance] of this.lineUps)
      for (const group of groupsOf(lineUp))
        this.noted(group).attacks += chance * group.madeBy(lineUp.ranks[group.slot]).count(0, 0);
    this.lineUps.clear();
    for (const [group, { attacks, made }] of this.groups) {
      const standby = group.after !== undefined || group.posthumous;
      const described = (made > 0 || !standby) && this.fight.describe(group);
      if (!described) continue;
      const key = JSON.stringify(described);
      const row = this.rows.get(key) ?? { blow: { ...described, attacks: 0, made: 0 }, step: group.step, standby };
      // Attacks that are planned twice, before an effect of a wound and after it, are the same attacks.
      if (row.standby && !standby) row.blow.attacks = 0;
      if (row.standby || !standby) row.blow.attacks += standby ? made : attacks;
      row.blow.made += made;
      row.standby &&= standby;
      this.rows.set(key, row);
    }
    this.groups.clear();
  }

  private addUpCounts(): void {
    for (const [result, leads] of this.counts) {
      // Most leads have the same lines, which are then added once.
      let last: Account["lines"] = [];
      let share = 0;
      for (const [lead, chance] of leads) {
        const { lines, margins } = (result as ExplainedResult).account(lead);
        if (lines !== last) {
          this.addLines(last, share);
          last = lines;
          share = 0;
        }
        share += chance;
        for (const margin of margins)
          this.margins.set(margin.value, (this.margins.get(margin.value) ?? 0) + chance * margin.chance);
      }
      this.addLines(last, share);
    }
    this.counts.clear();
  }

  private addLines(lines: Account["lines"], chance: number): void {
    for (const { line, points } of lines) {
      const totals = this.line(line);
      totals[0] += points[0] * chance;
      totals[1] += points[1] * chance;
    }
  }

  private noted(group: AttackGroup) {
    let noted = this.groups.get(group);
    if (!noted) {
      noted = { attacks: 0, made: 0 };
      this.groups.set(group, noted);
    }
    return noted;
  }

  private line(name: string): [number, number] {
    let points = this.lines.get(name);
    if (!points) {
      points = [0, 0];
      this.lines.set(name, points);
    }
    return points;
  }
}
