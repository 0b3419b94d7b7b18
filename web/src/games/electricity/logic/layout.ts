/** A board's geometry, in units in which a typical link is `LINK` long, whatever its file uses. */

import type { Board, BoardNode, Link, Obstacle, Scenery, Spot } from "../models";

export const LINK = 100;
const LONGEST_SIDE = 8000;

export interface Layout {
  size: Spot;
  nodes: BoardNode[];
  links: Link[];
  obstacles: Obstacle[];
  scenery: Scenery[];
  backdrop: Board["backdrop"];
  /** From the board's units, which the backdrop keeps, to these. */
  factor: number;
  at(id: string): Spot;
  under(tail: string, head: string): Obstacle | undefined;
}

export const distance = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a: Spot, b: Spot, share = 0.5): Spot => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export function layOut(board: Board): Layout {
  const spots = new Map(board.nodes.map(({ id, at }) => [id, at]));
  const lengths = board.links.map(({ tail, head }) => distance(spots.get(tail)!, spots.get(head)!));
  const median = lengths.sort((a, b) => a - b)[lengths.length >> 1]!;
  const factor = Math.min(LINK / median, LONGEST_SIDE / Math.max(...board.size));
  const scaled = ([x, y]: Spot): Spot => [x * factor, y * factor];
  const obstacles = board.obstacles.map((obstacle) => ({
    ...obstacle,
    label_at: obstacle.label_at && scaled(obstacle.label_at),
    outline: obstacle.outline?.map(scaled) ?? null,
  }));
  return {
    size: scaled(board.size),
    nodes: board.nodes.map((node) => ({ ...node, at: scaled(node.at) })),
    links: board.links,
    obstacles,
    scenery: board.scenery.map((figure) => ({ ...figure, at: scaled(figure.at) })),
    backdrop: board.backdrop,
    factor,
    at: (id) => scaled(spots.get(id)!),
    under(tail, head) {
      const id = board.links.find((link) => link.tail === tail && link.head === head)?.obstacle;
      return obstacles.find((obstacle) => obstacle.id === id);
    },
  };
}

/** A line's segments, each with the obstacle under it and whether it begins a crossing. */
export function segmentsOf(layout: Layout, line: string[]) {
  const unders = line.slice(1).map((head, index) => layout.under(line[index]!, head));
  return unders.map((obstacle, index) => ({
    head: line[index + 1]!,
    from: layout.at(line[index]!),
    to: layout.at(line[index + 1]!),
    obstacle,
    beginsCrossing: obstacle !== undefined && obstacle !== unders[index - 1],
  }));
}

export function boundsOf(spots: Spot[]) {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, top, right, bottom] = [
    Math.min(...xs),
    Math.min(...ys),
    Math.max(...xs),
    Math.max(...ys),
  ];
  const centre = between([left, top], [right, bottom]);
  return { left, top, width: right - left, height: bottom - top, centre };
}

export function distanceToSpan(spot: Spot, [a, b]: [Spot, Spot]): number {
  const dot = (spot[0] - a[0]) * (b[0] - a[0]) + (spot[1] - a[1]) * (b[1] - a[1]);
  const share = dot / (distance(a, b) ** 2 || 1);
  return distance(spot, between(a, b, Math.max(0, Math.min(1, share))));
}

export function isInside([x, y]: Spot, outline: Spot[]): boolean {
  const crossed = outline.filter(([ax, ay], index) => {
    const [bx, by] = outline.at(index - 1)!;
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossed.length % 2 === 1;
}
