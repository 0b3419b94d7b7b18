import type { Position } from "../../api/types";
import type { ShellText } from "../../text/en";

/** Who sits in a seat, as the viewer would put it. */
export function occupant(position: Position, seat: number, text: ShellText): string {
  const { kind, name, level } = position.seats[seat]!;
  if (seat === position.seat) return text.seats.you;
  if (kind === "bot") return text.bot(level ?? "");
  return kind === "open" ? text.seats.open : name || text.seats.guest;
}
