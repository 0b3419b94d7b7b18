import { useShellText } from "../../text";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { Interlude } from "../Interlude";

interface Props {
  game: GamePage;
  seat: number;
  onLift(): void;
}

/** Stands in for the whole match while a shared screen changes hands. */
export function Curtain({ game, seat, onLift }: Props) {
  const text = useShellText();
  const name = useText(game.text).seatName(seat);
  return (
    <Interlude>
      <section class="card curtain">
        <game.SeatIcon seat={seat} />
        <h1>{text.curtain.title(name)}</h1>
        <p>{text.curtain.body}</p>
        <button type="button" class="button primary" onClick={onLift}>
          {text.curtain.lift}
        </button>
      </section>
    </Interlude>
  );
}
