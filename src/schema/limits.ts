/** What a scenario may hold. Each is well above what a game of any size brings. */
export const LIMITS = {
  models: 300,
  width: 100,
  /** Wounds of one model. */
  wounds: 40,
  /** Attacks of one model. */
  attacks: 30,
  unitsPerSide: 6,
  charactersPerUnit: 6,
  /** Units, characters and champions that can be struck separately, over both sides. */
  fighters: 30,
  rounds: 12,
  /** Rules, items, options or weapons of one unit. */
  names: 60,
  nameLength: 200,
  scenarios: 10_000,
  fileBytes: 20_000_000,
  /** In a JSON file; parsed, each takes many times the room of its text. */
  jsonValues: 1_000_000,
  /** Levels of JSON or XML. */
  nesting: 40,
} as const;
