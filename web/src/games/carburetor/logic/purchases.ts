/** What can be bought at the end of a turn, and what it costs. */

import type { Board, Purchases, View } from "../models";
import { HIRE, MOST_PROSPECTORS, PLANTS, RANSOM } from "./constants";
import { fuelPrice, plantOn, plantsOf, sum } from "./economy";
import type { Island } from "./island";

export function bill(view: View, { fuel, ransom, hire }: Purchases): number {
  const fills = Object.entries(fuel).map(
    ([cell, units]) => units * fuelPrice(view, PLANTS[plantOn(view, cell)!.kind].fuel!),
  );
  return sum(fills) + RANSOM * ransom.length + (hire ? HIRE : 0);
}

/** The current player's plants that have room for fuel, and the price of a unit for each. */
export const tanksOf = (board: Board, view: View) =>
  plantsOf(view, view.current).flatMap(({ kind, cells }) => {
    const [cell, { fuel }] = [cells[0]!, PLANTS[kind]];
    const room = fuel ? (board.capacity[fuel] ?? 1) - (view.fuel[cell] ?? 0) : 0;
    return fuel && room ? { cell, kind, room, price: fuelPrice(view, fuel) } : [];
  });

/** Whether the current player may add a ransom, or a hire, to these purchases. Fuel can be put back. */
export function recruitsOpen(view: View, { ransom, hire }: Purchases) {
  const { cash, prospectors, held } = view.players[view.current]!;
  const left = cash - bill(view, { fuel: {}, ransom, hire });
  return {
    ransom: held > ransom.length && left >= RANSOM,
    hire: !hire && prospectors.length + held < MOST_PROSPECTORS && left >= HIRE,
  };
}

/** Every cell on which a prospector may be placed. */
export const openCells = (island: Island, view: View) =>
  [...island.land.keys()].filter(
    (cell) => !(island.terroristsBarCells && view.terrorists.includes(cell)),
  );
