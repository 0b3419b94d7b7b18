import { useState } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { LaunchStatus } from "../LaunchStatus";
import { NameField } from "../NameField";
import { PrintButton } from "../print/PrintButton";
import { useLaunch } from "../useLaunch";
import { BoardChoice } from "./BoardChoice";
import type { BoardOptions } from "./BoardForm";
import { SeatEditor } from "./SeatEditor";
import { quickSeats } from "./seating";
import { TimingChoice, UNTIMED } from "./TimingChoice";

export function MatchSetup({ info, game }: { info: GameInfo; game: GamePage }) {
  const text = useShellText();
  const gameText = useText(game.text);
  const launch = useLaunch();
  const [board, setBoard] = useState<BoardOptions>({});
  const [refused, setRefused] = useState(false);
  const [seats, setSeats] = useState(() => quickSeats(info, game));
  const [timing, setTiming] = useState(UNTIMED);
  const inviting = seats.includes("open");

  function submit(event: Event) {
    event.preventDefault();
    launch.start({ game: info.id, options: { ...board }, seats, ...timing });
  }

  return (
    <form class="card" onSubmit={submit}>
      <h2>{text.setup.title}</h2>
      <SeatEditor info={info} game={game} seats={seats} onChange={setSeats} />
      {inviting && <NameField />}
      {info.uses_map && (
        <BoardChoice
          info={info}
          page={game}
          value={board}
          onChange={setBoard}
          onRefused={setRefused}
        />
      )}
      {info.uses_map && !refused && (
        <PrintButton gameId={info.id} game={gameText} options={board} />
      )}
      {game.OptionFields && <game.OptionFields options={board as never} onChange={setBoard} />}
      <TimingChoice value={timing} onChange={setTiming} />
      <LaunchStatus launch={launch} game={gameText} />
      <button
        type="submit"
        class="button primary"
        disabled={launch.busy || refused || !seats.includes("me")}
      >
        {inviting ? text.setup.invite : text.setup.start}
      </button>
    </form>
  );
}
