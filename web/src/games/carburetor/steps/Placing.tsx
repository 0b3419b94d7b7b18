import { useState } from "preact/hooks";
import { Prospector } from "../art/players";
import { type Target, Targets } from "../board/IslandMap";
import { at } from "../logic/island";
import { useCarburetorText } from "../text";
import { Confirm, Step, type StepProps } from "./Step";

/** Targets that are not drawn, since nearly every cell is one. */
export const quietTargets = (cells: string[], label: (cell: string) => string) =>
  new Map<string, Target>(cells.map((cell) => [cell, { label: label(cell), look: "quiet" }]));

export function Newcomer({ cell, seat }: { cell: string; seat: number }) {
  return (
    <g transform={at(cell)} opacity="0.85">
      <Prospector seat={seat} />
    </g>
  );
}

/** Place the first prospector, or the one that an era brings. */
export function Placing({ match, choices }: StepProps) {
  const text = useCarburetorText();
  const { view } = match;
  const seat = view.placing[0]!;
  const [cell, setCell] = useState<string>();
  const cells = choices.moves.flatMap((move) => (move.type === "place" ? move.cell : []));
  const targets = quietTargets(cells, text.place.on);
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
          waste={!!cell && view.terrorists.includes(cell) && text.waste.taken(cell)}
          onHint={(move) => move.type === "place" && setCell(move.cell)}
        />
      </Step>
    </>
  );
}
