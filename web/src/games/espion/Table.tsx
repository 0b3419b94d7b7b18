import "./espion.css";
import { useMemo } from "preact/hooks";
import { Lesson } from "../../coach/Lesson";
import { isGuided } from "../../coach/progress";
import { PaperMap } from "../../map/PaperMap";
import { Account } from "./board/Account";
import { FinalMarks } from "./board/FinalMarks";
import { finalFocus, focusFor, isSmallScreen, wholeBoard } from "./board/focus";
import { Border, Circles, Roadblocks, SpyTrail } from "./board/marks";
import { Shading } from "./board/Shading";
import { spyPoint } from "./logic/geometry";
import { Whereabouts } from "./logic/whereabouts";
import type { EspionMatch } from "./models";
import { BoardNotes } from "./panel/BoardNotes";
import { CirclePhase } from "./phases/CirclePhase";
import { DrivePhase } from "./phases/DrivePhase";
import { Ending } from "./phases/Ending";
import { NoRoadblock } from "./phases/NoRoadblock";
import { RoadblockPhase } from "./phases/RoadblockPhase";
import { StartPhase } from "./phases/StartPhase";
import { Waiting } from "./phases/Waiting";

function Phase({ match, whereabouts }: { match: EspionMatch; whereabouts: Whereabouts }) {
  const { choices, view } = match;
  if (view.phase === "over") return <Ending match={match} />;
  if (!choices) return <Waiting view={view} phase={view.phase} />;
  if (choices.circle) {
    return <CirclePhase match={match} limits={choices.circle} whereabouts={whereabouts} />;
  }
  if (choices.roadblocks?.count === 0) return <NoRoadblock match={match} />;
  if (choices.roadblocks) {
    return <RoadblockPhase match={match} choice={choices.roadblocks} whereabouts={whereabouts} />;
  }
  if (choices.drive) return <DrivePhase match={match} choice={choices.drive} />;
  return <StartPhase match={match} />;
}

export function Table({ match }: { match: EspionMatch }) {
  const { board, view, position } = match;
  const over = position.result !== null;
  const whereabouts = useMemo(() => new Whereabouts(board), [board]);
  const revealed = over ? view.trail : null;
  const enclosure = useMemo(
    () => (revealed ? whereabouts.enclosure(view.turns, spyPoint(revealed)) : undefined),
    [whereabouts, view, revealed],
  );
  const focus = useMemo(
    () =>
      revealed
        ? finalFocus(board, revealed, enclosure)
        : focusFor(board, view, whereabouts, isSmallScreen() || isGuided(position)),
    [board, view, whereabouts, revealed],
  );
  return (
    <>
      <Lesson match={match}>
        <PaperMap sheet={board} whole={wholeBoard(board)} focus={focus}>
          <Border board={board} view={view} />
          {view.phase !== "start" && !over && (
            <Shading board={board} view={view} whereabouts={whereabouts} />
          )}
          <Circles view={view} over={over} />
          {revealed ? (
            <FinalMarks board={board} view={view} trail={revealed} enclosure={enclosure} />
          ) : (
            <>
              <Roadblocks board={board} view={view} />
              {view.trail && <SpyTrail board={board} trail={view.trail} />}
            </>
          )}
          {/* The key drops a half-made move once its question has been answered. */}
          <Phase key={position.decision} match={match} whereabouts={whereabouts} />
          {!over && <Account board={board} view={view} />}
        </PaperMap>
      </Lesson>
      <BoardNotes board={board} />
    </>
  );
}
