/** What the cards' pictures are made of. A picture is 120 by 60, and its ground lies at 52. */

export const PAINT = {
  dark: "#3b4657",
  slate: "#78889c",
  steel: "#b4c0cd",
  white: "#fffdf6",
  brick: "#cf5f45",
  sand: "#ecc98f",
  wood: "#8a5a3b",
  sun: "#f9c22e",
  flame: "#f07f2a",
  leaf: "#5aa95a",
  pine: "#2f7d57",
  water: "#4d9fd6",
  navy: "#27508a",
  glass: "#c6e8f7",
  rose: "#e0608c",
};
export type Paint = keyof typeof PAINT;

interface At {
  x: number;
  y?: number;
  size?: number;
}

const at = ({ x, y = 52, size = 1 }: At) => `translate(${x} ${y}) scale(${size})`;

export const fill = (paint: Paint, d: string) => <path d={d} fill={PAINT[paint]} />;

export const line = (paint: Paint, d: string, width = 1.6) => (
  <path
    d={d}
    fill="none"
    stroke={PAINT[paint]}
    stroke-width={width}
    stroke-linecap="round"
    stroke-linejoin="round"
  />
);

export const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const dots = (paint: Paint, r: number, ...centres: [number, number][]) =>
  fill(paint, centres.map(([x, y]) => ring(x, y, r)).join(""));

/** A grid of windows. */
export function panes(paint: Paint, x: number, y: number, columns: number, rows: number, step = 7) {
  const cells = Array.from(
    { length: columns * rows },
    (_, n) => `M${x + (n % columns) * step} ${y + Math.floor(n / columns) * 7}h4v4h-4z`,
  );
  return fill(paint, cells.join(""));
}

export const tree = (place: At) => (
  <g transform={at(place)}>
    {fill("wood", "M-1.5 0v-12h3v12z")}
    {dots("leaf", 6.5, [0, -20], [-4, -14], [4, -14])}
  </g>
);

export const pine = (place: At) => (
  <g transform={at(place)}>
    {fill("wood", "M-1.5 0v-6h3v6z")}
    {fill("pine", "M-9-4l6-9h-4l5-8h-3l5-8l5 8h-3l5 8h-4l6 9z")}
  </g>
);

export const house = (place: At, wall: Paint = "white", roof: Paint = "brick") => (
  <g transform={at(place)}>
    {fill(wall, "M-10 0v-15h20v15z")}
    {fill(roof, "M-13-14l13-11l13 11z")}
    {fill("wood", "M-6 0v-9h5v9z")}
    {fill("water", "M2-10h5v5h-5z")}
  </g>
);

export const cloud = (place: At, paint: Paint = "white") => (
  <g transform={at(place)}>
    {fill(paint, "M-10 0a4.5 4.5 0 0 1 0-9a7 7 0 0 1 13-3a6 6 0 0 1 7 12z")}
  </g>
);

export const turbine = (place: At) => (
  <g transform={at(place)}>
    {fill("white", "M-1.8 0l1-30h1.6l1 30z")}
    {[15, 135, 255].map((angle) => (
      <g key={angle} transform={`translate(0 -30) rotate(${angle})`}>
        {fill("white", "M-1 0l0-18q4.5 11 2 18z")}
      </g>
    ))}
    {dots("slate", 1.8, [0, -30])}
  </g>
);

export const panel = (place: At) => (
  <g transform={at(place)}>
    {line("slate", "M0 0v-8", 2)}
    {fill("navy", "M-16-6l7-17h25l-7 17z")}
    {line("glass", "M-12.5-14.5h25M-8-6l7-17M1-6l7-17", 0.7)}
  </g>
);

export const sea = (y = 46) => fill("water", `M0 ${y}${"q5-4 10 0t10 0".repeat(6)}V60H0z`);

export const sun = (x: number, y: number, r = 7) => dots("sun", r, [x, y]);
