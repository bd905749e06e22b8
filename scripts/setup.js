// Readies a fresh clone: the packages and, with --browser, a Chromium for the tests. It runs before
// anything is installed, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @param {string} command @param {"inherit" | "ignore"} stdio */
const succeeds = (command, stdio = "inherit") => spawnSync(command, { shell: true, stdio }).status === 0;

/** @param {string} command */
function run(command) {
  if (succeeds(command)) return;
  console.error(`Set-up failed at: ${command}`);
  process.exit(1);
}

// The `prepare` script would build, which every caller does next.
if (!succeeds("npm ls --include=dev", "ignore")) run("npm ci --include=dev --ignore-scripts");

if (process.argv.includes("--browser")) {
  const { findChromium } = await import("./chromium.js");
  // Ubuntu's package of that name is only a pointer to a snap.
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (!findChromium()) {
    run(
      isDebian && process.getuid?.() === 0
        ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell"
        : "npx playwright-core install chromium",
    );
  }
}
