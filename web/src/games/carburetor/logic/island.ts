/** The island's cells, read from the board: their terrain, their neighbours and where each is drawn. */

import { centre, type Hex, neighbour, type Point, SIDES } from "../../../ui/hexes";
import type { Board, Fuel, Invention, Terrain } from "../models";

/** From a cell's centre to its corners, in the units of every drawing. */
export const RADIUS = 20;
const FIRST_COLUMN = "A".charCodeAt(0);
const LEGEND: Record<string, Terrain> = {
  ".": "plain",
  c: "coast",
  p: "coast",
  d: "desert",
  r: "river",
  "^": "mountain",
  H: "hideout",
};

export interface Land {
  terrain: Terrain;
  peninsula: boolean;
  source?: Fuel;
  /** The real place on this cell. */
  name?: string;
}

export interface Island {
  land: Map<string, Land>;
  rivers: string[][];
  vane: string | null;
  terroristsBarCells: boolean;
  /** For each cell, deep water included, what it has that the real place lacks. */
  invented: Map<string, Invention[]>;
  backdrop: Board["backdrop"];
}

type Layout = Pick<Board, "island" | "rivers" | "sources" | "vane"> & Partial<Board>;

export function readIsland(board: Layout): Island {
  const land = new Map<string, Land>();
  board.island.forEach((signs, row) => {
    [...signs.replaceAll(" ", "")].forEach((sign, column) => {
      const terrain = LEGEND[sign];
      if (terrain) land.set(nameAt(column, row), { terrain, peninsula: sign === "p" });
    });
  });
  for (const [fuel, cells] of Object.entries(board.sources)) {
    for (const cell of cells) land.get(cell)!.source = fuel as Fuel;
  }
  for (const [cell, name] of Object.entries(board.names ?? {}))
    land.get(cell)!.name = name as string;
  const invented = new Map<string, Invention[]>();
  for (const [what, cells] of Object.entries(board.invented ?? {})) {
    for (const cell of cells)
      invented.set(cell, [...(invented.get(cell) ?? []), what as Invention]);
  }
  return {
    invented,
    backdrop: board.backdrop ?? null,
    land,
    rivers: board.rivers,
    vane: board.vane,
    terroristsBarCells: board.terrorists_bar_cells ?? true,
  };
}

const nameAt = (column: number, row: number) =>
  `${String.fromCharCode(FIRST_COLUMN + column)}${row + 1}`;

function hexOf(cell: string): Hex {
  const row = Number(cell.slice(1)) - 1;
  return [cell.charCodeAt(0) - FIRST_COLUMN - Math.floor(row / 2), row];
}

/** The cell beyond a side, whether it is land or not. */
export function across(cell: string, side: number): string {
  const [q, row] = neighbour(hexOf(cell), side);
  return nameAt(q + Math.floor(row / 2), row);
}

export const around = (cell: string) => SIDES.map((side) => across(cell, side));

/** The middle of one cell, or of several. */
export function spot(...cells: string[]): Point {
  const points = cells.map((cell) => centre(hexOf(cell), RADIUS));
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / cells.length;
  return [mean(0), mean(1)];
}

export const at = (...cells: string[]) => `translate(${spot(...cells).join(" ")})`;

/** Puts a backdrop, in which a cell is 1 wide and A1 is at 0.5, 0.5, under the cells. */
export const UNDER_CELLS = `${at("A1")} scale(${RADIUS * Math.sqrt(3)}) translate(-.5 -.5)`;

/** The box round all the land, with a margin of sea. A real coast needs more than the cells do. */
export function bounds({
  land,
  backdrop,
}: Island): [x: number, y: number, width: number, height: number] {
  const points = [...land.keys()].map((cell) => spot(cell));
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const margin = RADIUS * (backdrop ? 2.2 : 1.3);
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
}
