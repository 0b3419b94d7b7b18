import type { ComponentChildren } from "preact";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { Interlude } from "../Interlude";

interface Props {
  game: GamePage;
  seat: number;
  /** False when the seat only borrows the screen. */
  inTurn: boolean;
  clock: ComponentChildren;
  onLift(): void;
}

/** Stands in for the whole match while a shared screen changes hands. */
export function Curtain({ game, seat, inTurn, clock, onLift }: Props) {
  const text = useShellText();
  const name = useText(game.text).seatName(seat);
  const { title, lift } = inTurn ? text.curtain : text.curtain.outOfTurn;
  return (
    <Interlude>
      <section class="card curtain">
        <game.SeatIcon seat={seat} />
        <h1>{title(name)}</h1>
        <p>{text.curtain.body}</p>
        {clock}
        <button type="button" class="button primary" onClick={onLift}>
          {lift}
        </button>
      </section>
    </Interlude>
  );
}
