import type { Schemas } from "../../api/types";
import type { Wordings } from "../codes";
import { formats } from "../formats";

const { duration, number } = formats("en-GB");
const GARBLED = "The server could not read the page’s request. Reload the page.";
const LIMITS: Record<string, string> = {
  matches: "new matches",
  seat_changes: "changes of seat",
  imports: "imports",
  work: "hints, boards and routes",
  streams: "open matches",
};

export const problems = {
  unreachable: "The server cannot be reached. Check that it is running, then try again.",
  unavailable: "The server is not available just now. Try again in a moment.",
  internal_error: "The server failed. Its log has the cause.",
  no_page: "This game cannot be played in the browser.",
  unknown_match: "There is no such match on this server.",
  bad_token: "This browser’s key does not open any seat of this match.",
  token_required: "Only a player of this match can do that.",
  bad_invite: "This invitation is not valid. Check that the whole link was copied.",
  invite_used: "Someone has already taken this seat.",
  rules_changed: "This match was begun under other rules, and cannot go on.",
  stale_decision: "The match had moved on, so that move was not played.",
  match_over: "The match is over.",
  not_your_turn: "It is not your turn.",
  malformed_move: ({ faults }: { faults: string }) => `That is not a move (${faults}).`,
  unknown_region: "That region is not on this server.",
  region_removed: "That region has been removed.",
  damaged_region: "That region’s file is damaged. Import it again.",
  newer_region: "That region was made by a newer roadgames. Upgrade, or import it again.",
  cancelled: "That work was cancelled. You can start it again.",
  unknown_preset: "This region does not offer that board.",
  unplayable_region: "This region has too few roads and places for a real contest.",
  board_too_large: "That board would have too many roads. Choose a finer scale.",
  unknown_place: ({ name }: { name: string }) => `This region has no place called “${name}”.`,
  ambiguous_place: ({ name }: { name: string }) =>
    `Several places are called “${name}”. Click the one you mean on the map.`,
  no_place_near: "There is no named place near that spot.",
  bad_options: "These options do not make a match.",
  disk_full: "The server’s disk is full. Try again once its host has freed some space.",
  page_not_built: "The server is being updated. Try again in a moment.",
  rate_limited: ({ limit, retry_after }: { limit: string; retry_after: number }) =>
    `There have been too many ${LIMITS[limit] ?? "requests"} from your network. Try again in ${duration(Math.ceil(retry_after / 60) * 60)}.`,
  operator_required: "Only the host can do that, with the operator’s token.",
  foreign_origin: "The server answers only its own page. Open it at its own address.",
  foreign_host: "The server does not answer to this name. Its host can add it to ROADGAMES_HOSTS.",
  not_found: "The server has nothing at that address. Reload the page.",
  unknown_seat: "That seat is not one for a person.",
  unknown_board: "The server no longer has that board.",
  unknown_job: "The server no longer knows of that work. Start it again.",
  unknown_game: "This server does not have that game.",
  unknown_bot: "This game has no such bot.",
  seat_count: "This game cannot be played by that many.",
  match_not_over: "The record can be had only once the match is over.",
  seat_with_bot: "A bot is playing this seat. Take it back first.",
  seat_resigned: "This seat has left the match for good.",
  turn_overdue: "Your time for this turn is up. Take the seat back once the bot has played it.",
  invalid_request: "The server refused something that was entered. Check it, then try again.",
  area_required: "Choose a place or an area first.",
  file_required: "Choose a file first.",
  body_too_large: "That is more than the server takes at once.",
  upload_too_large: ({ max_mb }: { max_mb: number }) =>
    `The file is over the limit of ${number(max_mb)} MB. Use a smaller extract, or the command “roadgames region add”.`,
  bad_request: GARBLED,
  malformed_json: GARBLED,
  method_not_allowed: GARBLED,
  body_too_deep: GARBLED,
  json_required: GARBLED,
} satisfies Wordings & Record<Schemas["ProblemCode"], unknown>;
