// Writes the JSON Schema of each `nameSchema` that src/schema exports to dist/schemas/name.json.
import { mkdir, readdir, writeFile } from "node:fs/promises";
import * as z from "zod/mini";

const source = new URL("../src/schema/", import.meta.url);
const target = new URL("../dist/schemas/", import.meta.url);

await mkdir(target, { recursive: true });
for (const file of (await readdir(source)).filter((name) => name.endsWith(".ts"))) {
  for (const [exported, schema] of Object.entries(await import(new URL(file, source).href))) {
    if (!exported.endsWith("Schema") || !(schema instanceof z.ZodMiniType)) continue;
    const name = exported.replace(/Schema$/, "");
    const json = { title: `rankodds ${name}`, ...z.toJSONSchema(schema, { io: "input", reused: "ref" }) };
    await writeFile(new URL(`${name}.json`, target), `${JSON.stringify(json, null, 2)}\n`);
  }
}
