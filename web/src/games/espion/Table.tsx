import "./espion.css";
import { useMemo } from "preact/hooks";
import { Lesson } from "../../coach/Lesson";
import { isGuided } from "../../coach/progress";
import { PaperMap } from "../../map/PaperMap";
import { BoardNotes } from "./BoardNotes";
import { focusFor, wholeBoard } from "./focus";
import { Border, Circles, Roadblocks, SpyTrail } from "./marks";
import { CirclePhase } from "./phases/CirclePhase";
import { DrivePhase } from "./phases/DrivePhase";
import { Ending } from "./phases/Ending";
import { RoadblockPhase } from "./phases/RoadblockPhase";
import { StartPhase } from "./phases/StartPhase";
import { Waiting } from "./phases/Waiting";
import { Shading } from "./Shading";
import type { EspionMatch } from "./shapes";
import { Whereabouts } from "./whereabouts";

const SMALL_SCREEN = "(max-width: 760px), (max-height: 560px)";

function Phase({ match, whereabouts }: { match: EspionMatch; whereabouts: Whereabouts }) {
  const { choices, view } = match;
  if (view.phase === "over") return <Ending match={match} />;
  if (!choices) return <Waiting view={view} phase={view.phase} />;
  if (choices.circle) {
    return <CirclePhase match={match} limits={choices.circle} whereabouts={whereabouts} />;
  }
  if (choices.roadblocks) {
    return <RoadblockPhase match={match} choice={choices.roadblocks} whereabouts={whereabouts} />;
  }
  if (choices.drive) return <DrivePhase match={match} choice={choices.drive} />;
  return <StartPhase match={match} />;
}

export function Table({ match }: { match: EspionMatch }) {
  const { board, view, position } = match;
  const whereabouts = useMemo(() => new Whereabouts(board), [board]);
  const focus = useMemo(
    () =>
      focusFor(board, view, whereabouts, matchMedia(SMALL_SCREEN).matches || isGuided(position)),
    [board, view, whereabouts],
  );
  return (
    <>
      <Lesson match={match}>
        <PaperMap sheet={board} whole={wholeBoard(board)} focus={focus}>
          <Border board={board} view={view} />
          {view.phase !== "start" && view.phase !== "over" && (
            <Shading board={board} view={view} whereabouts={whereabouts} />
          )}
          <Circles view={view} />
          <Roadblocks board={board} view={view} />
          {view.trail && <SpyTrail board={board} trail={view.trail} over={view.phase === "over"} />}
          {/* The key drops a half-made move once its question has been answered. */}
          <Phase key={position.decision} match={match} whereabouts={whereabouts} />
        </PaperMap>
      </Lesson>
      <BoardNotes board={board} />
    </>
  );
}
