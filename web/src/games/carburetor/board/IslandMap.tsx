import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LogEntry } from "../../../api/types";
import { BackdropCredit } from "../../../map/land/Backdrop";
import { useShellText } from "../../../text";
import { outline } from "../../../ui/hexes";
import { degreesFrom, Ground } from "../art/Ground";
import { output, plantOn } from "../logic/economy";
import { at, bounds, type Island, RADIUS, spot } from "../logic/island";
import type { View } from "../models";
import { type Text, useCarburetorText } from "../text";
import { Pieces } from "./Pieces";
import { MOST_ZOOM, middleOf, useZoom } from "./useZoom";

const RECENT_EVENTS = 24;
const ALARMS = ["plant_destroyed", "prospectors_held", "bribed", "kidnapped"];
const CELL = outline(RADIUS);
const RING = outline(RADIUS - 2);

const Overlay = createContext<{ layer: SVGGElement | null; island: Island } | null>(null);

function describe(island: Island, view: View, cell: string, text: Text): string {
  const land = island.land.get(cell)!;
  const [plant, invented] = [plantOn(view, cell), island.invented.get(cell)];
  const crews = view.players.flatMap(({ prospectors }, seat) =>
    prospectors.includes(cell) ? text.cell.prospector(seat) : [],
  );
  return [
    cell,
    land.name,
    land.peninsula ? text.cell.peninsula : text.terrains[land.terrain],
    land.source && text.sources[land.source],
    invented && text.invented.here(invented),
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
  const { frame, zoom, zoomBy } = useZoom();
  const ground = useMemo(() => <Ground island={island} />, [island]);
  const box = useMemo(() => bounds(island).join(" "), [island]);
  const overlay = useMemo(() => ({ layer, island }), [layer, island]);
  const alarms = log.slice(-RECENT_EVENTS).filter(({ code }) => ALARMS.includes(code));
  const onPoint = (event: Event) => point(cellOf(event));

  /** Zoom by a button, and bring the chosen cell to the middle. */
  function step(factor: number) {
    const sea = frame.current!;
    zoomBy(factor, middleOf(sea));
    const [[x, y], [midX, midY]] = [middleOf(sea.querySelector(".chosen") ?? sea), middleOf(sea)];
    sea.scrollBy(x - midX, y - midY);
  }

  return (
    <div class="island">
      <div class="sea" ref={frame}>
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
      <div class="magnify">
        <button
          type="button"
          aria-label={shell.map.zoomIn}
          aria-disabled={zoom === MOST_ZOOM}
          onClick={() => step(2)}
        >
          +
        </button>
        {zoom > 1 && (
          <button type="button" aria-label={shell.map.zoomOut} onClick={() => step(1 / 2)}>
            −
          </button>
        )}
      </div>
      {island.backdrop && (
        <footer>
          <span class="hatching">{text.invented.mark}</span>
          <BackdropCredit backdrop={island.backdrop} />
        </footer>
      )}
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
  onCell(cell: string, byKey: boolean): void;
  /** Drawn on the island, under the targets. */
  children?: ComponentChildren;
}

/** Scroll a zoomed island to the chosen cell, if that is out of sight. */
function showChosen(layer: SVGGElement | null) {
  const [sea, cell] = [layer?.closest(".sea"), layer?.querySelector(".chosen")];
  if (!sea || !cell) return;
  const [[x, y], [midX, midY]] = [middleOf(cell), middleOf(sea)];
  const hidden =
    Math.abs(x - midX) > sea.clientWidth / 2 || Math.abs(y - midY) > sea.clientHeight / 2;
  if (hidden) sea.scrollBy(x - midX, y - midY);
}

/** Makes the island's cells clickable, and its targets reachable by keyboard too. */
export function Targets({ targets, chosen = [], onCell, children }: TargetsProps) {
  const { layer, island } = useContext(Overlay)!;
  useLayoutEffect(() => showChosen(layer), [layer, chosen[0]]);
  if (!layer) return null;
  const button = (cell: string, { label, look }: Target) => ({
    class: look,
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) onCell(cell, true);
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
            onClick={() => onCell(cell, false)}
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
