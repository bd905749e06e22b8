import { expect, test } from "vitest";
import { json, printed, refusal, tempFile } from "../cli/run.ts";
import riders from "./fixtures/battlescroll-1.json" with { type: "json" };

test("scroll prints a card, and fights an example", () => {
  const file = tempFile("riders.json", riders);
  expect(printed(["scroll", file, "--models", "6", "--with", "spears"])).toContain("6 for 108 points, saving on 4+/6+");
  expect(json(["scroll", file, "--against", "10 orc warriors", "--charge", "9"]).ruleset).toBe("battleaxe");
});

test("scroll names the file and the field at fault", () => {
  expect(refusal(["scroll", tempFile("bad.json", { ...riders, saves: "4" })])).toMatch(/bad\.json: saves: expected/);
});
