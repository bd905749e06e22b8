import { readFileSync } from "node:fs";

export const SIMPLE = "old-world-simple";
export const UNIT_FILE = readFileSync(new URL("fixtures/lab-units.csv", import.meta.url), "utf8");

export const PROFILE = { M: 4, WS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };

export const soldiers = (more = {}, profile = {}) => ({
  name: "Soldiers",
  troop: "regular-infantry",
  models: 10,
  width: 5,
  profile: { ...PROFILE, ...profile },
  ...more,
});

const PLAIN_ROW = {
  id: "plain",
  unit_name: "Plain",
  army: "Test",
  troop_type: "Regular Infantry",
  points: 100,
  min_models: 20,
  ...PROFILE,
  WS: 4,
  S: 4,
  T: 4,
};

/** A unit file of WS 4, Strength 4 and Toughness 4 infantry, each row with its own changes. */
export function fileOf(...changes) {
  const rows = changes.map((change) => ({ ...PLAIN_ROW, ...change }));
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const quoted = (cell = "") => `"${String(cell).replaceAll('"', '""')}"`;
  return [columns.join(), ...rows.map((row) => columns.map((column) => quoted(row[column])).join())].join("\n");
}
