import { readRuleName } from "../../schema/names.ts";
import { type Column, PROFILE_COLUMNS, type UnitRow } from "../../schema/unit-row.ts";
import type { UnitCard } from "../card.ts";

/** The site that the paths in `rule_links` are under. */
const RULES_INDEX = "https://tow.whfb.app/";

function readProfileLine(line: string): UnitCard["profiles"][number] {
  const colon = line.lastIndexOf(":");
  const figures = line
    .slice(colon + 1)
    .trim()
    .split(/\s+/);
  const profile = PROFILE_COLUMNS.flatMap((name) => {
    const figure = figures.find((text) => text.startsWith(name) && !/^[A-CE-Za-z]/.test(text.slice(name.length)));
    return figure ? [[name, figure.slice(name.length)]] : [];
  });
  return { name: line.slice(0, Math.max(0, colon)), profile: Object.fromEntries(profile) };
}

/** A card with what only the unit's row can tell: its options, its other profiles and its links. */
export function withRow(card: UnitCard, row: UnitRow): UnitCard {
  const pieces = (column: Column, separator = ";") =>
    (row[column] ?? "")
      .split(separator)
      .map((piece) => piece.trim())
      .filter(Boolean);
  const paths = new Map(
    pieces("rule_links", "|").map((pair) => [readRuleName(pair.split("=")[0]).id, pair.split("=")[1]]),
  );
  const linked = (rule: UnitCard["rules"][number]) => {
    const path = paths.get(readRuleName(rule.name).id)?.trim();
    return path ? { ...rule, link: RULES_INDEX + path } : rule;
  };
  // The first line is the unit's own, which the card has as it is fought.
  const others = pieces("profiles", "|").slice(1).map(readProfileLine);
  const weapon = row.weapon && !card.equipment.some(({ name }) => name.toLowerCase() === row.weapon?.toLowerCase());
  return {
    ...card,
    army: row.army,
    category: row.category,
    size: row.unit_size,
    perModel: Number(row.points_per_model) || undefined,
    profiles: others.length > 0 ? [card.profiles[0], ...others] : card.profiles,
    equipment: [...(weapon ? [{ name: row.weapon ?? "" }] : []), ...card.equipment],
    rules: card.rules.map(linked),
    offered: {
      weapon: pieces("equipment_options"),
      armour: pieces("armour_options"),
      option: pieces("options"),
      command: pieces("command"),
      mount: pieces("mount_options"),
      item: pieces("magic_items"),
      lore: pieces("lores"),
    },
    notes: [...pieces("composition_notes", "|"), ...card.notes],
  };
}
