import { TROOP_TYPE, words } from "../../../report/index.ts";
import {
  type Column,
  FLAG_COLUMNS,
  isYes,
  PROFILE_COLUMNS,
  type RulesetId,
  TROOPS,
  type UnitRow,
} from "../../../schema/index.ts";
import { Action } from "../../ui/action.tsx";
import { Chips, Select, Toggle } from "../../ui/controls.tsx";
import { Notice } from "../../ui/layout.tsx";
import { useAnswer } from "../../worker/hooks.ts";
import { dataJobs } from "./lab-units.ts";

/** Each field's label, and an example where its form is not plain. */
const FIELDS: Partial<Record<Column, [label: string, example?: string]>> = {
  unit_name: ["Name"],
  army: ["Army"],
  min_models: ["Least size"],
  points: ["Points at that size"],
  points_per_model: ["Points per model"],
  base: ["Base in mm", "25x25"],
  armour: ["Armour, before shield", "none"],
  ward: ["Ward", "none"],
  regeneration: ["Regeneration", "none"],
  weapon: ["Weapon"],
  weapon_S: ["Weapon Strength", "its own, or S+1"],
  weapon_AP: ["Weapon AP", "its own, or -1"],
  armour_bane: ["Armour Bane", "none"],
  extra_attacks: ["Extra Attacks", "none"],
  mounts: ["Mounts", "WS3 S3 I3 A1"],
  special_rules: ["Special rules", "Close Order, Fear"],
};
const FLAGS = Object.entries({ shield: "Shield", ...FLAG_COLUMNS }) as [Column, string][];
const WEAPON_FIGURES = ["weapon_S", "weapon_AP"] as const;
const TROOP_NAMES = TROOPS.map(words);

interface Props {
  ruleset: RulesetId;
  start: UnitRow;
  row: UnitRow;
  onChange(row: UnitRow): void;
  onSave(row: UnitRow): unknown;
}

/** A row of a unit file as a form. It is checked as the file's rows are, and saved only when it is sound. */
export function RowEditor({ ruleset, start, row, onChange, onSave }: Props) {
  const { value: checked, stale, error } = useAnswer(dataJobs.checkRow, [ruleset, row]);
  const fault = checked?.fault;
  function set(column: Column, text: string): void {
    // Another weapon brings its own figures, unless the player has typed some.
    const stale = column === "weapon" ? WEAPON_FIGURES.filter((figure) => row[figure] === start[figure]) : [];
    onChange({ ...row, ...Object.fromEntries(stale.map((figure) => [figure, ""])), [column]: text });
  }
  const field = (column: Column) => {
    const [label = column, example] = FIELDS[column] ?? [];
    return (
      <div key={column} className="field">
        <label htmlFor={`row-${column}`}>{label}</label>
        <input
          id={`row-${column}`}
          value={row[column] ?? ""}
          placeholder={example}
          maxLength={2000}
          aria-invalid={fault?.column === column}
          onInput={(event) => set(column, event.currentTarget.value)}
        />
      </div>
    );
  };
  const fields = (...columns: Column[]) => <div className="fields">{columns.map(field)}</div>;
  const troop = TROOP_NAMES.find((name) => name.toLowerCase() === row.troop_type?.toLowerCase()) ?? row.troop_type;
  return (
    <>
      {fields("unit_name", "army")}
      <Select
        label={TROOP_TYPE}
        value={troop ?? ""}
        options={TROOP_NAMES.map((name) => [name, name])}
        onChange={(name) => set("troop_type", name)}
      />
      {fields("min_models", "points", "points_per_model", "base")}
      <div className="characteristics">{PROFILE_COLUMNS.map(field)}</div>
      {fields("armour", "ward", "regeneration", "weapon", "weapon_S", "weapon_AP", "armour_bane", "extra_attacks")}
      <Chips label="It has">
        {FLAGS.map(([column, name]) => (
          <Toggle
            key={column}
            label={name}
            value={isYes(row[column])}
            onChange={(on) => set(column, on ? "yes" : "")}
          />
        ))}
      </Chips>
      {field("mounts")}
      {field("special_rules")}
      {checked?.doubts.map((doubt) => (
        <Notice key={doubt} tone="warning">
          {doubt}
        </Notice>
      ))}
      {(fault || error) && (
        <Notice tone="error">
          {fault ? `${FIELDS[fault.column as Column]?.[0] ?? fault.column}: ${fault.problem}` : error}
        </Notice>
      )}
      <Action className="primary" disabled={stale || !checked?.recruit} onPress={() => onSave(row)}>
        Save
      </Action>
    </>
  );
}
