import "./ranged.css";
import type { ReactNode } from "react";
import type { Side } from "../../../schema/fields.ts";
import type { Losses } from "../../../schema/ranged-result.ts";
import type { Assumption } from "../../../schema/result.ts";
import { Bars, Histogram } from "../../ui/charts.tsx";
import { Select } from "../../ui/controls.tsx";
import { percent, words } from "../../ui/format.ts";
import { Card, Figures, Loading, Notice, numbered } from "../../ui/layout.tsx";
import type { Answer } from "../../worker/hooks.ts";

interface PageProps<Value> {
  answer: Answer<unknown, Value>;
  headline(value: Value): ReactNode;
  more(value: Value): ReactNode;
  /** The controls. */
  children: ReactNode;
}

/** A question between its answer's headline and the rest of it. */
export function Page<Value extends { unmodelled: string[] }>({ answer, headline, more, children }: PageProps<Value>) {
  const { value, error, stale } = answer;
  const className = stale ? "stack stale" : "stack";
  return (
    <div className="ranged">
      <div className={className} aria-busy={stale}>
        {error && <Notice tone="error">{error}</Notice>}
        {value ? headline(value) : !error && <Loading />}
        {value && value.unmodelled.length > 0 && (
          <Notice tone="warning">Not modelled, so the true odds may differ: {value.unmodelled.join("; ")}</Notice>
        )}
      </div>
      <div className="stack">{children}</div>
      <div className={className}>{value && more(value)}</div>
    </div>
  );
}

export function Party(props: { side: Side; title: string; actions?: ReactNode; children: ReactNode }) {
  const { side, ...card } = props;
  return <Card {...card} className={`party ${side}`} />;
}

export const optionsOf = <Id extends string>(ids: readonly Id[]) => ids.map((id) => [id, words(id)] as const);

export function LossFigures({ losses }: { losses: Losses }) {
  const { meanWoundsLost, woundsLost, wounds, destroyed, panic, panicTest, characters } = losses;
  const slain = characters.map(({ name, slain }) => ({ label: `${name} slain`, value: slain }));
  return (
    <>
      <Figures
        figures={[
          { label: `Wounds lost, of ${wounds}`, value: meanWoundsLost.toFixed(1), tone: "attacker" },
          { label: "Wiped out", value: percent(destroyed) },
          { label: "Tests for Panic", value: percent(panicTest) },
          { label: "Panics", value: percent(panic) },
        ]}
      />
      <Histogram label="Wounds lost" chances={woundsLost} />
      {slain.length > 0 && <Bars rows={slain} max={1} />}
    </>
  );
}

type Chosen = Record<string, string | boolean>;

/** What the odds take for granted; a choice among those can be changed here. */
export function Assumed(props: { items: Assumption[]; chosen: Chosen | undefined; onChange(chosen: Chosen): void }) {
  const { items, chosen, onChange } = props;
  if (items.length === 0) return null;
  return (
    <Card title="Assumed">
      {items.map(
        ({ id, value, choices }) =>
          choices && (
            <Select
              key={id}
              label={words(id)}
              value={value ?? choices[0]}
              options={choices.map((choice) => [choice, words(String(choice))] as const)}
              onChange={(choice) => onChange({ ...chosen, [id]: choice })}
            />
          ),
      )}
      <ul className="hint">
        {numbered(items.filter(({ choices }) => !choices)).map(([place, { text }]) => (
          <li key={place}>{text}</li>
        ))}
      </ul>
    </Card>
  );
}
