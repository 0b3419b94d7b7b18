import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchApi } from "../../api/client";
import type { Position } from "../../api/types";
import { useShellText } from "../../text";
import { word } from "../../text/codes";
import { useText } from "../../text/language";
import { errorText } from "../errorText";
import type { Match } from "../game";
import { Masthead } from "../Masthead";
import { Reconnecting } from "../Reconnecting";
import { replayLink, rulesLink } from "../route";
import { Announcer } from "./Announcer";
import { History } from "./History";
import type { Materials } from "./materials";
import { Outcome, RankedLast } from "./Outcome";
import { Rematch } from "./Rematch";
import { Seats } from "./Seats";
import { Slots } from "./slots";
import { isCutShort, isDue } from "./standing";
import { useMatchText } from "./text";
import { type Notice, useActions } from "./useActions";

interface Props extends Pick<Match, "heldSeats" | "lent" | "lend"> {
  materials: Materials;
  calls: MatchApi;
  position: Position;
  offline?: boolean;
  replaying?: boolean;
  onPosition(position: Position): void;
  /** Whatever depends on the match being live comes from outside, in these four places. */
  clock?: ComponentChildren;
  menu?: ComponentChildren;
  underRoster?: ComponentChildren;
  overPrompt?: ComponentChildren;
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
  const { materials, heldSeats: held, calls, position, offline, onPosition, lent, lend } = props;
  const { game, Table, board } = materials;
  const text = useShellText();
  const gameText = useText(game.text);
  const matchText = useMatchText();
  const { actions, notice, resending } = useActions(calls, position, onPosition);
  const [prompt, setPrompt] = useState<HTMLElement | null>(null);
  const [notes, setNotes] = useState<HTMLElement | null>(null);
  const [roster, setRoster] = useState<HTMLElement | null>(null);
  const [withheld, withhold] = useState<number | null>(null);
  const replaying = props.replaying ?? false;
  const myTurn = !replaying && isDue(position, position.seat);
  const over = position.result !== null && withheld === null;
  const cutShort = over && isCutShort(position);
  useTitle(myTurn ? `${text.matches.yourTurn} · ${gameText.title}` : gameText.title);

  const { view, choices } = position;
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
    replaying,
    ...actions,
  };

  function worded(shown: Notice) {
    if ("message" in shown) return shown.message;
    if ("reason" in shown) return word(gameText.hints, shown.reason) ?? shown.reason.text;
    const { error, overtaken } = shown;
    const story = overtaken && gameText.overtaken?.(overtaken.move as never, overtaken.missed);
    return story ?? errorText(error, text, gameText);
  }

  return (
    <div class={replaying ? "match replaying" : "match"} data-version={position.version}>
      <Masthead>
        {props.clock}
        {game.loadRules && (
          <a href={rulesLink(position.game)} target="_blank" rel="noreferrer">
            {text.rules.link}
          </a>
        )}
        {props.menu}
      </Masthead>
      <div class="roster">
        <div ref={setRoster}>{!game.ownRoster && <Seats game={game} match={match} />}</div>
        {props.underRoster}
      </div>
      <main class="stage">
        <Slots.Provider value={{ roster, prompt: cutShort ? null : prompt, notes }}>
          <Table match={match as Match<never>} />
        </Slots.Provider>
        <div class="notices">{notice && <p role="alert">{worded(notice)}</p>}</div>
      </main>
      <aside class="panel">
        {props.overPrompt}
        <div class={over || (myTurn && withheld === null) ? "turn-card" : "turn-card waiting"}>
          <div ref={setPrompt} hidden={cutShort} />
          {cutShort && <Outcome game={game} match={match} />}
          {over && !cutShort && <RankedLast game={game} match={match} />}
          {over && (
            <Rematch position={position} held={held} game={gameText} hasSides={game.hasSides} />
          )}
          {over && !replaying && (
            <a class="button" href={replayLink(position.id, "all", 0)}>
              {matchText.replay}
            </a>
          )}
        </div>
        <History
          game={game}
          logBefore={replaying ? undefined : calls.logBefore}
          latest={position.log}
          withheld={withheld}
        />
        <div ref={setNotes} />
      </aside>
      <Announcer game={game} position={position} withheld={withheld} myTurn={myTurn} />
      {(offline || resending) && (
        <Reconnecting message={resending ? matchText.resending : text.reconnecting} />
      )}
    </div>
  );
}
