import type { Schemas } from "../../api/types";
import type { Match } from "../../shell/game";

export type Board = Schemas["PistesBoard"];
export type Tariff = Schemas["PistesTariff"];
export type View = Schemas["PistesView"];
export type Car = Schemas["PistesCar"];
export type Drive = Schemas["PistesDrive"];
export type Measure = Schemas["PistesMeasure"];
export type Legs = Schemas["PistesLegs"];
export type Move = Schemas["PistesMove"];
export type Choices = Schemas["PistesChoices"];
export type Options = Schemas["PistesOptions"];

export type Cell = Drive["cell"];
export type Outcome = Drive["outcome"];
export type Spare = Exclude<Cell, "clear" | "minor" | "fatal">;
/** A leg's roll, without its way. */
export type Throw = Pick<Drive, "dice" | "column" | "cell" | "outcome"> & {
  measure: Pick<Measure, "zone" | "changes">;
};
export type Basket = Partial<Record<Spare, number>>;

export const sparesOf = (tariff: Tariff) => Object.keys(tariff.prices) as Spare[];

export const lastDrive = (view: View, seat = view.seat) =>
  view.drives.findLast((drive) => drive.seat === seat);

export type PistesMatch = Match<{ board: Board; view: View; choices: Choices; move: Move }>;
