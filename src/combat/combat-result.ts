import type { Distribution } from "../dice/distribution.ts";
import { add, mean } from "../dice/distribution.ts";
import type { Dice } from "../dice/expression.ts";
import { total } from "../dice/total.ts";
import { surely, valuesOf, type Weighted } from "../dice/weighted.ts";
import { BreakTable } from "../engine/chain.ts";
import { Memo } from "../engine/memo.ts";
import type { SideIndex } from "../engine/pool.ts";
import { SIDES } from "../schema/fields.ts";
import { sumOf } from "../util/collections.ts";
import { once } from "../util/once.ts";
import type { Defeat } from "./break-tests.ts";
import { BreakTests, type Conclude } from "./break-tests.ts";
import { aliveIn, type Combatant } from "./combatants.ts";
import type { Contexts, RoundContext } from "./context.ts";
import { Distinct } from "./distinct.ts";
import type { Formation } from "./formation.ts";
import type { NumberedState } from "./merge.ts";
import type { CombatState } from "./state.ts";
import type {
  Account,
  AfterBlows,
  Context,
  ExplainedResult,
  ResultStep,
  ScoreLine,
  SideView,
  Variant,
} from "./variant.ts";

type Pair = readonly [number, number];

/** The points that a side's rules and items give it, but for those that are rolled. */
export const SPECIAL_RULES: ScoreLine = {
  name: "Special rules",
  points({ context, own }) {
    let all = 0;
    for (const unit of own)
      for (const points of context.unitPsychology(unit).result) if (typeof points === "number") all += points;
    return all;
  },
};

export const HIGH_GROUND: ScoreLine = {
  name: "High ground",
  points: ({ context, side }) => context.setup.fight.highGround === SIDES[side],
};

export const STANDARD: ScoreLine = {
  name: "Standard",
  points: ({ formations, own }) => own.some(({ index }) => formations[index].standard),
};

export const hasBattleStandard = (context: RoundContext, { index }: Combatant): boolean =>
  context.present[index].some(({ battleStandard }) => battleStandard);

export const BATTLE_STANDARD: ScoreLine = {
  name: "Battle Standard",
  points: ({ context, own }) => own.some((unit) => hasBattleStandard(context, unit)),
};

/** Whether a unit may re-roll its Break test for a Battle Standard, in the fight or outside it. */
export function nearBattleStandard(context: RoundContext, combatant: Combatant): boolean {
  if (context.unitPsychology(combatant).undisciplined) return false;
  return (
    combatant.unit.battleStandardNearby === true ||
    context.engaged[combatant.side].some((unit) => hasBattleStandard(context, unit))
  );
}

function viewsOf(context: Context, formations: readonly Formation[]): [SideView, SideView] {
  const [first, second] = context.engaged;
  return [
    { context, formations, side: 0, own: first, foes: second },
    { context, formations, side: 1, own: second, foes: first },
  ];
}

function linesOf(lines: readonly ScoreLine[], [first, second]: readonly SideView[]): Account["lines"] {
  return lines.map((line) => ({ line: line.name, points: [Number(line.points(first)), Number(line.points(second))] }));
}

/** Side 0's lead in musicians, which settles a draw. */
function musicians({ context, formations, own }: SideView): number {
  for (const unit of own) if (formations[unit.index].musician && !context.unitPsychology(unit).silenced) return 1;
  return 0;
}

/** Each side's points that are rolled for. */
function rolledPoints(context: Context, side: SideIndex): Distribution {
  const dice: Dice[] = [];
  for (const unit of context.engaged[side])
    for (const points of context.unitPsychology(unit).result) if (typeof points === "string") dice.push(points);
  return total(dice);
}

/** What settles a round beside the points that are counted: each side's that are rolled for, and the musicians. */
class Deciders {
  readonly own: Distribution;
  readonly against: Distribution;
  /** Side 0's lead in musicians. */
  readonly tie: number;

  constructor(context: Context, tie: number) {
    this.own = rolledPoints(context, 0);
    this.against = rolledPoints(context, 1);
    this.tie = tie;
  }

  /** Side 0's final lead. */
  margins(lead: number, tie = this.tie): Weighted<number>[] {
    const { own, against } = this;
    if (own.length + against.length === 2) return surely(lead || tie);
    return valuesOf(add(own, against.toReversed())).map(({ chance, value }) => ({
      chance,
      value: lead + value - against.length + 1 || tie,
    }));
  }
}

/** A fight's units as they stand after the blows, with what that is worth. */
class Count implements ExplainedResult {
  readonly lead: number;
  readonly table: BreakTable;
  private readonly scoreLines: readonly ScoreLine[];
  private readonly context: Context;
  private readonly formations: readonly Formation[];
  private told: { lines: Account["lines"]; deciders: Deciders } | undefined = undefined;

  constructor(scoreLines: readonly ScoreLine[], views: [SideView, SideView], table: BreakTable) {
    let lead = 0;
    for (const line of scoreLines) lead += Number(line.points(views[0])) - Number(line.points(views[1]));
    this.lead = lead;
    this.table = table;
    this.scoreLines = scoreLines;
    this.context = views[0].context;
    this.formations = views[0].formations;
  }

  account(fromBlows: number): Account {
    this.told ??= this.tell();
    const { lines, deciders } = this.told;
    const { tie } = deciders;
    const lead = fromBlows + this.lead;
    const level = tie === 0 ? 0 : (deciders.margins(lead, 0).find(({ value }) => value === 0)?.chance ?? 0);
    const points: Pair = tie > 0 ? [level, 0] : [0, level];
    return { lines: level > 0 ? [...lines, { line: "Musician", points }] : lines, margins: deciders.margins(lead) };
  }

  private tell() {
    const views = viewsOf(this.context, this.formations);
    const deciders = new Deciders(this.context, musicians(views[0]) - musicians(views[1]));
    const lines = linesOf(this.scoreLines, views);
    lines.push({ line: SPECIAL_RULES.name, points: [mean(deciders.own), mean(deciders.against)] });
    return { lines, deciders };
  }
}

/** Counts the combat result of each round of one fight. */
export class CombatResults {
  private readonly contexts: Contexts<Variant>;
  private readonly afterBlows: AfterBlows | undefined;
  private readonly conclude: Conclude;
  private readonly newId: () => number;
  private readonly breakTests: BreakTests;
  /** The lines that are counted before the blows, and after them. */
  private readonly early: readonly ScoreLine[];
  private readonly late: readonly ScoreLine[];
  private readonly steps: (ResultStep | undefined)[] = [];
  private readonly withEarly = new Distinct<ResultStep>();
  private readonly tables = new Memo<BreakTable>();

  constructor(
    contexts: Contexts<Variant>,
    afterBlows: AfterBlows | undefined,
    conclude: Conclude,
    newId: () => number,
  ) {
    const { setup } = contexts;
    const lines = setup.rules.combatResult(setup);
    this.contexts = contexts;
    this.afterBlows = afterBlows;
    this.conclude = conclude;
    this.newId = newId;
    this.breakTests = new BreakTests(setup, conclude, newId);
    this.early = lines.filter(({ beforeBlows }) => beforeBlows);
    this.late = lines.filter(({ beforeBlows }) => !beforeBlows);
  }

  /** How the result of a round that starts so is counted. */
  of(context: Context, wounds: Int32Array, formations: readonly Formation[]): ResultStep {
    const step =
      this.afterBlows?.step(context, wounds, this.count, this.newId) ??
      this.steps[context.state.id] ??
      this.countIn(context.state);
    return this.early.length === 0 ? step : this.withEarlyLines(step, context, formations);
  }

  private withEarlyLines(step: ResultStep, context: Context, formations: readonly Formation[]): ResultStep {
    const lines = linesOf(this.early, viewsOf(context, formations));
    const ahead = sumOf(lines, ({ points }) => points[0] - points[1]);
    // Only the first round is shown line by line.
    const shown = context.state.round === 1 ? lines.flatMap(({ points }) => points) : [];
    return this.withEarly.list([step, ahead, ...shown], () => {
      const added = once(
        (later: ExplainedResult): ExplainedResult => ({
          lead: later.lead + ahead,
          table: later.table,
          account(lead) {
            const account = later.account(lead + ahead);
            return { ...account, lines: [...lines, ...account.lines] };
          },
        }),
      );
      return { id: this.newId(), at: (left) => added(step.at(left)) };
    });
  }

  private readonly count = (state: CombatState) => this.countIn(this.contexts.setup.merger.state(state));

  private countIn(state: NumberedState): ResultStep {
    const { steps, contexts } = this;
    while (steps.length <= state.id) steps.push(undefined);
    if (!steps[state.id]) {
      const same = contexts.setup.merger.afterBlows(state);
      const at = contexts.setup.merger.byModels((wounds) => this.at(contexts.of(same, aliveIn(wounds)), wounds));
      steps[state.id] = same === state ? { id: this.newId(), at } : this.countIn(same);
    }
    return steps[state.id] as ResultStep;
  }

  private at(context: Context, wounds: Int32Array): Count {
    const formations = context.formations(wounds);
    const views = viewsOf(context, formations);
    const [first, second] = context.engaged;
    if (first.length === 0 || second.length === 0) {
      const memo = this.tables.at(context);
      memo.value ??= this.walkover(context);
      return new Count(this.late, views, memo.value);
    }
    const own = this.breakTests.defeat(context, 0, formations, wounds);
    const theirs = this.breakTests.defeat(context, 1, formations, wounds);
    const tie = musicians(views[0]) - musicians(views[1]);
    const memo = this.tables.at(own).at(theirs).at(tie);
    memo.value ??= this.tableOf(context, [own, theirs], tie);
    return new Count(this.late, views, memo.value);
  }

  /** Where a side has been wiped out. */
  private walkover(context: Context): BreakTable {
    const [first, second] = context.engaged;
    const outcomes = [this.conclude(context, first.length > 0 ? 0 : second.length > 0 ? 1 : undefined, [], 1)];
    return new BreakTable(() => outcomes);
  }

  private tableOf(context: Context, defeats: readonly Defeat[], tie: number): BreakTable {
    const by = (margin: number) =>
      margin === 0 ? [this.conclude(context, undefined, [], 1)] : defeats[margin > 0 ? 1 : 0](Math.abs(margin));
    let deciders: Deciders | undefined;
    return new BreakTable((lead) => {
      deciders ??= new Deciders(context, tie);
      const ways = deciders.margins(lead);
      if (ways.length === 1) return by(ways[0].value);
      return ways.flatMap(({ chance, value }) => by(value).map((way) => way.given(chance)));
    });
  }
}
