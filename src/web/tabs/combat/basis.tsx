import { SIDES } from "../../../schema/fields.ts";
import type { Explanation, Result } from "../../../schema/result.ts";
import { Card, Fold, numbered } from "../../ui/layout.tsx";
import type { Names } from "./outcomes.ts";

const Texts = ({ items }: { items: { text: string }[] }) => (
  <ul className="hint">
    {numbered(items).map(([place, { text }]) => (
      <li key={place}>{text}</li>
    ))}
  </ul>
);

/** The rules, rulings and assumptions that the odds rest on. */
export function Basis({ result, explanation, names }: { result: Result; explanation: Explanation; names: Names }) {
  const { applied, rulings, errata } = explanation;
  const { assumptions, unmodelled, neglected, method } = result;
  return (
    <Card title="Rules applied" hint={errata}>
      {SIDES.map((side) => (
        <p key={side}>
          <b className={`${side} accent`}>{names[side]}:</b> {applied[side].join(", ") || "no special rules"}
        </p>
      ))}
      <p>
        <b>Not modelled:</b> {unmodelled.join("; ") || "nothing that could change these odds"}
      </p>
      {assumptions.length > 0 && (
        <div>
          <b>Assumed:</b>
          <Texts items={assumptions} />
        </div>
      )}
      {method === "exact" && neglected > 1e-14 && (
        <p className="hint">
          Outcomes too rare to follow add up to 1 chance in{" "}
          {Math.floor(1 / neglected).toLocaleString("en", { notation: "compact", compactDisplay: "long" })}.
        </p>
      )}
      {rulings.length > 0 && (
        <Fold title="Rulings used" note={String(rulings.length)}>
          <Texts items={rulings} />
        </Fold>
      )}
    </Card>
  );
}
