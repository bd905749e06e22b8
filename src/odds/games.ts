import type { Muster } from "../catalogue/types.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import { check } from "../schema/check.ts";
import { InputError, inField } from "../schema/errors.ts";
import { type RulesetId, rulesetId } from "../schema/fields.ts";

/** A ruleset with its catalogue. */
export interface Game extends Muster {
  id: RulesetId;
  name: string;
  ruleset: Ruleset;
}

export const DEFAULT_RULESET: RulesetId = "old-world";

/** Each is loaded only when it is used, so that the command and the page start quickly. */
const LOADERS: Record<RulesetId, { name: string; load(): Promise<{ default: Omit<Game, "id" | "name" | "troops"> }> }> =
  {
    "old-world": { name: "The Old World", load: () => import("./games/old-world.ts") },
    "old-world-simple": { name: "The Old World, simplified", load: () => import("./games/old-world-simple.ts") },
    "sixth-edition": { name: "6th edition", load: () => import("./games/sixth-edition.ts") },
    battleaxe: { name: "Battleaxe", load: () => import("./games/battleaxe.ts") },
  };

export const GAMES = Object.entries(LOADERS).map(([id, { name }]) => ({ id: id as RulesetId, name }));

const loaded = new Map<string, Game>();

export function addGame({ ruleset, catalogue }: Pick<Game, "ruleset" | "catalogue">): Game {
  const { id, troops } = ruleset;
  const game = { id, name: LOADERS[id].name, ruleset, catalogue, troops };
  loaded.set(id, game);
  return game;
}

const checked = (id: unknown) => inField("ruleset", () => check(rulesetId, id));

export async function loadGame(id: string = DEFAULT_RULESET): Promise<Game> {
  return loaded.get(id) ?? addGame((await LOADERS[checked(id)].load()).default);
}

export function getGame(id: string = DEFAULT_RULESET): Game {
  const game = loaded.get(id);
  if (!game) throw new InputError(`${checked(id)} has not been loaded.`, "ruleset");
  return game;
}
