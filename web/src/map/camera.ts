import type { Map as MapLibre } from "maplibre-gl";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Disc, fromLngLat, pixelsPerMmAt, toLngLat, type XY, zoomFor } from "./paper";

/** How the paper lies on the screen. */
export interface Camera {
  centre: XY;
  pixelsPerMm: number;
  width: number;
  height: number;
}

const MARGIN_PX = 16;

export function cameraOf(map: MapLibre): Camera {
  const { clientWidth: width, clientHeight: height } = map.getContainer();
  const pixelsPerMm = pixelsPerMmAt(map.getZoom());
  return { centre: fromLngLat(map.getCenter()), pixelsPerMm, width, height };
}

/** The centre and zoom at which a disc fills an element. */
export function framing({ centre, radius }: Disc, { clientWidth, clientHeight }: HTMLElement) {
  const room = Math.max(Math.min(clientWidth, clientHeight) - 2 * MARGIN_PX, MARGIN_PX);
  return { center: toLngLat(centre), zoom: zoomFor(room / (2 * radius)) };
}

export const MapContext = createContext<MapLibre>(null!);
export const CameraContext = createContext<Camera>(null!);

export const useMap = () => useContext(MapContext);
/** A component that asks for the camera is drawn again on every frame of a pan or zoom. */
export const useCamera = () => useContext(CameraContext);

/** Show all of `disc` if any of `spots` is out of sight. */
export function reveal(map: MapLibre, spots: readonly XY[], disc: Disc): void {
  const seen = map.getBounds();
  if (spots.every((spot) => seen.contains(toLngLat(spot)))) return;
  map.easeTo(framing(disc, map.getContainer()));
}
