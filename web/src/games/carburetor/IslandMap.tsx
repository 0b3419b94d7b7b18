import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LogEntry } from "../../api/types";
import { outline } from "../../kit/hexes";
import { useShellText } from "../../text";
import { degreesFrom, Ground } from "./art/Ground";
import { at, bounds, type Island, RADIUS, spot } from "./island";
import { Pieces } from "./Pieces";
import { output, plantOn } from "./reckoning";
import type { View } from "./shapes";
import { type Text, useCarburetorText } from "./text";

const RECENT_EVENTS = 24;
const ALARMS = ["plant_destroyed", "prospectors_held", "bribed", "kidnapped"];
const CELL = outline(RADIUS);
const RING = outline(RADIUS - 2);

const Overlay = createContext<{ layer: SVGGElement | null; island: Island } | null>(null);

function describe(island: Island, view: View, cell: string, text: Text): string {
  const land = island.land.get(cell)!;
  const plant = plantOn(view, cell);
  const crews = view.players.flatMap(({ prospectors }, seat) =>
    prospectors.includes(cell) ? text.cell.prospector(seat) : [],
  );
  return [
    cell,
    land.peninsula ? text.cell.peninsula : text.terrains[land.terrain],
    land.source && text.sources[land.source],
    plant && text.cell.plant(plant, output(island, view, plant.kind, cell)),
    view.fuel[cell] && text.cell.fuel(view.fuel[cell]),
    view.waste[cell] && text.cell.waste(view.waste[cell]),
    ...crews,
    view.terrorists.includes(cell) && text.cell.terrorist,
  ]
    .filter(Boolean)
    .join(" · ");
}

const cellOf = ({ target }: Event) => (target as SVGElement).dataset.cell;

interface Props {
  island: Island;
  view: View;
  log: LogEntry[];
  children: ComponentChildren;
}

/** The island and its pieces. The step being played draws on it through `Targets`. */
export function IslandMap({ island, view, log, children }: Props) {
  const text = useCarburetorText();
  const shell = useShellText();
  const [layer, setLayer] = useState<SVGGElement | null>(null);
  const [pointed, point] = useState<string>();
  const [zoomed, setZoomed] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const ground = useMemo(() => <Ground island={island} />, [island]);
  const box = useMemo(() => bounds(island).join(" "), [island]);
  const overlay = useMemo(() => ({ layer, island }), [layer, island]);
  const alarms = log.slice(-RECENT_EVENTS).filter(({ code }) => ALARMS.includes(code));
  const onPoint = (event: Event) => point(cellOf(event));

  useLayoutEffect(() => {
    const sea = frame.current!;
    const focus = (sea.querySelector(".chosen") ?? sea.firstElementChild!).getBoundingClientRect();
    const { x, y, width, height } = sea.getBoundingClientRect();
    sea.scrollBy(
      focus.x - x + (focus.width - width) / 2,
      focus.y - y + (focus.height - height) / 2,
    );
  }, [zoomed]);

  return (
    <div class="island">
      <div class={zoomed ? "sea zoomed" : "sea"} ref={frame}>
        <svg viewBox={box} aria-label={text.island} onPointerOver={onPoint} onFocusIn={onPoint}>
          {ground}
          <Pieces island={island} view={view} />
          {alarms.map(({ id, params }) => (
            <polygon key={id} class="alarm" transform={at(params.cell as string)} points={RING} />
          ))}
          <g class="cells">
            {[...island.land.keys()].map((cell) => (
              <polygon key={cell} data-cell={cell} transform={at(cell)} points={CELL} />
            ))}
          </g>
          <g ref={setLayer} />
        </svg>
      </div>
      {pointed && <p class="caption">{describe(island, view, pointed, text)}</p>}
      <button
        type="button"
        class="magnify"
        aria-label={zoomed ? shell.map.zoomOut : shell.map.zoomIn}
        onClick={() => setZoomed(!zoomed)}
      >
        {zoomed ? "−" : "+"}
      </button>
      <Overlay.Provider value={overlay}>{children}</Overlay.Provider>
    </div>
  );
}

export interface Target {
  label: string;
  /** `quiet` is not drawn, and `far` is drawn faintly. */
  look: "open" | "far" | "quiet";
}

interface TargetsProps {
  targets: Map<string, Target>;
  chosen?: string[];
  /** Called for any land cell, so that a wrong one can be explained. */
  onCell(cell: string): void;
  /** Drawn on the island, under the targets. */
  children?: ComponentChildren;
}

/** Makes the island's cells clickable, and its targets reachable by keyboard too. */
export function Targets({ targets, chosen = [], onCell, children }: TargetsProps) {
  const { layer, island } = useContext(Overlay)!;
  if (!layer) return null;
  const button = (cell: string, { label, look }: Target) => ({
    class: look,
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onCell(cell);
    },
  });
  return createPortal(
    <>
      <g class="sketch">
        {children}
        {chosen.map((cell) => (
          <polygon key={cell} class="chosen" transform={at(cell)} points={RING} />
        ))}
      </g>
      <g class="cells targets">
        {[...island.land.keys()].map((cell) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: each legal cell is a button
          <polygon
            key={cell}
            data-cell={cell}
            transform={at(cell)}
            points={targets.has(cell) && targets.get(cell)!.look !== "quiet" ? RING : CELL}
            onClick={() => onCell(cell)}
            {...(targets.has(cell) && button(cell, targets.get(cell)!))}
          />
        ))}
      </g>
    </>,
    layer,
  );
}

export function Arrow({ from, to, kind }: { from: string; to: string; kind: string }) {
  const [start, end] = [spot(from), spot(to)];
  const tip = Math.hypot(end[0] - start[0], end[1] - start[1]) - 6;
  const d = `M11 0H${tip}m-5-4l5 4l-5 4`;
  return (
    <g class={`arrow ${kind}`} transform={`${at(from)} rotate(${degreesFrom(start, end)})`}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}
