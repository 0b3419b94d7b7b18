import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const SMALLEST_TEXT_PX = 12;
/** Growth comes in these steps, so that resizing a window does not redraw at every pixel. */
const STEP = 0.05;

interface Props {
  /** The font size of the text inside, in the drawing's units. */
  size: number;
  /** The point that stays in place as it grows. */
  x?: number;
  y?: number;
  /** The most that it may grow, as a factor. If that is too little, it is not drawn. */
  most?: number;
  children: ComponentChildren;
}

/** A ref for an SVG group, and the factor by which text of this size in it would reach 12 px. */
export function useGrowth(size: number) {
  const frame = useRef<SVGGElement>(null);
  const [growth, setGrowth] = useState(1);

  function measure() {
    const matrix = frame.current?.getScreenCTM();
    const pixels = matrix ? size * Math.hypot(matrix.a, matrix.b) : 0;
    if (pixels) setGrowth(Math.max(Math.ceil(SMALLEST_TEXT_PX / pixels / STEP) * STEP, 1));
  }

  // After every render, since a new viewBox changes the scale and not the size.
  useEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(frame.current!.ownerSVGElement!);
    return () => observer.disconnect();
  }, [size]);
  return [frame, growth] as const;
}

/** A label in an SVG drawing, enlarged as far as its text needs to reach 12 px on the screen. */
export function Legible({ size, x = 0, y = 0, most = Number.POSITIVE_INFINITY, children }: Props) {
  const [frame, growth] = useGrowth(size);
  return (
    <g ref={frame}>
      {growth <= most && (
        <g transform={`translate(${x} ${y}) scale(${growth}) translate(${-x} ${-y})`}>{children}</g>
      )}
    </g>
  );
}
