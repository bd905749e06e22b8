import * as z from "zod/mini";
import type { Battle, Player } from "../../../schema/index.ts";
import { isSame } from "../../../util/same.ts";
import { defineDraft, useDraft } from "../../state/draft.ts";
import { useRuleset } from "../../state/fight.ts";
import { continues } from "../../state/gesture.ts";
import { messageOf, tell } from "../../state/messages.ts";
import { signal, useSignal } from "../../state/signal.ts";
import { defineStore, useStore } from "../../state/store.ts";
import { games, type SavedGame } from "./store.ts";

/** The id of the game that is open, for each ruleset. */
const openIds = defineDraft("open games", z.record(z.string(), z.string()), {});

/** The states before and after the present one of the game that was last changed, as text, which is quick to keep. */
const stepsSchema = z.object({
  id: z.string(),
  changed: z.number(),
  past: z.array(z.string()),
  future: z.array(z.string()),
});
type Steps = z.infer<typeof stepsSchema>;
const NO_STEPS: Steps = { id: "", changed: 0, past: [], future: [] };
const keptSteps = defineStore({ name: "game steps", version: 1, schema: stepsSchema, initial: NO_STEPS, cache: true });
const MOST_STEPS = 100;

/** The last change, which is shown at once, while the browser writes it down. */
const latest = signal<{ game: SavedGame; steps: Steps } | undefined>(undefined);

function present(id: string | undefined): { game: SavedGame; steps: Steps } | undefined {
  const stored = games.value.get()?.find((game) => game.id === id);
  const shown = latest.get();
  if (!stored) return undefined;
  if (shown && shown.game.id === id && shown.game.changed >= stored.changed) return shown;
  const steps = keptSteps.value.get();
  return { game: stored, steps: steps?.id === id && steps?.changed === stored.changed ? steps : NO_STEPS };
}

function save(before: SavedGame, change: Partial<SavedGame>, { past, future }: Pick<Steps, "past" | "future">): void {
  const game = { ...before, ...change, changed: Math.max(Date.now(), before.changed + 1) };
  const steps = { id: game.id, changed: game.changed, past: past.slice(-MOST_STEPS), future };
  latest.set({ game, steps });
  games
    .update((saved) => saved.map((each) => (each.id === game.id ? game : each)))
    .catch((error) => {
      latest.set(undefined);
      tell({ tone: "error", text: `That change could not be made: ${messageOf(error)}` });
    });
  keptSteps.update(() => steps);
}

export interface OpenGame {
  id: string;
  battle: Battle;
  mine: Player;
  /** Changes with the same `gesture`, one straight after the other, are undone together. */
  change(edit: (battle: Battle) => Battle, gesture?: string): void;
  /** The same for a change that a worker makes. It is refused if the game has changed meanwhile. */
  changeLater(edit: (battle: Battle) => Promise<Battle>): Promise<void>;
  play(side: Player): void;
  undo?(): void;
  redo?(): void;
}

function controlsFor({ game, steps }: { game: SavedGame; steps: Steps }): OpenGame {
  const { id, battle, mine } = game;
  // Taps may come faster than the page is drawn, so each reads the game afresh.
  const now = () => present(id) ?? { game, steps };
  const change: OpenGame["change"] = (edit, gesture) => {
    const { game, steps } = now();

    save(
      game,
      { battle: edit(game.battle) },
      { past: continues(gesture) ? steps.past : [...steps.past, JSON.stringify(game.battle)], future: [] },
    );
  };
  const step = (from: "past" | "future", to: "past" | "future") => () => {
    const { game, steps } = now();
    const text = steps[from].at(-1);
    const moved = { ...steps, [from]: steps[from].slice(0, -1), [to]: [...steps[to], JSON.stringify(game.battle)] };
    if (text) save(game, { battle: JSON.parse(text) }, moved);
  };
  return {
    ...{ id, battle, mine, change },
    async changeLater(edit) {
      const before = now().game.battle;
      const after = await edit(before);
      // Another browser tab's save has the games read again, as new objects.
      if (!isSame(now().game.battle, before))
        throw new Error("The game changed meanwhile, so that was not done. Try again.");
      change(() => after);
    },
    play: (side) => save(now().game, { mine: side }, now().steps),
    undo: steps.past.length > 0 ? step("past", "future") : undefined,
    redo: steps.future.length > 0 ? step("future", "past") : undefined,
  };
}

/** The game that is open in the ruleset in use. `null` where none is, and undefined while the games are read. */
export function useOpenGame(): OpenGame | null | undefined {
  const [ids] = useDraft(openIds);
  const id = ids[useRuleset()];
  const isRead = [useStore(games), useStore(keptSteps)].every(Boolean);
  useSignal(latest);
  const found = present(id);
  return isRead ? (found ? controlsFor(found) : null) : undefined;
}

export const openGame = ({ id, battle }: SavedGame): void => openIds.set({ ...openIds.get(), [battle.ruleset]: id });
export const closeGame = ({ ruleset }: Battle): void => openIds.set({ ...openIds.get(), [ruleset]: "" });

/** Saves a game beside the others and opens it. One that is saved already, just as it is, is only opened. */
export async function addGame(battle: Battle, mine: Player): Promise<void> {
  const same = (await games.read()).find((game) => game.mine === mine && isSame(game.battle, battle));
  const game = same ?? { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), changed: Date.now(), battle, mine };
  if (!same) await games.put(game);
  openGame(game);
}
