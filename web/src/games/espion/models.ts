import type { Schemas } from "../../api/types";
import type { Match } from "../../match/game";

export const SPY = 0;
export const HUNTER = 1;
export const START_RADIUS_MM = 25;

export type Board = Schemas["EspionBoard"];
export type Settings = Board["settings"];
export type Options = Schemas["EspionOptions"];
export type View = Schemas["EspionView"];
export type Turn = Schemas["EspionTurn"];
export type Trail = Schemas["EspionTrail"];
export type Move = Schemas["EspionMove"];
export type Choices = Schemas["EspionChoices"];
export type Review = Schemas["EspionReview"];
export type ReviewedTurn = Schemas["EspionReviewedTurn"];
export type CostlyMove = Schemas["EspionCostlyMove"];
export type ValuedMove = Schemas["EspionValuedMove"];

export type EspionShapes = { board: Board; view: View; choices: Choices; move: Move };
export type EspionMatch = Match<EspionShapes>;

/** The roadblocks that a yes earns, and those that a no earns. */
export const allowances = ({ roadblocks }: Settings) =>
  roadblocks.split("/").map(Number) as [yes: number, no: number];
