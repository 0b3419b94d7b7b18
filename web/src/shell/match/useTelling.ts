import type { LogEntry } from "../../api/types";
import { word } from "../../text/codes";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { useMatchText } from "./text";

/** A function that words an event, the game's or the seating's, and names the seat it is about. */
export function useTelling(game: GamePage) {
  const gameText = useText(game.text);
  const seatEvents = new Map(Object.entries(useMatchText().events));
  return (entry: LogEntry) => {
    const ofSeat = seatEvents.get(entry.code);
    const seat = entry.params.seat as number;
    if (ofSeat) return { actor: seat, words: ofSeat(gameText.seatName(seat)) };
    return { actor: game.actor(entry), words: word(gameText.events, entry) ?? entry.code };
  };
}
