import { useMemo, useState } from "preact/hooks";
import { Highlight, type Marker } from "../../../map/Highlight";
import { type Aim, useTool } from "../../../map/input/pointer";
import { Overlay } from "../../../map/Overlay";
import { nearest } from "../../../map/paper";
import { joinSteps, stepMiddle } from "../../../map/steps";
import { Prompt } from "../../../match/slots";
import { Barrier } from "../art/figures";
import { Roadblock } from "../board/marks";
import { RoadblockCoach } from "../lesson/coaches";
import type { Whereabouts } from "../logic/whereabouts";
import type { Choices, EspionMatch } from "../models";
import { useEspionText } from "../text";
import { Controls } from "./Controls";
import { RoadblockKeys } from "./RoadblockKeys";
import { useTurnLabel } from "./turnLabel";

const LEGAL: Marker = { colour: "#3d9bf5", width: 3, level: "over" };

interface Props {
  match: EspionMatch;
  choice: NonNullable<Choices["roadblocks"]>;
  whereabouts: Whereabouts;
}

export function RoadblockPhase({ match, choice, whereabouts }: Props) {
  const { board, view } = match;
  const text = useEspionText();
  const [placed, setPlaced] = useState<number[]>([]);
  const [hovered, setHovered] = useState<number>();
  const middles = useMemo(() => board.steps.map((_, step) => stepMiddle(board, step)), [board]);
  const lines = useMemo(() => joinSteps(board, choice.steps), [board, choice]);

  const among = (steps: Iterable<number>, { at, reach }: Aim) =>
    nearest(steps, (step) => middles[step]!, at, reach);
  // A tight reach, so that the next road can still be blocked right beside a roadblock.
  const placedAt = (aim: Aim) => among(placed, { ...aim, reach: aim.reach / 2 });
  const fits = (step: number) =>
    placed.length < choice.count &&
    placed.every((other) => board.step_roads[other] !== board.step_roads[step]);
  // A lone roadblock moves to wherever he points next.
  const isLone = choice.count === 1;

  function place(steps: number[]) {
    match.notify(null);
    setHovered(undefined);
    setPlaced(steps);
  }

  function toggle(step: number) {
    if (placed.includes(step)) return place(placed.filter((other) => other !== step));
    if (choice.steps.includes(step) && fits(step)) return place([...placed, step]);
    if (choice.steps.includes(step) && isLone) return place([step]);
    match.explain({ type: "roadblocks", steps: [...placed, step] });
  }

  useTool({
    hover(aim) {
      const lifting = aim && placedAt(aim) !== undefined;
      const step = aim && !lifting ? among(choice.steps, aim) : undefined;
      const legal = step !== undefined && (isLone || fits(step));
      setHovered(legal ? step : undefined);
      return lifting || legal ? "pointer" : undefined;
    },
    tap(aim) {
      const step = placedAt(aim) ?? among(choice.steps, aim) ?? among(board.steps.keys(), aim);
      if (step === undefined) return match.notify(text.offRoad);
      toggle(step);
    },
  });

  return (
    <>
      <Highlight lines={lines} marker={LEGAL} />
      <Overlay>
        {hovered !== undefined && <Roadblock board={board} step={hovered} state="ghost" />}
        {placed.map((step) => (
          <Roadblock key={step} board={board} step={step} state="placed" />
        ))}
      </Overlay>
      <RoadblockKeys
        match={match}
        choice={choice}
        whereabouts={whereabouts}
        placed={placed}
        onToggle={toggle}
      />
      <Prompt eyebrow={useTurnLabel(view)} title={text.roadblocks.title(choice.inside)}>
        <p>{text.roadblocks.body(choice.count, choice.inside)}</p>
        <p class="stock">
          {Array.from({ length: choice.count }, (_, index) => (
            <svg
              key={index}
              class={index < placed.length ? "used" : ""}
              viewBox="-12 -6 24 12"
              aria-hidden="true"
            >
              <Barrier />
            </svg>
          ))}
          <span>{text.roadblocks.placed(placed.length, choice.count)}</span>
        </p>
        <Controls
          match={match}
          move={{ type: "roadblocks", steps: placed }}
          label={text.roadblocks.confirm(placed.length)}
          passive={!placed.length}
          waste={!placed.length && choice.steps.length > 0 && text.roadblocks.unused(choice.count)}
          onHint={(move) => move.type === "roadblocks" && place(move.steps)}
        >
          <button
            type="button"
            class="button"
            aria-disabled={!placed.length}
            onClick={() => place(placed.slice(0, -1))}
          >
            {text.undo}
          </button>
        </Controls>
      </Prompt>
      <RoadblockCoach board={board} choice={choice} placed={placed} />
    </>
  );
}
