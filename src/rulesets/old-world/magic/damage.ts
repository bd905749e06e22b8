import { certain, type Distribution, map, mix } from "../../../dice/distribution.ts";
import { Harm } from "../../../engine/harm.ts";
import type { Arc } from "../../../schema/fields.ts";
import { blankCover, type Cover } from "../../common/bases.ts";
import { total } from "../../common/dice-values.ts";
import { underLine } from "../../common/lanes.ts";
import { bestFlame, scatter } from "../../common/templates.ts";
import type { Fighter } from "../combat/field.ts";
import { steadiness } from "../combat/nerve.ts";
import { leadershipDice } from "../leadership.ts";
import { characteristicTest } from "../movement/tests.ts";
import { eitherOf, type Fall, merge, NOTHING, scaled, several } from "../shooting/falls.ts";
import { bindLike, characteristic, meet, type Source, strike } from "../shooting/hit.ts";
import { type Hit, type Mark, perModel } from "../shooting/mark.ts";
import { IS } from "../vocabulary/condition.ts";
import type { Damage } from "../vocabulary/ranged.ts";

/** Where a spell comes from. */
export interface Origin {
  caster: Fighter;
  range: number;
  arc: Arc;
  inCombat: boolean;
}

/** The ways that a spell's hits can fall, once it has taken effect. */
export function spellFalls(damage: Damage, origin: Origin, mark: Mark): Fall[] {
  const { caster, inCombat } = origin;
  const { hits = 1, S, ap, like = {}, area, test, outright, picksModel } = damage;
  const scene = mark.scene.vary(
    area && area !== "front-rank" && (area === "flame" || "template" in area) ? IS.template : 0,
  );
  const bounds = bindLike([{ setS: S, setAp: ap ?? 0, magical: true }, like], caster.body).like;
  const source: Source = {
    figure: caster,
    line: caster.body.lines[0],
    arm: undefined,
    kind: "spell",
    strength: S,
    like: bounds,
    inCombat,
  };
  const hit: Hit = (victim) =>
    outright
      ? Harm.blow([{ chance: 1, wounds: 1 }], { perModel: perModel(victim), lone: false })
      : strike(scene, source, victim).harm;
  const passes = (victim: Fighter) => {
    if (!test) return 0;
    if (test.on === "Ld") return scene.passes(mark.band, "leadership", mark.wounds);
    return characteristicTest(characteristic(scene, victim, meet(scene, source, victim), test.on));
  };
  const unless = (victim: Fighter, harm: Harm) =>
    Harm.either([
      [passes(victim), Harm.none],
      [1 - passes(victim), harm],
    ]);
  const count = total([hits]);
  if (area) return mark.under(coversOf(area, origin, mark), (victim) => unless(victim, eitherOf(count, hit(victim))));
  if (outright === "margin") return mark.share(failedBy(mark), hit);
  if (outright) return mark.share(count, (victim) => unless(victim, hit(victim)));
  const picked = picksModel ? (mark.placeOf(scene.field.quarries[caster.index]) ?? mark.characters[0]) : undefined;
  // Only a spell that is shot can be seen coming.
  const struck = picked === undefined ? mark.share(count, hit) : several(count, mark.strike(picked, hit, !inCombat));
  const passed = passes(picked === undefined ? mark.face : mark.places[picked]);
  const instead = test?.passed ? spellFalls({ ...test.passed, picksModel }, origin, mark) : NOTHING;
  return merge([...scaled(struck, 1 - passed), ...scaled(instead, passed)]);
}

function coversOf(area: NonNullable<Damage["area"]>, { range, arc }: Origin, mark: Mark): Cover[] {
  const layout = mark.layout(arc);
  if (area === "flame") return bestFlame(layout, 0);
  if (area === "front-rank") {
    const cover = blankCover(layout, 1);
    for (const { y0, owner } of layout.bases) if (y0 < 1e-6) cover.sure[owner]++;
    return [cover];
  }
  return "line" in area
    ? underLine(layout, range, total([area.line]))
    : scatter(layout, area.template, total([area.scatter ?? 0]));
}

/** The points by which a unit fails a Leadership test. */
function failedBy({ scene, band, wounds }: Mark): Distribution {
  const leadership = scene.leadership(band, wounds);
  const dice = steadiness(scene.unitNerve(band), "leadership");
  const once = map(leadershipDice(dice), (roll) => (roll === 2 ? 0 : roll - leadership));
  return dice.reroll
    ? mix([
        [once[0], certain(0)],
        [1 - once[0], once],
      ])
    : once;
}
