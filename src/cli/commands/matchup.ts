import { type Command, Option } from "commander";
import {
  type Cell,
  gridOf,
  layOutMatchup as layOut,
  likePoints,
  listShape,
  pairings,
  withPlan,
} from "../../armies/index.ts";
import { loadFigures } from "../../lab/index.ts";
import { fieldedUnits } from "../../lists/index.ts";
import { getGame } from "../../odds/index.ts";
import { linesOf, PAIRING_COLUMNS } from "../../report/index.ts";
import { InputError } from "../../schema/index.ts";
import { joinOption, type NamedForce, readField, readForce, refuseTwoOnStdin, withJoins } from "../armies.ts";
import { solveCells } from "../cells.ts";
import { optimiseLess } from "../compiler.ts";
import { type CommonOptions, choice, examples, inches, number, withCommonOptions } from "../options.ts";
import { print } from "../output.ts";
import { runOnThreads, threadsOption } from "../pool.ts";
import { showProgress } from "../progress.ts";
import { showMatchup, showPairings, showShape } from "../show/matchup.ts";

interface Options extends CommonOptions {
  army?: string;
  field?: boolean;
  join?: string[];
  theirJoin?: string[];
  turns?: number;
  range?: number;
  commanded?: boolean;
  measure?: "points" | "wins";
  shape?: boolean;
  threads: number;
}

/** Fewer batches than this are done before another thread has loaded the rules and warmed up. */
const WORTH_A_THREAD = 16;

export default function matchup(command: Command): void {
  command
    .description("the game plan for one list against another, or its best pairings among several")
    .argument("<mine>", 'a list (- is stdin), or one unit such as "20 chaos warriors"')
    .argument(
      "[theirs...]",
      "another list or unit, or several lists to rank; without any, the whole game at like points",
    )
    .option("--field", "rank my pairings against the typical list of every army")
    .addOption(joinOption("--join", "mine"))
    .addOption(joinOption("--their-join", "theirs"))
    .option("--army <army>", "in place of a second list, every unit of this army")
    .option("--turns <number>", "the turns left in the game; 6 by default", number)
    .option("--range <inches>", "the range for the grid's shooting; 12 by default", inches)
    .option("--commanded", "every unit is near its General and Battle Standard; by default, the main line is")
    .option("--no-commanded", "no unit is, unless they have joined it")
    .addOption(
      choice("--measure <figure>", "Victory Points traded (the default) or the chance to win", ["points", "wins"]),
    )
    .addOption(new Option("--shape", "also set my list on the Efficiency Matrix").conflicts("csv"))
    .addOption(threadsOption());
  withCommonOptions(command)
    .addHelpText(
      "after",
      examples(
        "matchup mine.owb.json theirs.txt",
        'matchup mine.txt theirs.txt --join "Archmage=Sea Guard" --join Noble=alone',
        "matchup mine.txt first.txt second.txt third.txt",
        "matchup mine.txt theirs.rosz --turns 3 --csv",
        'matchup "6 chaos knights with lances" --army skaven',
        'matchup "steam tank"',
      ),
    )
    .action(run);
}

async function run(first: string, others: string[], options: Options): Promise<void> {
  const sources = [others.length > 0, options.army !== undefined, options.field].filter(Boolean);
  if (sources.length > 1) throw new InputError("expected other lists, --army or --field, but only one of those.");
  refuseTwoOnStdin([first, ...others]);
  optimiseLess();
  const read = await readForce(first, options.ruleset);
  const mine = { ...read, force: withJoins(read.force, options.join) };
  await (others.length > 1 || options.field ? rank(mine, others, options) : meet(mine, others[0], options));
}

async function rank({ name, ruleset, force }: NamedForce, files: string[], options: Options): Promise<void> {
  if (Array.isArray(force)) throw new InputError("expected a list of mine, to set against several others.");
  const unused = (["theirJoin", "range", "measure", "shape"] as const).find((option) => options[option] !== undefined);
  if (unused) throw new InputError(`--${unused.replace("Join", "-join")} is for one opponent, and not for several.`);
  const question = {
    army: force,
    field: await readField(files, ruleset),
    turns: options.turns,
    commanded: options.commanded,
  };
  const ranking = pairings(question, { onProgress: showProgress });
  await print(options, {
    json: ranking,
    warnings: ranking.warnings,
    table: { columns: PAIRING_COLUMNS, rows: ranking.pairings },
    text: () => showPairings(name, ranking),
  });
}

async function meet(mine: NamedForce, second: string | undefined, options: Options): Promise<void> {
  const { army, turns, range, commanded } = options;
  const { ruleset } = mine;
  const theirs = second === undefined ? undefined : await readForce(second, ruleset);
  const foes = withJoins(theirs?.force ?? likePoints(getGame(ruleset), mine.force, army), options.theirJoin);
  const { layout, batches } = layOut({ ruleset, mine: mine.force, theirs: foes, turns, range, commanded });
  const solved: Cell[][] = [];
  await runOnThreads({
    worker: "matchup",
    work: solveCells,
    tasks: batches,
    threads: Math.min(options.threads, Math.ceil(batches.length / WORTH_A_THREAD)),
    onAnswer: (cells) => showProgress(solved.push(cells) / batches.length),
  });
  const cells = gridOf(layout, solved.flat(), options.measure === "wins" ? "wins" : undefined);
  const grid = theirs ? withPlan(cells) : cells;
  const units = Array.isArray(mine.force) ? mine.force : fieldedUnits(mine.force);
  if (options.shape) await loadFigures(ruleset);
  const shape = options.shape ? listShape(units, { ruleset, name: mine.name }) : undefined;
  const rows = linesOf(grid);
  const keys = Object.keys(rows[0]) as (keyof (typeof rows)[number])[];
  await print<(typeof rows)[number]>(options, {
    json: { ...grid, shape },
    warnings: grid.leftOut,
    table: { rows, columns: keys.map((key) => ({ key, value: (row) => row[key] })) },
    text: () => [...showMatchup(grid, [mine.name, theirs?.name ?? ""]), ...(shape ? showShape(shape) : [])],
  });
}
