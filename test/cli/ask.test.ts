import { expect, test } from "vitest";
import * as inProcess from "./in-process.ts";
import { json, printed } from "./run.ts";

test("ask gives what the question's own command gives for its scenario", async () => {
  const { question, scenario, result } = json(["ask", "5 chaos knights charge 20 spearmen", "--army", "empire"]);
  expect(question).toBe("fight");
  expect(await inProcess.json([question, "-"], { stdin: JSON.stringify(scenario) })).toEqual(result);
});

test("ask says how it read the line, and refuses to guess", async () => {
  expect(printed(["ask", "ld 8 lost by 3 with bsb"])).toMatch(/^Read as: Ld 8 · lost by 3 · re-roll\n.*Breaks/s);
  expect(await inProcess.refusal(["ask", "20 spearmen vs 20 orcs"])).toMatch(/could mean/);
});

test("a unit that arrives later has its odds shown for each round", async () => {
  const line = "5 orcs charge 5 halberdiers then 2 demis in the flank next turn";
  expect(await inProcess.printed(["ask", line])).toMatch(/When Demigryph Knights arrive\n.*2 \(asked\).*Never/s);
  const { scenario, result } = await inProcess.json(["ask", line]);
  const [{ odds }] = (await inProcess.json(["fight", "-", "--by-arrival"], { stdin: JSON.stringify(scenario) }))
    .byArrival;
  expect(odds[0].wins).toBeCloseTo(result.end.defender.wins, 5);
});
