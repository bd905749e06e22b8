import { expect, test } from "vitest";
import { fight } from "../../src/index.ts";

const profile = { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
const hero = (name, points, more) => ({
  name,
  troop: "regular-infantry",
  character: true,
  points,
  profile: { ...profile, ...more },
});
const led = (character) => ({
  name: "Men",
  troop: "regular-infantry",
  models: 10,
  width: 5,
  points: 60,
  profile,
  characters: [character],
});
const LORD = hero("Lord", 200, { WS: 7, S: 5, T: 5, W: 3, I: 6, A: 4, Ld: 9 });
const WIZARD = hero("Wizard", 200, { W: 2 });
const CAPTAIN = hero("Captain", 60, { WS: 5, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 8 });

function net(scenario, challenge) {
  const [own, theirs] = fight({ ...scenario, challenge }, { endOnly: true }).end.units;
  return theirs.victoryPoints - own.victoryPoints;
}

test.each([
  { own: LORD, theirs: WIZARD },
  { own: WIZARD, theirs: LORD },
  { own: CAPTAIN, theirs: LORD },
  { own: CAPTAIN, theirs: WIZARD },
])(
  "the default is as good as the best of every challenge worked out in full: $own.name against $theirs.name",
  ({ own, theirs }) => {
    const scenario = {
      rounds: 4,
      charge: { by: "attacker", distance: 6 },
      attacker: [led(own)],
      defender: [led(theirs)],
    };
    const answers = (by) => ["accept", "refuse"].map((response) => net(scenario, { by, response }));
    // The charger may issue one; if he does not, the other side may.
    const passed = Math.min(net(scenario, false), Math.max(...answers("defender")));
    const best = Math.max(Math.min(...answers("attacker")), passed);
    expect(Math.abs(net(scenario, undefined) - best)).toBeLessThan(5);
  },
);
