/** What stands on the map whoever is to move. */

import { useMemo } from "preact/hooks";
import { useCamera, usePixelsPerMm } from "../../map/camera";
import { Ink, Pin, Ring, Tag, Trace } from "../../map/Ink";
import { bearing, clamp, type Disc, outline, towards } from "../../map/paper";
import { Surroundings } from "../../map/Surroundings";
import { stepEnds, stepMiddle } from "../../map/steps";
import { Barrier, ExitArrow, SpyToken } from "./figures";
import { circleOf, ORIGIN, STARTING_CIRCLE, spyPoint, territory } from "./geometry";
import type { Board, Trail, View } from "./shapes";
import { useEspionText } from "./text";

const ANSWER_LIFT_PX = 22;

export function Exit({ board, point, open }: { board: Board; point: number; open?: boolean }) {
  const at = board.points[point]!;
  return (
    <Pin at={at} turn={bearing(ORIGIN, at)} class={open ? "exit open" : "exit"}>
      <ExitArrow />
    </Pin>
  );
}

export function Border({ board, view }: { board: Board; view: View }) {
  const disc = territory(board);
  const border = useMemo(() => outline(territory(board)), [board]);
  return (
    <Ink>
      <Surroundings border={border} />
      <Ring disc={disc} class="border-band" />
      <Ring disc={disc} class="border" />
      <Ring disc={STARTING_CIRCLE} class={view.turns.length ? "starting spent" : "starting"} />
      {board.exits.map((point) => (
        <Exit key={point} board={board} point={point} />
      ))}
    </Ink>
  );
}

/** The hunter's circles: this turn's in ink, the earlier ones in pencil, and all at the end. */
export function Circles({ view }: { view: View }) {
  const text = useEspionText();
  const current = ["roadblocks", "move"].includes(view.phase) ? view.turns.at(-1) : undefined;
  return (
    <Ink>
      {view.turns.map((turn, index) => {
        const disc = circleOf(turn);
        const age = turn === current ? "current" : view.phase === "over" ? "recalled" : "past";
        const answer = text.answer(turn.inside);
        // Spread round the rim, so that the tags of circles drawn on one spot can all be read.
        const spread = towards(disc.centre, index * 47, disc.radius);
        return (
          <g key={index} class={`asked ${age} ${turn.inside ? "yes" : "no"}`}>
            <Ring disc={disc} class="rim" />
            {age === "current" && <Answer disc={disc} text={answer} />}
            {age === "recalled" && <Tag at={spread} text={`${index + 1} · ${answer}`} />}
          </g>
        );
      })}
    </Ink>
  );
}

/** Just outside the circle, on the side away from the crowded middle of the board if it fits. */
function Answer({ disc, text }: { disc: Disc; text: string }) {
  const { centre, height, pixelsPerMm } = useCamera();
  const [x, y] = disc.centre;
  const outward = y < 0 ? -1 : 1;
  const room = height / 2 - 4 * ANSWER_LIFT_PX;
  const fits = Math.abs(y + outward * disc.radius - centre[1]) * pixelsPerMm < room;
  const side = fits ? outward : -outward;
  return <Tag at={[x, y + side * disc.radius]} lift={side * ANSWER_LIFT_PX} text={text} />;
}

export function Roadblock({ board, step, state }: { board: Board; step: number; state: string }) {
  // Smaller from afar, where it would seem to cut the neighbouring roads too.
  const size = clamp(0.45 + usePixelsPerMm() / 10, 0.6, 1.3);
  return (
    <Pin
      at={stepMiddle(board, step)}
      turn={bearing(...stepEnds(board, step))}
      class={`roadblock ${state}`}
    >
      {state === "fresh" && <circle class="ripple" r="15" />}
      <g transform={`scale(${size})`}>
        <Barrier />
      </g>
    </Pin>
  );
}

export function Roadblocks({ board, view }: { board: Board; view: View }) {
  return (
    <Ink>
      {view.turns.flatMap((turn, index) => {
        const fresh = view.phase === "move" && index === view.turns.length - 1;
        return turn.roadblocks.map((step) => (
          <Roadblock key={step} board={board} step={step} state={fresh ? "fresh" : "set"} />
        ));
      })}
    </Ink>
  );
}

/** The spy and the way that he came. At the end each halt shows the turn that he reached it on. */
export function SpyTrail({ board, trail, over }: { board: Board; trail: Trail; over: boolean }) {
  const line = [trail.start, ...trail.drives.flat()].map((point) => board.points[point]!);
  const halts = [trail.start, ...trail.drives.map((drive) => drive.at(-1)!)];
  return (
    <Ink>
      <g class={over ? "trail revealed" : "trail"}>
        <Trace line={line} class="casing" />
        <Trace line={line} class="route" />
        {[...new Set(halts)].map((point) => (
          <Pin key={point} at={board.points[point]!} class="halt">
            <circle r={over ? 10 : 4} />
            {over && <text>{halts.indexOf(point)}</text>}
          </Pin>
        ))}
        <Pin at={board.points[spyPoint(trail)]!}>
          <SpyToken />
        </Pin>
      </g>
    </Ink>
  );
}
