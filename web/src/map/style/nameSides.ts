/** On which sides of its dot a place's name may stand without seeming to name another dot. */

import { clamp, pixelsPerMmAt, type XY, zoomFor } from "../paper";

/** The zooms at which MapLibre lays names out anew. Each holds up to the next. */
export const NAME_ZOOMS = [8, 9, 10, 11, 12, 13, 14];
export const NAME_WIDTH_EM = 7;
/** At the far and the near zoom, and in proportion between them. */
export const DOT_SIZES = [zoomFor(1.5), 0.45, zoomFor(12), 1] as const;

/** MapLibre's anchors, best first: the way from the dot to the name, then from there to its middle. */
const SIDES = {
  left: [
    [1, 0],
    [1, 0],
  ],
  right: [
    [-1, 0],
    [-1, 0],
  ],
  top: [
    [0, 1],
    [0, 1],
  ],
  bottom: [
    [0, -1],
    [0, -1],
  ],
  "top-left": [
    [1, 0],
    [1, 1],
  ],
  "bottom-right": [
    [-1, 0],
    [-1, -1],
  ],
} as const;
const DOT_RADIUS_PX = 10;
const SMALLEST_NAME_PX = 12;
const CLEARANCE_PX = 2;
/** Every other dot must be this much further from a name than its own. */
const MARGIN_PX = 6;

export interface Named {
  at: XY;
  name: string;
  /** The font size, in pixels. */
  size: number;
}

/** From a dot's centre to its name. */
function gapEm(zoom: number): number {
  const [far, small, near, large] = DOT_SIZES;
  const dot = small + (large - small) * clamp((zoom + 1 - far) / (near - far), 0, 1);
  return (DOT_RADIUS_PX * dot + CLEARANCE_PX) / SMALLEST_NAME_PX;
}

/** Half a name's width and height, at the most. It may or may not be wrapped. */
function halfSidesEm(name: string): XY {
  const width = [...name].reduce((sum, letter) => sum + (letter < "\u2e80" ? 0.47 : 1), 0);
  return [width / 2, Math.ceil(width / NAME_WIDTH_EM) / 2];
}

/** The sides on which a name is clearly its own dot's, from this zoom to the next, one bit each. */
export function clearSides({ at, name, size }: Named, others: XY[], zoom: number): number {
  const [gap, [halfX, halfY]] = [gapEm(zoom) * size, halfSidesEm(name)];
  const scales = [0, 0.33, 0.67, 1].map((part) => pixelsPerMmAt(zoom + part));
  const reach = (2 * (gap + halfX * size) + MARGIN_PX) / scales[0]!;
  const near = others.filter(([x, y]) => Math.hypot(x - at[0], y - at[1]) < reach);
  return Object.values(SIDES).reduce((bits, [out, across], side) => {
    const middleX = out[0] * gap + across[0] * halfX * size;
    const middleY = out[1] * gap + across[1] * halfY * size;
    // The screen's y runs south.
    const isFar = ([x, y]: XY, scale: number) =>
      Math.hypot(
        Math.max(Math.abs((x - at[0]) * scale - middleX) - halfX * size, 0),
        Math.max(Math.abs((at[1] - y) * scale - middleY) - halfY * size, 0),
      ) >=
      gap + MARGIN_PX;
    const isClear = near.every((dot) => scales.every((scale) => isFar(dot, scale)));
    return isClear ? bits | (1 << side) : bits;
  }, 0);
}

/** The value of `text-variable-anchor-offset` for some of the sides. */
export const anchorsOf = (bits: number, zoom: number) =>
  Object.entries(SIDES).flatMap(([anchor, [out]], side) =>
    bits & (1 << side) ? [anchor, out.map((way) => way * gapEm(zoom))] : [],
  );

export const EVERY_SIDE = 2 ** Object.keys(SIDES).length - 1;
