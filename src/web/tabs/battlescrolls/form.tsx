import { useState } from "preact/hooks";
import { TROOP_TYPE, words } from "../../../report/index.ts";
import { type Battlescroll, CHARACTERISTICS, LIMITS, type ScrollProfile, TROOPS } from "../../../schema/index.ts";
import { Chips, Names, Select, Toggle } from "../../ui/controls.tsx";
import { numbered } from "../../ui/layout.tsx";
import { orNone } from "../../units/editing.ts";
import { common } from "../../worker/client.ts";
import { useAnswer } from "../../worker/hooks.ts";

/** The form holds whatever is typed; the worker checks it. */
interface Props {
  scroll: Battlescroll;
  edit(change: Partial<Record<keyof Battlescroll, unknown>>): void;
}

type Typed = string | number | undefined;

/** A figure is read as a number, and an empty box as nothing. */
function Box({
  label,
  value,
  onChange,
  text,
}: {
  label: string;
  value: Typed;
  onChange(value: Typed): void;
  text?: true;
}) {
  const [typed, setTyped] = useState<string>();
  return (
    <label className="field">
      <span className="hint">{label}</span>
      <input
        maxLength={LIMITS.nameLength}
        value={typed ?? value ?? ""}
        onBlur={() => setTyped(undefined)}
        onInput={({ currentTarget: { value: raw } }) => {
          setTyped(raw);
          onChange(!text && /^\d+\.?\d*$/.test(raw.trim()) ? Number(raw) : raw.trim() || undefined);
        }}
      />
    </label>
  );
}

function Line({
  profile,
  onChange,
}: {
  profile: Partial<Record<keyof ScrollProfile, Typed>>;
  onChange(profile: object): void;
}) {
  return (
    <div className="characteristics">
      {CHARACTERISTICS.map((name) => (
        <Box key={name} label={name} value={profile[name]} onChange={(to) => onChange({ ...profile, [name]: to })} />
      ))}
    </div>
  );
}

const STEED = { name: "Horse", profile: { M: 8, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, US: 1 } };

function Mounts({ scroll: { mounts = [] }, edit }: Props) {
  const change = (place: number, to: object) => edit({ mounts: mounts.with(place, { ...mounts[place], ...to }) });
  return (
    <>
      {numbered(mounts).map(([place, mount]) => (
        <div key={place} className="nested stack">
          <div className="fields">
            <Box text label="Mount" value={mount.name} onChange={(name) => change(place, { name })} />
            <Box label="How many" value={mount.count} onChange={(count) => change(place, { count })} />
            <Box label="Its saves" value={mount.saves} onChange={(saves) => change(place, { saves })} />
          </div>
          <Line profile={mount.profile} onChange={(profile) => change(place, { profile })} />
          <Names
            label="Its weapons"
            value={mount.weapons ?? []}
            onChange={(weapons) => change(place, { weapons: orNone(weapons) })}
          />
          <Names
            label="Its rules"
            value={mount.rules ?? []}
            onChange={(rules) => change(place, { rules: orNone(rules) })}
          />
          <button type="button" onClick={() => edit({ mounts: orNone(mounts.toSpliced(place, 1)) })}>
            Remove this mount
          </button>
        </div>
      ))}
      <button type="button" onClick={() => edit({ mounts: [...mounts, STEED] })}>
        Add a mount
      </button>
    </>
  );
}

const FIGURES = {
  S: "Strength, as 4 or +1",
  A: "More Attacks",
  rend: "Rend",
  range: "Range, if it shoots",
  shots: "Shots",
};

function WeaponProfiles({ scroll: { weaponProfiles: all = [], weapons = [] }, edit }: Props) {
  const change = (place: number, to: object) => edit({ weaponProfiles: all.with(place, { ...all[place], ...to }) });
  // A weapon that the models carry keeps its place among them when it is renamed.
  const rename = (place: number, name: Typed) =>
    edit({
      weaponProfiles: all.with(place, { ...all[place], name: String(name ?? "") }),
      weapons: orNone(weapons.map((weapon) => (weapon === all[place].name ? String(name ?? "") : weapon))),
    });
  const name = `Weapon ${all.length + 1}`;
  return (
    <>
      {numbered(all).map(([place, weapon]) => (
        <div key={place} className="nested stack">
          <div className="fields">
            <Box text label="Weapon" value={weapon.name} onChange={(to) => rename(place, to)} />
            {(Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((key) => (
              <Box key={key} label={FIGURES[key]} value={weapon[key]} onChange={(to) => change(place, { [key]: to })} />
            ))}
          </div>
          <Names
            label="The weapon's rules"
            value={weapon.rules ?? []}
            onChange={(rules) => change(place, { rules: orNone(rules) })}
          />
          <button
            type="button"
            onClick={() =>
              edit({
                weaponProfiles: orNone(all.toSpliced(place, 1)),
                weapons: orNone(weapons.filter((one) => one !== weapon.name)),
              })
            }
          >
            Remove this weapon
          </button>
        </div>
      ))}
      <button
        type="button"
        onClick={() => edit({ weaponProfiles: [...all, { name, S: "+1" }], weapons: [...weapons, name] })}
      >
        Add a weapon with figures of its own
      </button>
    </>
  );
}

function Options({ scroll: { options = [] }, edit }: Props) {
  const change = (place: number, to: object) => edit({ options: options.with(place, { ...options[place], ...to }) });
  const named = (name: string) => options.find((option) => option.name === name) ?? { name, points: 1 };
  return (
    <>
      <Names
        label="Options: a weapon, armor, Champion, Standard Bearer, Musician or a rule"
        most={20}
        value={options.map(({ name }) => name)}
        onChange={(names) => edit({ options: orNone(names.map(named)) })}
      />
      <div className="fields">
        {numbered(options).map(([place, { name, points }]) => (
          <Box key={name} label={`${name}: points`} value={points} onChange={(to) => change(place, { points: to })} />
        ))}
      </div>
    </>
  );
}

export function Form(props: Props) {
  const { scroll, edit } = props;
  const { size } = scroll;
  const rules = useAnswer(common.namesOf, ["battleaxe", "rule"]).value;
  return (
    <>
      <div className="fields">
        <Box text label="Name" value={scroll.name} onChange={(name) => edit({ name })} />
        <Select
          label={TROOP_TYPE}
          value={scroll.troop}
          options={TROOPS.map((troop) => [troop, words(troop)])}
          onChange={(troop) => edit({ troop, base: undefined })}
        />
      </div>
      <Line profile={scroll.profile} onChange={(profile) => edit({ profile })} />
      <div className="fields">
        <Box label="Saves, as 4+/5+" value={scroll.saves} onChange={(saves) => edit({ saves })} />
        <Box label="Points a model" value={scroll.points} onChange={(points) => edit({ points })} />
        <Box label="Least size" value={size.minimum} onChange={(minimum) => edit({ size: { ...size, minimum } })} />
        <Box label="Greatest size" value={size.maximum} onChange={(maximum) => edit({ size: { ...size, maximum } })} />
      </div>
      <Chips label="It is">
        <Toggle
          label="A character"
          value={!!scroll.character}
          onChange={(on) => edit({ character: on || undefined })}
        />
      </Chips>
      <Names label="Weapons" value={scroll.weapons ?? []} onChange={(weapons) => edit({ weapons: orNone(weapons) })} />
      <WeaponProfiles {...props} />
      <Options {...props} />
      <Names
        label="Special rules"
        suggestions={rules}
        value={scroll.rules ?? []}
        onChange={(names) => edit({ rules: orNone(names) })}
      />
      <Mounts {...props} />
    </>
  );
}
