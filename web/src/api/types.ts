import type { components } from "./schema";

export type Schemas = components["schemas"];

export type CreatedMatch = Schemas["CreatedMatch"];
export type Fit = Schemas["Fit"];
export type GameInfo = Schemas["GameInfo"];
export type Hint = Schemas["Hint"];
export type Job = Schemas["Job"];
export type Joined = Schemas["Joined"];
export type JoinRequest = Schemas["JoinRequest"];
export type LogEntry = Schemas["LogEntry"];
export type NamedRegion = Schemas["NamedRegion"];
export type NewMatch = Schemas["NewMatch"];
export type Overview = Schemas["Overview"];
export type RatedBoard = Schemas["RatedBoard"];
export type Position = Schemas["Position"];
export type Problem = Schemas["Problem"];
export type Proposal = Schemas["Proposal"];

/** What the board of every map game has. */
export interface Sheet {
  scale: number;
  points: [number, number][];
  steps: [number, number][];
  step_tiers: number[];
  places: Schemas["SheetPlace"][];
  scenery: Schemas["Scenery"];
}
