import { describe, expect, it } from "vitest";
import { fieldedUnits, fight, readList, shoot } from "../../src/index.ts";
import { builderFile, chosen, unitIn, unitsOf } from "./read.ts";

const TARGET = { unit: "empire-of-man/state-troops", models: 10 };
const firstOf = async (list) => fieldedUnits(await readList(list))[0];
const blowsOf = (unit) => fight({ attacker: [unit], defender: [TARGET], rounds: 1 }).explanation.blows;

describe("small inputs that are easy to get wrong", () => {
  it("gives no attack for a hand weapon listed twice", async () => {
    const engineer = await firstOf("The Empire of Man - Test - [45 pts]\n45 - Engineer, Hand Weapon, Hand Weapon");
    expect(blowsOf(engineer).filter(({ side }) => side === "attacker")).toMatchObject([{ attacks: 1 }]);
  });

  it("reads that engineer with no army and no price", async () => {
    const [engineer] = await unitsOf("Engineer, Hand Weapon, Hand Weapon");
    expect(engineer.weapons).toEqual(["hand-weapon"]);
  });

  it("takes a first line that is only an army's name as naming the army", async () => {
    const list = await readList("Warriors of Chaos\n\n15 Chaos Warriors, shields");
    expect(list).toMatchObject({ army: "warriors-of-chaos", notes: [], skipped: [], units: [{ models: 15 }] });
  });

  it("keeps a first unit whose name starts with its army's", async () => {
    expect((await readList("Skaven Warlord\n20 Clanrats")).units).toHaveLength(2);
  });

  it("keeps the standard gear of a unit that names none", async () => {
    expect(await unitsOf("5 Dark Elf Warriors")).toMatchObject([{ models: 5, armour: 6, shield: true }]);
  });

  it("makes a Bigboss frenzied, and not the chariot that he does not ride", async () => {
    const [boss] = await unitsOf("Orc Bigboss, Frenzy");
    expect([...boss.rules, ...boss.riderRules]).toContain("Frenzy");
    expect(boss.parts).toEqual([]);
  });

  it("adds a chariot's Wounds to its rider's", async () => {
    const [warboss] = await unitsOf("200 - Orc Warboss, Boar Chariot");
    expect(warboss.profile.W).toBe(3 + 4);
  });

  it("keeps the save of Trolls saved with no armour entry", async () => {
    const trolls = { id: "stone-troll-mob.x", name_en: "Stone Troll Mob", points: 43, strength: 3 };
    expect(await unitsOf(builderFile("orc-and-goblin-tribes", { special: [trolls] }))).toMatchObject([{ armour: 6 }]);
  });

  it("charges once for the weapon of a detachment's champion", async () => {
    const weapon = chosen("Sergeant (champion), Hochland long rifle", 8);
    const detachment = { name_en: "State Missile Troops", points: 8, strength: 10, options: [weapon] };
    const regiment = { name_en: "Nuln State Troops", points: 6, strength: 20, detachments: [detachment] };
    const army = await readList(
      builderFile("empire-of-man", { armyComposition: "city-state-of-nuln", core: [regiment] }),
    );
    expect(army.units).toMatchObject([{ points: 120 + 88, attached: [{ models: 10, points: 88 }] }]);
    expect(fieldedUnits(army).map(({ points }) => points)).toEqual([120, 88]);
  });

  it("takes a weapon team out of the count, and gives the unit back its command", async () => {
    const list =
      "180 - 23 Clanrats\n • 1x Weapon Team\n • 1x Weapon Team Crew, Ratling Gun, Musician\n • 22x Clanrat, Shield";
    const [rats, team] = await unitsOf(list);
    expect(rats).toMatchObject({ models: 22, shield: true, command: ["musician"] });
    expect(team).toMatchObject({ name: "Weapon Team", models: 1, command: [] });
    expect(team.weapons).toContain("ratling-gun");
  });

  it("fires one bolt thrower of an Eagle-claw that lists two", async () => {
    const once = await firstOf("70 - Eagle-claw Bolt Thrower");
    const twice = await firstOf("70 - Eagle-claw Bolt Thrower, Repeater Bolt Thrower, Bolt Thrower");
    const [one, other] = [once, twice].map((unit) => shoot({ attacker: [unit], defender: [TARGET], range: 20 }));
    expect(other.shots).toHaveLength(1);
    expect(other.meanWoundsLost).toBeCloseTo(one.meanWoundsLost, 12);
  });

  it("keeps what stands between two tagged names", async () => {
    const line = "General of the Empire, Empire Warhorse {empire}, Ogre Blade, Charmed Shield {x} - 200";
    const general = await unitIn("Empire of Man", line);
    expect(general).toMatchObject({ parts: [{ name: "Empire Warhorse" }], items: ["Ogre Blade", "Charmed Shield"] });
  });

  it("accounts for all three even when one is no known item", async () => {
    const army = await readList("General of the Empire, Warhorse {empire}, Ogre Blade, Charm {x} - 200");
    expect(army.units[0].input).toMatchObject({ mount: "Empire warhorse", items: ["Ogre Blade"] });
    expect(army.unmatched).toMatchObject([{ text: "Charm", nearest: expect.arrayContaining(["Charmed Shield"]) }]);
  });
});

describe("who gets what", () => {
  it("gives a champion the weapon and item after his name, and the unit its banner", async () => {
    const line = "200 - 10 Gor Herds, Shield, True-horn, Great Weapon, Ruby Ring of Ruin, Standard Bearer, War Banner";
    const [gors] = await unitsOf(line);
    expect(gors).toMatchObject({ items: ["War Banner"], champion: { items: ["Ruby Ring of Ruin"] }, shield: true });
    expect(gors.champion.weapons).toContain("great-weapon");
    expect(gors.weapons).not.toContain("great-weapon");
  });

  it("takes a level of wizardry under the mark that was chosen, in either order", async () => {
    for (const gear of ["Mark of Nurgle [Level 2 Wizard]", "Wizard Level 2, Mark of Nurgle"]) {
      const prince = await unitIn("Warriors of Chaos", `Daemon Prince, ${gear} - 275`);
      expect(prince.wizard).toBe(2);
      expect(prince.rules.filter((rule) => rule.startsWith("Mark"))).toEqual(["Mark of Nurgle"]);
    }
  });

  it("tells weapons that replace the spears from the same weapons bought beside them", async () => {
    const replaced = await unitIn("High Elf Realms", "5 Ellyrian Reavers, Hand weapons, Shortbows - 90");
    const beside = await unitIn("High Elf Realms", "5 Ellyrian Reavers, Hand weapons, Cavalry spears, Shortbows - 95");
    expect(replaced.weapons).not.toContain("cavalry-spear");
    expect(beside.weapons).toEqual(expect.arrayContaining(["cavalry-spear", "shortbow"]));
  });

  it("counts followers apart from the unit's own models", async () => {
    const [rats] = await unitsOf("40 - 10 Giant Rats\n• 2x Packmaster, Things-catcher\n• 10x Giant Rat");
    expect(rats).toMatchObject({
      models: 10,
      followers: { models: 2, weapons: expect.arrayContaining(["things-catcher"]) },
    });
  });

  it("forms a large unit no deeper than it is wide", async () => {
    expect(await unitsOf("200 - 40 State Troops")).toMatchObject([{ width: 7 }]);
  });
});
