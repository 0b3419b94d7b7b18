import { matchApi } from "../../api/client";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { Interlude, Pending } from "../Interlude";
import { HOME_LINK } from "../route";
import { dropToken, heldSeats, type SavedMatch } from "../savedMatches";
import { useLoaded, useServer } from "../useLoaded";
import { useMatchText } from "./text";

interface SeatEndedProps {
  game: GamePage;
  saved: SavedMatch;
  seat: number;
  onContinue(): void;
}

/** This browser's token has ended. The public log tells why, unless that was long ago. */
export function SeatEnded({ game, saved, seat, onContinue }: SeatEndedProps) {
  const [shell, text] = [useShellText(), useMatchText().seatEnded];
  const name = useText(game.text).seatName(seat);
  const { value: position, error } = useLoaded(saved.id, () => matchApi(saved.id).position());
  if (!position) return <Pending error={error} />;

  const cause = position.log.findLast(
    ({ code, params }) => params.seat === seat && Object.hasOwn(text.causes, code),
  );
  const { title, body } = cause ? text.causes[cause.code as keyof typeof text.causes] : text.other;
  function carryOn() {
    dropToken(saved.id, seat, saved.tokens[seat]!);
    onContinue();
  }
  return (
    <Interlude>
      <section class="card">
        <h1>{title}</h1>
        <p class="seat-offer">
          <game.SeatIcon seat={seat} />
          {name}
        </p>
        <p>{body}</p>
        <div class="actions">
          <a class="button" href={HOME_LINK}>
            {shell.home}
          </a>
          <button type="button" class="button primary" onClick={carryOn}>
            {heldSeats(saved).length > 1 ? text.playOn : text.watch}
          </button>
        </div>
      </section>
    </Interlude>
  );
}

/** The server has no such match. If this browser has seen it, it can only have expired. */
export function MatchGone({ known }: { known: boolean }) {
  const [shell, text] = [useShellText(), useMatchText()];
  const server = useServer();
  if (!server) return <Pending />;
  const days = server.expiry_days;
  return (
    <Interlude>
      <section class="card">
        <h1>{known && days ? text.expired : shell.failure.title}</h1>
        <p role="alert">{shell.problems.unknown_match}</p>
        {days && <p class="aside">{shell.expiry(days)}</p>}
        <a class="button primary" href={HOME_LINK}>
          {shell.home}
        </a>
      </section>
    </Interlude>
  );
}
