// Lets Node load our TypeScript and JSON itself, which Node 20 cannot otherwise do.
import { readFile } from "node:fs/promises";
import { transformSync } from "@swc/wasm-typescript";

/** Types give way to spaces, so a stack trace needs no source map. */
const withoutTypes = (code, filename) => transformSync(code, { mode: "strip-only", filename }).code;

export async function load(url, context, nextLoad) {
  if (url.includes("/node_modules/") || !/\.(ts|json)$/.test(url)) return nextLoad(url, context);
  const text = await readFile(new URL(url), "utf8");
  const source = url.endsWith(".ts") ? withoutTypes(text, url) : `export default JSON.parse(${JSON.stringify(text)});`;
  return { format: "module", source, shortCircuit: true };
}
