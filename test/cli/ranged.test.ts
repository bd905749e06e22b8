import { expect, test } from "vitest";
import { knights, men } from "../ranged/units.ts";
import * as inProcess from "./in-process.ts";
import { json, tempFile } from "./run.ts";

const volley = { attacker: [men(4, { missile: "longbow" })], defender: [men(20)], range: 10 };

test("shoot takes a file, a list, options and typed units", async () => {
  expect(json(["shoot", tempFile("volley.json", volley)])).toMatchObject({
    meanWoundsLost: expect.closeTo(1, 12),
    panic: 0,
  });
  const both = await inProcess.json(["shoot", "-", "--range", "20"], {
    stdin: JSON.stringify([volley, { ...volley, turns: 3 }]),
  });
  expect(both.map(({ meanWoundsLost }) => meanWoundsLost)).toEqual([expect.closeTo(2 / 3, 12), expect.closeTo(2, 12)]);
  expect(await inProcess.printed(["shoot", "empire great cannon", "20 state troops", "--range", "30"])).toMatch(
    /Aim [\d.]+″ short/,
  );
  expect(await inProcess.refusal(["shoot", tempFile("volley.json", { ...volley, covr: "full" })])).toMatch(
    /volley.json.*"cover"/,
  );
});

test("cast", async () => {
  expect(json(["cast", "--value", "9", "--level", "4", "--dispel-level", "4"]).takesEffect).toBeCloseTo(
    9341 / 20736,
    12,
  );
  expect(
    await inProcess.printed(["cast", "fireball", "--level", "2", "--fated", "--target", "20 state troops"]),
  ).toMatch(/Wounds lost/);
  expect(await inProcess.refusal(["cast", "firebal", "--level", "2"])).toMatch(/"Fireball"/);
});

test("charge and test", async () => {
  expect(json(["charge", "--movement", "7", "--distance", "13", "--swiftstride"]).success).toBeCloseTo(186 / 216, 12);
  expect(json(["test", "--characteristic", "4"])).toEqual({ passes: 4 / 6 });
  expect((await inProcess.json(["test", "--leadership", "7"])).passes).toBeCloseTo(21 / 36, 12);
});

test("engage", async () => {
  const file = tempFile("charge.json", { attacker: [knights()], defender: [men(10, { missile: "handgun" })] });
  expect(json(["engage", file, "--distance", "14", "--reaction", "hold"]).contact).toBeCloseTo(161 / 216, 12);
  expect(await inProcess.refusal(["engage", file])).toMatch(/distance/);
});
