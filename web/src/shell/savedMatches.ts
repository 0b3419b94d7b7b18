/** The seats that this browser holds. Losing a token loses the seat. */

import type { CreatedMatch } from "../api/types";
import { recall, remember } from "../storage";

export interface SavedMatch {
  id: string;
  savedAt: number;
  /** By seat. */
  tokens: Record<number, string>;
  /** By seat, for the seats that this browser left open. */
  invites: Record<number, string>;
}

/** Newest first. */
export function savedMatches(): SavedMatch[] {
  const saved = recall<SavedMatch[]>("matches");
  return Array.isArray(saved) ? saved : [];
}

export function savedMatch(id: string): SavedMatch {
  const none = { id, savedAt: Date.now(), tokens: {}, invites: {} };
  return savedMatches().find((match) => match.id === id) ?? none;
}

export const heldSeats = (match: SavedMatch) => Object.keys(match.tokens).map(Number);

const otherMatches = (id: string) => savedMatches().filter((match) => match.id !== id);

export function saveSeats(id: string, seats: CreatedMatch["seats"]): void {
  const match = savedMatch(id);
  for (const { seat, token, invite } of seats) {
    if (token) match.tokens[seat] = token;
    if (invite) match.invites[seat] = invite;
  }
  remember("matches", [match, ...otherMatches(id)]);
}

export function forgetMatch(id: string): void {
  remember("matches", otherMatches(id));
}
