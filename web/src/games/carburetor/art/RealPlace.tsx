/** What the island of a real place shows besides its cells. */

import "./realPlace.css";
import {
  type Backdrop,
  BackdropAreas,
  BackdropLines,
  BackdropNames,
} from "../../../map/land/Backdrop";
import { outline } from "../../../ui/hexes";
import { at, type Island, RADIUS, UNDER_CELLS } from "../logic/island";

const NAME_SIZE = 0.36;

export function RealMap({ backdrop }: { backdrop: Backdrop }) {
  return (
    <g class="real-island" transform={UNDER_CELLS}>
      <BackdropAreas backdrop={backdrop} />
      <BackdropLines backdrop={backdrop} />
    </g>
  );
}

/** Hatching on the cells that depart from the map. */
export function Inventions({ island }: { island: Island }) {
  return (
    <g>
      <pattern
        id="invented"
        width="5"
        height="5"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path d="M1 0V5" stroke="#fff" stroke-opacity="0.55" />
        <path d="M2 0V5" stroke="#000" stroke-opacity="0.25" />
      </pattern>
      {[...island.invented.keys()].map((cell) => (
        <polygon
          key={cell}
          data-invented={cell}
          transform={at(cell)}
          points={outline(RADIUS)}
          fill="url(#invented)"
          opacity={island.land.has(cell) ? 1 : 0.6}
        />
      ))}
    </g>
  );
}

export function RealNames({ backdrop }: { backdrop: Backdrop }) {
  return (
    <g class="real-island" transform={UNDER_CELLS}>
      <BackdropNames backdrop={backdrop} size={NAME_SIZE} />
    </g>
  );
}
