import { useState } from "preact/hooks";
import { NO_CHARGES, percent, words } from "../../../report/index.ts";
import { type BoardUnit, SKIRMISH_SPACING, splitUnit, TERRAIN_KINDS, type UnitAnswer } from "../../../schema/index.ts";
import { Assumptions } from "../../ui/assumptions.tsx";
import { Chips, Segmented, Select, Slider, Toggle } from "../../ui/controls.tsx";
import { Card, Fold, Notice, numbered } from "../../ui/layout.tsx";
import { UnitEditor } from "../../units/editor.tsx";
import { withTerrain, withUnit } from "./edits.ts";
import type { Keys } from "./gestures.ts";
import { type Arrow, inches, toneOf } from "./layers.tsx";
import { jobs } from "./state.ts";
import type { Table } from "./use-table.ts";

const STATES = [
  ["fleeing", "Fleeing"],
  ["engaged", "In combat"],
  ["rallied", "Just rallied"],
] as const;

function Handling({ keys }: { keys: Keys }) {
  return (
    <div className="row">
      <button type="button" aria-label="Turn left" onClick={() => keys.turn(-15)}>
        ↺ 15°
      </button>
      <button type="button" aria-label="Turn right" onClick={() => keys.turn(15)}>
        ↻ 15°
      </button>
      <button type="button" onClick={keys.remove}>
        Remove
      </button>
    </div>
  );
}

function marching({ canMarch, marchNote = "It may march.", marchChance }: UnitAnswer): string {
  return canMarch && marchChance !== undefined
    ? `${marchNote} It passes ${percent(marchChance)} of the time.`
    : marchNote;
}

export function UnitPanel({ table, place, keys }: { table: Table; place: number; keys: Keys }) {
  const { board, answers, edit, game } = table;
  const unit = board.units[place];
  const answer = answers?.units[place];
  const change = (fields: Partial<BoardUnit>) => edit(withUnit(board, place, fields));
  const { input, placing } = splitUnit(unit);
  return (
    <Card title={answer?.name ?? "Unit"} className={toneOf(unit.side)} actions={<Handling keys={keys} />}>
      {answer && (
        <>
          <p>
            <b>Sees {answer.arc === 360 ? "all round" : "90° ahead"}:</b> {answer.sees.join(", ") || "nobody"}.
          </p>
          <p>
            {marching(answer)} {answer.chargeNote}
          </p>
          <p className="key hint">
            <span className="walk" /> walk <span className="march" /> march <span className="hidden" /> not seen
          </p>
        </>
      )}
      {numbered(answer?.characters ?? []).map(([character, { name }]) => (
        <button key={character} type="button" onClick={async () => edit(await jobs.left(board, place, character))}>
          Set {name} down outside the unit
        </button>
      ))}
      {unit.moved && (
        <button type="button" onClick={() => change({ ...unit.moved?.from, moved: undefined })}>
          Take back its move of {inches(unit.moved.length)}
        </button>
      )}
      {answer?.bases && (
        <Slider
          label="Gap between models"
          unit="″"
          min={0}
          max={1}
          step={0.25}
          value={unit.spacing ?? SKIRMISH_SPACING}
          onChange={(spacing) => edit(withUnit(board, place, { spacing }), "spacing")}
        />
      )}
      {game ? (
        <button type="button" onClick={() => table.showInGame(place)}>
          Its Wounds and state
        </button>
      ) : (
        <Fold
          title="Size, gear and state"
          note={STATES.flatMap(([field, name]) => (unit[field] ? name : [])).join(", ")}
        >
          <Segmented label="Side" value={unit.side} options={table.sides} onChange={(side) => change({ side })} />
          <Chips label="State">
            {STATES.map(([field, name]) => (
              <Toggle
                key={field}
                label={name}
                value={!!unit[field]}
                onChange={(on) => change({ [field]: on || undefined })}
              />
            ))}
          </Chips>
          <UnitEditor
            title="the unit"
            value={input}
            onChange={(next) => edit({ ...board, units: board.units.with(place, { ...next, ...placing }) })}
          />
        </Fold>
      )}
    </Card>
  );
}

export function TerrainPanel({ table: { board, edit }, place, keys }: { table: Table; place: number; keys: Keys }) {
  const terrain = board.terrain?.[place];
  if (!terrain) return null;
  const kinds = TERRAIN_KINDS.filter(
    (kind) => terrain.outline.length > 2 || kind === "obstacle" || kind === "impassable",
  );
  return (
    <Card
      title={terrain.name ?? words(terrain.kind)}
      hint="Drag it, or its corners."
      actions={<Handling keys={keys} />}
    >
      <div className="fields">
        <Select
          label="Kind"
          value={terrain.kind}
          options={kinds.map((kind) => [kind, words(kind)])}
          onChange={(kind) => edit(withTerrain(board, place, { kind }))}
        />
        <Select
          label="Blocks sight"
          value={terrain.blocksSight}
          options={[
            [undefined, "As its kind does"],
            [true, "Yes"],
            [false, "No"],
          ]}
          onChange={(blocksSight) => edit(withTerrain(board, place, { blocksSight }))}
        />
      </div>
    </Card>
  );
}

const SHORT_LIST = 6;

export function Charges({ table, arrows, unmodelled }: { table: Table; arrows: Arrow[]; unmodelled: string[] }) {
  const [whole, setWhole] = useState(false);
  const shown = arrows.filter(({ faint }) => !faint);
  return (
    <Card title="Charges" hint="If the target holds. Tap one to open its fight.">
      {shown.length === 0 && <p>{table.unit === undefined ? NO_CHARGES : "It cannot charge or be charged."}</p>}
      {numbered(whole ? shown : shown.slice(0, SHORT_LIST)).map(([place, { unit, side, charge, wins }]) => (
        <div key={place} className="row tight">
          <button type="button" className={`charge ${toneOf(side)}`} onClick={() => table.openCharge(unit, charge)}>
            <span>
              <b className="accent">{table.answers?.units[unit].name}</b> → {charge.target}
              <span className="hint">
                {words(charge.arc)}
                {charge.orArc && ` or ${charge.orArc}, on a die`}, {inches(charge.distance)}
                {charge.flies && ", flying"}
              </span>
            </span>
            {charge.catches === undefined ? (
              <>
                <span>
                  <b>{percent(charge.chance)}</b> <span className="hint">arrive</span>
                </span>
                <span>
                  <b>{wins}</b> <span className="hint">then win</span>
                </span>
              </>
            ) : (
              <span>
                <b>{percent(charge.catches)}</b> <span className="hint">catch it fleeing</span>
              </span>
            )}
          </button>
          {table.game && (
            <button
              type="button"
              className="declare"
              onClick={() => table.showInGame(unit, table.placeOf(charge.target))}
            >
              Declare
            </button>
          )}
        </div>
      ))}
      {!whole && shown.length > SHORT_LIST && (
        <button type="button" onClick={() => setWhole(true)}>
          Show all {shown.length}
        </button>
      )}
      {unmodelled.length > 0 && (
        <Notice tone="warning">Not modelled, so the true odds may differ: {unmodelled.join("; ")}.</Notice>
      )}
    </Card>
  );
}

/** The game's switches, and what had to be assumed. */
export function Rulings({ table: { board, answers, edit } }: { table: Table }) {
  return (
    <Card title="Rules in force">
      <Assumptions
        items={answers?.assumptions ?? []}
        chosen={board.assumptions}
        onChange={(assumptions) => edit({ ...board, assumptions })}
      />
      <p className="hint" id="table-keys">
        Keys on the board: Tab selects, arrows move an inch, Q and E turn (both finely with Shift), Enter makes a move
        or places terrain, Delete removes, + and − zoom, Ctrl+Z undoes.
      </p>
    </Card>
  );
}
