import { RULES_APPLIED_TITLE, rulesApplied, type SideNames } from "../../../report/index.ts";
import { type Explanation, type Result, SIDES } from "../../../schema/index.ts";
import { Card, Fold, numbered } from "../../ui/layout.tsx";

/** The rules and rulings that the odds rest on. */
export function Basis({ result, explanation, names }: { result: Result; explanation: Explanation; names: SideNames }) {
  const { rulings, errata } = explanation;
  const { unmodelled, neglected, method } = result;
  return (
    <Card title={RULES_APPLIED_TITLE} hint={errata}>
      {SIDES.map((side) => (
        <p key={side}>
          <b className={`${side} accent`}>{names[side]}:</b> {rulesApplied(explanation, side)}
        </p>
      ))}
      <p>
        <b>Not modelled:</b> {unmodelled.join("; ") || "nothing that could change these odds"}
      </p>
      {method === "exact" && neglected > 1e-14 && (
        <p className="hint">
          Outcomes too rare to follow add up to 1 chance in{" "}
          {Math.floor(1 / neglected).toLocaleString("en", { notation: "compact", compactDisplay: "long" })}.
        </p>
      )}
      {rulings.length > 0 && (
        <Fold title="Rulings used" note={String(rulings.length)}>
          <ul className="hint">
            {numbered(rulings).map(([place, { text }]) => (
              <li key={place}>{text}</li>
            ))}
          </ul>
        </Fold>
      )}
    </Card>
  );
}
