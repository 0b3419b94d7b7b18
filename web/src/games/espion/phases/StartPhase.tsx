import { useState } from "preact/hooks";
import { hopping } from "../../../map/hops";
import { Ink, Pin } from "../../../map/Ink";
import { Keys } from "../../../map/Keys";
import { nearest } from "../../../map/paper";
import { type Aim, useTool } from "../../../map/tool";
import { Prompt } from "../../../shell/match/slots";
import { SpyToken } from "../figures";
import { ORIGIN, placeAt } from "../geometry";
import type { EspionMatch } from "../shapes";
import { useEspionText } from "../text";
import { Controls } from "./Controls";

export function StartPhase({ match }: { match: EspionMatch }) {
  const { board } = match;
  const text = useEspionText();
  const [chosen, setChosen] = useState<number>();
  const locate = (point: number) => board.points[point]!;
  const startAt = ({ at, reach }: Aim) => nearest(board.starts, locate, at, 2 * reach);
  const plan = chosen === undefined ? undefined : text.start.chosen(placeAt(board, chosen)!);

  useTool({
    hover: (aim) => (aim && startAt(aim) !== undefined ? "pointer" : undefined),
    tap(aim) {
      const start = startAt(aim);
      if (start === undefined) return match.notify(text.refusals.not_a_start);
      match.notify(null);
      setChosen(start);
    },
  });

  return (
    <>
      <Ink>
        {board.starts.map((point) => (
          <Pin key={point} at={locate(point)}>
            {point === chosen ? <SpyToken /> : <circle class="stop-ring" r="12" />}
          </Pin>
        ))}
      </Ink>
      <Keys
        {...hopping({
          spots: board.starts,
          landmarks: board.starts,
          locate,
          current: chosen,
          home: ORIGIN,
          onHop: setChosen,
        })}
        says={plan ?? `${text.start.title}.`}
        paging={text.keys.starts}
      />
      <Prompt eyebrow={text.turn(0)} title={text.start.title}>
        <p>{text.start.body}</p>
        {plan && <p class="plan">{plan}</p>}
        <Controls
          match={match}
          move={chosen === undefined ? undefined : { type: "start", point: chosen }}
          label={text.start.confirm}
          onHint={(move) => move.type === "start" && setChosen(move.point)}
        />
      </Prompt>
    </>
  );
}
