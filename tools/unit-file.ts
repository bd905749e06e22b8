import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { exportUnitFile } from "../src/index.ts";
import { UNIT_FILE_NAME } from "../src/schema/unit-row.ts";

/**
 * Puts the catalogue beside the site as a unit file, unless `public/` holds one. The page is told its hash, so that it
 * need not read a file that nobody has edited.
 */
export function unitFile(): Plugin {
  const source = exportUnitFile();
  const hash = createHash("sha256").update(source).digest("base64");
  return {
    name: "unit-file",
    apply: "build",
    config: () => ({ define: { "import.meta.env.UNIT_FILE_HASH": JSON.stringify(hash) } }),
    generateBundle() {
      if (existsSync(join(this.environment.config.publicDir, UNIT_FILE_NAME))) return;
      this.emitFile({ type: "asset", fileName: UNIT_FILE_NAME, source });
    },
  };
}
