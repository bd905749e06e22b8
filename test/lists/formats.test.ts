import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { equipUnit, readList } from "../../src/index.ts";
import { builderFile, chosen, summary, unitsOf } from "./read.ts";

// One army in every format: a Captain of 45 + 6 + 12 + 30, and Greatswords of 10 × 11 + 8 + 6 + 25.
const node = (name, type, value = 0, selections = [], number = 1) => ({
  name,
  type,
  number,
  costs: [{ name: "pts", value }],
  selections,
});
const UNITS = [
  node("Captain of the Empire", "unit", 0, [
    node("Captain of the Empire", "model", 45, [
      node("Full Plate Armour", "upgrade", 6),
      node("General", "upgrade"),
      node("Empire Warhorse", "mount", 12, [node("Iron-shod hooves", "upgrade")]),
      node("Talisman Of Protection", "upgrade", 30),
    ]),
  ]),
  node("Empire Greatswords", "unit", 0, [
    node("Greatsword", "model", 110, [node("Great Weapon", "upgrade", 0, [], 10)], 10),
    node("Count’s Champion", "crew", 8),
    node("Standard Bearer", "crew", 6, [node("Magic Standard", "upgrade", 0, [node("War Banner", "upgrade", 25)])]),
  ]),
];
const xmlOf = ({ name, type, number, costs, selections }) =>
  `<selection name="${name}" type="${type}" number="${number}"><costs><cost name=" pts" value="${costs[0].value}.0"/></costs><selections>${selections.map(xmlOf).join("")}</selections></selection>`;
const ROS = `<?xml version="1.0"?><roster name="Guard &amp; co"><forces><force catalogueName="The Empire of Man"><forces><force catalogueName="The Empire of Man"><selections>${UNITS.map(xmlOf).join("")}</selections></force></forces></force></forces></roster>`;

const CAPTAIN = "Hand weapon, Full plate armour, General, Empire Warhorse, Talisman of Protection";
const SWORDS = "Great weapons, Count's Champion (champion), Standard bearer [War Banner]";
const GAME = "Warhammer: The Old World, Empire of Man, Open War";
const bulleted = (gear) => `- ${gear.replaceAll(", ", "\n- ")}`;
const REGULAR = `===\nGuard [242 pts]\n${GAME}\n===\n\n++ Characters [93 pts] ++\n\nCaptain of the Empire [93 pts]\n${bulleted(CAPTAIN)}\n\n++ Special Units [149 pts] ++\n\n10 Empire Greatswords [149 pts]\n${bulleted(SWORDS)}\n\n---\nCreated with "Old World Builder"\n\n[https://old-world-builder.com]`;
const SHORT =
  "93 - Captain of the Empire, Full Plate Armour, General, Empire Warhorse, Talisman Of Protection\n149 - 10 Empire Greatswords, Count’s Champion, Standard Bearer, Magic Standard, War Banner";

const LISTS = {
  "owb-json": [
    builderFile("empire-of-man", {
      characters: [
        {
          id: "captain-of-the-empire.abc",
          name_en: "Captain of the Empire",
          points: 45,
          armor: [{ name_en: "Light armour" }, chosen("Full plate armour", 6, { perModel: true })],
          command: [
            chosen("General"),
            { name_en: "Battle Standard Bearer", points: 25, magic: { selected: [chosen("War Banner", 25)] } },
          ],
          mounts: [chosen("Empire Warhorse {empire}", 12)],
          items: [{ selected: [{ name_en: "Talisman of Protection", points: 30 }] }],
        },
      ],
      special: [
        {
          name_en: "Empire Greatswords",
          points: 11,
          strength: "10",
          command: [
            chosen("Count's Champion (champion)", 8),
            chosen("Standard bearer", 6, { magic: { selected: [{ name_en: "War Banner", points: 25 }] } }),
          ],
        },
      ],
    }),
  ],
  "owb-text": [
    REGULAR,
    `\uFEFF${REGULAR.replaceAll("\n- ", "\n•\u00a0").replaceAll("\n", " \r\n")}`,
    `++ Characters [93 pts] ++\nCaptain of the Empire [93 pts]\n(${CAPTAIN})\nSpecial Rules: Rallying Cry\n++ Special Units [149 pts] ++\n10 Empire Greatswords [149 pts]\n(${SWORDS.replace("Standard ", "Standard\n")})`,
    `## Guard [242 pts]\n${GAME}\n\n### Characters [93 pts]\n- Captain of the Empire [93 pts]\n -# (${CAPTAIN})\n - [Captain] M(4) WS(5) BS(5) S(4) T(4) W((+1)) I(4) A(2) Ld(9)\n### Special Units [149 pts]\n- 10 Empire Greatswords [149 pts]\n -# (${SWORDS} [Rulebook p.200])`,
    `Guard [242 pts]\n${GAME}\n\nCaptain of the Empire, ${CAPTAIN} - 93\n10 Empire Greatswords, ${SWORDS} – 149`,
  ],
  "newrecruit-json": [
    JSON.stringify({ roster: { forces: [{ catalogueName: "The Empire of Man", selections: UNITS }] } }),
  ],
  "newrecruit-text": [
    SHORT,
    `\`\`\`text\n\u001b[31m${SHORT.replace("149", "\u001b[0m🛡️ 149")}\n\`\`\``,
    `A Player\n\nCharacters\n${SHORT.replace("Talisman ", "Talisman\n").replace("149 -", "\nSpecial\n149-")}\n\nTotal: 242`,
    "The Empire of Man - Guard - [242 pts]\n\n# ++ Main Force ++ [242 pts]\n## Characters [93 pts]\nCaptain of the Empire [93 pts]: Full Plate Armour [6 pts], General, Empire Warhorse [12 pts], Talisman Of Protection [30 pts]\n\n## Special [149 pts]\nEmpire Greatswords [149 pts]:\n• 8x Greatsword [11 pts]\n• 1x Greatsword [11 pts]: Count’s Champion [8 pts]\n• 1x Greatsword [11 pts]: Standard Bearer [31 pts] (War Banner [25 pts])",
  ],
  battlescribe: [ROS, zipSync({ "guard.ros": strToU8(ROS) })],
};

describe("one army in every format", () => {
  const cases = Object.entries(LISTS).flatMap(([format, lists]) => lists.map((list, place) => [format, place, list]));
  it.each(cases)("%s, layout %i", async (format, _, list) => {
    const army = await readList(list);
    expect(army).toMatchObject({
      format,
      army: "empire-of-man",
      composition: "empire-of-man",
      points: 242,
      unmatched: [],
    });
    expect(summary(army)).toEqual(["1 Captain of the Empire 93", "10 Empire Greatswords 149"]);
    expect(army.units.map(({ input }) => equipUnit(input))).toMatchObject([
      { armour: 4, command: ["general"], items: ["Talisman of Protection"], parts: [{ name: "Empire Warhorse" }] },
      { models: 10, command: ["champion", "standard"], items: ["War Banner"] },
    ]);
  });
});

describe("what a list leaves to be worked out", () => {
  it("reads names in another language", async () => {
    const army = await readList(
      "++ Kerneinheiten [120 Pkte.] ++\n20 Staatstruppen [120 Pkte.]\n(Handwaffen, Hellebarden)",
    );
    expect(army).toMatchObject({
      army: "empire-of-man",
      unmatched: [],
      units: [{ name: "Staatstruppen", id: "empire-of-man/state-troops" }],
    });
    expect(equipUnit(army.units[0].input).weapons).toContain("halberd");
  });

  it("finds the army despite a mercenary, and says that it had to", async () => {
    const army = await readList("50 - Doomseeker\n50 - 10 State Troops\n125 - Great Cannon");
    expect(army.units.map(({ id }) => id.split("/")[0])).toEqual([
      "dwarfen-mountain-holds",
      "empire-of-man",
      "empire-of-man",
    ]);
    expect(army.notes).toEqual([expect.stringContaining("names no army")]);
  });

  it("keeps a composition that is named, and finds one that is not", async () => {
    const named = await readList("Test\nWarhammer: The Old World, Skaven, Renegade, Open War\n20 Clanrats - 80");
    const unnamed = await readList("100 - 10 Nuln State Troops\n125 - Great Cannon");
    expect([named.composition, unnamed.composition]).toEqual(["sk-renegade", "city-state-of-nuln"]);
    expect(named.units[0].input.composition).toBe("sk-renegade");
  });

  it("prices a list that hides its points", async () => {
    const army = await readList("++ Core Units ++\n\n20 State Troops\n- Halberds\n- Shields\n");
    expect(summary(army)).toEqual([`20 State Troops ${20 * (5 + 1 + 1)}`]);
  });

  it("keeps the list's price beside ours, and fights at the list's", async () => {
    expect((await readList("111 - 20 State Troops")).units).toMatchObject([{ points: 111, cataloguePoints: 100 }]);
    expect(await unitsOf("111 - 20 State Troops")).toMatchObject([{ points: 111 }]);
  });

  it("says when the units do not add up to the stated total", async () => {
    const { notes } = await readList(REGULAR.replace("Guard [242", "Guard [2,000"));
    expect(notes).toEqual(["The list states 2000 points, but its units add up to 242."]);
  });

  it("knows a unit whose nickname replaces its name by its gear and price", async () => {
    const army = await readList(REGULAR.replace("10 Empire Greatswords", "10 The Old Guard"));
    expect(army.units[1]).toMatchObject({ name: "The Old Guard", id: "empire-of-man/empire-greatswords" });
    expect(army.notes).toEqual([expect.stringContaining("read as Empire Greatswords")]);
  });

  it("reads through a slip of the pen and a title, and says so of the slip", async () => {
    const army = await readList(
      "Wood Elf Realms - Test - [600 pts]\nOrion, the King in the Woods [400 pts]\nGlade Lord [200 pts]: Talisman of Protecton",
    );
    expect(army).toMatchObject({ unmatched: [], notes: [expect.stringContaining('read as "Talisman of Protection"')] });
  });

  it("finds a size or a role after the name, and says when it has no size to go by", async () => {
    const army = await readList(
      "Clanrats x25 - 100\nStormvermin (15) - 150\nGrey Seer (General) - 185\nGiant Rats - 60",
    );
    expect(summary(army)).toEqual(["25 Clanrats 100", "15 Stormvermin 150", "1 Grey Seer 185", "10 Giant Rats 60"]);
    expect(army.units[2].input.command).toEqual(["general"]);
    expect(army.notes).toContainEqual(expect.stringContaining("Giant Rats is given no size"));
  });

  it("drops nothing in silence", async () => {
    const army = await readList(
      "My army!\n100 - 20 State Troops, Halbirdies\n90 - 3 Sky Whales, Harpoons\n\nGood luck",
    );
    expect(army).toMatchObject({ points: 190, skipped: ["My army!", "Good luck"] });
    expect(army.unmatched).toMatchObject([
      { kind: "option", unit: 0, text: "Halbirdies", nearest: expect.arrayContaining(["Halberds"]) },
      { kind: "unit", unit: 1, text: "Sky Whales" },
      { kind: "option", unit: 1, text: "Harpoons" },
    ]);
  });

  it("lists the second of two marks, rather than choose or refuse", async () => {
    const army = await readList("150 - 5 Chaos Knights, Mark of Khorne, Mark of Nurgle");
    expect(army.unmatched).toMatchObject([{ text: "Mark of Nurgle" }]);
  });
});
