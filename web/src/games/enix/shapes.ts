import type { Schemas } from "../../api/types";
import type { Match } from "../../shell/game";

export type Board = Schemas["EnixBoard"];
export type Card = Schemas["EnixCard"];
/** Only a replay has `hands`. */
export type View = Schemas["EnixView"] & { hands?: number[][] };
export type Public = Schemas["EnixPublic"];
export type Turn = Schemas["EnixTurn"];
export type Place = Schemas["EnixPlace"];
export type Move = Schemas["EnixMove"];
export type Choices = Schemas["EnixChoices"];

export type Energy = Card["energy"];
export type Action = Card["actions"][number];
export type Phase = Public["phase"];
export type Layout = Public["tiles"];
export type Links = Public["links"];
export type Rays = readonly (number | null)[];

export const ENERGIES: Energy[] = ["sun", "water", "geothermal", "tide", "wind", "biomass"];
export const TARGET = 25;
export const HAND = 5;

export type EnixMatch = Match<{ board: Board; view: View; choices: Choices; move: Move }>;

export const isAwaited = ({ seat, public: { awaited } }: View) =>
  seat !== null && awaited.includes(seat);
