import "./home.css";
import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import type { GameInfo } from "../../api/types";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { Pending } from "../Interlude";
import { LaunchStatus } from "../LaunchStatus";
import { hasPage, loadGame } from "../loadGame";
import { Masthead } from "../Masthead";
import { useLaunch } from "../useLaunch";
import { useLoaded } from "../useLoaded";
import { MatchList } from "./MatchList";
import { MatchSetup } from "./MatchSetup";
import { defaultOpponent, seating } from "./seating";

async function loadGames() {
  const offered = (await api.games()).filter((info) => hasPage(info.id));
  return Promise.all(offered.map(async (info) => ({ info, game: await loadGame(info.id) })));
}

export function Home() {
  const text = useShellText();
  const { value: games, error } = useLoaded("games", loadGames);
  if (!games) return <Pending error={error} />;
  return (
    <div class="home">
      <Masthead />
      <main>
        {games.map(({ info, game }) => (
          <GameOffer key={info.id} info={info} game={game} />
        ))}
      </main>
      <footer>{text.footer}</footer>
    </div>
  );
}

function GameOffer({ info, game }: { info: GameInfo; game: GamePage }) {
  const text = useShellText();
  const gameText = useText(game.text);
  const launch = useLaunch();
  useEffect(() => {
    // Fetched while the match is being made. The match page reports a failure.
    if (launch.busy) game.loadTable().catch(() => {});
  }, [launch.busy, game]);
  const seats = seating(info, game.quickSeat, defaultOpponent(info));

  return (
    <>
      <section class="folded-map">
        <div class="jacket">
          <p class="series">{text.series}</p>
          <h1>{gameText.title}</h1>
          <p class="tagline">{gameText.tagline}</p>
          <button
            type="button"
            class="button play"
            disabled={launch.busy}
            onClick={() => launch.start({ game: info.id, options: {}, seats })}
          >
            {text.play}
          </button>
          <p class="quick-match">{gameText.quickMatch}</p>
          <LaunchStatus launch={launch} game={gameText} />
        </div>
        <div class="folds">
          <game.Cover />
        </div>
      </section>
      <div class="home-columns">
        <MatchSetup info={info} game={game} />
        <div class="home-stack">
          <MatchList gameId={info.id} game={game} />
          <section class="card primer">
            <h2>{text.howToPlay}</h2>
            <ol>
              {gameText.primer.map(({ title, body }) => (
                <li key={title}>
                  <strong>{title}</strong> {body}
                </li>
              ))}
            </ol>
          </section>
        </div>
      </div>
    </>
  );
}
