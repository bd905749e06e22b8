import { diceTable, percent, spellTitle, TAKES_EFFECT } from "../../../report/index.ts";
import type { CastQuestion, CastResult, Losses } from "../../../schema/index.ts";
import { useSlot } from "../../state/address.ts";
import { useRuleset, useScenario } from "../../state/fight.ts";
import { Assumed } from "../../ui/assumptions.tsx";
import { Chips, Segmented, Select, Stepper, Toggle } from "../../ui/controls.tsx";
import { ReportTable } from "../../ui/data-table.tsx";
import { Card, Figures } from "../../ui/layout.tsx";
import { UnitEditor } from "../../units/editor.tsx";
import { jobsOf } from "../../worker/client.ts";
import { useAnswer } from "../../worker/hooks.ts";
import { castBrief, LossFigures, Page, Party } from "../shooting/parts.tsx";
import { poolSlot } from "./slots.ts";

const jobs = jobsOf<typeof import("../magic/jobs.ts")>("magic");
const LEVELS = [1, 2, 3, 4].map((level) => [level, `${level}`] as const);

export default function DicePools() {
  const ruleset = useRuleset();
  const [question, setQuestion] = useSlot(poolSlot);
  const edit = (change: CastQuestion) => setQuestion({ ...question, ...change });
  const { spell, value = 8, level, dispelDice = 0, assumptions } = question;
  const spells = useAnswer(jobs.spellbook, [ruleset]).value ?? [];
  const defender = useScenario()?.defender[0];
  const harms = spells.some(({ name, type }) => name === spell && type === "magic-missile");
  const target = harms ? (question.target ?? defender) : undefined;
  const answer = useAnswer(jobs.attempt, [{ ...question, target, ruleset }]);
  const item = (label: string, field: "powerStone" | "scroll") => (
    <Toggle label={label} value={!!question[field]} onChange={(on) => edit({ [field]: on || undefined })} />
  );
  return (
    <Page
      answer={answer}
      brief={castBrief}
      headline={(result) => <ByDice {...result} />}
      more={(result) => (
        <>
          {result.meanWoundsIfCast !== undefined && (
            <Card title="Damage" hint={`On ${result.dice} dice, failures included.`}>
              <LossFigures losses={result as Losses} />
            </Card>
          )}
          <Assumed
            items={result.assumptions}
            chosen={assumptions}
            onChange={(chosen) => edit({ assumptions: chosen })}
          />
        </>
      )}
    >
      <Card title="The attempt">
        <div className="fields">
          <Select
            label="Spell"
            value={spell}
            options={[
              [undefined, "Any casting value"],
              ...new Map(spells.map((one) => [one.name, `${one.name} (${one.value}+)`])),
            ]}
            onChange={(name) => edit({ spell: name, value: name ? undefined : value })}
          />
          {!spell && (
            <Stepper label="Casting value" min={3} max={20} value={value} onChange={(to) => edit({ value: to })} />
          )}
          <Stepper
            label="Dispel dice"
            min={0}
            max={12}
            value={dispelDice}
            onChange={(to) => edit({ dispelDice: to })}
          />
        </div>
        <Segmented label="Power Level" value={level} options={LEVELS} onChange={(to) => edit({ level: to })} />
        <Chips label="Using">
          {item("Power Stone", "powerStone")}
          {item("Dispel Scroll", "scroll")}
        </Chips>
      </Card>
      {target && (
        <Party side="defender" title="Target">
          <UnitEditor title="the target" value={target} onChange={(unit) => edit({ target: unit })} />
        </Party>
      )}
    </Page>
  );
}

function ByDice(result: CastResult) {
  const { bestDice, takesEffect, miscast } = result;
  return (
    <Card title={spellTitle(result)}>
      <Figures
        figures={[
          { label: "Dice to spend", value: `${bestDice}`, tone: "attacker" },
          { label: TAKES_EFFECT, value: percent(takesEffect) },
          { label: "Miscast", value: percent(miscast) },
        ]}
      />
      <ReportTable label="By dice spent" table={diceTable(result)} />
    </Card>
  );
}
