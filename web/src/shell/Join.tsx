import { api, hasCode, matchApi } from "../api/client";
import { recall, remember } from "../storage";
import { useShellText } from "../text";
import { useLanguage } from "../text/language";
import { Interlude, Pending } from "./Interlude";
import { loadGame } from "./loadGame";
import { MatchGone } from "./match/DeadEnds";
import { NameField, playerName } from "./NameField";
import { matchLink } from "./route";
import { heldSeats, savedMatch, saveSeats } from "./savedMatches";
import { useLoaded } from "./useLoaded";
import { useRequest } from "./useRequest";
import { Warning } from "./Warning";

/** The same key wins the same seat back, should the server's reply be lost. */
function joinKey(id: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const key = recall<string>(`join.${id}`) ?? fresh;
  remember(`join.${id}`, key);
  return key;
}

interface Props {
  id: string;
  invite: string;
  /** Known if the seat is being moved or was reissued. */
  seat: number | undefined;
}

export function Join({ id, invite, seat }: Props) {
  const text = useShellText();
  const language = useLanguage();
  const joining = useRequest();
  const { value, error } = useLoaded(id, async () => {
    const position = await matchApi(id).position();
    return { position, game: await loadGame(position.game) };
  });
  if (hasCode(error, "unknown_match")) return <MatchGone known={false} />;
  if (!value) return <Pending error={error} />;

  const { position, game } = value;
  const gameText = game.text[language];
  const open = position.seats.filter(({ kind }) => kind === "open");
  const resumed = position.seats[seat ?? -1];
  const offered = resumed ?? (open.length === 1 ? open[0] : undefined);
  const held = heldSeats(savedMatch(id));
  const seated = held.some((own) => own !== resumed?.seat);
  const needsName = !resumed || (resumed.kind === "open" && !resumed.name);

  function join(event: Event) {
    event.preventDefault();
    joining.run(async () => {
      const joined = await api.join(id, {
        invite,
        key: joinKey(id),
        ...(needsName && playerName()),
      });
      saveSeats(id, [joined], position.seed_hash);
      location.replace(matchLink(id));
    });
  }

  return (
    <Interlude>
      <form class="card" onSubmit={join}>
        <div class="card-cover">
          <game.Cover />
        </div>
        <h1>{(resumed ? text.join.resume : text.join.title)(gameText.title)}</h1>
        <p>{resumed ? text.join.onlyHere : gameText.tagline}</p>
        {offered && (
          <p class="seat-offer">
            <game.SeatIcon seat={offered.seat} />
            {text.join.seat(gameText.seatName(offered.seat))}
            {offered.name && ` · ${offered.name}`}
          </p>
        )}
        {position.turn_seconds && (
          <p class="aside">{text.timing.rule(position.turn_seconds, position.on_timeout)}</p>
        )}
        {seated && <p class="aside">{text.join.alreadySeated}</p>}
        {needsName && <NameField />}
        <Warning error={joining.error} />
        <div class="actions">
          <a class="button" href={matchLink(id)}>
            {seated ? text.join.back : text.join.watch}
          </a>
          <button type="submit" class="button primary" disabled={joining.busy}>
            {resumed ? text.join.playHere : text.join.accept}
          </button>
        </div>
      </form>
    </Interlude>
  );
}
