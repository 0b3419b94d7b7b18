import type { Map as MapLibre } from "maplibre-gl";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  type Area,
  clamp,
  fromLngLat,
  halfSides,
  pixelsPerMmAt,
  toLngLat,
  type XY,
  zoomFor,
} from "./paper";

/** How the paper lies on the screen. */
export interface Camera {
  centre: XY;
  pixelsPerMm: number;
  width: number;
  height: number;
}

const MARGIN_PX = 16;
/** Leaves room for what is drawn round a spot, and for a line of text along the edge. */
const SIGHT_PX = 60;

export function cameraOf(map: MapLibre): Camera {
  const { clientWidth: width, clientHeight: height } = map.getContainer();
  const pixelsPerMm = pixelsPerMmAt(map.getZoom());
  return { centre: fromLngLat(map.getCenter()), pixelsPerMm, width, height };
}

/** The centre and zoom at which an area fills an element. */
export function framing(area: Area, { clientWidth, clientHeight }: HTMLElement) {
  const fit = (pixels: number, half: number) =>
    Math.max(pixels - 2 * MARGIN_PX, MARGIN_PX) / (2 * half);
  const [across, up] = halfSides(area);
  return {
    center: toLngLat(area.centre),
    zoom: zoomFor(Math.min(fit(clientWidth, across), fit(clientHeight, up))),
  };
}

export const MapContext = createContext<MapLibre>(null!);
export const CameraContext = createContext<Camera>(null!);
export const ZoomContext = createContext(1);

export const useMap = () => useContext(MapContext);
/** A component that asks for the camera is drawn again on every frame of a pan or zoom. */
export const useCamera = () => useContext(CameraContext);
/** One that asks only for this is left alone during a pan. */
export const usePixelsPerMm = () => useContext(ZoomContext);

/** Show all of `area` if any of `spots` is out of sight. */
export function reveal(map: MapLibre, spots: readonly XY[], area: Area): void {
  const seen = map.getBounds();
  if (spots.every((spot) => seen.contains(toLngLat(spot)))) return;
  map.easeTo(framing(area, map.getContainer()));
}

/** Pan just enough to keep a spot clear of the edges. */
export function keepInSight(map: MapLibre, spot: XY): void {
  const { x, y } = map.project(toLngLat(spot));
  const { clientWidth, clientHeight } = map.getContainer();
  const east = x - clamp(x, SIGHT_PX, clientWidth - SIGHT_PX);
  const south = y - clamp(y, SIGHT_PX, clientHeight - SIGHT_PX);
  if (east || south) map.panBy([east, south], { duration: 200 });
}
