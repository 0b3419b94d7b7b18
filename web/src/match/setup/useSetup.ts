import { useState } from "preact/hooks";
import type { GameInfo, NewMatch } from "../../api/types";
import { useHistoryState } from "../../ui/useHistoryState";
import type { GamePage } from "../game";
import type { BoardOptions } from "./BoardForm";
import { quickSeats } from "./seating";
import { type Timing, UNTIMED } from "./TimingChoice";

interface Choices {
  options: BoardOptions;
  seats: string[];
  timing: Timing;
  /** For a match with a friend. Any other always has hints. */
  hints: "off" | "shown";
}

export type Setup = ReturnType<typeof useSetup>;

/** The choices for a new match of one game. They are still there when the player comes back. */
export function useSetup(info: GameInfo, game: GamePage, region?: string) {
  const usual: Choices = {
    options: {},
    seats: quickSeats(info, game),
    timing: UNTIMED,
    hints: "off",
  };
  const [choices, setChoices] = useHistoryState(`setup.${info.id}`, usual);
  const [refused, setRefused] = useState(false);
  const [shown, setShown] = useState<object>();
  const { seats, timing } = choices;
  const options = { ...choices.options, ...(region && { region }) };
  const hints = !seats.includes("open") || choices.hints === "shown";
  const request: NewMatch = {
    game: info.id,
    // A tabletop board is laid without the options that only change its rules.
    options: info.uses_map ? { ...(shown ?? options) } : { ...shown, ...options },
    seats,
    ...timing,
    hints,
  };
  return {
    ...choices,
    request,
    /** Whether no board can be made with these options. */
    refused,
    canStart: !refused && seats.includes("me"),
    isUsual: (part: keyof Choices) => JSON.stringify(choices[part]) === JSON.stringify(usual[part]),
    change: (changes: Partial<Choices>) => setChoices({ ...choices, ...changes }),
    setRefused,
    setShown,
  };
}
