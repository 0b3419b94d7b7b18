import type { ComponentType } from "preact";
import type { Fit, LogEntry, NewMatch, Position } from "../api/types";
import type { Wordings } from "../text/codes";
import type { Catalogue } from "../text/language";
import type { Rulebook } from "./rulebook";

/** What the shell needs to say about a game. */
export interface GameText {
  title: string;
  tagline: string;
  /** Above the title, for a game of neither of the two series. */
  series?: string;
  /** The game in a few steps, for a newcomer. */
  primer: { title: string; body: string }[];
  /** Under the Play button: what it starts. */
  quickMatch: string;
  seatName(seat: number): string;
  events: Wordings;
  /** Words an event that `events` does not know. */
  otherEvent?(event: LogEntry): string;
  refusals: Wordings;
  /** Why the strong bot would play a move. */
  hints: Wordings;
  ratings: Wordings;
  presets: Wordings;
  /** Why a move came too late, from the events that its sender had not yet seen. */
  overtaken?(move: never, missed: LogEntry[]): string | undefined;
}

/** A game on the shelf, which needs none of its texts or rules. */
export interface Listing {
  title: string;
  cover(): Promise<{ Cover: ComponentType }>;
  page(): Promise<{ default: GamePage }>;
}

/** A game's part of the page: the default export of its folder. */
export interface GamePage {
  text: Catalogue<GameText>;
  Cover: ComponentType;
  SeatIcon: ComponentType<{ seat: number }>;
  /** The seat that the Play button takes. */
  quickSeat: number;
  /** How many seats the Play button fills. */
  quickSeatCount: number;
  /** Whether the seats play different parts, so that a rematch may swap them. */
  hasSides: boolean;
  /** Whether a shared screen needs its curtain now. Any seat's view must give the same answer. */
  hasSecrets(view: never): boolean;
  /** Add to a spectator's view what the seats hide, for a replay. A game with no such secrets has none. */
  reveal?(view: never, seats: never): unknown;
  /** The table lists the players itself, in the `Roster` slot. */
  ownRoster?: boolean;
  /** The seat that an event is about, where no parameter `seat` says so. */
  actor?(event: LogEntry): number | undefined;
  /** A form for the game's own options. Without one, the player picks among the fit's presets. */
  loadOptionsForm?(): Promise<{ OptionsForm: ComponentType<OptionsFormProps<never>> }>;
  /** A picture of a whole board, in a tabletop game whose boards can be made from real places. */
  loadBoardPreview?(): Promise<{ BoardPreview: ComponentType<{ board: never }> }>;
  /** The fields for the options of a game that is not played on a map. */
  OptionFields?: ComponentType<OptionFieldsProps<never>>;
  /** The match in which the table's coach guides a newcomer. */
  lesson?: Pick<NewMatch, "options" | "seats">;
  loadRules?(): Promise<{ rules: Catalogue<Rulebook> }>;
  /** The screen for the server's review of a finished match, in a game that has one. */
  loadReview?(): Promise<{ Review: ComponentType<ReviewProps<never, never>> }>;
  /** The table is fetched apart, since it may bring a map library that the home page can skip. */
  loadTable(): Promise<{ Table: ComponentType<{ match: Match<never> }> }>;
}

/** Fetch a game's page by its id. The match pages are handed one, since every game imports them. */
export type LoadGame = (id: string) => Promise<GamePage>;

/** An option that is left out has its default. */
export interface OptionFieldsProps<Options> {
  options: Partial<Options>;
  onChange(options: Partial<Options>): void;
}

/** The form is made anew for each region, which `options` already names. */
export interface OptionsFormProps<Options> {
  gameId: string;
  options: Options & { region: string };
  /** What the region's fit proposes, if it has been made. */
  fit: Fit | undefined;
  /** The page is about this board, so a map is worth loading at once. */
  roomy: boolean;
  onChange(options: Options): void;
  /** Tell whether the server has refused these options, so that no match is started on them. */
  onRefused(refused: boolean): void;
}

/** A review fills the frame of a match: the areas `.roster`, `.stage` and `.panel`. */
export interface ReviewProps<Game extends Shapes, Review> {
  /** The match at its end, as a spectator sees it. */
  position: Position;
  board: Game["board"];
  review: Review;
  /** The seats that this browser held. */
  heldSeats: number[];
}

/** The types of a game's JSON. */
export interface Shapes {
  board: unknown;
  view: unknown;
  choices: unknown;
  move: unknown;
}

/** What a game's table gets: one seat's side of a running match. */
export interface Match<Game extends Shapes = Shapes> {
  position: Position;
  board: Game["board"];
  view: Game["view"];
  choices: Game["choices"] | null;
  /** Whether this browser holds more than one seat. */
  sharedScreen: boolean;
  /** The seats that this browser holds. */
  heldSeats: number[];
  /** Whether a shared screen is lent to this seat out of turn. */
  lent: boolean;
  /** Lend a shared screen to a held seat through the curtain, or with null give it back. */
  lend(seat: number | null): void;
  /** Whether this is a moment of a finished match, which may jump to any other. */
  replaying: boolean;
  /** True while a move or a request for a hint is on its way. */
  busy: boolean;
  /**
   * Play a move. `waste` is a sentence that says what the move throws away, such as "You still have
   * 3 roadblocks." If it is given, the shell asks the player first.
   */
  play(move: Game["move"], waste?: string | false): void;
  /**
   * Ask a bot for a move, which the player may then change or confirm. The shell says why, until
   * the move that is given to `usePreparedMove` changes.
   */
  hint(propose: (move: Game["move"]) => void): void;
  /** Ask the server what a move would do. See `usePreview`. */
  preview(move: Game["move"]): Promise<unknown>;
  /** Show the server's reason for refusing a move, without playing it. */
  explain(move: Game["move"]): void;
  /** Show a short message, or with null take it away. */
  notify(message: string | null): void;
  /** Keep the history from this event on, and the result, untold while the table acts them out. */
  withhold(firstEventId: number | null): void;
}
