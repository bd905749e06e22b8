import { strToU8, zipSync } from "fflate";
import { builderFile, chosen } from "./read.ts";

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
export const ROS = `<?xml version="1.0"?><roster name="Guard &amp; co"><forces><force catalogueName="The Empire of Man"><forces><force catalogueName="The Empire of Man"><selections>${UNITS.map(xmlOf).join("")}</selections></force></forces></force></forces></roster>`;

const CAPTAIN = "Hand weapon, Full plate armour, General, Empire Warhorse, Talisman of Protection";
const SWORDS = "Great weapons, Count's Champion (champion), Standard bearer [War Banner]";
const GAME = "Warhammer: The Old World, Empire of Man, Open War";
const bulleted = (gear) => `- ${gear.replaceAll(", ", "\n- ")}`;
export const REGULAR = `===\nGuard [242 pts]\n${GAME}\n===\n\n++ Characters [93 pts] ++\n\nCaptain of the Empire [93 pts]\n${bulleted(CAPTAIN)}\n\n++ Special Units [149 pts] ++\n\n10 Empire Greatswords [149 pts]\n${bulleted(SWORDS)}\n\n---\nCreated with "Old World Builder"\n\n[https://old-world-builder.com]`;
const SHORT =
  "93 - Captain of the Empire, Full Plate Armour, General, Empire Warhorse, Talisman Of Protection\n149 - 10 Empire Greatswords, Count’s Champion, Standard Bearer, Magic Standard, War Banner";

export const LISTS = {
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
    "++ Standard (The Empire of Man) [242pts] ++\n\n+ Characters [93pts] +\n\nCaptain of the Empire [93pts]: Full Plate Armour [6pts], General, Talisman Of Protection [30pts]\n. Empire Warhorse [12pts]\n\n+ Special [149pts] +\n\nEmpire Greatswords [149pts]\n. Count’s Champion [8pts]\n. 10x Greatsword [110pts]: 10x Great Weapon\n. Standard Bearer [31pts]\n. . War Banner [25pts]\n\n++ Total: [242pts] ++\n\nCreated with BattleScribe",
  ],
  "typed-text": [
    "Empire list\n1. Captain of the Empire on Empire Warhorse w/ full plate, General, Talisman of Protection (93)\n2. Empire Greatswords x10, champ + banner, War Banner (149)",
    "- Captain of the Empire (General) with full plate armour, Empire Warhorse, Talisman of Protection = 93\n- 10 Empire Greatswords - champion, standard, War Banner 149pts",
    "Captain of the Empire\n- Full plate armour\n- General\n- Empire Warhorse\n- Talisman of Protection\n10 Empire Greatswords\n- Champion\n- Standard\n- War Banner",
  ],
  battlescribe: [ROS, zipSync({ "guard.ros": strToU8(ROS) })],
};
