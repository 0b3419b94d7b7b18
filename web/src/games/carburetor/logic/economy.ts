/** What plants yield, what fuel costs now and later, and the price of a monopoly. */

import type { Board, Fuel, Kind, View } from "../models";
import {
  BRIBE_FACTOR,
  ERAS,
  HIGHEST_MARK,
  HYDRO_JUST_BELOW_ANOTHER,
  LOWEST_MARK,
  MONOPOLY_ERA,
  PLANTS,
} from "./constants";
import type { Island } from "./island";

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const plantOn = (view: View, cell: string) =>
  view.plants.find((plant) => plant.cells.includes(cell));

/** The cells that count as this one: all three, on a fusion plant. */
export const span = (view: View, cell: string) => plantOn(view, cell)?.cells ?? [cell];

export const plantsOf = (view: View, seat: number) =>
  view.plants.filter((plant) => plant.owner === seat);

export const fuelPrice = (view: View, fuel: Fuel) =>
  Math.max(view.markers[fuel]! - (view.discounts[fuel] ?? 0), 0);

function freeCellsUpstream(island: Island, view: View, cell: string): number {
  const above = island.rivers.flatMap((river) => river[river.indexOf(cell) - 1] ?? []);
  return Math.min(
    ...above.map((each) => (plantOn(view, each) ? 0 : 1 + freeCellsUpstream(island, view, each))),
  );
}

/** What a working plant of this kind yields on this cell now. */
export function output(island: Island, view: View, kind: Kind, cell: string): number {
  const { output, weather } = PLANTS[kind];
  if (!weather) return output;
  const base =
    kind === "hydro"
      ? Math.min(output, HYDRO_JUST_BELOW_ANOTHER + freeCellsUpstream(island, view, cell))
      : output + Number(island.land.get(cell)!.peninsula);
  return Math.max(base + view.markers[weather]!, 0);
}

/** The same, less the fuel at today's price. */
export function gain(island: Island, view: View, kind: Kind, cell: string): number {
  const { fuel } = PLANTS[kind];
  return output(island, view, kind, cell) - (fuel ? fuelPrice(view, fuel) : 0);
}

/** What a seat's plants that need no fuel yield now. The highest wins a contract card. */
export const cleanYield = (island: Island, view: View, seat: number) =>
  sum(
    plantsOf(view, seat).map(({ kind, cells }) =>
      PLANTS[kind].fuel ? 0 : output(island, view, kind, cells[0]!),
    ),
  );

/** The sum that a seat's cash must exceed for a monopoly. */
export function buyoutPrice(view: View, seat: number): number {
  const plants = view.plants.filter(({ owner }) => owner !== seat);
  const richest = Math.max(...view.players.filter((_, other) => other !== seat).map((p) => p.cash));
  return BRIBE_FACTOR * sum(plants.map(({ kind }) => PLANTS[kind].build)) + richest;
}

/** Whether the current player would win by ending the turn now. */
export const hasMonopoly = (view: View) =>
  view.era >= MONOPOLY_ERA &&
  plantsOf(view, view.current).length > 0 &&
  view.players[view.current]!.cash > buyoutPrice(view, view.current);

/** Where a fuel's marker stands, and will stand in each later era if no card moves it. */
export function fuelForecast(board: Board, view: View, fuel: Fuel): [era: number, mark: number][] {
  const curve = board.curves[fuel]!;
  // The markers shift only once the new era's prospectors are placed.
  const now = view.phase === "era" ? view.era - 1 : view.era;
  let mark = view.markers[fuel]!;
  return ERAS.slice(now - 1).map((era) => {
    if (era > now) mark += curve[era - 1]! - curve[era - 2]!;
    mark = Math.min(Math.max(mark, LOWEST_MARK), HIGHEST_MARK);
    return [era, mark];
  });
}
