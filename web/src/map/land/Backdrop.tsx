/** The real map beneath a tabletop board. The SVG parts are in the backdrop's own units. */

import "./backdrop.css";
import type { Schemas } from "../../api/types";
import { useShellText } from "../../text";
import { useGrowth } from "../../ui/Legible";

export type Backdrop = Schemas["Backdrop"];
type Line = Backdrop["coast"][number];

interface Props {
  backdrop: Backdrop;
}

const COPYRIGHT_URL = "https://www.openstreetmap.org/copyright";
const WIDE_LETTERS = /[\u2e80-\uffff]/g;

const open = (lines: Line[]) => lines.map((line) => `M${line.join("L")}`).join("");
const closed = (polygons: Line[][]) =>
  polygons
    .flat()
    .map((ring) => `${open([ring])}z`)
    .join("");

export function BackdropAreas({ backdrop }: Props) {
  return (
    <g class="backdrop-areas">
      {(["sea", "wood", "built", "water"] as const).map((kind) => (
        <path key={kind} fill={`var(--land-${kind})`} d={closed(backdrop[kind])} />
      ))}
    </g>
  );
}

export function BackdropLines({ backdrop }: Props) {
  return (
    <g class="backdrop-lines">
      {(["rivers", "roads", "main_roads", "coast"] as const).map((kind) => (
        <path key={kind} data-kind={kind} d={open(backdrop[kind])} />
      ))}
    </g>
  );
}

/** The names that fit on the board and clear every more important one. */
function legibleNames({ names, size: [width, height] }: Backdrop, size: number) {
  const placed: { text: string; kind: string; x: number; y: number; half: number }[] = [];
  for (const { text, kind, at } of names) {
    const half = size * 0.25 * (1 + text.replace(WIDE_LETTERS, "mm").length);
    // A peak's name follows its sign, which has to stand on the peak.
    const middle = at[0] + (kind === "peak" ? half - size / 4 : 0);
    const x = Math.min(Math.max(middle, half), width - half);
    const y = Math.min(Math.max(at[1], size), height - size);
    const covers = (other: (typeof placed)[number]) =>
      Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < 1.3 * size;
    if (!placed.some(covers)) placed.push({ text, kind, x, y, half });
  }
  return placed;
}

interface NamesProps extends Props {
  /** The font size. On a small screen it grows, and fewer names have room. */
  size: number;
  /** The most that it may grow, as a factor. If that is too little, no name is drawn. */
  most?: number;
}

export function BackdropNames({ backdrop, size, most = Number.POSITIVE_INFINITY }: NamesProps) {
  const [frame, growth] = useGrowth(size);
  const grown = size * growth;
  return (
    <g ref={frame} class="backdrop-names" font-size={grown} stroke-width={grown / 5}>
      {(growth > most ? [] : legibleNames(backdrop, grown)).map(({ text, kind, x, y }) => (
        <text key={`${x} ${y}`} x={x} y={y} data-kind={kind}>
          {kind === "peak" ? `▲\u00a0${text}` : text}
        </text>
      ))}
    </g>
  );
}

/** A line of text: where north is, how wide the board is, and who made the map. */
export function BackdropCredit({ backdrop: { up, size, metres_per_unit, credit } }: Props) {
  const { land: text, map } = useShellText();
  return (
    <p class="backdrop-credit">
      <span role="img" aria-label={text.top(up)}>
        <span style={{ rotate: `${-up}deg` }}>↑</span>N
      </span>{" "}
      · {text.across((size[0] * metres_per_unit) / 1000)} ·{" "}
      {credit.includes(COPYRIGHT_URL) ? (
        <a href={COPYRIGHT_URL} target="_blank" rel="noreferrer">
          {map.credit}
        </a>
      ) : (
        credit
      )}
    </p>
  );
}
