import "./home.css";
import { useEffect } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { LessonOffer } from "../../coach/LessonOffer";
import { listGames, loadGame } from "../../games/loadGame";
import type { GamePage } from "../../match/game";
import { LaunchStatus } from "../../match/setup/LaunchStatus";
import { MatchSetup } from "../../match/setup/MatchSetup";
import { useLaunch } from "../../match/setup/useLaunch";
import { useSetup } from "../../match/setup/useSetup";
import { PlayHere } from "../../picker/PlayHere";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import { LoadingPage } from "../../ui/CardPage";
import { explorerLink, HOST_LINK, PICKER_LINK, rulesLink } from "../../ui/links";
import { PageHeader } from "../../ui/PageHeader";
import { useHistoryState } from "../../ui/useHistoryState";
import { useLoaded } from "../../ui/useLoaded";
import { GameChooser } from "./GameChooser";
import { MatchList } from "./MatchList";

export function Home() {
  const text = useShellText();
  const { value: games, error } = useLoaded("games", listGames);
  const [chosen, setChosen] = useHistoryState("game", 0);
  const info = games?.[chosen]?.info;
  const page = useLoaded(info?.id ?? "", async () => info && loadGame(info.id));
  if (!games || page.error) return <LoadingPage error={error ?? page.error} />;
  return (
    <div class="home">
      <PageHeader />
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
  const setup = useSetup(info, game);
  const launch = useLaunch(setup.request);
  useEffect(() => {
    // Fetched while the match is being made. The match page reports a failure.
    if (launch.busy) game.loadTable().catch(() => {});
  }, [launch.busy, game]);
  const isUsual = (["options", "seats", "timing"] as const).every(setup.isUsual);
  const caption = isUsual ? gameText.quickMatch : text.setup.asBelow;

  return (
    <>
      <section class="folded-map">
        <div class="jacket">
          <p class="series">
            {gameText.series ?? (info.uses_map ? text.series : text.offMapSeries)}
          </p>
          <h1 style={{ "--letters": gameText.title.length }}>{gameText.title}</h1>
          <p class="tagline">{gameText.tagline}</p>
          <button
            type="button"
            class="button play"
            disabled={launch.busy || !setup.canStart}
            onClick={() => launch.start(setup.request)}
          >
            {text.play}
          </button>
          <p class="quick-match">{setup.refused ? text.setup.noBoard : caption}</p>
          <LaunchStatus launch={launch} game={gameText} />
          <LessonOffer id={info.id} game={game} newcomersOnly />
        </div>
        <div class="folds">
          <game.Cover />
        </div>
      </section>
      {info.takes_region && (
        <section class="card play-here">
          <h2>{text.signpost.title}</h2>
          <p>{info.uses_map ? text.signpost.body : text.land.signpost}</p>
          {info.spot_option && <PlayHere info={info} game={game} request={setup.request} />}
          <a class="link" href={PICKER_LINK}>
            {text.signpost.more}
          </a>
        </section>
      )}
      <div class="home-columns">
        <MatchSetup info={info} game={game} setup={setup} />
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
