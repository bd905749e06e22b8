import type { CastResult } from "../schema/ranged-result.ts";
import { decimal, finePercent } from "./format.ts";
import { type Chance, chancesGiven, type Table } from "./table.ts";

export const TAKES_EFFECT = "Takes effect";

export const spellTitle = ({ spell, value }: CastResult): string =>
  `${spell?.name ?? "A spell"}${value > 0 ? `, ${value}+` : ""}`;

export const castChances = (result: CastResult): Chance[] =>
  chancesGiven([
    { label: "Cast", chance: result.cast },
    { label: TAKES_EFFECT, chance: result.takesEffect },
    { label: "At its higher value", chance: result.greater, part: true },
    { label: "Dispelled", chance: result.dispelled },
    { label: result.byDice ? "Irresistible force" : "Perfect invocation", chance: result.perfect },
    { label: "Miscast", chance: result.miscast },
    { label: "The caster is struck", chance: result.casterHurt, part: true },
    { label: "Turned from its target", chance: result.turnedAside },
    { label: "The caster is left helpless", chance: result.casterDisabled },
    {
      label: `Known to the wizard${result.spellsKnown ? `, who has ${result.spellsKnown} of its lore` : ""}`,
      chance: result.draw,
    },
  ]);

/** The odds by the number of Power dice spent. */
export const diceTable = ({ byDice = [], bestDice }: CastResult): Table<NonNullable<CastResult["byDice"]>[number]> => ({
  rows: byDice,
  columns: [
    { title: "Dice", value: ({ dice }) => (dice === bestDice ? `${dice} (best)` : `${dice}`) },
    { title: "Cast", value: (row) => row.cast, format: finePercent },
    { title: TAKES_EFFECT, value: (row) => row.takesEffect, format: finePercent },
    { title: "Irresistible", value: (row) => row.perfect, format: finePercent },
    { title: "Miscast", value: (row) => row.miscast, format: finePercent },
  ],
});

/** Sentences on what the attempt costs the two wizards. */
export const wizardCosts = ({ casterWounds, dispellerWounds, byDice }: CastResult): string[] =>
  Object.entries({ caster: casterWounds, dispeller: dispellerWounds }).flatMap(([who, lost]) =>
    lost === undefined
      ? []
      : `${byDice && who === "caster" ? "Miscasts, rules" : "Rules"} and items cost the ${who} ${decimal(lost)} Wounds on average.`,
  );
