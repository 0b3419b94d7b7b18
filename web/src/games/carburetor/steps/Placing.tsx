import { useState } from "preact/hooks";
import { Prospector } from "../art/players";
import { type Target, Targets } from "../IslandMap";
import { at, type Island } from "../island";
import type { View } from "../shapes";
import { useCarburetorText } from "../text";
import { Confirm, Step, type StepProps } from "./Step";

/** Every cell on which a prospector may be placed. */
export const openCells = (island: Island, view: View, label: (cell: string) => string) =>
  new Map<string, Target>(
    [...island.land.keys()]
      .filter((cell) => !view.terrorists.includes(cell))
      .map((cell) => [cell, { label: label(cell), look: "quiet" }]),
  );

export function Newcomer({ cell, seat }: { cell: string; seat: number }) {
  return (
    <g transform={at(cell)} opacity="0.85">
      <Prospector seat={seat} />
    </g>
  );
}

/** Place the first prospector, or the one that an era brings. */
export function Placing({ match, island }: StepProps) {
  const text = useCarburetorText();
  const { view } = match;
  const seat = view.placing[0]!;
  const [cell, setCell] = useState<string>();
  const targets = openCells(island, view, text.place.on);
  const opening = view.phase === "setup";
  return (
    <>
      <Targets
        targets={targets}
        chosen={cell ? [cell] : []}
        onCell={(to) =>
          targets.has(to) ? setCell(to) : match.explain({ type: "place", cell: to })
        }
      >
        {cell && <Newcomer cell={cell} seat={seat} />}
      </Targets>
      <Step view={view} title={text.place.title(seat)}>
        {!opening && <p class="herald">{text.place.newEra(view.era)}</p>}
        <p>{opening ? text.place.first : text.place.gift}</p>
        <Confirm
          match={match}
          move={cell ? { type: "place", cell } : undefined}
          label={cell ? text.place.on(cell) : text.place.pick}
          onHint={(move) => move.type === "place" && setCell(move.cell)}
        />
      </Step>
    </>
  );
}
