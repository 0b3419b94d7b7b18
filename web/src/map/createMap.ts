import "maplibre-gl/dist/maplibre-gl.css";
import { LngLat, Map as MapLibre, setWorkerUrl } from "maplibre-gl";
import workerUrl from "maplibre-gl/dist/maplibre-gl-worker.mjs?url";
import type { Sheet } from "../api/types";
import { framing } from "./camera";
import { clamp, type Disc, fromLngLat, toLngLat, zoomFor } from "./paper";
import { sheetStyle } from "./style";
import { addSymbols } from "./symbols";

const LEAST_ZOOM = zoomFor(0.9);
const MOST_ZOOM = zoomFor(32);

setWorkerUrl(workerUrl);

/** Lay a sheet in `container`, north up. Throws if the browser has no WebGL 2. */
export function createMap(container: HTMLElement, sheet: Sheet, view: Disc, label: string) {
  const [west, south, east, north] = sheet.scenery.extent;
  const map = new MapLibre({
    container,
    style: sheetStyle(sheet),
    ...framing(view, container),
    minZoom: LEAST_ZOOM,
    maxZoom: MOST_ZOOM,
    transformConstrain(centre, zoom) {
      const [x, y] = fromLngLat(centre);
      const onSheet = toLngLat([clamp(x, west, east), clamp(y, south, north)]);
      return { center: new LngLat(...onSheet), zoom: clamp(zoom, LEAST_ZOOM, MOST_ZOOM) };
    },
    locale: { "Map.Title": label },
    attributionControl: false,
    renderWorldCopies: false,
    fadeDuration: 0,
    dragRotate: false,
    touchPitch: false,
    boxZoom: false,
    // Two quick clicks are two moves of the game.
    doubleClickZoom: false,
  });
  map.touchZoomRotate.disableRotation();
  map.keyboard.disableRotation();
  map.once("style.load", () => addSymbols(map));
  return map;
}
