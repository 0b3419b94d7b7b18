import "./map.css";
import type { Map as MapLibre } from "maplibre-gl";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Overview } from "../api/types";
import { useShellText } from "../text";
import { createFlatMap } from "./createMap";
import { MapControls } from "./Furniture";
import { NoWebGl } from "./NoWebGl";
import { overviewStyle, unwrapped } from "./overviewStyle";
import type { XY } from "./paper";
import { loadFonts } from "./style";
import { addSymbols } from "./symbols";

const FRAMING = { padding: 24 };

/** From longitude and latitude to pixels of the map. */
export type Project = (lonLat: XY) => XY;

interface Props {
  overview: Overview;
  /** `project` lets the caller find what lies near the click on the screen. */
  onPick(lonLat: XY, project: Project): void;
  /** With no page to scroll, the wheel and one finger move the map. */
  fillsPage?: boolean;
  /** SVG to draw over the map, in pixels. */
  children?(project: Project): ComponentChildren;
}

function boundsOf(overview: Overview): [number, number, number, number] {
  const [west, south, east, north] = overview.bbox;
  return [west, south, ...unwrapped(overview, [east, north])];
}

/** A whole region in real longitude and latitude. */
export function RegionMap({ overview, onPick, fillsPage, children }: Props) {
  const text = useShellText().map;
  const container = useRef<HTMLDivElement>(null);
  // A new object for each move of the camera, which redraws the children.
  const [drawn, setDrawn] = useState<{ map: MapLibre }>();
  const [unsupported, setUnsupported] = useState(false);
  const pick = useRef(onPick);
  pick.current = onPick;

  const projection =
    (map: MapLibre): Project =>
    (lonLat) => {
      const { x, y } = map.project(unwrapped(overview, lonLat));
      return [x, y];
    };

  function open(): MapLibre {
    const map = createFlatMap(text.title, {
      container: container.current!,
      style: overviewStyle(overview),
      bounds: boundsOf(overview),
      fitBoundsOptions: FRAMING,
      cooperativeGestures: !fillsPage,
      locale: {
        "CooperativeGesturesHandler.WindowsHelpText": text.scrollToZoom("Ctrl"),
        "CooperativeGesturesHandler.MacHelpText": text.scrollToZoom("⌘"),
        "CooperativeGesturesHandler.MobileHelpText": text.twoFingers,
      },
    });
    map.once("style.load", () => addSymbols(map));
    map.once("idle", () => setDrawn({ map }));
    map.on("move", () => setDrawn({ map }));
    map.on("click", ({ lngLat }) => pick.current(lngLat.wrap().toArray(), projection(map)));
    return map;
  }

  useEffect(() => {
    let wanted = true;
    let created: MapLibre | undefined;
    loadFonts(overview.places.map((place) => place.name))
      .then(() => {
        if (wanted) created = open();
      })
      .catch(() => setUnsupported(true));
    return () => {
      wanted = false;
      created?.remove();
    };
  }, [overview]);

  if (unsupported) return <NoWebGl />;
  return (
    <div class="region-map" aria-busy={!drawn}>
      <div class="paper-map">
        <div class="paper-map-canvas" ref={container} />
        {drawn && (
          <div class="map-overlay">
            <svg class="ink" aria-hidden="true">
              {children?.(projection(drawn.map))}
            </svg>
            <MapControls
              map={drawn.map}
              onShowAll={() => drawn.map.fitBounds(boundsOf(overview), FRAMING)}
            />
          </div>
        )}
      </div>
    </div>
  );
}
