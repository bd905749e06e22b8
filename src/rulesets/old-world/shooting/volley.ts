import { InputError } from "../../../schema/errors.ts";
import type { Shooting } from "../../../schema/ranged.ts";
import type { Volley } from "../../../schema/ranged-result.ts";
import type { Assumption } from "../../../schema/result.ts";
import { gapsIn } from "../gaps.ts";
import { fieldOf, notesOf, standoffs } from "../standoff.ts";
import { Barrage, lossesOf } from "./barrage.ts";
import { Mark } from "./mark.ts";
import { Fire } from "./salvo.ts";

export function shoot({ shooters, target, turns, assumptions }: Shooting): Omit<Volley, "ruleset"> {
  const field = fieldOf(
    shooters.map(({ unit }) => unit),
    [target],
    assumptions,
  );
  const { bands } = field.roster;
  const reacting = shooters.every(({ firing }) => firing.standAndShoot);
  const ways = standoffs(field, reacting ? 1 : 0).map(({ chance, scene }) => {
    const mark = new Mark(scene, bands[shooters.length]);
    const fires = shooters.map(({ firing }, place) => new Fire(bands[place], firing, mark));
    return { chance, mark, fires, barrage: new Barrage(mark, fires, chance, !reacting) };
  });
  const { mark, fires } = ways.reduce((likeliest, way) => (way.chance > likeliest.chance ? way : likeliest));
  const notes = notesOf(field, "shooting");
  fires.forEach(({ guns }, place) => {
    if (guns.length > 0 || gapsIn([field.kits[place]], "shooting").length > 0) return;
    const problem = `${bands[place].unit.name} has no missile weapon. Give it one, such as "longbow".`;
    throw new InputError(problem, `${bands[place].field}.missile`);
  });
  const totals = Array.from({ length: turns }, (_, turn) =>
    lossesOf(
      mark,
      ways.flatMap(({ barrage }) => barrage.turn(turn < turns - 1).ways),
    ),
  );
  return {
    ...totals[turns - 1],
    turns: totals.map(({ meanWoundsLost, destroyed, panic }) => ({ meanWoundsLost, destroyed, panic })),
    shots: fires.flatMap((fire) => fire.rows()),
    idle: fires.flatMap((fire) => [...fire.idle]),
    unmodelled: [...new Set([...notes.unmodelled, ...unmodelledIn(fires, mark)])],
    assumptions: [...notes.assumptions, ...rulingsFor(fires, mark, turns)],
  };
}

export function unmodelledIn(fires: readonly Fire[], mark: Mark): string[] {
  const mixed = mark.band.unit.followers ? ["Motley Crew"] : [];
  return [
    ...gapsIn(
      fires.flatMap((fire) => fire.groups.map(({ gun }) => gun)),
      "shooting",
    ),
    ...mixed,
  ];
}

export const TEMPLATE_RULING =
  "Bases touch, Skirmishers' stand 1\" apart, and heroes are in the middle of the front rank.";
export const FLAME_RULING = 'The flame template is 8¼" long and 2½" wide, and is laid straight into the unit.';

function rulingsFor(fires: readonly Fire[], mark: Mark, turns: number): Assumption[] {
  const groups = fires.flatMap((fire) => fire.groups);
  const any = (...methods: string[]) => groups.some(({ gun }) => methods.includes(gun.missile.fires?.as ?? ""));
  const rulings: [id: string, bears: boolean, text: string][] = [
    [
      "range",
      groups.some(({ firing }) => firing.range === undefined && !firing.standAndShoot),
      "No range is given, so it is short.",
    ],
    ["multipleShots", groups.some(({ multiple }) => multiple), "Multiple Shots are fired."],
    ["bases", any("cannon", "bombardment", "breath", "column-of-fire", "line"), TEMPLATE_RULING],
    ["flame", any("breath", "column-of-fire"), FLAME_RULING],
    ["scatter", any("bombardment"), "The Scatter die has two Hits, and its arrows point any way alike."],
    ["cannon", any("cannon"), "The ball runs straight down the longest file."],
    [
      "target",
      groups.some(({ figure }) => mark.scene.field.quarries[figure.index] !== undefined),
      "A hero is singled out only by a weapon that may pick a model, by a cannon or a line, or if he is of another troop type.",
    ],
    [
      "turns",
      turns > 1 || fires.length > 1,
      "The target stays at the same range and in the same spells, even if it panics.",
    ],
  ];
  return rulings.filter(([, bears]) => bears).map(([id, , text]) => ({ id, text }));
}
