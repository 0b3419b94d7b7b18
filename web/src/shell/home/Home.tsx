import "./home.css";
import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { LessonOffer } from "../../coach/LessonOffer";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { Pending } from "../Interlude";
import { LaunchStatus } from "../LaunchStatus";
import { listGames, loadGame } from "../loadGame";
import { Masthead } from "../Masthead";
import { explorerLink, HOST_LINK, PICKER_LINK, rulesLink } from "../route";
import { useLaunch } from "../useLaunch";
import { useLoaded } from "../useLoaded";
import { GameChooser } from "./GameChooser";
import { MatchList } from "./MatchList";
import { MatchSetup } from "./MatchSetup";
import { quickSeats } from "./seating";

export function Home() {
  const text = useShellText();
  const { value: games, error } = useLoaded("games", listGames);
  const [chosen, setChosen] = useState(0);
  const info = games?.[chosen]?.info;
  const page = useLoaded(info?.id ?? "", async () => info && loadGame(info.id));
  if (!games || page.error) return <Pending error={error ?? page.error} />;
  return (
    <div class="home">
      <Masthead />
      <main>
        {games.length > 1 && <GameChooser games={games} chosen={chosen} onChoose={setChosen} />}
        {info && page.value ? (
          <GameOffer key={info.id} info={info} game={page.value} />
        ) : (
          <div class="unfolding" />
        )}
      </main>
      <footer>
        {text.footer} <a href={HOST_LINK}>{text.hostPage}</a>
      </footer>
    </div>
  );
}

interface OfferProps {
  info: GameInfo;
  game: GamePage;
}

function GameOffer({ info, game }: OfferProps) {
  const text = useShellText();
  const gameText = useText(game.text);
  const launch = useLaunch();
  useEffect(() => {
    // Fetched while the match is being made. The match page reports a failure.
    if (launch.busy) game.loadTable().catch(() => {});
  }, [launch.busy, game]);
  const seats = quickSeats(info, game);

  return (
    <>
      <section class="folded-map">
        <div class="jacket">
          <p class="series">{info.uses_map ? text.series : text.offMapSeries}</p>
          <h1 style={{ "--letters": gameText.title.length }}>{gameText.title}</h1>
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
          <LessonOffer id={info.id} game={game} newcomersOnly />
        </div>
        <div class="folds">
          <game.Cover />
        </div>
      </section>
      {info.uses_map && (
        <a class="signpost" href={PICKER_LINK}>
          <strong>{text.signpost.title}</strong>
          <span>{text.signpost.body}</span>
        </a>
      )}
      <div class="home-columns">
        <MatchSetup info={info} game={game} />
        <div class="home-stack">
          <MatchList />
          <section class="card primer">
            <h2>{text.howToPlay}</h2>
            <ol>
              {gameText.primer.map(({ title, body }) => (
                <li key={title}>
                  <strong>{title}</strong> {body}
                </li>
              ))}
            </ol>
            {game.loadRules && (
              <a class="button" href={rulesLink(info.id)}>
                {text.rules.read}
              </a>
            )}
          </section>
          {info.uses_map && (
            <a class="button" href={explorerLink()}>
              {text.explore}
            </a>
          )}
        </div>
      </div>
    </>
  );
}
