import rows from "../../data/old-world/translations.json" with { type: "json" };

/** Each row is an English name and then its translations. Apart from the catalogue, as only some lists need it. */
export const oldWorldTranslations: string[][] = rows;
