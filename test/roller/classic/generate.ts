import type { Scenario } from "../../../src/index.ts";
import { seededDice } from "../dice.ts";
import type { Written } from "./unit.ts";

type Game = "sixth-edition" | "battleaxe";

/** A fight between two written-out units, the same for the same seed. */
export function generateScenario(ruleset: Game, seed: number): Scenario {
  const { d6 } = seededDice(seed);
  const pick = <Item>(...items: Item[]) => items[(d6() * 36 + d6() * 6 + d6()) % items.length];
  const maybe = <Item>(item: Item) => (d6() >= 5 ? item : undefined);
  const sixth = ruleset === "sixth-edition";
  const heroes = d6() >= 5;

  const unit = (): Written => {
    const troop = heroes
      ? "regular-infantry"
      : pick("regular-infantry", "regular-infantry", "heavy-cavalry", "monstrous-infantry", "heavy-chariot" as const);
    const nerve = pick([], [], ["Fear"], ["Undead"], ["Stubborn"], ["Unbreakable"], ["Frenzy"], ["Hatred"]);
    const blows = () => [
      ...pick([], [], ["Poisoned Attacks"], ["Killing Blow"], ["Flaming Attacks"], ["Multiple Wounds (D3)"]),
      ...pick([], [], [], [sixth ? "Armour Piercing" : "Armor Piercing (2)"]),
      ...pick([], [], [], ["Regeneration"]),
    ];
    const profile = { M: pick(4, 5, 8), WS: pick(2, 3, 4, 5, 7), S: pick(3, 3, 4, 5), T: pick(3, 3, 4), W: 1 };
    const own: Written = {
      troop,
      models: pick(6, 10, 13, 16, 20),
      width: pick(4, 5, 5, 6, 8),
      base: pick<[number, number]>([20, 20], [25, 25]),
      profile: { ...profile, I: pick(2, 3, 3, 4), A: pick(1, 1, 2), Ld: pick(6, 7, 8, 9) },
      armour: pick(7, 6, 5, 4),
      shield: d6() > 3,
      ward: maybe(pick(5, 6)),
      weapon: pick("hand-weapon", "hand-weapon", "spear", "great-weapon", "halberd", "flail", "two-hand-weapons"),
      rend: sixth ? undefined : maybe(1),
      rules: [...nerve, ...blows()],
      command: (["champion", "standard", "musician"] as const).filter(() => d6() > 3),
      general: maybe(9),
      battleStandardNearby: maybe(true),
    };
    if (heroes) {
      const hero = { ...own.profile, WS: 5, S: 4, T: 4, W: 2, I: pick(3, 5), A: 3, Ld: pick(7, 9) };
      const { base, armour } = own;
      const alone = { troop, base, armour, models: 1, width: 1, profile: hero, rules: [...nerve, ...blows()] };
      return { ...own, models: pick(5, 9), characters: [alone] };
    }
    if (troop === "heavy-cavalry") {
      const mount = { WS: pick(3, 4), S: pick(3, 4), T: 4, I: pick(2, 3), A: pick(1, 2) };
      return {
        ...own,
        models: pick(5, 6, 10),
        base: [25, 50],
        armour: pick(2, 3, 5),
        mount,
        weapon: pick("lance", "spear"),
      };
    }
    if (troop === "monstrous-infantry")
      return {
        ...own,
        models: pick(3, 4, 6),
        width: pick(3, 4),
        base: [40, 40],
        profile: { ...own.profile, W: 3, A: 3 },
      };
    if (troop === "regular-infantry") return own;
    const chariot = { ...own.profile, S: 5, T: pick(5, 7), W: 4, A: 2 };
    return { ...own, models: 1, width: 1, base: [50, 100], profile: chariot, command: [] };
  };

  const units = [unit(), unit()];
  // 6th edition reports Killing Blow against Regeneration as unmodelled.
  if (
    sixth &&
    units.some((one) => [one, ...(one.characters ?? [])].some(({ rules }) => rules?.includes("Killing Blow")))
  ) {
    for (const one of units.flatMap((each) => [each, ...(each.characters ?? [])]))
      one.rules = one.rules?.filter((rule) => rule !== "Regeneration");
  }
  const switches = Object.entries({
    "to-wound": "within-three",
    "supporting-attacks": "spears-only",
    "step-up": false,
    "ranks-counted": "before-blows",
    outnumbering: true,
    steadfast: false,
    parry: true,
  });
  return {
    ruleset,
    charge: d6() > 2 ? { by: "attacker", distance: pick(2, 6) } : undefined,
    arc: pick("front", "front", "front", "front", "flank", "rear"),
    challenge: heroes && d6() > 2 ? { by: "attacker" } : undefined,
    attacker: [units[0]],
    defender: [units[1]],
    assumptions: Object.fromEntries(switches.filter(() => !sixth && d6() === 6)),
  };
}
