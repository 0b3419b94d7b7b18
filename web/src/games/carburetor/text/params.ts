/** The parameters that the server's events and refusals come with. */

import type { Kind } from "../models";

export type Seated = { seat: number };
export type At = { cell: string };
export type Deal = Seated & At & { price: number };
export type PlantDeal = Deal & { kind: Kind };
export type Tried = { games: number; monopoly_percent: number; players: number };
export type Favoured = Tried & { place: number; win_percent: number };
export type Acreage = { area_km2: number; least_km2: number };
export type Takings = Seated & { count: number; amount: number };
