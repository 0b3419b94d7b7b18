import { useState } from "preact/hooks";
import type { GameInfo, NamedRegion } from "../../api/types";
import type { GamePage } from "../../shell/game";
import { BoardForm, type BoardOptions } from "../../shell/home/BoardForm";
import { SeatEditor } from "../../shell/home/SeatEditor";
import { quickSeats } from "../../shell/home/seating";
import { TimingChoice, UNTIMED } from "../../shell/home/TimingChoice";
import { LaunchStatus } from "../../shell/LaunchStatus";
import { NameField } from "../../shell/NameField";
import { PrintButton } from "../../shell/print/PrintButton";
import { useLaunch } from "../../shell/useLaunch";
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
  const launch = useLaunch();
  const [board, setBoard] = useState<BoardOptions>({});
  const [refused, setRefused] = useState(false);
  const [chosenSeats, setSeats] = useState<string[]>();
  const [timing, setTiming] = useState(UNTIMED);
  const seats = chosenSeats ?? quickSeats(info, game);
  const options = { ...board, region: region.name };

  function submit(event: Event) {
    event.preventDefault();
    launch.start({ game: info.id, options, seats, ...timing });
  }

  return (
    <form class="card proposal" aria-label={gameText.title} onSubmit={submit}>
      <header>
        <div>
          <h2>{gameText.title}</h2>
          {!chosenSeats && <small class="aside">{gameText.quickMatch}</small>}
        </div>
        <button
          type="submit"
          class="button play"
          disabled={launch.busy || refused || !seats.includes("me")}
        >
          {text.play(gameText.title)}
        </button>
      </header>
      <LaunchStatus launch={launch} game={gameText} />
      <BoardForm
        roomy
        gameId={info.id}
        page={game}
        region={region}
        value={board}
        onChange={setBoard}
        onRefused={setRefused}
      />
      {!refused && <PrintButton gameId={info.id} game={gameText} options={options} />}
      <details>
        <summary>{text.players}</summary>
        <SeatEditor info={info} game={game} seats={seats} onChange={setSeats} />
        {seats.includes("open") && <NameField />}
        <TimingChoice value={timing} onChange={setTiming} />
      </details>
    </form>
  );
}
