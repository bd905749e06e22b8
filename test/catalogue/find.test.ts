import { describe, expect, it } from "vitest";
import { findUnit, searchUnits } from "../../src/catalogue/find.ts";
import { oldWorldLinks } from "../../src/catalogue/old-world-links.ts";
import { readTypedUnit } from "../../src/catalogue/typed.ts";
import { namesUsed } from "../../src/catalogue/usage.ts";
import { catalogue, typed } from "./muster.ts";

describe("finding a unit", () => {
  it.each([
    ["chaos knights", "warriors-of-chaos/chaos-knights"],
    ["Chaos Warrior", "warriors-of-chaos/chaos-warriors"],
    ["state troops", "empire-of-man/state-troops"],
    ["empire state troops", "empire-of-man/state-troops"],
    ["greatswords", "empire-of-man/empire-greatswords"],
    ["orcs", "orc-and-goblin-tribes/orc-mob"],
    ["tomb kings skeleton warriors", "tomb-kings-of-khemri/skeleton-warriors"],
    ["orc-and-goblin-tribes/black-orc-mob-core", "orc-and-goblin-tribes/black-orc-mob"],
  ])("%s", (text, id) => expect(findUnit(catalogue, text).unit.id).toBe(id));

  it("takes Gors for the herd, not for the part of a warherd", () => {
    expect(findUnit(catalogue, "beastmen gors").unit.name).toBe("Gor Herd");
  });

  it("gives the nearest names for a misspelt one", () => {
    expect(() => findUnit(catalogue, "choas warriors")).toThrow(/Did you mean "Chaos Warriors"/);
    expect(() => findUnit(catalogue, "__proto__")).toThrow(/no unit is called/);
  });

  it("refuses a name that means different units, unless the army is known", () => {
    expect(() => findUnit(catalogue, "skeleton warriors")).toThrow(/tomb-kings-of-khemri\/.*vampire-counts\//);
    expect(findUnit(catalogue, "skeleton warriors", "vampire-counts").army.id).toBe("vampire-counts");
  });

  it("finds every unit by its id, and by its army and name", () => {
    for (const { id, name, army } of searchUnits(catalogue)) {
      expect(findUnit(catalogue, id).unit.id).toBe(id);
      if (!/^(Gors|Ungors)$/.test(name)) expect(findUnit(catalogue, name, army).unit.id).toBe(id);
    }
  });
});

describe("searching", () => {
  it("puts the very name first, and forgives a slip", () => {
    expect(searchUnits(catalogue, "chaos knights")[0]).toMatchObject({ name: "Chaos Knights", points: 27, minimum: 4 });
    expect(searchUnits(catalogue, "choas knights")[0].name).toBe("Chaos Knights");
  });

  it("finds by army and troop type", () => {
    const found = searchUnits(catalogue, "skaven war machine");
    expect(found.map(({ name }) => name).sort()).toEqual(["Plagueclaw Catapult", "Warp Lightning Cannon"]);
  });
});

describe("a typed unit", () => {
  it("has a size, gear, command and width", () => {
    expect(readTypedUnit(catalogue, "20 chaos warriors with shields, halberds and full command 7 wide")).toEqual({
      unit: "warriors-of-chaos/chaos-warriors",
      models: 20,
      width: 7,
      weapon: "halberd",
      options: ["shields"],
      command: ["champion", "standard", "musician"],
    });
  });

  it("tells a mount from a name with 'on' in it", () => {
    expect(typed("knights of the realm on foot").troop).toMatch(/infantry/);
    expect(typed("a chaos lord on a chaos steed with the ogre blade")).toMatchObject({
      items: ["Ogre Blade"],
      points: 286,
    });
  });

  it("leaves a beast's weapon to the beast", () => {
    expect(typed("stegadon with great horns").weapons).not.toContain("great-horns");
  });

  it.each([
    ["0 state troops", /from 1 to 300/],
    ["2.5 state troops", /whole number/],
    ["", /expected a unit/],
    ["20 state troops with halbreds", /no option "halbreds".*Halberds/],
    ["chaos lord on a chaos dargon", /Did you mean "Chaos Dragon"/],
  ])("refuses %j", (text, message) => expect(() => typed(text)).toThrow(message));
});

it("lists each name in use once, with its armies and its page", () => {
  const names = namesUsed(catalogue, oldWorldLinks);
  expect(new Set(names.map(({ kind, id }) => `${kind}/${id}`)).size).toBe(names.length);
  expect(names.find(({ id }) => id === "frenzy")).toMatchObject({ link: "https://tow.whfb.app/special-rules/frenzy" });
  expect(names.find(({ id }) => id === "valour-of-ages")).toMatchObject({ kind: "rule", armies: ["high-elf-realms"] });
});
