import "./match.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ApiError, api, matchApi } from "../../api/client";
import type { Position } from "../../api/types";
import { Pending } from "../Interlude";
import { loadGame } from "../loadGame";
import { heldSeats, type SavedMatch, savedMatch } from "../savedMatches";
import { useLoaded } from "../useLoaded";
import { Curtain } from "./Curtain";
import { MatchFrame, type Materials } from "./MatchFrame";
import { usePosition } from "./usePosition";

async function loadMaterials(id: string): Promise<Materials> {
  const position = await matchApi(id).position();
  const game = await loadGame(position.game);
  const [{ Table }, board] = await Promise.all([game.loadTable(), api.board(position.board)]);
  return { game, Table, board };
}

export function MatchPage({ id }: { id: string }) {
  const saved = useMemo(() => savedMatch(id), [id]);
  const seats = heldSeats(saved);
  // On a shared screen nobody is seated until a player lifts the curtain.
  const [seat, setSeat] = useState(seats.length === 1 ? seats[0] : undefined);
  const [curtains, setCurtains] = useState(0);
  // The seat that asked for the screen. Until it gives it back, the turn does not call it away.
  const [borrower, setBorrower] = useState<number | null>(null);
  const { value: materials, error } = useLoaded(id, () => loadMaterials(id));
  if (!materials) return <Pending error={error} />;
  // The key discards all that the last player saw: position, camera, drafts and hints.
  return (
    <Seated
      key={curtains}
      saved={saved}
      seat={seat}
      materials={materials}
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
function nextSeat({ to_move }: Position, held: number[], seat: number | undefined) {
  if (seat !== undefined && to_move.includes(seat)) return undefined;
  return held.find((other) => to_move.includes(other));
}

interface SeatedProps {
  saved: SavedMatch;
  seat: number | undefined;
  materials: Materials;
  borrower: number | null;
  onLend(seat: number | null): void;
  onSeat(seat: number): void;
  onLift(seat: number): void;
}

function Seated({ saved, seat, materials, borrower, onLend, onSeat, onLift }: SeatedProps) {
  const token = seat === undefined ? undefined : saved.tokens[seat];
  const calls = useMemo(() => matchApi(saved.id, token), [saved.id, token]);
  const { position, offline, error, accept } = usePosition(calls, seat);
  const lent = borrower === seat;
  const next = lent
    ? undefined
    : (borrower ?? (position && nextSeat(position, heldSeats(saved), seat)));
  const secret = position && materials.game.hasSecrets(position.view as never);
  useEffect(() => {
    if (next !== undefined && !secret) onSeat(next);
  }, [next, secret, onSeat]);
  // Once the borrower's own turn has come, the screen follows the turn again.
  const due = lent && position?.to_move.includes(borrower);
  useEffect(() => {
    if (due) onLend(null);
  }, [due, onLend]);

  if (error || !position) {
    return <Pending error={error ?? (offline ? ApiError.unreachable() : undefined)} />;
  }

  if (next !== undefined && secret) {
    const inTurn = position.to_move.includes(next);
    return (
      <Curtain game={materials.game} seat={next} inTurn={inTurn} onLift={() => onLift(next)} />
    );
  }
  return (
    <MatchFrame
      materials={materials}
      saved={saved}
      calls={calls}
      position={position}
      offline={offline}
      onPosition={accept}
      lent={lent}
      lend={onLend}
    />
  );
}
