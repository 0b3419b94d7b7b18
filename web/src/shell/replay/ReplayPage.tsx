import "../match/match.css";
import "./replay.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hasCode, matchApi } from "../../api/client";
import type { Position } from "../../api/types";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { Interlude, Pending } from "../Interlude";
import { MatchGone } from "../match/DeadEnds";
import { MatchFrame } from "../match/MatchFrame";
import { loadMaterials, type Materials } from "../match/materials";
import { matchLink, replayLink } from "../route";
import { useLoaded } from "../useLoaded";
import { Controls } from "./Controls";
import { useReplayText } from "./text";
import { type Moment, useFrame, type Viewer } from "./useFrame";

/** Safari refuses more than 100 changes of address in 10 seconds. */
const ADDRESS_MS = 200;

interface Props {
  id: string;
  viewer: string;
  move: number;
}

async function load(id: string) {
  const end = await matchApi(id).position();
  return { end, materials: await loadMaterials(end) };
}

export function ReplayPage(props: Props) {
  const text = useReplayText();
  const { value, error } = useLoaded(props.id, () => load(props.id));
  if (hasCode(error, "unknown_match")) return <MatchGone known={false} />;
  if (!value) return <Pending error={error} />;
  if (value.end.result) return <Replay {...props} {...value} />;
  return (
    <Interlude>
      <section class="card">
        <h1>{text.notOver}</h1>
        <p>{text.notOverBody}</p>
        <a class="button primary" href={matchLink(props.id)}>
          {text.watchLive}
        </a>
      </section>
    </Interlude>
  );
}

function parseViewer(name: string, { seats }: Position): Viewer {
  if (name === "spectator") return name;
  return seats.find(({ seat }) => String(seat) === name)?.seat ?? "all";
}

function positionAt(end: Position, game: GamePage, moment: Moment): Position {
  const { viewer, frame, log } = moment;
  const isLast = frame.move === moment.moves;
  const revealed = frame.views && game.reveal?.(frame.view as never, frame.views as never);
  return {
    ...end,
    version: frame.move,
    seat: typeof viewer === "number" ? viewer : null,
    seats: end.seats.map((seat) => (isLast ? seat : { ...seat, away: false, resigned: false })),
    to_move: isLast ? [] : frame.to_move,
    view: (revealed as Position["view"] | undefined) ?? frame.view,
    log,
    result: isLast ? end.result : null,
  };
}

function Replay({ end, materials, ...link }: Props & { end: Position; materials: Materials }) {
  const { game } = materials;
  const { seatName } = useText(game.text);
  const [viewer, setViewer] = useState(parseViewer(link.viewer, end));
  const [move, setMove] = useState(link.move);
  // Where no seat has secrets, a spectator's frames are all there is, and are far smaller.
  const asked = viewer === "all" && !game.reveal ? "spectator" : viewer;
  const { moment, moves, error } = useFrame(end.id, asked, move);
  const position = useMemo(() => moment && positionAt(end, game, moment), [moment]);
  const address = replayLink(end.id, viewer, move);

  useEffect(() => {
    if (moves !== undefined && move > moves) setMove(moves);
  }, [move, moves]);
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [address]);

  if (error || !moment || !position) return <Pending error={error} />;
  return (
    <MatchFrame
      materials={materials}
      calls={matchApi(end.id)}
      position={position}
      onPosition={() => {}}
      heldSeats={[]}
      lent={false}
      lend={() => {}}
      replaying
      overPrompt={
        <Controls
          move={Math.min(move, moment.moves)}
          moves={moment.moves}
          isShown={moment.frame.move === move}
          viewer={viewer}
          seatNames={end.seats.map(({ seat }) => seatName(seat))}
          hasSecrets={!!game.reveal}
          link={address}
          onMove={setMove}
          onViewer={setViewer}
        />
      }
    />
  );
}
