import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BackdropCredit } from "../../../map/land/Backdrop";
import type { Board, Spot } from "../models";
import { useElectricityText } from "../text";

/** Pixels to a unit. Below the first, pylons are too small to tap, and the view closes in. */
const SMALLEST_SCALE = 0.48;
const CLOSE_SCALE = 0.66;

interface Props {
  size: Spot;
  /** The spot to keep in the middle when the board does not fit. Null asks for the whole. */
  focus: Spot | null;
  /** Changes whenever the focus should be shown again, although it has not moved. */
  cue: unknown;
  backdrop: Board["backdrop"];
  onNode(id: string): void;
  children: ComponentChildren;
}

/** The whole board if there is room, else a part that follows the line and can be scrolled. */
export function Viewport({ size: [width, height], focus, cue, backdrop, onNode, children }: Props) {
  const text = useElectricityText();
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const lastScale = useRef(0);
  const [fitting, setFitting] = useState(0);
  const [wishesWhole, setWishesWhole] = useState<boolean | null>(null);
  const cramped = fitting > 0 && fitting < SMALLEST_SCALE;
  const whole = !cramped || (wishesWhole ?? focus === null);
  const scale = whole ? fitting : CLOSE_SCALE;

  useLayoutEffect(() => {
    const element = frame.current!;
    const measure = () =>
      setFitting(Math.min(element.clientWidth / width, element.clientHeight / height));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [width, height]);

  useLayoutEffect(() => {
    const element = scroller.current!;
    if (focus) {
      element.scrollTo({
        left: focus[0] * scale - element.clientWidth / 2,
        top: focus[1] * scale - element.clientHeight / 2,
        behavior: scale === lastScale.current ? "auto" : "instant",
      });
    }
    lastScale.current = scale;
  }, [focus?.[0], focus?.[1], scale, cue]);

  function pickNode({ target }: MouseEvent) {
    const id = (target as Element).closest<SVGElement>("[data-node]")?.dataset.node;
    if (id !== undefined) onNode(id);
  }

  return (
    <div class={`electricity viewport${backdrop ? " of-land" : ""}`} ref={frame}>
      <div class="scroller" ref={scroller}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the legal nodes are buttons; this explains the rest */}
        <svg
          viewBox={`0 0 ${width} ${height}`}
          width={Math.floor(width * scale)}
          height={Math.floor(height * scale)}
          aria-label={text.board}
          onClick={pickNode}
        >
          {children}
        </svg>
      </div>
      {backdrop && <BackdropCredit backdrop={backdrop} />}
      {cramped && (
        <button type="button" class="button" onClick={() => setWishesWhole(!whole)}>
          {whole ? text.closeUp : text.wholeBoard}
        </button>
      )}
    </div>
  );
}
