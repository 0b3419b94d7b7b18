/**
 * Paper millimetres, x to the east and y to the north.
 *
 * MapLibre is given the sheet as a small patch at the equator, where its projection is flat:
 * circles stay circles, and the page needs no projection of its own.
 */

export type XY = readonly [number, number];

export interface Disc {
  centre: XY;
  radius: number;
}

/** An upright rectangle. */
export interface Box {
  centre: XY;
  halfSides: XY;
}

/** Something for the camera to frame. */
export type Area = Disc | Box;

export const halfSides = (area: Area): XY =>
  "radius" in area ? [area.radius, area.radius] : area.halfSides;

export function boxAround(spots: readonly XY[], margin: number): Box {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [west, east, south, north] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  return {
    centre: [(west + east) / 2, (south + north) / 2],
    halfSides: [(east - west) / 2 + margin, (north - south) / 2 + margin],
  };
}

const DEGREES_PER_MM = 0.001;
const PIXELS_PER_MM_AT_ZOOM_0 = (512 / 360) * DEGREES_PER_MM;

export const toLngLat = ([x, y]: XY): [number, number] => [x * DEGREES_PER_MM, y * DEGREES_PER_MM];
export const fromLngLat = ({ lng, lat }: { lng: number; lat: number }): XY => [
  lng / DEGREES_PER_MM,
  lat / DEGREES_PER_MM,
];

export const zoomFor = (pixelsPerMm: number) => Math.log2(pixelsPerMm / PIXELS_PER_MM_AT_ZOOM_0);
export const pixelsPerMmAt = (zoom: number) => PIXELS_PER_MM_AT_ZOOM_0 * 2 ** zoom;

export const distance = (a: XY, b: XY) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const groundMetres = (mm: number, scale: number) => (mm * scale) / 1000;
export const clamp = (value: number, low: number, high: number) =>
  Math.min(Math.max(value, low), high);

/** Degrees clockwise from north. */
export const bearing = (from: XY, to: XY) =>
  ((Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI + 360) % 360;

export function towards([x, y]: XY, degrees: number, length: number): XY {
  const angle = (degrees * Math.PI) / 180;
  return [x + length * Math.sin(angle), y + length * Math.cos(angle)];
}

/** The item closest to `target`, if any is within `reach` of it. */
export function nearest<T>(
  items: Iterable<T>,
  locate: (item: T) => XY,
  target: XY,
  reach: number,
): T | undefined {
  let best: T | undefined;
  let least = reach;
  for (const item of items) {
    const gap = distance(locate(item), target);
    if (gap < least) [best, least] = [item, gap];
  }
  return best;
}

/** A disc's rim as a closed line. */
export const outline = ({ centre, radius }: Disc): XY[] =>
  Array.from({ length: 361 }, (_, degrees) => towards(centre, degrees % 360, radius));
