import type { Condition } from "../vocabulary/condition.ts";
import type { Effect, Entry } from "../vocabulary/effect.ts";
import { spend } from "./recurring.ts";

/** True of any model but a character on his own, for what he gives only to a unit that he has joined. */
export const IN_UNIT: Condition = { any: ["joined", { self: { character: false } }] };

/** Rules of an enemy's blows that do not work on the model. */
export const immuneTo = (...cancels: NonNullable<Effect["cancels"]>): Effect => ({
  upon: "attackers",
  on: "all",
  cancels,
});

/** Causes Fear, or Terror where it did so already. */
export const MORE_FEARSOME: readonly Effect[] = [
  { scope: "unit", fear: true },
  { scope: "unit", when: { self: { rule: "Fear" } }, terror: true },
];

/** A single-use item that serves the first round. */
export const forOneRound = (effect: Effect): Effect[] => [
  { choose: { used: [spend("round", effect)], "not used": [] } },
];

/** For the items that ground enemy flyers for a turn. */
export const GROUNDS_FLYERS: Pick<Entry, "missing"> = {
  missing: { movement: "Enemies are not stopped from flying." },
};

/** A gap in a model's defence, which matters wherever it can be wounded. */
export const everyBlow = (part: string): Entry["missing"] => ({ combat: part, shooting: part, magic: part });

/** A Wound that a weapon costs its own wielder as he strikes. */
export const BACKFIRES: Effect = {
  hits: {
    name: "Backfire",
    count: 1,
    at: "initiative",
    self: true,
    unscored: true,
    like: { autoWound: 0, noSavesOn: 0 },
  },
};

/** For a rule that lets a winner Fall Back in Good Order. */
export const MAY_BREAK_OFF: Effect = { choose: { "not used": [], "falls back": [{ scope: "unit", breaksOff: true }] } };

/** A re-roll of one die of the player's choosing. */
export const oneDie = (every?: "round"): Effect[] => [
  {
    choose: {
      "an armour save": [{ charmed: { use: "armour", every } }],
      "a roll to hit": [{ on: ["attack", "shot"], lucky: { use: "miss", every } }],
      "a roll to wound": [{ on: ["attack", "shot"], lucky: { use: "no-wound", every } }],
    },
  },
];

/** A Dangerous Terrain test for each model of such a foe that charges into contact. */
export function dangerous(foe: Condition): Effect[] {
  const like: Effect = { hitsOn: 6, autoWound: 0, noSavesOn: 0 };
  const test = (when: Condition, more: Effect): Effect => ({
    when: ["first-round", "charged-by-foe", foe, when],
    hits: { name: "Dangerous Terrain", at: "before", per: "enemy", count: 1, WS: "own", like: { ...like, ...more } },
  });
  const sure: Condition = { foe: { rule: "Move Through Cover" } };
  const wheeled: Condition = { foe: { troop: "chariot" } };
  return [
    test([{ not: sure }, { not: wheeled }], {}),
    test([sure, { not: wheeled }], { rerollHit: "successes" }),
    test([{ not: sure }, wheeled], { multipleWounds: "D3" }),
    test([sure, wheeled], { rerollHit: "successes", multipleWounds: "D3" }),
  ];
}

/** An item's own spell, which raises the casting values of enemy Wizards. */
export const calming = (name: string): Entry => ({
  name,
  spell: {
    type: "hex",
    value: 8,
    range: "self",
    lasts: "turn",
    casterOnly: true,
    effects: [{ upon: "enemy", castingValue: 2 }],
  },
});
