import { useState } from "preact/hooks";
import { Arrow, type Target, Targets } from "../IslandMap";
import { across } from "../island";
import { plantOn, span } from "../reckoning";
import { useCarburetorText } from "../text";
import { Confirm, Step, type StepProps } from "./Step";

/** Choose which terrorist the die moves. */
export function Steering({ match, island, choices }: StepProps) {
  const text = useCarburetorText();
  const { view } = match;
  const heading = (cell: string) => across(cell, view.die! - 1);

  function outcome(cell: string) {
    const to = heading(cell);
    if (!island.land.has(to)) return { harmless: true, words: text.steer.stays(cell) };
    const plant = plantOn(view, to);
    const caught = view.players.flatMap(({ prospectors }, seat) =>
      prospectors.some((spot) => span(view, to).includes(spot)) ? seat : [],
    );
    return { harmless: !plant && !caught.length, words: text.steer.goes(cell, to, plant, caught) };
  }

  const cells = choices.moves.flatMap((move) => (move.type === "terrorist" ? move.cell : []));
  const [cell, setCell] = useState(cells.find((each) => outcome(each).harmless));
  const targets = new Map<string, Target>(
    cells.map((each) => [each, { label: outcome(each).words, look: "open" }]),
  );
  return (
    <>
      <Targets
        targets={targets}
        chosen={cell ? [cell] : []}
        onCell={(to) =>
          targets.has(to) ? setCell(to) : match.explain({ type: "terrorist", cell: to })
        }
      >
        {cells.map(
          (each) =>
            island.land.has(heading(each)) && (
              <Arrow key={each} from={each} to={heading(each)} kind="menace" />
            ),
        )}
      </Targets>
      <Step view={view} title={text.steer.title}>
        <p>{text.steer.advice(view.die!)}</p>
        <div class="chips">
          {cells.map((each) => (
            <button
              key={each}
              type="button"
              class={outcome(each).harmless ? "" : "harmful"}
              aria-pressed={each === cell}
              onClick={() => setCell(each)}
            >
              {outcome(each).harmless ? each : `${each} !`}
            </button>
          ))}
        </div>
        {cell && <p class="plan">{outcome(cell).words}</p>}
        <Confirm
          match={match}
          move={cell ? { type: "terrorist", cell } : undefined}
          label={text.steer.confirm}
          onHint={(move) => move.type === "terrorist" && setCell(move.cell)}
        />
      </Step>
    </>
  );
}
