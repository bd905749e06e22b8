import { expect, test } from "vitest";
import { equipUnit } from "../../src/index.ts";
import { survey } from "../../src/lab/survey.ts";
import { getGame } from "../../src/odds/games.ts";

test.each(["sixth-edition", "old-world"])(
  "a unit at full ranks costs what its list says: %s",
  { timeout: 60_000 },
  (ruleset) => {
    const { entrants } = survey(getGame(ruleset));
    const listed = ({ recruit, unit }) => equipUnit({ ...recruit.input, models: unit.models }, { ruleset }).points;
    const mispriced = entrants.filter((entrant) => Math.abs(entrant.points - (listed(entrant) ?? 0)) > 1e-9);
    expect(mispriced.map(({ recruit }) => recruit.id)).toEqual([]);
    // 125 points for the first four, and 10 for the fifth.
    const vendetta = entrants.find(({ recruit }) => /Vespero/.test(recruit.name));
    if (ruleset === "sixth-edition") expect([vendetta?.unit.models, vendetta?.points]).toEqual([5, 135]);
  },
);
