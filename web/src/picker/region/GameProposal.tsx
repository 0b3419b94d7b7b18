import { useState } from "preact/hooks";
import type { GameInfo, NamedRegion } from "../../api/types";
import type { GamePage } from "../../match/game";
import { PrintButton } from "../../match/print/PrintButton";
import { BoardForm } from "../../match/setup/BoardForm";
import { LaunchStatus } from "../../match/setup/LaunchStatus";
import { NameFields } from "../../match/setup/NameField";
import { SeatEditor } from "../../match/setup/SeatEditor";
import { TimingChoice } from "../../match/setup/TimingChoice";
import { useLaunch } from "../../match/setup/useLaunch";
import { ShownBoard } from "../../match/setup/useRatedBoard";
import { useSetup } from "../../match/setup/useSetup";
import { useText } from "../../text/language";
import { usePickerText } from "../text";

interface Props {
  info: GameInfo;
  game: GamePage;
  region: NamedRegion;
}

/** One game's board on a region, to adjust and to play. */
export function GameProposal({ info, game, region }: Props) {
  const text = usePickerText().region;
  const gameText = useText(game.text);
  const setup = useSetup(info, game, region.name);
  const { seats, timing, request, change } = setup;
  const launch = useLaunch(request);
  // An import fits only the road games. Another board takes seconds, so it waits to be asked for.
  const [isWanted, setWanted] = useState(info.uses_map || !!region.fit?.[info.id]);

  function submit(event: Event) {
    event.preventDefault();
    launch.start(request);
  }

  if (!isWanted) {
    return (
      <section class="card">
        <h2>{gameText.title}</h2>
        <p>{gameText.tagline}</p>
        <button type="button" class="button" onClick={() => setWanted(true)}>
          {text.makeBoard(gameText.title)}
        </button>
      </section>
    );
  }
  return (
    <form class="card proposal" aria-label={gameText.title} onSubmit={submit}>
      <header>
        <div>
          <h2>{gameText.title}</h2>
          {setup.isUsual("seats") && <small class="aside">{gameText.quickMatch}</small>}
        </div>
        <button type="submit" class="button play" disabled={launch.busy || !setup.canStart}>
          {text.play(gameText.title)}
        </button>
      </header>
      <LaunchStatus launch={launch} game={gameText} />
      <ShownBoard.Provider value={setup.setShown}>
        <BoardForm
          roomy
          info={info}
          page={game}
          region={region}
          value={setup.options}
          onChange={(options) => change({ options })}
          onRefused={setup.setRefused}
        />
      </ShownBoard.Provider>
      {info.uses_map && !setup.refused && (
        <PrintButton gameId={info.id} game={gameText} board={request.options!} />
      )}
      {game.OptionFields && (
        <game.OptionFields
          options={setup.options as never}
          onChange={(options) => change({ options })}
        />
      )}
      <details>
        <summary>{text.players}</summary>
        <SeatEditor info={info} game={game} seats={seats} onChange={(seats) => change({ seats })} />
        <NameFields seats={seats} seatName={gameText.seatName} />
        <TimingChoice value={timing} onChange={(timing) => change({ timing })} />
      </details>
    </form>
  );
}
