import type { GameInfo } from "../../api/types";

export const defaultOpponent = ({ bots }: GameInfo) =>
  `bot:${bots.includes("normal") ? "normal" : bots[0]}`;

/** The fewest seats that give the player an opponent. */
export const seatCount = (info: GameInfo) => Math.min(Math.max(info.min_seats, 2), info.max_seats);

/** The `seats` of a new match: the player in one, and the same kind of opponent in the rest. */
export const seating = (info: GameInfo, mine: number, opponent: string) =>
  Array.from({ length: seatCount(info) }, (_, seat) => (seat === mine ? "me" : opponent));
