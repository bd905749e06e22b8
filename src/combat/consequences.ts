import { total } from "../dice/total.ts";
import { makeTally, type WoundTally } from "../engine/attack-group.ts";
import { DamageDice } from "../engine/damage-dice.ts";
import type { OnWound } from "../rules/effect.ts";
import { describes } from "../rules/facts.ts";
import type { Healing } from "../rules/limited-use.ts";
import { type Blows, STEP } from "./attack-profile.ts";
import type { ModelGroup } from "./combatants.ts";
import { characteristicTest } from "./hit-counts.ts";
import type { FightSetup } from "./setup.ts";
import type { PlannedAttacks } from "./variant.ts";

const COUNTER = { perModel: 1, lone: true };
/** What follows from a wound does so before the next step. */
const AT_ONCE = 0.005;

/** Something that is no blow: it follows from others, and a player is not shown it. */
export function consequence(
  made: Pick<PlannedAttacks, "step" | "slot" | "target" | "source" | "damage" | "trigger">,
  { uses, atWounded = false }: { uses?: WoundTally | undefined; atWounded?: boolean } = {},
): PlannedAttacks {
  const { step, slot, target, source, damage, trigger } = made;
  return { ...BLANK_PLAN, step, slot, target, source, damage, trigger, uses, atWounded, posthumous: true };
}

export const BLANK_PLAN: PlannedAttacks = {
  step: 0,
  slot: 0,
  target: makeTally(0),
  source: undefined,
  posthumous: false,
  after: undefined,
  until: undefined,
  atWounded: false,
  uses: undefined,
  aiming: undefined,
  most: 0,
  blows: undefined,
  damage: undefined,
  trigger: undefined,
  profile: undefined,
};

/** Empties a counter, or fills one, by so much. */
export const counterDamage = (count: number, chance = 1): DamageDice =>
  DamageDice.blow([{ chance, wounds: count }], COUNTER);

/** Wounds that a group regains: for those that it caused at `wounded`, or with none for the asking. */
export function healingOf(setup: FightSetup, group: ModelGroup, slot: number, healing: Healing, wounded?: WoundTally) {
  const { chance = 1, wounds = 1, after } = healing;
  const outcomes = total([wounds]).map((rolled, count) => ({ chance: chance * rolled, wounds: count }));
  const uses = setup.counters.usesLeft(group, healing);
  const spending = [...outcomes, { chance: 1 - chance, wounds: 0 }].map((outcome) => ({ ...outcome, spends: true }));
  const victim = { perModel: group.model.perModel, lone: true };
  return consequence(
    {
      step: after === "turn-start" ? STEP.start : STEP.healing + (after === "slain" ? 1 : 0),
      slot,
      target: setup.tally(group.pool, 0, { heals: after === "slain" ? "slain" : "wounded" }),
      source: wounded,
      damage: DamageDice.blow(uses ? [] : outcomes, victim, uses && { uses: 1, outcomes: spending }),
      trigger: !wounded ? "always" : after === "each-wound" ? after : "any-wound",
    },
    { uses, atWounded: after === "turn-start" },
  );
}

/** What follows at once from the Wounds that some blows cost. */
export function onWoundOf(setup: FightSetup, { step, slot, target }: PlannedAttacks, blows: Blows, onWound: OnWound) {
  const { group, victim } = blows;
  const { profile, perModel } = victim.model;
  const { test, slaying, wounds } = onWound;
  if (slaying && !describes(slaying)(victim.model)) return [];
  const chance = test ? 1 - characteristicTest(profile[test]) : 1;
  const from = { step: step + AT_ONCE, slot, source: target, trigger: slaying ? "any-death" : "any-wound" } as const;
  if (wounds)
    return [
      consequence(
        { target, damage: DamageDice.blow([{ chance, wounds }], { perModel, lone: false }), ...from },
        { atWounded: true },
      ),
    ];
  return setup.counters.onWounds
    .filter(
      (counter) => counter.group === group && counter.onWound === onWound && (counter.victim ?? victim) === victim,
    )
    .map(({ tally }) => consequence({ target: tally, damage: counterDamage(1, chance), ...from }));
}

/** Limited uses that serve every round are made whole once its blows are struck. */
export function renewals(setup: FightSetup): PlannedAttacks[] {
  return setup.counters.renewed.map((pool) =>
    consequence({
      step: STEP.healing,
      slot: 0,
      target: setup.tally(pool, 0, { heals: "counter" }),
      source: undefined,
      damage: counterDamage(setup.pools[pool].wounds),
      trigger: "always",
    }),
  );
}
