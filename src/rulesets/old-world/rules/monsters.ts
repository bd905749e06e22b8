import type { Condition, Who } from "../vocabulary/condition.ts";
import type { Book, Effect, Hits } from "../vocabulary/effect.ts";

const strikes = (hits: Omit<Hits, "at">): Effect[] => [{ hits: { at: "initiative", ...hits } }];

const EADBUTT = strikes({
  count: 1,
  like: { autoWound: 0, multipleWounds: "D3+1", noArmour: true, noRegeneration: true },
});
const SWUNG_CLUB: Effect = { S: 1, ap: 2 };

const BIG: Who = { troop: ["monstrous-infantry", "monstrous-cavalry", "light-chariot", "war-machine"] };
const BIGGER: Who = { troop: ["heavy-chariot", "monster"] };
const against = (when: Condition, effects: Effect[]): Effect[] => effects.map((effect) => ({ ...effect, when }));
const BONEGRINDER_SWING = strikes({ count: "D6+1", like: SWUNG_CLUB });

const FALL: Hits = { at: "slain", count: "D6", like: { ap: 1 } };
const RIDDEN: Condition = { self: { mounted: true } };
const HANDLERS = "Wounds are never passed to the handlers.";

/** The rules and natural weapons that monsters of several armies share. */
export const monsters: Book = {
  rules: [
    {
      name: "Giant Attacks",
      effects: [
        {
          roll: {
            every: "round",
            table: [
              [1 / 6, EADBUTT],
              [2 / 6, strikes({ count: "D6+1", WS: "own", like: SWUNG_CLUB })],
              [1 / 6, strikes({ count: 1, WS: "own", like: { S: 4, ap: 4, multipleWounds: "D6" } })],
              [1 / 6, strikes({ count: "D6+1", like: { noArmour: true } })],
            ],
          },
        },
      ],
      missing: { combat: "A Belly Flop does no harm." },
    },
    { name: "Pick Up And...", missing: { combat: "The Giant always rolls on its table instead." } },
    {
      name: "Bonegrinder Giant Attacks",
      effects: [
        {
          roll: {
            every: "round",
            table: [
              [
                1 / 3,
                against(
                  { foe: BIGGER },
                  strikes({ count: 1, WS: "own", like: { S: 3, ap: 4, multipleWounds: "2D3" } }),
                ),
              ],
              [1 / 3, against({ foe: BIGGER }, BONEGRINDER_SWING)],
              [1 / 3, [...against({ foe: BIG }, BONEGRINDER_SWING), ...against({ foe: BIGGER }, EADBUTT)]],
            ],
          },
        },
      ],
      missing: { combat: "Crush Underfoot, Grind its Bones and Vomit do no harm." },
    },
    {
      name: "Timmm-berrr!",
      // Whoever wins the roll-off drops it where it suits him: on the enemy, or away.
      effects: [
        {
          roll: {
            every: "round",
            table: [
              [
                1 / 2,
                [
                  { when: RIDDEN, for: "mount", hits: FALL },
                  { when: { not: RIDDEN }, hits: FALL },
                ],
              ],
            ],
          },
        },
      ],
    },
    { name: "Monster Handlers", missing: { combat: HANDLERS, shooting: HANDLERS, magic: HANDLERS } },
  ],
  weapons: [
    { name: "Giant's club", weapon: {} },
    { name: "Bonegrinder Giant's club", weapon: {} },
    {
      name: "Troll vomit",
      effects: [{ hits: { at: 1, count: 1, like: { setS: 3, ap: 2 } } }],
      missing: { combat: "It is made at Initiative 1, not after all other blows." },
    },
    { name: "Wicked claws", weapon: { ap: 2 } },
    { name: "Serrated maw", weapon: { rules: ["Armour Bane (2)", "Multiple Wounds (2)"], attacks: { of: 1 } } },
    { name: "Venomous tail", weapon: { rules: ["Poisoned Attacks", "Strike First"], attacks: { of: 1 } } },
  ],
};
