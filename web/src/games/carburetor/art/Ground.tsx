/** Draws the island's terrain, rivers and mines. */

import { outline, type Point } from "../../../ui/hexes";
import { around, at, type Island, type Land, RADIUS, spot } from "../logic/island";
import type { Terrain } from "../models";
import { MarkerGlyph } from "./pieces";
import { Inventions, RealMap, RealNames } from "./RealPlace";

export const SEA = "#1f5878";
const RIVER = "#3f93cf";
const COLOURS: Record<Terrain, string> = {
  plain: "#b3d488",
  coast: "#d5eadf",
  desert: "#f1cf85",
  river: "#a9d6ea",
  mountain: "#b7a999",
  hideout: "#6b4a55",
};

function Scenery({ terrain }: Land) {
  const stroked = (d: string, colour: string) => (
    <path d={d} fill="none" stroke={colour} stroke-width="1.1" stroke-linecap="round" />
  );
  if (terrain === "plain") return stroked("M-8-3l-1-3m3 3v-4m2 4l1-3M5 8l-1-3m3 3V4", "#86b05a");
  if (terrain === "desert") return stroked("M-11-2q5-6 11 0M-1 7q5-6 11 0", "#cfa24e");
  if (terrain === "coast") return stroked("M-9-3q2-2 4 0t4 0t4 0M-3 5q2-2 4 0t4 0t4 0", "#8fbfb4");
  if (terrain === "river") return null;
  return (
    <>
      <path d="M-12 8L-3-10L2-1L5-5L12 8z" fill={terrain === "hideout" ? "#472f38" : "#9a8b7b"} />
      {terrain === "hideout" ? (
        <path d="M-6 8V4a4 4 0 0 1 8 0v4z" fill="#f0a23c" />
      ) : (
        <path d="M-6-4L-3-10L.3-4L-1.7-5L-3.3-3z" fill="#efe9df" />
      )}
    </>
  );
}

/** One cell's terrain, round the origin. */
export function Tile(land: Land) {
  return (
    <>
      <polygon
        points={outline(RADIUS)}
        fill={COLOURS[land.terrain]}
        stroke="#fff8"
        stroke-width="0.8"
      />
      {land.source ? (
        <g transform="scale(.75)">
          <circle
            r="14"
            fill="#fffdf6"
            stroke="#6b604f"
            stroke-width="1.5"
            stroke-dasharray="4 2.3"
          />
          <MarkerGlyph marker={land.source} />
        </g>
      ) : (
        <Scenery {...land} />
      )}
      {land.peninsula && (
        <path d="M-2 4V-13l10 3.5L-2-6" fill="#e0452f" stroke="#5c2018" stroke-linejoin="round" />
      )}
    </>
  );
}

export const degreesFrom = ([x0, y0]: Point, [x1, y1]: Point) =>
  (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;

/** A river runs on into the sea, by the side that is most nearly straight ahead. */
function course(island: Island, river: string[]): string[] {
  const [before, mouth] = [river.at(-2), river.at(-1)];
  const joins = island.rivers.some((other) => other.slice(0, -1).includes(mouth!));
  if (!before || !mouth || joins) return river;
  const [x, y] = spot(before);
  const far = (cell: string) => Math.hypot(spot(cell)[0] - x, spot(cell)[1] - y);
  const sea = around(mouth).filter((cell) => !island.land.has(cell));
  return [...river, ...sea.toSorted((a, b) => far(b) - far(a)).slice(0, 1)];
}

function River({ cells }: { cells: string[] }) {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <polyline
        points={cells.map((cell) => spot(cell)).join(" ")}
        stroke={RIVER}
        stroke-width="10"
      />
      {cells.slice(1).map((cell, n) => (
        <path
          key={cell}
          class="flow"
          d="M-4-3L-1 0L-4 3M1-3L4 0L1 3"
          transform={`${at(cells[n]!, cell)} rotate(${degreesFrom(spot(cells[n]!), spot(cell))})`}
          stroke="#fff"
          stroke-width="1.5"
        />
      ))}
    </g>
  );
}

/** All of the island that never changes. */
export function Ground({ island }: { island: Island }) {
  const cells = [...island.land];
  const shore = (reach: number, fill: string) => (
    <g fill={fill} stroke={fill} stroke-width={reach} stroke-linejoin="round">
      {cells.map(([cell]) => (
        <polygon key={cell} transform={at(cell)} points={outline(RADIUS)} />
      ))}
    </g>
  );
  const tiles = (wanted: (land: Land) => boolean) =>
    cells.map(
      ([cell, land]) =>
        wanted(land) && (
          <g key={cell} transform={at(cell)}>
            <Tile {...land} />
          </g>
        ),
    );
  return (
    <g>
      {shore(30, "#276688")}
      {shore(15, "#3a7fa1")}
      {shore(4, "#f3ead0")}
      {tiles((land) => !land.source)}
      {island.backdrop && <RealMap backdrop={island.backdrop} />}
      {island.rivers.map((river) => (
        <River key={river.join()} cells={course(island, river)} />
      ))}
      {tiles((land) => !!land.source)}
      {island.invented.size > 0 && <Inventions island={island} />}
      {island.vane && (
        <path
          transform={at(island.vane)}
          d="M0-14L3-3L14 0L3 3L0 14L-3 3L-14 0L-3-3z"
          fill="#fffdf6"
          stroke="#6b604f"
        />
      )}
      {island.backdrop && <RealNames backdrop={island.backdrop} />}
    </g>
  );
}
