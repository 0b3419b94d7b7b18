import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchApi } from "../../api/client";
import type { Position } from "../../api/types";
import { useShellText } from "../../text";
import { word } from "../../text/codes";
import { useText } from "../../text/language";
import { errorText } from "../errorText";
import type { GamePage, Match } from "../game";
import { Masthead } from "../Masthead";
import { inviteLink, rulesLink } from "../route";
import { heldSeats, type SavedMatch } from "../savedMatches";
import { History } from "./History";
import { Invite } from "./Invite";
import { Rematch } from "./Rematch";
import { Seats } from "./Seats";
import { Slots } from "./slots";
import { type Notice, useActions } from "./useActions";

/** What never changes during a match. */
export interface Materials {
  game: GamePage;
  Table: ComponentType<{ match: Match<never> }>;
  board: unknown;
}

interface Props extends Pick<Match, "lent" | "lend"> {
  materials: Materials;
  saved: SavedMatch;
  calls: MatchApi;
  position: Position;
  offline: boolean;
  onPosition(position: Position): void;
}

function useTitle(title: string) {
  useEffect(() => {
    const before = document.title;
    document.title = title;
    return () => {
      document.title = before;
    };
  }, [title]);
}

/** Everything round a game's table: seats, prompt, notices and history. */
export function MatchFrame(props: Props) {
  const { materials, saved, calls, position, offline, onPosition, lent, lend } = props;
  const { game, Table, board } = materials;
  const text = useShellText();
  const gameText = useText(game.text);
  const [actions, notice] = useActions(calls, position, onPosition);
  const [prompt, setPrompt] = useState<HTMLElement | null>(null);
  const [notes, setNotes] = useState<HTMLElement | null>(null);
  const [roster, setRoster] = useState<HTMLElement | null>(null);
  const [withheld, withhold] = useState<number | null>(null);
  const myTurn = position.seat !== null && position.to_move.includes(position.seat);
  useTitle(myTurn ? `${text.matches.yourTurn} · ${gameText.title}` : gameText.title);

  const { view, choices } = position;
  const held = heldSeats(saved);
  const match: Match = {
    position,
    board,
    view,
    choices,
    sharedScreen: held.length > 1,
    heldSeats: held,
    lent,
    lend,
    withhold,
    ...actions,
  };
  const invites = position.seats.flatMap(({ seat, kind }) =>
    kind === "open" && saved.invites[seat]
      ? [{ seatName: gameText.seatName(seat), link: inviteLink(saved.id, saved.invites[seat]) }]
      : [],
  );

  function worded(shown: Notice) {
    if ("message" in shown) return shown.message;
    if ("reason" in shown) return word(gameText.hints, shown.reason) ?? shown.reason.text;
    const { error, overtaken } = shown;
    const story = overtaken && gameText.overtaken?.(overtaken.move as never, overtaken.missed);
    return story ?? errorText(error, text, gameText);
  }

  return (
    <div class="match" data-version={position.version}>
      <Masthead>
        {game.loadRules && (
          <a href={rulesLink(position.game)} target="_blank" rel="noreferrer">
            {text.rules.link}
          </a>
        )}
      </Masthead>
      <div class="roster" ref={setRoster}>
        {!game.ownRoster && <Seats game={game} position={position} />}
      </div>
      <main class="stage">
        <Slots.Provider value={{ roster, prompt, notes }}>
          <Table match={match as Match<never>} />
        </Slots.Provider>
        <div class="notices">
          {offline && <p role="status">{text.reconnecting}</p>}
          {notice && <p role="alert">{worded(notice)}</p>}
        </div>
      </main>
      <aside class="panel">
        {invites.length > 0 && <Invite invites={invites} />}
        <div
          class={
            withheld === null && (myTurn || position.result) ? "turn-card" : "turn-card waiting"
          }
        >
          <div ref={setPrompt} />
          {position.result && withheld === null && (
            <Rematch position={position} held={held} game={gameText} hasSides={game.hasSides} />
          )}
        </div>
        <History game={game} calls={calls} latest={position.log} withheld={withheld} />
        <div ref={setNotes} />
      </aside>
    </div>
  );
}
