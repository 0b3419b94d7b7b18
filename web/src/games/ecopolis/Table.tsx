import "./table.css";
import "./town.css";
import "./ending.css";
import "./narrow.css";
import "./panel.css";
import { useEffect, useState } from "preact/hooks";
import { Prompt } from "../../shell/match/slots";
import { word } from "../../text/codes";
import { Ambassadors } from "./Ambassadors";
import { Cities } from "./Cities";
import { Gauge } from "./Gauge";
import { Market } from "./Market";
import { Memory } from "./Memory";
import { Piles } from "./Piles";
import { Deciding } from "./phases/Deciding";
import { Ending } from "./phases/Ending";
import { type EcopolisMatch, LAST_ROUND } from "./shapes";
import { Town } from "./Town";
import { useEcopolisText } from "./text";
import { useTurn } from "./useTurn";

export function Table({ match }: { match: EcopolisMatch }) {
  const { view, choices, position } = match;
  const text = useEcopolisText();
  const turn = useTurn(match);
  const [visited, visit] = useState<number | null>(null);
  // A decision brings the viewer's own city back.
  useEffect(() => void (position.decision && visit(null)), [position.decision, position.seat]);
  const latest = position.log.at(-1);
  const shown = visited ?? view.seat ?? view.mayor;

  return (
    <div class="ecopolis table" data-phase={choices ? view.phase : "waiting"}>
      <Cities match={match} shown={shown} onShow={visit} />
      <Gauge gauge={view.gauge} limit={view.limit} next={turn.after?.gauge} />
      {view.ending ? (
        <Ending match={match} />
      ) : (
        <>
          <Piles match={match} turn={turn} />
          <Market match={match} turn={turn} />
          <Ambassadors match={match} turn={turn} />
          <Memory match={match} />
        </>
      )}
      <Town match={match} turn={turn} seat={shown} />
      {choices && <Deciding match={match} turn={turn} />}
      {!choices && !view.ending && (
        <Prompt eyebrow={text.round(view.round, LAST_ROUND)} title={text.waiting(view.mayor)}>
          {latest && <p class="recap">{word(text.events, latest)}</p>}
          <div class="thinking" />
        </Prompt>
      )}
    </div>
  );
}
