/** A sheet as GeoJSON. Each feature's `layer` names what it is; the style filters on it. */

import type { Feature, FeatureCollection, Geometry } from "geojson";
import type { Sheet } from "../api/types";
import { toLngLat, towards, type XY } from "./paper";
import { joinSteps, stepsWhere } from "./steps";

/** By `step_tiers`. */
export const ROAD_KINDS = ["red", "yellow", "white", "minor"] as const;
const GRID_MM = 50;
const BEYOND_MM = 4000;

type Lines = readonly (readonly XY[])[];

export const feature = (geometry: Geometry, properties: object): Feature => ({
  type: "Feature",
  geometry,
  properties,
});

export const linesFeature = (lines: Lines, layer?: string) =>
  feature({ type: "MultiLineString", coordinates: lines.map((l) => l.map(toLngLat)) }, { layer });

const areaFeature = (rings: Lines, layer: string) =>
  feature({ type: "Polygon", coordinates: rings.map((ring) => ring.map(toLngLat)) }, { layer });

/** Everything outside a closed line, to well past the edge of any screen. */
export function outsideFeature(border: readonly XY[], layer = "outside"): Feature {
  const beyond = [0, 90, 180, 270, 0].map((bearing) => towards([0, 0], bearing, BEYOND_MM));
  return areaFeature([beyond, border], layer);
}

const labelFeature = (at: XY, layer: string, text: string, kind: string, order: number) =>
  feature({ type: "Point", coordinates: toLngLat(at) }, { layer, text, kind, order });

function gridTicks(low: number, high: number): number[] {
  const first = Math.ceil(low / GRID_MM);
  const length = Math.floor(high / GRID_MM) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * GRID_MM);
}

function frame([west, south, east, north]: Sheet["scenery"]["extent"]): Feature[] {
  // biome-ignore format: one corner a line would hide the shape
  const edge = (out: number): XY[] => [
    [west - out, south - out], [east + out, south - out], [east + out, north + out],
    [west - out, north + out], [west - out, south - out],
  ];
  // biome-ignore format: as above
  const grid = [
    ...gridTicks(west, east).map((x): XY[] => [[x, south], [x, north]]),
    ...gridTicks(south, north).map((y): XY[] => [[west, y], [east, y]]),
  ];
  return [
    linesFeature(grid, "grid"),
    outsideFeature(edge(0), "margin"),
    linesFeature([edge(0), edge(1.5)], "neatline"),
  ];
}

export function sheetFeatures(sheet: Sheet): FeatureCollection {
  const { areas, lines, roads, places, road_numbers, extent } = sheet.scenery;
  const tier = (wanted: number) => stepsWhere(sheet, (_a, _b, s) => sheet.step_tiers[s] === wanted);
  return {
    type: "FeatureCollection",
    features: [
      ...Object.entries(areas).flatMap(([kind, all]) => all.map((a) => areaFeature(a, kind))),
      ...Object.entries(lines).map(([kind, all]) => linesFeature(all, kind)),
      ...Object.entries(roads).map(([kind, all]) => linesFeature(all, `beyond-${kind}`)),
      ...ROAD_KINDS.map((kind, index) => linesFeature(joinSteps(sheet, tier(index)), kind)),
      ...frame(extent),
      ...places.map(({ x, y, text, kind }, i) => labelFeature([x, y], "name", text, kind, i)),
      ...road_numbers.map(({ x, y, text, kind }, i) =>
        labelFeature([x, y], "number", text, kind, i),
      ),
      ...sheet.places.map(({ point, name, kind }, i) =>
        labelFeature(sheet.points[point]!, "place", name, kind, i),
      ),
    ],
  };
}
