import { useState } from "preact/hooks";
import { ApiError, matchApi } from "../../api/client";
import type { Position } from "../../api/types";
import { useShellText } from "../../text";
import { useLanguage } from "../../text/language";
import { loadGame } from "../loadGame";
import { isDue } from "../match/standing";
import { matchLink } from "../route";
import { forgetMatch, heldSeats, type SavedMatch, savedMatches } from "../savedMatches";
import { useLoaded } from "../useLoaded";

const PAGE_SIZE = 5;

export function MatchList() {
  const text = useShellText();
  const [matches, setMatches] = useState(savedMatches);
  const [shown, setShown] = useState(PAGE_SIZE);
  if (!matches.length) return null;

  function forget(id: string) {
    forgetMatch(id);
    setMatches(savedMatches());
  }

  return (
    <section class="card">
      <h2>{text.matches.title}</h2>
      <ul class="match-list">
        {matches.slice(0, shown).map((saved) => (
          <Row key={saved.id} saved={saved} onForget={forget} />
        ))}
      </ul>
      {matches.length > shown && (
        <button type="button" class="link" onClick={() => setShown(shown + PAGE_SIZE)}>
          {text.matches.more}
        </button>
      )}
    </section>
  );
}

function standing(position: Position, seats: number[]) {
  const { result } = position;
  if (seats.every((seat) => position.seats[seat]?.resigned)) return "lost";
  if (!result && seats.some((seat) => isDue(position, seat))) return "yourTurn";
  if (!result) return seats.some((seat) => position.seats[seat]?.away) ? "away" : "waiting";
  if (seats.length > 1 || !result.winners.length) return "over";
  return result.winners.includes(seats[0]!) ? "won" : "lost";
}

interface RowProps {
  saved: SavedMatch;
  onForget(id: string): void;
}

function Row({ saved, onForget }: RowProps) {
  const text = useShellText();
  const language = useLanguage();
  // As a spectator: the home page may be in front of either player.
  const { value: position, error } = useLoaded(saved.id, () => matchApi(saved.id).position());
  const gone = error instanceof ApiError && error.problem.status === 404;
  const { value: game } = useLoaded(
    position?.game ?? "",
    async () => position && loadGame(position.game),
  );
  const gameText = game?.text[language];
  const seats = heldSeats(saved);
  const status = position ? standing(position, seats) : gone ? "gone" : undefined;
  const region = text.format.region(String(position?.options.region ?? ""));

  return (
    <li>
      <a href={matchLink(saved.id)}>
        {game && <game.SeatIcon seat={seats[0] ?? 0} />}
        <span>
          <strong>
            {gameText && `${gameText.title} · ${seats.map(gameText.seatName).join(" & ")}`}
          </strong>
          <small>{[region, text.format.date(saved.savedAt)].filter(Boolean).join(" · ")}</small>
        </span>
        {status && <span class={`grade ${status}`}>{text.matches[status]}</span>}
      </a>
      <button
        type="button"
        class="forget"
        aria-label={text.matches.forget}
        title={text.matches.forget}
        onClick={() => {
          if (gone || position?.result || confirm(text.matches.confirmForget)) onForget(saved.id);
        }}
      >
        ×
      </button>
    </li>
  );
}
