import { total } from "../../common/dice-values.ts";
import { SORCERY, type SorceryTraits, type Spell, type SpellBonus } from "../vocabulary/ranged.ts";
import { chanceOf, miscastTable, type SpellRoll, type Verdict, verdictsOf, works } from "./rolls.ts";

export interface Wizard {
  level: number;
  traits: SorceryTraits;
  /** From the question: Magic Resistance, and whatever the player adds. */
  modifier: number;
}

/** One attempt at a spell, and what may stop it. */
export interface Duel {
  spell: Pick<Spell, "value" | "greater"> & Partial<Spell>;
  caster: Wizard;
  /** For a Bound spell, its Power Level. */
  power: number | undefined;
  dispeller: Wizard | undefined;
  fated: boolean;
}

export const UNAIDED: SorceryTraits = SORCERY.blank;

const levelBonus = (level: number) => Math.ceil(level / 2);

function bonuses(all: readonly SpellBonus[], { type, lore }: Duel["spell"], bound?: boolean) {
  const serving = all
    .map((bonus) => (typeof bonus === "object" ? bonus : { by: bonus }))
    .filter((bonus) => bound === undefined || bound === (bonus.bound === true))
    .filter(
      ({ types, lores }) => (!types || (type && types.includes(type))) && (!lores || (lore && lores.includes(lore))),
    );
  const fixed = (conditional: boolean) =>
    serving.reduce(
      (sum, { by, notOnDoubles }) => sum + (typeof by === "number" && !notOnDoubles !== conditional ? by : 0),
      0,
    );
  return {
    bonus: fixed(false),
    unlessDouble: fixed(true),
    dice: total(serving.flatMap(({ by }) => (typeof by === "string" ? by : []))),
  };
}

function castingRoll({ spell, caster: { level, traits, modifier }, power }: Duel): SpellRoll {
  const added = bonuses(traits.casting, spell, power !== undefined);
  const bonus = added.bonus + modifier + (power ?? (traits.noLevelBonus ? 0 : levelBonus(level)));
  if (power !== undefined)
    return { ...added, bonus, need: spell.value, third: undefined, rerolls: [], triumphs: "none", backfires: "none" };
  return {
    ...added,
    bonus,
    need: spell.value + traits.castingValue,
    third: traits.castingDie,
    rerolls: traits.rerollCasting,
    triumphs: traits.perfectOnDoubles ? "doubles" : "sixes",
    backfires: traits.miscastsOnDoubles ? "doubles" : "ones",
  };
}

/** The best way that the other side has to stop a result: the chance that it does, and that the dispeller is hurt. */
function dispel({ spell, dispeller, fated, power }: Duel, result: number): { stops: number; hurt: number } {
  const plain = { need: result + 1, bonus: 0, unlessDouble: 0, dice: [1], third: undefined, rerolls: [] };
  const fate = fated ? chanceOf(verdictsOf({ ...plain, triumphs: "sixes", backfires: "none" }), works) : 0;
  const ways = [{ stops: fate, hurt: 0 }];
  if (dispeller) ways.push({ stops: (7 - Math.max(1, dispeller.traits.dispelsOn)) / 6, hurt: 0 });
  if (dispeller?.level) {
    const { level, traits, modifier } = dispeller;
    const added = bonuses(traits.dispel, spell);
    const verdicts = verdictsOf({
      ...plain,
      ...added,
      bonus: added.bonus + modifier + levelBonus(level),
      third: traits.dispelDie ? "discard-lowest" : undefined,
      rerolls: traits.rerollDispel,
      triumphs: traits.unbindsOnDoubles ? "doubles" : "sixes",
      backfires: power === undefined ? "ones" : "none",
    });
    const outclassed = chanceOf(verdicts, ({ kind }) => kind === "backfire");
    const { hurt, made, triumph } = miscastTable(traits);
    ways.push({ stops: chanceOf(verdicts, works) + outclassed * (made + triumph), hurt: outclassed * hurt });
  }
  return ways.reduce((best, way) => (way.stops > best.stops ? way : best));
}

export function resolve(duel: Duel) {
  const roll = castingRoll(duel);
  const rolled = verdictsOf(roll);
  const miscast = chanceOf(rolled, ({ kind }) => kind === "backfire");
  const table = miscastTable(duel.caster.traits);
  const saved = (["made", "triumph"] as const).map(
    (kind): Verdict => ({ kind, result: roll.need, chance: miscast * table[kind] }),
  );
  const odds = {
    cast: 0,
    takesEffect: 0,
    greater: 0,
    dispelled: 0,
    perfect: 0,
    miscast,
    casterHurt: miscast * table.hurt,
    dispellerHurt: 0,
  };
  const greater = (duel.spell.greater?.value ?? Number.POSITIVE_INFINITY) + roll.need - duel.spell.value;
  for (const { kind, result, chance } of [...rolled.filter(works), ...saved]) {
    const { stops, hurt } = kind === "triumph" ? { stops: 0, hurt: 0 } : dispel(duel, result);
    odds.cast += chance;
    odds.perfect += kind === "triumph" ? chance : 0;
    odds.dispelled += chance * stops;
    odds.dispellerHurt += chance * hurt;
    odds.takesEffect += chance * (1 - stops);
    odds.greater += result >= greater ? chance * (1 - stops) : 0;
  }
  return odds;
}
