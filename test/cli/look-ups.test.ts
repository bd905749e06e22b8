import { describe, expect, test } from "vitest";
import * as inProcess from "./in-process.ts";
import { json } from "./run.ts";

describe("break", () => {
  const TEST = ["break", "--leadership", "7", "--margin", "3"];
  const outOf = (rolls: number, givesGround: number, fallsBack: number, breaks: number) => ({
    givesGround: expect.closeTo(givesGround / rolls, 12),
    fallsBack: expect.closeTo(fallsBack / rolls, 12),
    breaks: expect.closeTo(breaks / rolls, 12),
  });

  test("gives the three outcomes", async () => {
    // Of 36 rolls, 6 come to 4 or less, 15 to between 5 and 7, and 15 to more.
    expect(json(TEST)).toMatchObject(outOf(36, 6, 15, 15));
    expect(await inProcess.json([...TEST, "--outnumbered"])).toMatchObject(outOf(36, 6, 0, 30));
    expect(await inProcess.json([...TEST, "--reroll"])).toMatchObject(outOf(36 * 36, 6 * 51, 15 * 51, 15 * 15));
    expect(await inProcess.printed(TEST)).toMatch(/Gives Ground +16\.7%/);
  });

  test("refuses a missing or impossible number", async () => {
    expect(await inProcess.refusal(["break", "--margin", "3"])).toContain("--leadership");
    expect(await inProcess.refusal(["break", "--leadership", "7.5", "--margin", "3"])).toContain(
      "leadership: expected a whole number",
    );
  });
});

describe("units", () => {
  test("lists the catalogue", () => {
    const units = json(["units"]);
    expect(units.length).toBeGreaterThan(500);
    expect(units).toContainEqual(
      expect.objectContaining({ id: "warriors-of-chaos/chaos-knights", name: "Chaos Knights", troop: "heavy-cavalry" }),
    );
  });

  test("searches by words, quoted or not", async () => {
    expect((await inProcess.json(["units", "chaos", "knights"]))[0].id).toBe("warriors-of-chaos/chaos-knights");
    expect(await inProcess.printed(["units", "chaos knights", "--csv"])).toMatch(
      /^id,name,army,.*\nwarriors-of-chaos\/chaos-knights,/,
    );
  });

  test("finds nothing without failing", async () => {
    expect(await inProcess.json(["units", "qqqqqqqq"])).toEqual([]);
  });
});

describe("rules", () => {
  test("finds a rule by part of its name", () => {
    expect(json(["rules", "killing"])).toContainEqual(
      expect.objectContaining({ id: "killing-blow", kind: "rule", status: "modelled" }),
    );
  });

  test("filters by kind and status", async () => {
    const entries = await inProcess.json(["rules", "--kind", "weapon", "--status", "modelled"]);
    expect(new Set(entries.map(({ kind, status }) => `${kind} ${status}`))).toEqual(new Set(["weapon modelled"]));
  });

  test("gives the nearest name for a misspelt one", async () => {
    expect(await inProcess.refusal(["rules", "kiling blow"])).toContain('Did you mean "Killing Blow"');
  });
});
