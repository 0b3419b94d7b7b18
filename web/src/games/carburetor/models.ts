import type { Schemas } from "../../api/types";
import type { Match } from "../../match/game";

export type Board = Schemas["CarburetorBoard"];
export type View = Schemas["CarburetorState"];
export type Choices = Schemas["CarburetorChoices"];
export type Move = Schemas["CarburetorMove"];
export type Plant = Schemas["CarburetorPlant"];
export type Waste = Schemas["CarburetorWaste"];
export type Burn = Schemas["CarburetorBurn"];
export type Entry = Schemas["CarburetorEntry"];
export type Offer = Schemas["CarburetorOffer"];
export type Purchases = Required<Pick<Schemas["CarburetorFinish"], "fuel" | "ransom" | "hire">>;
export type Name = Schemas["Name"];

export type Action = Offer["action"];
export type Card = Board["cards"][number];
export type Kind = Plant["kind"];
export type Marker = Schemas["CarburetorDriftCard"]["marker"];
export type Fuel = "coal" | "oil" | "uranium";
export type Invention =
  "sea" | "river" | "coast" | "peninsula" | "desert" | "mountain" | "hideout" | "source";
export type Terrain = "plain" | "coast" | "desert" | "river" | "mountain" | "hideout";

export type CarburetorMatch = Match<{ board: Board; view: View; choices: Choices; move: Move }>;
