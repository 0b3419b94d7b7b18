import { useState } from "preact/hooks";
import { api, matchApi } from "../api/client";
import { recall, remember } from "../storage";
import { useShellText } from "../text";
import { useLanguage } from "../text/language";
import { errorText } from "./errorText";
import { Interlude, Pending } from "./Interlude";
import { loadGame } from "./loadGame";
import { NameField, playerName } from "./NameField";
import { matchLink } from "./route";
import { heldSeats, savedMatch, saveSeats } from "./savedMatches";
import { useLoaded } from "./useLoaded";

/** The same key wins the same seat back, should the server's reply be lost. */
function joinKey(id: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const key = recall<string>(`join.${id}`) ?? fresh;
  remember(`join.${id}`, key);
  return key;
}

export function Join({ id, invite }: { id: string; invite: string }) {
  const text = useShellText();
  const language = useLanguage();
  const [refusal, setRefusal] = useState<unknown>();
  const { value, error } = useLoaded(id, async () => {
    const position = await matchApi(id).position();
    return { position, game: await loadGame(position.game) };
  });
  if (!value) return <Pending error={error} />;

  const { position, game } = value;
  const gameText = game.text[language];
  const open = position.seats.filter((seat) => seat.kind === "open");
  const seated = heldSeats(savedMatch(id)).length > 0;

  async function join(event: Event) {
    event.preventDefault();
    try {
      saveSeats(id, [await api.join(id, { invite, key: joinKey(id), ...playerName() })]);
      location.replace(matchLink(id));
    } catch (failure) {
      setRefusal(failure);
    }
  }

  return (
    <Interlude>
      <form class="card" onSubmit={join}>
        <div class="card-cover">
          <game.Cover />
        </div>
        <h1>{text.join.title(gameText.title)}</h1>
        <p>{gameText.tagline}</p>
        {open.length === 1 && (
          <p class="seat-offer">
            <game.SeatIcon seat={open[0]!.seat} />
            {text.join.seat(gameText.seatName(open[0]!.seat))}
          </p>
        )}
        {seated && <p class="aside">{text.join.alreadySeated}</p>}
        <NameField />
        {!!refusal && (
          <p class="warning" role="alert">
            {errorText(refusal, text)}
          </p>
        )}
        <div class="actions">
          <a class="button" href={matchLink(id)}>
            {seated ? text.join.back : text.join.watch}
          </a>
          <button type="submit" class="button primary">
            {text.join.accept}
          </button>
        </div>
      </form>
    </Interlude>
  );
}
