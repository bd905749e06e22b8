import { useEffect, useState } from "preact/hooks";
import { useMedia } from "../../shell/use-media.ts";
import { go } from "../../state/address.ts";
import { Action } from "../../ui/action.tsx";
import { Loading, Notice } from "../../ui/layout.tsx";
import { useAnswer } from "../../worker/hooks.ts";
import { mapSlot } from "../table/slots.ts";
import { Armies } from "./armies.tsx";
import { useLinkedGame } from "./link.ts";
import { OneUnit, TwoUnits } from "./panel.tsx";
import { usePicks } from "./picks.ts";
import { ScoreBar } from "./score-bar.tsx";
import { Start } from "./start.tsx";
import { closeGame, type OpenGame, useOpenGame } from "./use-game.ts";
import { jobs, odds } from "./workers.ts";
import "./game.css";

export default function GameTab() {
  const isArriving = useLinkedGame();
  const game = useOpenGame();
  if (isArriving || game === undefined) return <Loading />;
  return game ? <Game key={game.id} game={game} /> : <Start />;
}

function Game({ game }: { game: OpenGame }) {
  const { battle } = game;
  const { value: status, error } = useAnswer(jobs.status, [battle]);
  const { picked, tap } = usePicks(game);

  const wide = useMedia("(min-width: 900px)");
  const [opened] = useState(battle);
  useEffect(() => void odds.warmUp(opened).catch(() => {}), [opened]);

  async function showMap(): Promise<void> {
    if (!battle.map) await game.changeLater(jobs.deployed);
    go("table", mapSlot.to(true));
  }

  const playing = status && { ...game, facts: status.facts };
  const key = JSON.stringify(picked);
  return (
    <div className="game-tab">
      <ScoreBar game={game} score={status?.score} />
      <div className="stack">
        {error && <Notice tone="error">{error}</Notice>}
        {playing && <Armies game={playing} picked={picked} wide={wide} onTap={tap} />}
        {status && status.score.warnings.length > 0 && (
          <Notice tone="warning">{status.score.warnings.join(" ")}</Notice>
        )}
        {/* The armies would push these buttons from under a finger as they arrive. */}
        {status || error ? (
          <div className="row">
            <Action onPress={showMap}>{battle.map ? "The map" : "Deploy on the map"}</Action>
            <button type="button" onClick={() => closeGame(battle)}>
              Other games
            </button>
          </div>
        ) : (
          <Loading />
        )}
      </div>
      {playing && picked.length === 1 && <OneUnit key={key} game={playing} unit={picked[0]} wide={wide} />}
      {playing && picked.length === 2 && <TwoUnits key={key} game={playing} units={picked} />}
      {picked.length === 0 && (
        <p className="hint">
          Tap one of yours and one of theirs for the odds. Tap a number to mark a Wound, and the score to add objectives
          or pass the game on.
        </p>
      )}
    </div>
  );
}
