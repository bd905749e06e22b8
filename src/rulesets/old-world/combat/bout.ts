import type { Assumption } from "../../../schema/result.ts";
import type { Fight } from "../../../schema/scenario.ts";
import { refuseFields } from "../../common/refuse.ts";
import { aliveIn } from "../../common/roster.ts";
import type { Bout } from "../../ruleset.ts";
import { gapsIn } from "../gaps.ts";
import { Course } from "./course.ts";
import { Field, type Regiment } from "./field.ts";
import type { CombatResult } from "./reckoning.ts";
import { RULINGS } from "./rulings.ts";
import { startingStates } from "./start.ts";
import { victoryPoints } from "./victory.ts";

export function bout(fight: Fight): Bout {
  refuseFields(fight, "The Old World", { unit: ["rend"], profile: ["US"] });
  const field = new Field(fight);
  const course = new Course(field);
  const { roster, kits } = field;
  const starts = startingStates(field);
  const opening = field.scene(
    field.moments.of(starts[0].state),
    aliveIn(Int32Array.from(roster.pools, (pool) => pool.wounds)),
  );
  return {
    roster,
    pools: roster.pools,
    start: starts.map(({ chance, state }) => ({ chance, situation: course.stage(state) })),
    crumbles: field.interests.some((interests) => interests.crumbles),
    unmodelled: [...new Set([...gapsIn(kits, "combat"), ...roster.bands.flatMap((band) => crowded(field, band))])],
    assumptions: assumptionsOf(field),
    victoryPoints: (band, fate, wounds, late) => victoryPoints(opening, band as Regiment, fate, wounds, late),
    account: (reckoning, wounds, lead) => (reckoning as CombatResult).account(wounds, lead),
    applied: (side) => {
      const models = roster.figures.filter(({ band }) => band.side === side).map((figure) => figure.body);
      const bounds = models.flatMap((model) =>
        [...Object.values(model.effects), ...Object.values(model.shared)].flat(),
      );
      return [...new Set(bounds.map((bound) => bound.source))];
    },
    rulings: () => RULINGS.filter(({ bears }) => bears?.(field) ?? true).map(({ id, text }) => ({ id, text })),
  };
}

/** Characters who outnumber the rank and file in the fighting rank should retire, and here they all fight. */
function crowded({ shapes, roster }: Field, band: Regiment): string[] {
  if (band.unit.characters.length === 0) return [];
  const { taken, front, ranks } = shapes[band.index].of(
    Int32Array.from(roster.pools, (pool) => pool.wounds),
    false,
    undefined,
  );
  return ranks > 1 && band.unit.characters.length > front - taken ? ["Too Many Characters"] : [];
}

function assumptionsOf({ kits, choices, roster, formations }: Field): Assumption[] {
  const offered = new Map(kits.flatMap((kit) => kit.choices).map((choice) => [choice.id, choice]));
  const chosen = [...offered.values()].map(({ id, name, options }): Assumption => {
    const value = choices.get(id) ?? options[0];
    return { id, text: `${name}: ${value}.`, value, choices: options };
  });
  const formed = roster.bands
    .filter(({ unit, figures }) => !unit.formation && !unit.character && new Set(figures[0].body.formations).size > 1)
    .map(({ unit, index, field }) => ({
      id: `${field}.formation`,
      text: `${unit.name}: in ${formations[index].replace("-", " ")} formation.`,
    }));
  return [...chosen, ...formed];
}
