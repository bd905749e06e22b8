import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json" with { type: "json" };
import { InputError } from "../schema/index.ts";
import { examples } from "./options.ts";
import { harmless } from "./show/text.ts";

const EXIT = { done: 0, failed: 1, badInput: 2 };

/** Each file in `commands/` is the command of its name. Its default export gives it its options and its action. */
const COMMANDS = new Map(
  Object.entries(import.meta.glob<{ default: (command: Command) => void }>("./commands/*.ts")).map(([path, load]) => [
    path.slice("./commands/".length, -".ts".length),
    load,
  ]),
);

/** Runs a command line, and gives its exit code. */
export async function run(args: string[]): Promise<number> {
  try {
    await (await programFor(args[0])).parseAsync(args, { from: "user" });
    return EXIT.done;
  } catch (error) {
    return report(error);
  }
}

/** Ends the process when its output cannot be written. A reader such as `head` has all that it wants, which is no fault. */
export function stopWriting(error: NodeJS.ErrnoException): never {
  process.exit(error.code === "EPIPE" ? EXIT.done : report(error));
}

/** Loads only the command that was named, or all of them to list them. */
async function programFor(named: string): Promise<Command> {
  const program = new Command("rankodds")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "").trim()) })
    .addHelpText(
      "after",
      examples(
        'fight "5 chaos knights" "20 state troops" --charge 8',
        "fight scenario.json --json",
        "units chaos",
        "fight --help",
      ),
    );
  if (named === "--version" || named === "-V") return program;
  for (const [name, load] of COMMANDS) {
    if (name === named || !COMMANDS.has(named)) (await load()).default(program.command(name));
  }
  return program;
}

function report(error: unknown): number {
  // Commander has printed its message already.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError) {
    complain(error.message);
    return EXIT.badInput;
  }
  if (process.env.RANKODDS_DEBUG) console.error(error);
  else complain(`${error}\nSet RANKODDS_DEBUG=1 to see where it failed.`);
  return EXIT.failed;
}

function complain(message: string): void {
  process.stderr.write(`rankodds: ${message.split("\n").map(harmless).join("\n  ")}\n`);
}
