import type { XY } from "../map/paper";
import type { Project } from "../map/RegionMap";
import type { Route } from "./RouteFacts";

interface Props {
  route: Route | undefined;
  /** The two ends as they stand in their fields. */
  ends: string[];
  project: Project;
}

function clicked(end: string): XY | undefined {
  const [, lat, lon] = /^(-?[\d.]+), (-?[\d.]+)$/.exec(end) ?? [];
  return Number.isFinite(Number(lat) + Number(lon)) ? [Number(lon), Number(lat)] : undefined;
}

/** The route over the map, and a lettered pin at each end that is known. */
export function RouteInk({ route, ends, project }: Props) {
  const line = route?.geometry.coordinates ?? [];
  const pins = route ? [line[0], line.at(-1)] : ends.map(clicked);
  const points = line.map((spot) => project(spot).join()).join(" ");
  return (
    <g class="route-ink">
      <polyline class="casing" points={points} />
      <polyline points={points} />
      {["A", "B"].map(
        (letter, index) =>
          pins[index] && (
            <g key={letter} transform={`translate(${project(pins[index]).join()})`}>
              <circle r="12" />
              <text>{letter}</text>
            </g>
          ),
      )}
    </g>
  );
}
