import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildOldWorld } from "./old-world/build.ts";
import { pack, writeCatalogue } from "./output.ts";

const SOURCES = ["old-world-builder", "battlescribe-old-world"];
const OUT = join(import.meta.dirname, "../../data/old-world");

const [folder] = process.argv.slice(2);
if (!folder || !SOURCES.every((source) => existsSync(join(folder, source)))) {
  console.error(`Usage: npm run catalogue -- FOLDER\nThe folder must hold ${SOURCES.join(" and ")}; see docs/data.md.`);
  process.exit(2);
}

const { catalogue, links, report } = buildOldWorld(folder);
writeCatalogue(join(OUT, "catalogue.json"), pack(catalogue));
writeFileSync(join(OUT, "links.json"), `${JSON.stringify(links, null, 0).replaceAll('","', '",\n"')}\n`);
writeFileSync(join(OUT, "report.md"), report.markdown("The Old World: what the sources leave open"));
const units = catalogue.armies.flatMap((army) => army.units);
console.log([`${units.length} units, ${catalogue.mounts.length} mounts`, ...report.summary()].join("\n"));
