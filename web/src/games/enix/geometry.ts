/** The rules of the tiles, repeated here so that a draft is drawn with no call to the server. */

import { type Hex, neighbour, SIDES } from "../../kit/hexes";
import { type Board, ENERGIES, type Energy, type Layout, type Links, type Turn } from "./shapes";

export const sixth = (turns: number) => ((turns % 6) + 6) % 6;
export const sameCell = (a: Hex, b: Hex) => a[0] === b[0] && a[1] === b[1];

export function linksOf(tiles: Board["tiles"], layout: Layout): Links {
  const dots = (tile: Energy, side: number) =>
    tiles[tile]!.rays[sixth(side - layout[tile]!.rotation)] ?? Number.NaN;
  const from = (tile: Energy) =>
    SIDES.flatMap((side) => {
      const cell = neighbour(layout[tile]!.cell, side);
      const other = ENERGIES.find((each) => sameCell(layout[each]!.cell, cell));
      const cost = other && dots(tile, side) + dots(other, side + 3) + 1;
      return cost ? [[other, cost]] : [];
    });
  return Object.fromEntries(ENERGIES.map((tile) => [tile, Object.fromEntries(from(tile))]));
}

export interface Route {
  /** From the pawn's own tile. */
  tiles: Energy[];
  cost: number;
}

export type Reach = Partial<Record<Energy, Route>>;

/** Every tile that a walk can still get to: by one hop if that is affordable, else most cheaply. */
export function reach(
  links: Links,
  cap: Energy | null,
  here: Energy,
  { points, visited }: Pick<Turn, "points" | "visited">,
): Reach {
  const found: Reach = {};
  const routes: Route[] = cap === here ? [] : [{ tiles: [here], cost: 0 }];
  for (const route of routes) {
    for (const [tile, toll] of Object.entries(links[route.tiles.at(-1)!]!) as [Energy, number][]) {
      const onward = { tiles: [...route.tiles, tile], cost: route.cost + toll };
      if (onward.cost > points || [cap, ...visited, ...route.tiles].includes(tile)) continue;
      routes.push(onward);
      const known = found[tile];
      if (!known || (known.tiles.length > 2 && onward.cost < known.cost)) found[tile] = onward;
    }
  }
  return found;
}
