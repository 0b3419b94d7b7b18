/** An obstacle: its outline, filled with what its kind is made of. */

import type { ComponentType } from "preact";
import { useId } from "preact/hooks";
import { boundsOf, isInside } from "../logic/layout";
import type { ObstacleKind, Spot } from "../models";
import { At, INK } from "./At";
import { Crop, House, Plane, Ripple, type Tinted, Tower, Tree } from "./scenery";

const MOST_ROWS = 16;

interface Look {
  fill: string;
  edge: string;
  /** What is strewn over it, and how far apart. */
  strewn?: [Figure: ComponentType<Tinted>, gap: number];
}

export const LOOKS: Record<ObstacleKind, Look> = {
  nature: { fill: "#8cc56b", edge: "#5a9e4b", strewn: [Tree, 27] },
  village: { fill: "#f3dcc0", edge: "#cf9f78", strewn: [House, 37] },
  farmland: { fill: "#f7dd85", edge: "#d3a93c", strewn: [Crop, 28] },
  water: { fill: "#7cc4ec", edge: "#f1ecc8", strewn: [Ripple, 38] },
  airport: { fill: "#dfe3e0", edge: "#98a3a6" },
  city: { fill: "#dcd8e6", edge: "#9e95b8", strewn: [Tower, 42] },
};

function scatter(outline: Spot[], wishedGap: number): Spot[] {
  const { left, top, width, height } = boundsOf(outline);
  const gap = Math.max(wishedGap, Math.max(width, height) / MOST_ROWS);
  const spots: Spot[] = [];
  for (let row = 0; row * gap * 0.85 < height; row++) {
    for (let x = (row % 2) * gap * 0.5; x < width; x += gap) {
      spots.push([
        left + x + 3 * Math.sin(x + row),
        top + row * gap * 0.85 + 3 * Math.cos(x * row),
      ]);
    }
  }
  return spots.filter(([x, y]) =>
    [-11, 11].every(
      (side) => isInside([x + side, y], outline) && isInside([x + side, y - 16], outline),
    ),
  );
}

function Airfield({ outline }: { outline: Spot[] }) {
  const { centre, width, height } = boundsOf(outline);
  return (
    <At spot={centre} scale={Math.min(width / 170, height / 200)}>
      <path d="M-52-75V70" stroke="#b8bfc2" stroke-width="14" />
      <g transform="rotate(22)">
        <path d="M0-92V88" stroke="#5d6870" stroke-width="36" />
        <path d="M0-84V84" stroke="#fff" stroke-width="3" stroke-dasharray="12 9" />
        <At spot={[0, -56]} scale={1.15}>
          <Plane />
        </At>
      </g>
      <At spot={[-50, -52]} scale={0.65}>
        <Plane />
      </At>
      <path d="M22 66V50h26V34h10v32z" fill="#fff" stroke="#5d6870" stroke-width="1.5" />
      <path d="M45 36l-4-12h24l-4 12zM26 54h18v6H26z" fill="#5aa9dc" />
      <path d="M39 24l14-7 14 7z" fill="#d6503c" />
    </At>
  );
}

interface Props {
  kind: ObstacleKind;
  outline: Spot[];
  /** Its edge is dashed. */
  invented?: boolean;
  /** Tells whether a figure may stand on a spot, without hiding an arrow. */
  isClear?(spot: Spot): boolean;
}

export function Ground({ kind, outline, invented, isClear = () => true }: Props) {
  const { fill, edge, strewn } = LOOKS[kind];
  const [Figure, gap] = strewn ?? [];
  const furrows = useId();
  const points = outline.join(" ");
  return (
    <g class={`ground ${kind}`}>
      <polygon
        points={points}
        fill={fill}
        stroke={invented ? INK : edge}
        stroke-width={invented ? 3 : 5}
        stroke-dasharray={invented ? "9 7" : undefined}
        stroke-linejoin="round"
      />
      {kind === "farmland" && (
        <>
          <pattern
            id={furrows}
            width="16"
            height="16"
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(-12)"
          >
            <path d="M0 4h16" stroke={edge} stroke-width="6" opacity=".25" />
          </pattern>
          <polygon points={points} fill={`url(#${furrows})`} />
        </>
      )}
      {kind === "airport" && <Airfield outline={outline} />}
      {Figure &&
        scatter(outline, gap!)
          .filter(isClear)
          .map((spot, index) => (
            <At key={String(spot)} spot={spot}>
              <Figure tint={index + 1} />
            </At>
          ))}
    </g>
  );
}
