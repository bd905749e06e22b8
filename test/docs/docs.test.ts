import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { COMMAND } from "../cli/run.ts";
import { OPTIMISE_LATER } from "../node-flags.ts";

const ROOT = join(import.meta.dirname, "../..");
const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "NOTICE.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

// A reader's folder: the examples, and the package installed.
const folder = mkdtempSync(join(tmpdir(), "rankodds-docs-"));
cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
mkdirSync(join(folder, "node_modules"));
symlinkSync(ROOT, join(folder, "node_modules/rankodds"), "junction");
afterAll(() => rmSync(folder, { recursive: true }));

const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
const node = (args, input) =>
  execSync(`"${process.execPath}" ${OPTIMISE_LATER.join(" ")} ${args}`, {
    cwd: folder,
    input,
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });

const anchors = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** A command that several pages show is run for the first. */
const shown = new Set();

describe.each(PAGES)("$path", ({ path, text }) => {
  test("links only to pages and headings that exist", () => {
    const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, heading]) => {
      const target = join(ROOT, file ? join(dirname(path), file) : path);
      return !existsSync(target) || (heading && !anchors(readFileSync(target, "utf8")).includes(heading));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  const commands = blocks(text, "sh").flatMap((code) => code.match(/^rankodds [^#\n]*$/gm) ?? []);
  for (const command of commands) {
    if (shown.has(command)) continue;
    shown.add(command);
    test(command, () => expect(() => node(command.replace("rankodds", `"${COMMAND}"`))).not.toThrow());
  }

  for (const [place, program] of blocks(text, "ts").entries()) {
    if (!program.includes('from "rankodds')) continue;
    test(`program ${place + 1} prints an answer`, () => {
      expect(String(node("--input-type=module", program))).toMatch(/^(?!.*(undefined|NaN)).+/s);
    });
  }

  for (const [place, file] of blocks(text, "json").entries()) {
    const command = ["attacker", "units", "profile"].findIndex(
      (key) => file.startsWith("{") && key in JSON.parse(file),
    );
    if (command < 0) continue;
    test(`file ${place + 1} is read`, () => {
      expect(JSON.parse(node(`"${COMMAND}" ${["fight", "table", "scroll"][command]} - --json`, file))).toBeTypeOf(
        "object",
      );
    });
  }
});
