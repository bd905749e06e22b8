import { useState } from "preact/hooks";
import { TROOP_TYPE, words } from "../../report/index.ts";
import { LIMITS, TROOPS, unitSchema } from "../../schema/index.ts";
import { useOffers, useRuleset } from "../state/fight.ts";
import { Names, type Option, Select, Stepper } from "../ui/controls.tsx";
import { common } from "../worker/client.ts";
import { useAnswer } from "../worker/hooks.ts";
import { CHARACTERISTICS, type Editing, orNone } from "./editing.ts";

const SAVES: Option<number>[] = [[7, "None"], ...[6, 5, 4, 3, 2, 1].map((score) => [score, `${score}+`] as const)];

/** A number or dice. What is typed counts only while the scenario's schema takes it. */
function Characteristic({ name, input, equipped, edit }: Editing & { name: (typeof CHARACTERISTICS)[number] | "US" }) {
  const [typed, setTyped] = useState<string>();
  function type(text: string) {
    const value = /^\d+$/.test(text) ? Number(text) : text;
    const checked = unitSchema.safeParse({ profile: { ...input.profile, [name]: value } });
    const fits = checked.success && text !== "";
    setTyped(fits ? undefined : text);
    if (fits) edit(checked.data);
  }
  return (
    <label className="field">
      <span className="hint">{name}</span>
      <input
        value={typed ?? input.profile?.[name] ?? equipped?.unit.profile[name] ?? ""}
        aria-invalid={typed !== undefined}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(undefined)}
        onInput={(event) => type(event.currentTarget.value.trim())}
      />
    </label>
  );
}

/** The player's own figures, laid over the unit's. */
export default function Profile(editing: Editing) {
  const { input, equipped, edit } = editing;
  const unit = equipped?.unit;
  const suggestions = useAnswer(common.namesOf, [useRuleset(), "rule"]).value;
  const offers = useOffers();
  const rulesField = input.unit ? "extraRules" : "rules";
  const own = [...(unit?.rules ?? []), ...(unit?.riderRules ?? [])].filter(
    (rule) => !input[rulesField]?.includes(rule),
  );
  const save = (label: string, field: "armour" | "ward" | "regeneration") => (
    <Select<number | undefined>
      label={label}
      value={input[field]}
      options={[[undefined, "As it comes"], ...SAVES]}
      onChange={(score) => edit({ [field]: score })}
    />
  );
  return (
    <>
      <label className="field">
        <span className="hint">Name</span>
        <input
          maxLength={LIMITS.nameLength}
          placeholder={unit?.name}
          value={input.name ?? ""}
          onInput={(event) => edit({ name: event.currentTarget.value || undefined })}
        />
      </label>
      <div className="characteristics">
        {CHARACTERISTICS.map((name) => (
          <Characteristic key={name} name={name} {...editing} />
        ))}
        {offers("US") && <Characteristic name="US" {...editing} />}
      </div>
      <div className="fields">
        {save("Armour, before shield", "armour")}
        {save("Ward", "ward")}
        {save("Regeneration", "regeneration")}
        {offers("rend") && (
          <Stepper
            label="Rend"
            min={0}
            max={6}
            value={input.rend ?? 0}
            onChange={(rend) => edit({ rend: rend || undefined })}
          />
        )}
        <Select
          label={TROOP_TYPE}
          value={input.troop ?? unit?.troop}
          options={TROOPS.map((troop) => [troop, words(troop)])}
          onChange={(troop) => edit({ troop })}
        />
      </div>
      {own.length > 0 && <p className="hint">Its rules: {own.join(", ")}</p>}
      <Names
        label="Further rules"
        suggestions={suggestions}
        value={input[rulesField] ?? []}
        onChange={(rules) => edit({ [rulesField]: orNone(rules) })}
      />
      {input.unit && (
        <button type="button" onClick={() => edit(AS_PRINTED)}>
          Back to the printed profile
        </button>
      )}
    </>
  );
}

const AS_PRINTED = Object.fromEntries(
  ["name", "profile", "armour", "ward", "regeneration", "rend", "troop", "rules", "extraRules", "withoutRules"].map(
    (field) => [field, undefined],
  ),
);
