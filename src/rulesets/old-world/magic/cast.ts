import { InputError, inField } from "../../../schema/errors.ts";
import { slug } from "../../../schema/names.ts";
import type { SpellCast } from "../../../schema/ranged.ts";
import type { CastResult } from "../../../schema/ranged-result.ts";
import type { Assumption } from "../../../schema/result.ts";
import { standIn } from "../../common/stand-in.ts";
import type { SpellSummary } from "../../ranged.ts";
import type { Fighter, Regiment } from "../combat/field.ts";
import { findEntry, listings } from "../registry.ts";
import { Barrage, lossesOf } from "../shooting/barrage.ts";
import { NOTHING } from "../shooting/falls.ts";
import { Mark } from "../shooting/mark.ts";
import { FLAME_RULING, TEMPLATE_RULING } from "../shooting/volley.ts";
import { fieldOf, notesOf, type Standoff, standoffs, woundsOf } from "../standoff.ts";
import { DEFENCE } from "../vocabulary/combat.ts";
import { IS } from "../vocabulary/condition.ts";
import { SORCERY, type Spell } from "../vocabulary/ranged.ts";
import { spellFalls } from "./damage.ts";
import { type Duel, resolve, UNAIDED, type Wizard } from "./duel.ts";
import { castingsOf, type Found, findSpell } from "./spellbook.ts";

const ANYONE = standIn("The caster");

/** Inches to the target of a line, where the question gives none. */
const USUAL_RANGE = 6;

export function spells(): SpellSummary[] {
  return listings("spell").flatMap(({ entry: { name, spell } }) =>
    spell ? { name, lore: spell.lore, type: spell.type, value: spell.value } : [],
  );
}

export function cast(question: SpellCast): Omit<CastResult, "ruleset"> {
  const { spell: name, value, caster = ANYONE, target, dispeller } = question;
  const found = name === undefined ? undefined : inField("spell", () => findSpell(name, caster.army));
  const needed = value ?? found?.spell.value;
  if (needed === undefined) throw new InputError("expected a spell, or a casting value.", "value");
  const spell = { ...found?.spell, value: needed };
  const field = fieldOf(
    [caster],
    [target, dispeller].filter((unit) => unit !== undefined),
    question.assumptions,
  );
  const now = spell.type === "assailment" ? IS.combat : spell.type === "magic-missile" ? IS["shooting-phase"] : 0;
  const ways = standoffs(field, 0, now).map(({ chance, scene }) => {
    const { duel, figure } = duelOf(question, spell, found, scene);
    return { chance, scene, duel, figure, odds: resolve(duel) };
  });
  const [{ duel }] = ways;
  const odds = { ...ways[0].odds };
  for (const key of Object.keys(odds) as (keyof typeof odds)[])
    odds[key] = ways.reduce((sum, way) => sum + way.chance * way.odds[key], 0);
  const { unmodelled, assumptions } = notesOf(field, "magic");
  const level = duel.dispeller?.level;
  const dispelRange = level ? (level > 2 ? 24 : 18) + (duel.dispeller?.traits.dispelRange ?? 0) : undefined;
  const result = {
    value: needed,
    ...odds,
    greater: spell.greater && odds.greater,
    dispelRange,
    unmodelled,
    assumptions,
  };
  if (!found) return result;
  const { entry } = found.listing;
  const { type, range, engaged } = found.spell;
  checkRange(found.spell, question, duel.caster);
  return {
    ...result,
    spell: { name: entry.name, type, range, intoCombat: engaged === true || range === "self" || range === "combat" },
    draw: drawChance(found.spell, duel),
    spells: forFight(found, odds),
    ...(target && harmful(found.spell) && lossesFrom(found.spell, question, ways)),
    unmodelled: entry.missing?.magic ? [...unmodelled, entry.name] : unmodelled,
    assumptions: [...assumptions, ...rulingsFor(found.spell, question, duel)],
  };
}

function duelOf(question: SpellCast, spell: Duel["spell"], found: Found | undefined, scene: Standoff) {
  const [own, ...others] = scene.field.roster.bands;
  const target = question.target && others[0];
  const against = question.dispeller && others.at(-1);
  const friendly = spell.type === "enchantment" || spell.type === "conveyance";
  const foes = others.filter((band) => band !== target || !friendly);
  const wizards = scene.present[own.index].map((figure) => {
    const { traits, level } = wizardOf(scene, figure, foes);
    const bound = traits.boundSpells.find(
      (one) => findEntry("spell", slug(one.spell), own.unit.army) === found?.listing,
    );
    return { figure, traits, level: question.level ?? level, bound: found && bound };
  });
  const { figure, traits, level, bound } = wizards.find((one) => one.bound) ?? best(wizards);
  const ranks = scene.rankBonus(own, woundsOf(scene.field));
  const given =
    bound && (bound.power === "ranks" ? ranks : bound.power === "twice-ranks" ? 2 * ranks : (bound.power ?? 0));
  const power = question.power ?? (question.level === undefined ? given : undefined);
  if (power === undefined) {
    if (!question.caster && level === 0) throw new InputError("expected a Level, a caster or a Power Level.", "level");
    inField("caster", () => checkWizard(scene, figure, level, traits.castsInArmour));
  }
  const resisted =
    aimed(spell) && !friendly ? Math.max(question.resistance ?? 0, target ? resistance(scene, target) : 0) : 0;
  const caster = { level, traits, modifier: (question.modifier ?? 0) - resisted };
  const dispeller = dispellerOf(question, scene, against, own);
  return { figure, duel: { spell, caster, power, dispeller, fated: question.fated === true } };
}

const best = <One extends { level: number }>(all: One[]) => all.reduce((a, b) => (b.level > a.level ? b : a));

function wizardOf(scene: Standoff, figure: Fighter, foes: readonly Regiment[]) {
  const traits = scene.opposed(SORCERY, figure, foes).result;
  return { figure, traits, level: Math.max(0, Math.min(4, (figure.body.unit.wizard ?? 0) + traits.level)) };
}

function dispellerOf(
  question: SpellCast,
  scene: Standoff,
  band: Regiment | undefined,
  foe: Regiment,
): Wizard | undefined {
  const { dispelLevel, dispelModifier: modifier = 0 } = question;
  if (!band) return dispelLevel === undefined ? undefined : { level: dispelLevel, traits: UNAIDED, modifier };
  const wizards = scene.present[band.index].map((figure) => wizardOf(scene, figure, [foe]));
  const { figure, traits, level } = best(
    wizards.map((one) => ({ ...one, level: Math.max(one.level, one.traits.dispelsAs) })),
  );
  if (traits.dispelsOn > 6)
    inField("dispeller", () =>
      checkWizard(scene, figure, dispelLevel ?? level, traits.castsInArmour || traits.dispelsAs > 0),
    );
  return { level: dispelLevel ?? level, traits, modifier };
}

/** A catalogue wizard's own armour is one that his rules allow, so only what he adds to it is held against him. */
function checkWizard(scene: Standoff, figure: Fighter, level: number, exempt: boolean): void {
  const { unit, armour, name } = figure.body;
  if (level === 0) throw new InputError(`${name} is not a wizard. Give it a Level, as in "wizard": 2.`);
  const { wears, shield } = scene.gather(DEFENCE, figure, scene.facts(figure)).result;
  if (!exempt && (shield || unit.shield || wears < 7 || (armour < 7 && !unit.id)))
    throw new InputError(`${name} wears armour or a shield, so can neither cast nor dispel.`);
}

/** Whether it has a target, which Magic Resistance protects. */
function aimed({ type, range, damage }: Duel["spell"]): boolean {
  const line = typeof damage?.area === "object" && "line" in damage.area;
  return type !== "vortex" && range !== "self" && !line;
}

function resistance(scene: Standoff, band: Regiment): number {
  const each = scene.present[band.index].map((figure) => scene.gather(SORCERY, figure, scene.facts(figure)).result);
  return Math.max(...each.map((traits) => traits.magicResistance));
}

function checkRange({ range, type }: Spell, question: SpellCast, { traits }: Wizard): void {
  if (typeof range !== "number" || type === "vortex" || (question.range ?? 0) <= range + traits.spellRange) return;
  throw new InputError(`expected at most the spell's ${range + traits.spellRange}", got ${question.range}.`, "range");
}

/** Any spell but the six numbered ones is had by swapping for it. */
function drawChance({ lore, numbered }: Spell, { caster, power }: Duel): number | undefined {
  if (!lore || power !== undefined) return undefined;
  return numbered && !caster.traits.choosesSpells ? Math.min(1, (caster.level + caster.traits.extraSpells) / 6) : 1;
}

function forFight(
  { listing, spell }: Found,
  { takesEffect, greater }: ReturnType<typeof resolve>,
): CastResult["spells"] {
  const lasting = spell.type === "assailment" || spell.rolled || (spell.effects?.length ?? 0) > 0;
  if (!lasting || spell.type === "magic-missile") return undefined;
  const { name } = listing.entry;
  const lesser = { name, chance: Math.min(1, takesEffect - greater) };
  return spell.greater ? [lesser, { name: `${name} (${spell.greater.value}+)`, chance: greater }] : [lesser];
}

const harmful = (spell: Spell) => spell.damage !== undefined || spell.panics === true;

interface Way {
  chance: number;
  scene: Standoff;
  figure: Fighter;
  odds: ReturnType<typeof resolve>;
}

function lossesFrom(spell: Spell, { range = USUAL_RANGE, arc = "front" }: SpellCast, ways: readonly Way[]) {
  const inCombat = spell.type === "assailment";
  const marks = ways.map(({ scene }) => new Mark(scene, scene.field.roster.bands[1]));
  const ends = ways.flatMap(({ chance, figure: caster, odds }, way) => {
    const chances = [odds.takesEffect - odds.greater, odds.greater];
    const landed = castingsOf(spell).flatMap(({ damage }, level) => {
      const falls = (mark: Mark) => (damage ? spellFalls(damage, { caster, range, arc, inCombat }, mark) : NOTHING);
      const panics = spell.panics ? "always" : damage?.panics && "wounded";
      return new Barrage(marks[way], [{ falls, panics }], chance * chances[level], !inCombat).turn(false).ways;
    });
    return [...landed, ...new Barrage(marks[way], [], chance * (1 - odds.takesEffect), false).ways];
  });
  const losses = lossesOf(marks[0], ends);
  const takesEffect = ways.reduce((sum, { chance, odds }) => sum + chance * odds.takesEffect, 0);
  return { ...losses, meanWoundsIfCast: takesEffect > 0 ? losses.meanWoundsLost / takesEffect : 0 };
}

function rulingsFor({ type, damage }: Spell, { target, range, power }: SpellCast, duel: Duel): Assumption[] {
  const area = target && damage?.area;
  const rulings: [id: string, bears: unknown, text: string][] = [
    [
      "bound",
      power === undefined && duel.power !== undefined,
      `It is cast as a Bound spell of Power Level ${duel.power}.`,
    ],
    ["vortex", target && type === "vortex" && damage, "The vortex passes over the target once."],
    ["bases", area, TEMPLATE_RULING],
    ["flame", area === "flame", FLAME_RULING],
    ["range", typeof area === "object" && "line" in area && range === undefined, `The target is ${USUAL_RANGE}" away.`],
    [
      "target",
      target && damage?.picksModel,
      "It falls on the caster's target, else on the first character, else on the rank and file.",
    ],
  ];
  return rulings.filter(([, bears]) => bears).map(([id, , text]) => ({ id, text }));
}
