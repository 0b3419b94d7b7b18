import type { Map as MapLibre } from "maplibre-gl";
import { useRef } from "preact/hooks";
import type { XY } from "../../map/paper";
import { type Area, boundsOf, movedTo, stretchedTo } from "../area";
import { usePickerText } from "../text";

/** Handles would hide an area that is smaller than this on the screen. */
const LEAST_HALF_PX = 14;
// biome-ignore format: one handle a line would hide the shape
const HANDLES: Record<Area["shape"], XY[]> = {
  circle: [[1, 0], [0, 1], [-1, 0], [0, -1]],
  box: [[1, 1], [-1, 1], [-1, -1], [1, -1]],
};

interface Props {
  map: MapLibre;
  area: Area;
  onChange(area: Area): void;
}

/** The circle or box, to be dragged by its inside (by finger, its centre) and stretched by its handles. */
export function AreaOutline({ map, area, onChange }: Props) {
  const text = usePickerText().area;
  const grip = useRef<XY>(undefined);
  const [west, south, east, north] = boundsOf(area);
  const [from, to] = [
    map.project([west, Math.min(north, 89)]),
    map.project([east, Math.max(south, -89)]),
  ];
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  const [across, up] = [to.x - x, to.y - y];
  const middle = map.project([...area.centre]);

  function dragging(held: { x: number; y: number }, change: (area: Area, spot: XY) => Area) {
    return {
      onPointerDown(event: PointerEvent) {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        grip.current = [held.x - event.clientX, held.y - event.clientY];
      },
      onPointerMove(event: PointerEvent) {
        if (!grip.current) return;
        const [dx, dy] = grip.current;
        onChange(change(area, map.unproject([event.clientX + dx, event.clientY + dy]).toArray()));
      },
      onLostPointerCapture() {
        grip.current = undefined;
      },
    };
  }

  function zoomThrough(event: WheelEvent) {
    event.preventDefault();
    map.getCanvas().dispatchEvent(new WheelEvent(event.type, event));
  }

  return (
    <svg class="ink" aria-hidden="true" onWheel={zoomThrough}>
      <rect
        class="area"
        x={from.x}
        y={from.y}
        width={2 * across}
        height={2 * up}
        rx={area.shape === "circle" ? across : 0}
        {...dragging(middle, movedTo)}
      />
      <circle class="grip" cx={x} cy={y} r="16" {...dragging(middle, movedTo)} />
      <path class="centre-mark" d={`M${x - 7} ${y}h14m-7-7v14`} />
      <foreignObject x={x - 150} y={from.y - 44} width={300} height={32}>
        <div class="tag-holder">
          <span class="tag">{text.span(area)}</span>
        </div>
      </foreignObject>
      {Math.max(across, up) >= LEAST_HALF_PX &&
        HANDLES[area.shape].map(([i, j]) => {
          const at = { x: x + i * across, y: y + j * up };
          return (
            <g key={`${i} ${j}`} class="handle" {...dragging(at, stretchedTo)}>
              <circle cx={at.x} cy={at.y} r="20" />
              <circle cx={at.x} cy={at.y} r="7" />
            </g>
          );
        })}
    </svg>
  );
}
