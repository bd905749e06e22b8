import { equipUnit, fieldedUnits, readList } from "../../src/index.ts";

/** The units of a list, as they would fight. */
export const unitsOf = async (list) => fieldedUnits(await readList(list)).map((input) => equipUnit(input));

/** The first unit of a few lines in Old World Builder's simple layout. */
export const unitIn = async (army, line) => (await unitsOf(`Test\nWarhammer: The Old World, ${army}\n\n${line}`))[0];

export const summary = ({ units }) => units.map(({ name, models, points }) => `${models} ${name} ${points}`);

/** An Old World Builder file. */
export const builderFile = (army, sections) =>
  JSON.stringify({ name: "Test", game: "the-old-world", army, points: 2000, ...sections });

export const chosen = (name_en, points = 0, more = {}) => ({ name_en, points, active: true, ...more });
