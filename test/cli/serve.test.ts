import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { decode, readLink } from "../../src/schema/link.ts";
import { COMMAND, refusal, serving, tempFile } from "./run.ts";

/** A copy of the command beside a site of one page, with private files around the site. */
function installed() {
  const root = dirname(tempFile("package.json", { type: "module", note: "private" }));
  cpSync(dirname(COMMAND), join(root, "cli"), { recursive: true });
  for (const [folder, content] of [
    ["site", "the page"],
    ["site-notes", "private"],
  ]) {
    mkdirSync(join(root, folder));
    writeFileSync(join(root, folder, "index.html"), content);
  }
  return join(root, "cli/main.js");
}

/** Unlike `fetch`, this sends the path as it is written. */
async function request({ hostname, port }: URL, path: string, headers = {}) {
  const [response] = await once(get({ hostname, port, path, headers }), "response");
  return { status: response.statusCode, body: await text(response) };
}

test("serves the site on loopback", async () => {
  const url = await serving(installed());
  expect(url.hostname).toBe("127.0.0.1");
  expect(await request(url, "/?from=link")).toEqual({ status: 200, body: "the page" });
});

test("its address opens the game that was asked for", async () => {
  const { hash } = await serving(installed(), ["--ruleset", "sixth-edition"]);
  expect(decode(readLink(hash).values.get("ruleset"))).toBe("sixth-edition");
});

test("serves nothing outside the site, and outlives bad requests", async () => {
  const url = await serving(installed());
  const outside = [
    "/../package.json",
    "/%2e%2e/package.json",
    "/..%2fpackage.json",
    "/..\\package.json",
    "/../site-notes/",
  ];
  for (const path of [...outside, "/%00", "/%E0%A4%A"]) {
    expect(await request(url, path), path).toEqual({ status: 404, body: "" });
  }
  expect((await request(url, "/", { range: "bytes=5-2" })).body).toBe("the page");
});

test("a port that is taken or impossible is refused", async () => {
  const command = installed();
  const { port } = await serving(command);
  expect(refusal(["serve", "--port", port], { command })).toContain("address already in use");
  expect(refusal(["serve", "--port", "70000"])).toContain("from 0 to 65535");
});
