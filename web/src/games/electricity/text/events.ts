/** The parameters of the server's events. */

import type { Obstacle, Voucher } from "../models";

export type Seated = { seat: number };
export type Rolled = Seated & { roll: number };
export type Named = Pick<Obstacle, "kind" | "name">;
type Account = Seated & { obstacle: Named | null; volts: number; months: number };
export type Built = Account & { segment: number; voucher: Voucher | null };
export type Restarted = Account & {
  cause: "voucher_spent" | "no_segments" | "too_dear" | "no_arrow";
};

/** The parameters of a rating. */
export interface Rated {
  real: number;
  invented: number;
  first_wins_percent: number;
  games: number;
}
