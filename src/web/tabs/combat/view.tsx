import "./combat.css";
import { lazy, Suspense } from "preact/compat";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../../schema/index.ts";
import { useSlot } from "../../state/address.ts";
import { setScenario, useScenario } from "../../state/fight.ts";
import { ChosenLine } from "../../ui/chosen.tsx";
import { CopyLink } from "../../ui/copy-link.tsx";
import { Loading, Notice, Rough } from "../../ui/layout.tsx";
import { UnlessRefused } from "../../ui/refusal.tsx";
import { common } from "../../worker/client.ts";
import type { OpenScenario } from "../../worker/protocol.ts";
import { useRoughFirst } from "../../worker/rough-first.ts";
import { pinSlot } from "./pin.ts";
import { Verdict } from "./verdict.tsx";

const Setup = lazy(() => import("./setup.tsx"));
const Details = lazy(() => import("./details.tsx"));
const Arrivals = lazy(() => import("./arrivals.tsx"));
const Comparison = lazy(() => import("./comparison.tsx"));
const Refine = lazy(() => import("./refine.tsx"));

const SETTLE_MS = 60;

export default function Combat() {
  const scenario = useScenario();
  if (!scenario) return <Loading />;
  return <Fight scenario={scenario} />;
}

function Fight({ scenario }: { scenario: OpenScenario }) {
  const answer = useRoughFirst(common.fight, scenario);
  const [refined, setRefined] = useState<{ of: Result; result: Result }>();
  const result = refined && refined.of === answer.value ? refined.result : (answer.value ?? answer.before);
  const detailed = useSettled(result);
  const [pinned, setPinned] = useSlot(pinSlot);
  const stale = answer.stale ? "stale" : "";
  const asked = answer.asked?.[0] ?? scenario;
  return (
    <div className="combat">
      <div className={`answer stack ${stale}`} aria-busy={answer.stale || answer.rough}>
        {!result && !answer.error && <Loading />}
        <UnlessRefused text={answer.error}>
          {result && (
            <Verdict result={result}>
              <ChosenLine chosen={result.chosen} scenario={scenario} onChange={setScenario} />
              {result.faults?.map((fault) => (
                <Notice key={fault} tone="warning">
                  Not legal, but fought as asked. {fault}.
                </Notice>
              ))}
              {answer.rough && <Rough />}
              {result.method === "sampled" && !answer.rough && (
                <Suspense fallback={null}>
                  <Refine
                    scenario={asked}
                    result={result}
                    onResult={(better) => setRefined({ of: answer.value ?? result, result: better })}
                  />
                </Suspense>
              )}
              <footer className="no-print">
                <span className="hint">{result.method === "exact" && "Exact"}</span>
                <button type="button" onClick={() => setPinned(scenario)}>
                  {pinned ? "Pin this instead" : "Pin to compare"}
                </button>
                <CopyLink what="fight" />
              </footer>
            </Verdict>
          )}
        </UnlessRefused>
        <Suspense fallback={null}>
          {result && [...asked.attacker, ...asked.defender].some((unit) => unit.arrives) && (
            <Arrivals scenario={asked} />
          )}
          {pinned && answer.value && result && <Comparison pinned={pinned} scenario={asked} result={result} />}
        </Suspense>
      </div>
      {/* The controls load after the first answer, which then has the connection to itself. */}
      <Suspense fallback={null}>{answer.asked && <Setup scenario={scenario} />}</Suspense>
      <div className={`details stack ${answer.rough || detailed !== result ? "stale" : stale}`}>
        <Suspense fallback={null}>{answer.value && detailed && <Details result={detailed} />}</Suspense>
      </div>
    </div>
  );
}

/** Follows a value once it has stopped changing, so that neither the verdict nor the next key waits for the many charts. */
function useSettled<T>(value: T): T | undefined {
  const [settled, setSettled] = useState<T>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
