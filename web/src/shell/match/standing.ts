import type { Position } from "../../api/types";

/** Whether the match waits for the person in this seat, and not for a bot that stands in. */
export const isDue = ({ to_move, seats }: Position, seat: number | null | undefined) =>
  to_move.some((awaited) => awaited === seat && !seats[awaited]!.away);

/** Whether the match ended because players left. The game's own view then knows of no end. */
export const isCutShort = ({ result }: Position) => result?.reason === "resigned";
