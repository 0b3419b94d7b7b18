import "./standings.css";
import { Occupant } from "../../shell/match/occupant";
import { Roster } from "../../shell/match/slots";
import { isCutShort } from "../../shell/match/standing";
import { CellIcon, SeatIcon } from "./figures";
import { lastDrive, type PistesMatch, sparesOf, type View } from "./shapes";
import { usePistesText } from "./text";

export const byRank = ({ order, standings }: View) =>
  order.toSorted((a, b) => standings[a]!.rank - standings[b]!.rank);

/** Every car's place, what it has left to drive, and its spares. */
export function Standings({ match, view }: { match: PistesMatch; view: View }) {
  const text = usePistesText();
  const shopping = view.phase === "shop";
  const toMove = (seat: number) =>
    shopping
      ? match.position.to_move.includes(seat)
      : seat === view.driver && !isCutShort(match.position);

  function progress(seat: number) {
    const { status, next_round } = view.cars[seat]!;
    if (shopping) return text.standings[toMove(seat) ? "shopping" : "ready"];
    if (status !== "running") return text.standings[status];
    const last = lastDrive(view, seat);
    const stalled = last?.outcome === "minor" && next_round > view.round && view.phase === "race";
    return stalled ? text.standings.stalled : text.standings.toGo(view.standings[seat]!.to_go);
  }

  return (
    <Roster>
      <ol class="standings" aria-label={text.standings.title}>
        {byRank(view).map((seat) => {
          const { spares, status } = view.cars[seat]!;
          const held = sparesOf(match.board.tariff).filter((spare) => spares?.[spare]);
          return (
            <li key={seat} class={status} aria-current={toMove(seat)}>
              <b>{view.drives.length > 0 && text.rank(view.standings[seat]!.rank)}</b>
              <SeatIcon seat={seat} />
              <strong>
                <Occupant match={match} seat={seat} unnamed={text.seatName(seat)} />
              </strong>
              <small>{progress(seat)}</small>
              <span class="spares">
                {held.map((spare) => (
                  <span
                    key={spare}
                    role="img"
                    title={text.spares[spare]}
                    aria-label={`${text.spares[spare]} × ${spares![spare]}`}
                  >
                    <CellIcon cell={spare} />
                    {spares![spare]}
                  </span>
                ))}
                {spares && !held.length && text.standings.noSpares}
              </span>
            </li>
          );
        })}
      </ol>
    </Roster>
  );
}
