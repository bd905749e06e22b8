import { useState } from "preact/hooks";
import * as z from "zod/mini";
import type { RuleStatus } from "../../../odds/index.ts";
import { counted, NOT_MODELLED_LABEL, title, words } from "../../../report/index.ts";
import { readRuleName, slug } from "../../../schema/index.ts";
import { slot, useSlot } from "../../state/address.ts";
import { useRuleset } from "../../state/fight.ts";
import { StackedBar, type Tone } from "../../ui/charts.tsx";
import { Select } from "../../ui/controls.tsx";
import { Card, Figures, Loading, Notice, numbered } from "../../ui/layout.tsx";
import { jobsOf } from "../../worker/client.ts";
import { useAnswer } from "../../worker/hooks.ts";
import "./rules.css";

const jobs = jobsOf<typeof import("./jobs.ts")>("rules");

const KINDS = ["rule", "weapon", "item", "spell"] as const;
const STATUSES = ["modelled", "no-effect", "unmodelled"] as const;
const SHOWN: Record<RuleStatus["status"], { label: string; tone: Tone }> = {
  modelled: { label: "Modelled", tone: "attacker-1" },
  "no-effect": { label: "No effect", tone: "neutral" },
  unmodelled: { label: NOT_MODELLED_LABEL, tone: "defender" },
};
const PAGE = 60;

const filters = z.partial(z.object({ kind: z.enum(KINDS), status: z.enum(STATUSES), army: z.string() }));
const filterSlot = slot<z.infer<typeof filters>>("show", filters, {}, "game");

function Entry({ rule: { name, link, kind, status, note, army, count } }: { rule: RuleStatus }) {
  const facts = [words(kind), army && title(army), count > 0 && counted(count, "unit")];
  return (
    <li>
      <b>
        {link ? (
          <a href={link} target="_blank" rel="noreferrer">
            {name}
          </a>
        ) : (
          name
        )}
      </b>
      <span className={`status fill-${SHOWN[status].tone}`}>{SHOWN[status].label}</span>
      <span className="hint">{[...facts, note].filter(Boolean).join(" · ")}</span>
    </li>
  );
}

export default function Rules() {
  const { value: all, error } = useAnswer(jobs.ledger, [useRuleset()]);
  const [filter, setFilter] = useSlot(filterSlot);
  const [query, setQuery] = useState("");
  const [most, setMost] = useState(PAGE);
  if (!all) return error ? <Notice tone="error">{error}</Notice> : <Loading />;

  const typed = readRuleName(query).id.split("-");
  const matching = all.filter(
    ({ name, kind, armies }) =>
      kind === (filter.kind ?? kind) &&
      (!filter.army || armies.includes(filter.army)) &&
      (query === "" || typed.every((word) => slug(name).includes(word))),
  );
  const listed = matching.filter(({ status }) => status === (filter.status ?? status));
  const counts = STATUSES.map((id) => ({ ...SHOWN[id], count: matching.filter(({ status }) => status === id).length }));
  const armies = [...new Set(all.flatMap((rule) => rule.armies))].sort();
  return (
    <div className="stack">
      <Card
        title="Rules"
        hint="A rule that is applied only in part counts as not modelled. Any result that it could change says so."
      >
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search by name"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <div className="fields">
          <Select
            label="Kind"
            value={filter.kind}
            options={[[undefined, "All kinds"], ...KINDS.map((id) => [id, `${words(id)}s`] as const)]}
            onChange={(kind) => setFilter({ ...filter, kind })}
          />
          <Select
            label="Status"
            value={filter.status}
            options={[[undefined, "Any status"], ...STATUSES.map((id) => [id, SHOWN[id].label] as const)]}
            onChange={(status) => setFilter({ ...filter, status })}
          />
          <Select
            label="Army"
            value={filter.army}
            options={[[undefined, "All armies"], ...armies.map((id) => [id, title(id)] as const)]}
            onChange={(army) => setFilter({ ...filter, army })}
          />
        </div>
        <Figures figures={counts.map(({ label, count }) => ({ label, value: `${count}` }))} />
        {matching.length > 0 && (
          <StackedBar parts={counts.map(({ count, ...part }) => ({ ...part, value: count / matching.length }))} />
        )}
      </Card>
      <Card>
        {listed.length === 0 && <p role="status">Nothing matches.</p>}
        <ul className="ledger">
          {numbered(listed.slice(0, most)).map(([place, rule]) => (
            <Entry key={place} rule={rule} />
          ))}
        </ul>
        {listed.length > most && (
          <button type="button" onClick={() => setMost(most + 4 * PAGE)}>
            Show more ({listed.length - most} left)
          </button>
        )}
      </Card>
    </div>
  );
}
