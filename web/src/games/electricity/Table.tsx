/** ElectriCITY's table: the board with both lines, and the prompt for the turn. */

import "./board/board.css";
import "./panel/panel.css";
import { useMemo, useState } from "preact/hooks";
import { usePreparedMove } from "../../match/preparedMove";
import { Landmarks, Landscape } from "./board/Landscape";
import { Lines, Tips } from "./board/Lines";
import { Targets } from "./board/Targets";
import { Viewport } from "./board/Viewport";
import { boundsOf, type Layout, layOut } from "./logic/layout";
import { build, type ElectricityMatch, type Step } from "./models";
import { EndingPrompt } from "./panel/EndingPrompt";
import { Key } from "./panel/Key";
import { Teams } from "./panel/Teams";
import { Turn, Warning } from "./panel/Turn";

/** A node singled out at one moment of the match. */
interface Mark {
  laid: number;
  to: string;
  reason: "hint" | "warning";
}

/** The middle of a tip and its next nodes: the player's own while it builds on, else the builder's. */
function focusOf({ view, position, sharedScreen }: ElectricityMatch, layout: Layout) {
  if (view.ending) return null;
  const own = sharedScreen ? null : position.seat;
  const tip =
    view.teams[own === null || view.arrived.includes(own) ? view.builder : own]!.line.at(-1)!;
  const next = layout.links.filter(({ tail }) => tail === tip).map(({ head }) => head);
  return boundsOf([tip, ...next].map(layout.at)).centre;
}

export function Table({ match }: { match: ElectricityMatch }) {
  const { board, view, choices } = match;
  const layout = useMemo(() => layOut(board), [board]);
  // The same elements each time, so that a move does not redraw every tree.
  const [landscape, landmarks] = useMemo(
    () => [
      <Landscape key="landscape" layout={layout} />,
      <Landmarks key="landmarks" layout={layout} vouchers={view.variant > 1} />,
    ],
    [layout, view.variant],
  );
  const [latestMark, setMark] = useState<Mark | null>(null);
  const mark = latestMark?.laid === view.laid ? latestMark : null;
  usePreparedMove(mark);
  const steps = choices?.previews ?? [];

  function pick({ to, doomed }: Step) {
    // Once every way is lost there is nothing left to warn of.
    if (doomed && steps.some((step) => !step.doomed))
      setMark({ laid: view.laid, to, reason: "warning" });
    else match.play(build(to));
  }

  function prompt() {
    if (view.ending) return <EndingPrompt match={match} ending={view.ending} />;
    if (mark?.reason === "warning") {
      return (
        <Warning
          match={match}
          onBuild={() => match.play(build(mark.to))}
          onCancel={() => setMark(null)}
        />
      );
    }
    const hint = () => match.hint(({ to }) => setMark({ laid: view.laid, to, reason: "hint" }));
    return <Turn match={match} layout={layout} hinted={mark !== null} onHint={hint} />;
  }

  return (
    <>
      <Teams match={match} />
      <Viewport
        size={layout.size}
        focus={focusOf(match, layout)}
        cue={mark ?? match.position.decision}
        backdrop={board.backdrop}
        onNode={(id) => choices && match.explain(build(id))}
      >
        {landscape}
        <Lines layout={layout} view={view} />
        {landmarks}
        <Tips layout={layout} view={view} />
        <Targets
          layout={layout}
          view={view}
          steps={steps}
          marked={mark?.to}
          busy={match.busy}
          onPick={pick}
        />
      </Viewport>
      {prompt()}
      {view.variant > 1 && <Key view={view} />}
    </>
  );
}
