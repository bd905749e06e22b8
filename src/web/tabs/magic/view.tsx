import { castChances, spellTitle, TAKES_EFFECT, title, wizardCosts, words } from "../../../report/index.ts";
import { type CastQuestion, type CastResult, type Losses, SIDES } from "../../../schema/index.ts";
import { useSlot } from "../../state/address.ts";
import { openInCombat, useRuleset, useScenario } from "../../state/fight.ts";
import { Assumed } from "../../ui/assumptions.tsx";
import { Legend, type Part, StackedBar } from "../../ui/charts.tsx";
import { Segmented, Select, Stepper } from "../../ui/controls.tsx";
import { Card, Figures } from "../../ui/layout.tsx";
import { UnitEditor } from "../../units/editor.tsx";
import { UnitPicker } from "../../units/picker.tsx";
import { jobsOf } from "../../worker/client.ts";
import { useAnswer } from "../../worker/hooks.ts";
import { castBrief, figuresOf, LossFigures, Page, Party } from "../shooting/parts.tsx";
import { castSlot } from "./slots.ts";

const jobs = jobsOf<typeof import("./jobs.ts")>("magic");
const LEVELS = [1, 2, 3, 4].map((level) => [level, `${level}`] as const);
const BOUND = "bound-spells";

interface Editing {
  question: CastQuestion;
  edit(change: CastQuestion): void;
}

export default function Magic() {
  const ruleset = useRuleset();
  const [question, setQuestion] = useSlot(castSlot);
  const editing: Editing = { question, edit: (change) => setQuestion({ ...question, ...change }) };
  const answer = useAnswer(jobs.attempt, [{ ...question, ruleset }]);
  const { target, assumptions } = question;
  return (
    <Page
      answer={answer}
      brief={castBrief}
      headline={(result) => (
        <>
          <Attempt result={result} />
          {result.meanWoundsIfCast !== undefined && (
            <Card
              title="Damage"
              hint={`Failures count too. If it takes effect: ${result.meanWoundsIfCast.toFixed(1)} Wounds.`}
            >
              <LossFigures losses={result as Losses} />
            </Card>
          )}
        </>
      )}
      more={(result) => (
        <>
          {result.spells && <OnTheFight spells={result.spells} />}
          <Assumed
            items={result.assumptions}
            chosen={assumptions}
            onChange={(chosen) => editing.edit({ assumptions: chosen })}
          />
        </>
      )}
    >
      <Spell {...editing} />
      <Caster {...editing} />
      <Dispeller {...editing} />
      {target && (
        <Party side="defender" title="Target">
          <UnitEditor title="the target" value={target} onChange={(unit) => editing.edit({ target: unit })} />
        </Party>
      )}
    </Page>
  );
}

function Attempt({ result }: { result: CastResult }) {
  const { spell, cast, takesEffect, dispelled, casterHurt = 0 } = result;
  const parts: Part[] = [
    { label: TAKES_EFFECT, value: takesEffect, tone: "attacker" },
    { label: "Dispelled", value: dispelled, tone: "defender" },
    { label: "Not cast", value: Math.max(0, 1 - cast - casterHurt), tone: "neutral" },
    { label: "Caster is struck", value: casterHurt, tone: "defender-3" },
  ];
  return (
    <Card title={spellTitle(result)} hint={spell && words(spell.type)}>
      <Figures
        figures={figuresOf(castChances(result)).map((figure) =>
          figure.label === parts[0].label ? { ...figure, tone: parts[0].tone } : figure,
        )}
      />
      <StackedBar parts={parts} size="large" />
      <Legend parts={parts} />
      {wizardCosts(result).map((cost) => (
        <p key={cost} className="hint">
          {cost}
        </p>
      ))}
    </Card>
  );
}

function Spell({ question: { spell, value = 7 }, edit }: Editing) {
  const all = useAnswer(jobs.spellbook, [useRuleset()]).value ?? [];
  const loreOf = (one: (typeof all)[number]) => one.lore ?? BOUND;
  const chosen = all.find(({ name }) => name === spell);
  const lore = chosen && loreOf(chosen);
  const inLore = (id: string | undefined) => all.filter((one) => loreOf(one) === id);
  return (
    <Card title="The spell">
      <div className="fields">
        <Select
          label="Lore"
          value={lore}
          options={[
            [undefined, "Any casting value"],
            ...[...new Set(all.map(loreOf))].map((id) => [id, title(id)] as const),
          ]}
          onChange={(id) => edit({ spell: inLore(id)[0]?.name, value: id ? undefined : value })}
        />
        {spell === undefined ? (
          <Stepper label="Casting value" min={2} max={20} value={value} onChange={(to) => edit({ value: to })} />
        ) : (
          <Select
            label="Spell"
            value={spell}
            options={[...new Map(inLore(lore).map((one) => [one.name, `${one.name} (${one.value}+)`]))]}
            onChange={(name) => edit({ spell: name })}
          />
        )}
      </div>
    </Card>
  );
}

function Caster({ question: { caster, level, power, modifier = 0 }, edit }: Editing) {
  const actions = caster ? (
    <button type="button" className="quiet" onClick={() => edit({ caster: undefined, level: 2 })}>
      Just a Level
    </button>
  ) : (
    <UnitPicker
      className="quiet"
      title="Choose the caster"
      onPick={(unit) => edit({ caster: unit, level: undefined, power: undefined })}
    >
      Choose a wizard
    </UnitPicker>
  );
  return (
    <Party side="attacker" title="Caster" actions={actions}>
      {caster ? (
        <UnitEditor title="the caster" value={caster} onChange={(unit) => edit({ caster: unit })} />
      ) : (
        <Segmented
          label="Level"
          value={level}
          options={[...LEVELS, [undefined, "Bound"]]}
          onChange={(to) => edit({ level: to, power: to ? undefined : 1 })}
        />
      )}
      <div className="fields">
        {power !== undefined && (
          <Stepper label="Power Level" min={0} max={6} value={power} onChange={(to) => edit({ power: to })} />
        )}
        <Stepper
          label="Casting modifier"
          min={-6}
          max={6}
          value={modifier}
          onChange={(to) => edit({ modifier: to || undefined })}
        />
      </div>
    </Party>
  );
}

function Dispeller({ question: { dispeller, dispelLevel, fated }, edit }: Editing) {
  const actions = dispeller ? (
    <button type="button" className="quiet" onClick={() => edit({ dispeller: undefined, dispelLevel: 2 })}>
      Just a Level
    </button>
  ) : (
    <UnitPicker
      className="quiet"
      title="Choose the dispeller"
      onPick={(unit) => edit({ dispeller: unit, dispelLevel: undefined, fated: undefined })}
    >
      Choose a wizard
    </UnitPicker>
  );
  return (
    <Party side="defender" title="Dispel" actions={actions}>
      {dispeller ? (
        <UnitEditor title="the dispeller" value={dispeller} onChange={(unit) => edit({ dispeller: unit })} />
      ) : (
        <Segmented
          label="By a wizard of Level"
          value={dispelLevel ?? (fated ? "fated" : "none")}
          options={[...LEVELS, ["fated", "Fated"], ["none", "None"]]}
          onChange={(by) =>
            edit({ dispelLevel: typeof by === "number" ? by : undefined, fated: by === "fated" || undefined })
          }
        />
      )}
    </Party>
  );
}

function OnTheFight({ spells }: { spells: NonNullable<CastResult["spells"]> }) {
  const fight = useScenario();
  if (!fight) return null;
  const put = (side: (typeof SIDES)[number]) => {
    const [unit, ...others] = fight[side];
    const kept = (unit.spells ?? []).filter((one) =>
      spells.every(({ name }) => name !== (typeof one === "string" ? one : one.name)),
    );
    openInCombat({ ...fight, [side]: [{ ...unit, spells: [...kept, ...spells] }, ...others] });
  };
  return (
    <Card
      title="In the fight"
      hint="Weighted by its chance. A hex goes on its victim, and an assailment on its caster's unit."
    >
      <div className="row">
        {SIDES.map((side) => (
          <button key={side} type="button" onClick={() => put(side)}>
            Put it on the {side}
          </button>
        ))}
      </div>
    </Card>
  );
}
