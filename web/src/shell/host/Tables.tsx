import { useEffect, useState } from "preact/hooks";
import { hasCode } from "../../api/client";
import { isOutage } from "../../api/persist";
import { serverNow } from "../../api/serverTime";
import type { Schemas } from "../../api/types";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { Occupant, occupant } from "../match/occupant";
import { Reconnecting } from "../Reconnecting";
import { matchLink } from "../route";
import { Warning } from "../Warning";
import { Reissue } from "./Reissue";
import { useHostText } from "./text";
import { useTables } from "./useTables";

function Table({ table, game }: { table: Schemas["TableSummary"]; game: GamePage }) {
  const [shell, text] = [useShellText(), useHostText()];
  const { title, seatName } = useText(game.text);
  const [reissuing, setReissuing] = useState<number>();
  const seating = { position: table, heldSeats: [] };
  const idleSeconds = (serverNow() - Date.parse(table.changed_at)) / 1000;
  const state = table.is_over
    ? "over"
    : table.seats.some(({ kind }) => kind === "open")
      ? "seating"
      : "playing";
  return (
    <li>
      <header>
        <h3>{title}</h3>
        <small>{text.tables.progress(table.moves_played, idleSeconds)}</small>
        <span class={`grade ${state}`}>{text.tables[state]}</span>
        <a class="link" href={matchLink(table.id)} target="_blank" rel="noreferrer">
          {text.tables.watch}
        </a>
      </header>
      <ul>
        {table.seats.map(({ seat, kind, away, resigned }) => (
          <li key={seat}>
            <game.SeatIcon seat={seat} />
            <span>
              <strong>{seatName(seat)}</strong>
              <small>
                <Occupant match={seating} seat={seat} />
              </small>
            </span>
            {!table.is_over && !resigned && (kind !== "bot" || away) && (
              <button
                type="button"
                class="link"
                aria-label={text.reissue.title(seatName(seat))}
                onClick={() => setReissuing(seat)}
              >
                {text.reissue.open}
              </button>
            )}
          </li>
        ))}
      </ul>
      {reissuing !== undefined && (
        <Reissue
          id={table.id}
          seat={reissuing}
          seatName={seatName(reissuing)}
          holder={
            table.seats[reissuing]!.kind === "open" ? null : occupant(seating, reissuing, shell)
          }
          onClose={() => setReissuing(undefined)}
        />
      )}
    </li>
  );
}

interface Props {
  pages: Record<string, GamePage>;
  /** The server no longer takes this browser's token. */
  onRefused(): void;
}

export function Tables({ pages, onRefused }: Props) {
  const [shell, text] = [useShellText(), useHostText().tables];
  const [pageCount, setPageCount] = useState(1);
  const { list, error } = useTables(pageCount);
  useEffect(() => {
    if (hasCode(error, "operator_required")) onRefused();
  }, [error, onRefused]);
  const shown = list?.tables
    .filter(({ game }) => pages[game])
    .sort((a, b) => Number(a.is_over) - Number(b.is_over));
  return (
    <>
      {isOutage(error) ? <Reconnecting message={shell.reconnecting} /> : <Warning error={error} />}
      {shown?.length === 0 && <p class="aside">{text.none}</p>}
      <ul class="tables">
        {shown?.map((table) => (
          <Table key={table.id} table={table} game={pages[table.game]!} />
        ))}
      </ul>
      {list?.before && (
        <button type="button" class="button" onClick={() => setPageCount(pageCount + 1)}>
          {shell.matches.more}
        </button>
      )}
    </>
  );
}
