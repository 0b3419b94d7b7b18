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
    const { seat } = entry.params;
    const actor = typeof seat === "number" ? seat : game.actor?.(entry);
    const words = ofSeat?.(gameText.seatName(actor!)) ?? word(gameText.events, entry);
    return { actor, words: words ?? entry.code };
  };
}
