import { describe, expect, it } from "vitest";
import * as inProcess from "./in-process.ts";
import { json, printed, tempFile } from "./run.ts";

const MINE = "45 - Captain of the Empire, General\n125 - 20 State Troops, Halberd, Sheelds\n125 - Great Cannon";
const THEIRS = "80 - 20 Clanrats\n30 - 10 Giant Rats";

describe("list", () => {
  it("prints an army that it can read back", async () => {
    const army = json(["list", "-"], { stdin: MINE });
    expect(army).toMatchObject({ army: "empire-of-man", points: 295, unmatched: [{ text: "Sheelds" }] });
    expect(army.units[1]).toMatchObject({
      name: "State Troops",
      id: "empire-of-man/state-troops",
      models: 20,
      points: 125,
    });
    expect(await inProcess.json(["list", tempFile("army.json", army)])).toEqual(army);
  });

  it("tells a person what was not recognised and which prices differ, as harmless text", async () => {
    const text = await inProcess.printed(["list", "-"], { stdin: `${MINE}\n\n\u001b[2Jbye` });
    expect(text).toMatch(/"Sheelds" is not recognised.* Nearest: Shields/);
    expect(text).toMatch(/State Troops +125 +Light armour, Halberds/);
    expect(text).toContain("125 in the list, 120 in our catalogue");
    expect(text).not.toContain("\u001b");
  });

  it("names the file that it refuses", async () => {
    expect(await inProcess.refusal(["list", tempFile("cut.json", '{"core": [')])).toMatch(/cut\.json: expected JSON/);
  });
});

describe("matchup", () => {
  it("gives the same grid on one thread and on two", () => {
    const [one, two] = ["1", "2"].map((threads) =>
      json(["matchup", "-", "--army", "orc-and-goblin-tribes", "--turns", "1", "--threads", threads], { stdin: MINE }),
    );
    expect(one.theirs.length).toBeGreaterThan(24);
    expect(two).toEqual(one);
  });

  it("prints the plan with what was left out, and CSV in which a nickname starts no cell", async () => {
    const theirs = tempFile("theirs.txt", `${THEIRS}\n145 - '=1+1' Doomwheel`);
    const text = printed(["matchup", "-", theirs], { stdin: MINE });
    expect(text).toMatch(/"Sheelds" is not recognised[\s\S]*My edge is[\s\S]*I charge[\s\S]*They charge[\s\S]*I shoot/);
    const csv = await inProcess.printed(["matchup", "-", theirs, "--csv"], { stdin: MINE });
    expect(csv).toMatch(/^unit,enemy,situation,victory_points,wins,loses/);
    expect(csv).toContain(",Doomwheel “=1+1”,");
  });

  it("refuses a wrong number of turns", async () => {
    expect(await inProcess.refusal(["matchup", "20 clanrats", "20 state troops", "--turns", "9"])).toContain(
      "turns: expected at most 6",
    );
  });
});

describe("several opponents", () => {
  const mine = "Captain of the Empire, General\n20 State Troops\n10 Empire Archers\n10 Free Company Militia";
  const files = () => [tempFile("rats.txt", THEIRS), tempFile("ogres.txt", "Ogre Kingdoms\n6 Ironguts")];

  it("are ranked, the best for me first", () => {
    const { pairings } = json(["matchup", "-", ...files()], { stdin: mine });
    expect(pairings.map(({ opponent }) => opponent)).toEqual([0, 1]);
    expect(pairings[1].reason).toMatch(/^They lead in combat: their 6 Ironguts/);
  });

  it("are what a list is tuned to, and a change comes as a list", { timeout: 120_000 }, async () => {
    const args = ["tune", "-", ...files(), "--points", "400", "--effort", "8", "--pin", "archers"];
    const [best] = json(args, { stdin: mine }).swaps;
    expect(best).toMatchObject({ text: expect.not.stringContaining("cut 10 Empire Archers"), army: { limit: 400 } });
    const text = await inProcess.printed([...args, "--apply", "1"], { stdin: mine });
    expect((await inProcess.json(["list", "-"], { stdin: text })).points).toBe(best.army.points);
    expect(await inProcess.refusal([...args, "--pin", "cannon"], { stdin: mine })).toContain('has no unit "cannon"');
  });
});

describe("optimise", () => {
  it("answers both questions, and asks for one", async () => {
    const pair = ["optimise", "empire-of-man/state-troops", "10 giant rats"];
    expect(printed([...pair, "--points", "200", "--effort", "50"])).toContain("not exhaustive");
    expect((await inProcess.json([...pair, "--win", "75%"])).needed.wins).toBeGreaterThanOrEqual(0.75);
    expect(await inProcess.refusal(pair)).toContain("expected --points");
  });
});
