import { useState } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { LaunchStatus } from "../LaunchStatus";
import { NameField } from "../NameField";
import { useLaunch } from "../useLaunch";
import { BoardChoice, type BoardOptions } from "./BoardChoice";
import { Choice } from "./Choice";
import { defaultOpponent, seatCount, seating } from "./seating";

export function MatchSetup({ info, game }: { info: GameInfo; game: GamePage }) {
  const text = useShellText();
  const gameText = useText(game.text);
  const launch = useLaunch();
  const [board, setBoard] = useState<BoardOptions>({});
  const [seat, setSeat] = useState(game.quickSeat);
  const [opponent, setOpponent] = useState(defaultOpponent(info));

  const sides = Array.from({ length: seatCount(info) }, (_, value) => ({
    value,
    label: (
      <>
        <game.SeatIcon seat={value} />
        {gameText.seatName(value)}
      </>
    ),
  }));
  const opponents = [
    ...info.bots.map((level) => ({ value: `bot:${level}`, label: text.bot(level) })),
    { value: "open", label: text.setup.friend },
    { value: "me", label: text.setup.sameScreen },
  ];

  function submit(event: Event) {
    event.preventDefault();
    launch.start({ game: info.id, options: { ...board }, seats: seating(info, seat, opponent) });
  }

  return (
    <form class="card" onSubmit={submit}>
      <h2>{text.setup.title}</h2>
      <Choice
        legend={text.setup.opponent}
        options={opponents}
        value={opponent}
        onChange={setOpponent}
      />
      {opponent !== "me" && (
        <Choice legend={text.setup.side} options={sides} value={seat} onChange={setSeat} />
      )}
      {opponent === "open" && <NameField />}
      {info.uses_map && (
        <BoardChoice info={info} game={gameText} value={board} onChange={setBoard} />
      )}
      <LaunchStatus launch={launch} game={gameText} />
      <button type="submit" class="button primary" disabled={launch.busy}>
        {opponent === "open" ? text.setup.invite : text.setup.start}
      </button>
    </form>
  );
}
