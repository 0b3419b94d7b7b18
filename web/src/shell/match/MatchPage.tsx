import "./match.css";
import "./live.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ApiError, hasCode, matchApi } from "../../api/client";
import type { Position } from "../../api/types";
import { Pending } from "../Interlude";
import { heldSeats, type SavedMatch, savedMatch } from "../savedMatches";
import { useLoaded } from "../useLoaded";
import { Absences } from "./Absences";
import { Clock } from "./Clock";
import { Curtain } from "./Curtain";
import { MatchGone, SeatEnded } from "./DeadEnds";
import { Invites } from "./Invites";
import { MatchFrame } from "./MatchFrame";
import { loadMaterials, type Materials } from "./materials";
import { MatchMenu } from "./menu/MatchMenu";
import { isDue } from "./standing";
import { usePosition } from "./usePosition";

export function MatchPage({ id }: { id: string }) {
  const [saved, setSaved] = useState(() => savedMatch(id));
  const { value: materials, error } = useLoaded(id, () =>
    matchApi(id).position().then(loadMaterials),
  );
  if (hasCode(error, "unknown_match")) return <MatchGone known={heldSeats(saved).length > 0} />;
  if (!materials) return <Pending error={error} />;
  return (
    <Screen
      key={Object.values(saved.tokens).join()}
      saved={saved}
      materials={materials}
      onSeatsChanged={() => setSaved(savedMatch(id))}
    />
  );
}

interface ScreenProps {
  saved: SavedMatch;
  materials: Materials;
  onSeatsChanged(): void;
}

/** Decides which of this browser's seats is in front of the screen. */
function Screen(props: ScreenProps) {
  const seats = heldSeats(props.saved);
  // On a shared screen nobody is seated until a player lifts the curtain.
  const [seat, setSeat] = useState(seats.length === 1 ? seats[0] : undefined);
  const [curtains, setCurtains] = useState(0);
  // The seat that asked for the screen. Until it gives it back, the turn does not call it away.
  const [borrower, setBorrower] = useState<number | null>(null);
  // The key discards all that the last player saw: position, camera, drafts and hints.
  return (
    <Seated
      key={curtains}
      {...props}
      seat={seat}
      borrower={borrower}
      onLend={setBorrower}
      onSeat={setSeat}
      onLift={(next) => {
        setSeat(next);
        setCurtains(curtains + 1);
      }}
    />
  );
}

/** The seat that this screen should be handed to, if it is not the one in front of it. */
function nextSeat(position: Position, held: number[], seat: number | undefined) {
  return isDue(position, seat) ? undefined : held.find((other) => isDue(position, other));
}

interface SeatedProps extends ScreenProps {
  seat: number | undefined;
  borrower: number | null;
  onLend(seat: number | null): void;
  onSeat(seat: number): void;
  onLift(seat: number): void;
}

function Seated(props: SeatedProps) {
  const { saved, seat, materials, borrower, onLend, onSeat, onLift } = props;
  const { game } = materials;
  const token = seat === undefined ? undefined : saved.tokens[seat];
  const calls = useMemo(() => matchApi(saved.id, token), [saved.id, token]);
  const { position, offline, error, accept } = usePosition(calls, seat);
  const lent = borrower === seat;
  const next = lent
    ? undefined
    : (borrower ?? (position && nextSeat(position, heldSeats(saved), seat)));
  const secret = position && game.hasSecrets(position.view as never);
  useEffect(() => {
    if (next !== undefined && !secret) onSeat(next);
  }, [next, secret, onSeat]);
  // Once the borrower's own turn has come, the screen follows the turn again.
  const due = lent && position?.to_move.includes(borrower);
  useEffect(() => {
    if (due) onLend(null);
  }, [due, onLend]);

  if (hasCode(error, "unknown_match")) return <MatchGone known />;
  if (hasCode(error, "bad_token")) {
    return <SeatEnded game={game} saved={saved} seat={seat!} onContinue={props.onSeatsChanged} />;
  }
  if (error || !position) {
    return <Pending error={error ?? (offline ? ApiError.unreachable() : undefined)} />;
  }

  if (next !== undefined && secret) {
    return (
      <Curtain
        game={game}
        seat={next}
        inTurn={position.to_move.includes(next)}
        clock={<Clock game={game} position={position} seat={next} />}
        onLift={() => onLift(next)}
      />
    );
  }
  const seating = { game, saved, position, onPosition: accept };
  return (
    <MatchFrame
      materials={materials}
      heldSeats={heldSeats(saved)}
      calls={calls}
      position={position}
      offline={offline}
      onPosition={accept}
      lent={lent}
      lend={onLend}
      clock={<Clock game={game} position={position} seat={position.seat} />}
      menu={<MatchMenu {...seating} />}
      underRoster={<Absences {...seating} />}
      overPrompt={<Invites game={game} position={position} />}
    />
  );
}
