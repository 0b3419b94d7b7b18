import { useShellText } from "../text";
import { framing, useCamera, useMap } from "./camera";
import { type Disc, groundMetres } from "./paper";

const LONGEST_BAR_PX = 120;

/** The longest of 1, 2 or 5 times a power of ten that is at most `limit`. */
function roundDown(limit: number): number {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * [5, 2, 1].find((digit) => digit * power <= limit)!;
}

function ScaleBar({ scale }: { scale: number }) {
  const { format } = useShellText();
  const metresPerPixel = groundMetres(1 / useCamera().pixelsPerMm, scale);
  const metres = roundDown(LONGEST_BAR_PX * metresPerPixel);
  return (
    <div class="scale">
      <strong>{format.scale(scale)}</strong>
      <span class="scale-bar" style={{ width: `${metres / metresPerPixel}px` }} />
      {format.ground(metres)}
    </div>
  );
}

/** What every map carries: zoom buttons, the scale and the credit. */
export function Furniture({ scale, whole }: { scale: number; whole: Disc }) {
  const text = useShellText().map;
  const map = useMap();
  const button = (label: string, path: string, onClick: () => void) => (
    <button type="button" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
  return (
    <>
      <div class="zoom">
        {button(text.zoomIn, "M4 10h12M10 4v12", () => map.zoomIn())}
        {button(text.zoomOut, "M4 10h12", () => map.zoomOut())}
        {button(text.showAll, "M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5", () =>
          map.easeTo(framing(whole, map.getContainer())),
        )}
      </div>
      <ScaleBar scale={scale} />
      <a
        class="credit"
        href="https://www.openstreetmap.org/copyright"
        target="_blank"
        rel="noreferrer"
      >
        {text.credit}
      </a>
    </>
  );
}
