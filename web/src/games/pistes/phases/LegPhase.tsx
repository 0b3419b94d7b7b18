import "./leg.css";
import { useMemo, useState } from "preact/hooks";
import { Highlight, type Marker } from "../../../map/Highlight";
import { Ink } from "../../../map/Ink";
import { nearest } from "../../../map/paper";
import { type Aim, usePointPicker } from "../../../map/tool";
import { Prompt } from "../../../shell/match/slots";
import { Compass } from "../compass";
import { MeasuredLeg } from "../marks";
import { Reach } from "../reach";
import type { Legs, Move, PistesMatch } from "../shapes";
import { usePistesText } from "../text";
import { ZONE_COLOURS, ZoneKey } from "../zones";
import { LegReport } from "./LegReport";

const MARKERS = ZONE_COLOURS.map((colour): Marker => ({ colour, width: 9.5, level: "under" }));

export function LegPhase({ match, legs }: { match: PistesMatch; legs: Legs }) {
  const { board, view } = match;
  const text = usePistesText();
  const compass = useMemo(() => new Compass(board), [board]);
  const reach = useMemo(() => new Reach(legs), [legs]);
  const roads = useMemo(() => reach.roadsByZone(board), [reach, board]);
  const [chosen, setChosen] = useState<number[]>();
  const locate = (point: number) => board.points[point]!;

  /** The finish draws a click to it: nobody means to stop one step short. */
  const destinationAt = (aim: Aim) =>
    nearest(reach.legsTo(board.finish).length ? [board.finish] : [], locate, aim.at, aim.reach) ??
    nearest(reach.destinations(), locate, aim.at, aim.reach);

  const hovered = usePointPicker(destinationAt, (point) => {
    match.notify(point === undefined ? text.leg.outOfReach(board.tariff.dearest_leg) : null);
    if (point !== undefined) setChosen(reach.legsTo(point)[0]);
  });

  function takeHint(move: Move) {
    if (move.type === "leg") setChosen(move.points);
    else match.notify(text.leg.hintPass);
  }

  const shown =
    hovered === undefined || hovered === chosen?.at(-1) ? chosen : reach.legsTo(hovered)[0];
  const measure = shown && compass.measure(shown);
  const ways = shown ? reach.legsTo(shown.at(-1)!) : [];
  const title = match.sharedScreen ? text.leg.titleFor(text.seatName(view.seat!)) : text.leg.title;

  return (
    <>
      {roads.map((lines, row) => (
        <Highlight key={row} lines={lines} marker={MARKERS[row]!} />
      ))}
      <Ink>
        {chosen && chosen !== shown && (
          <g opacity="0.45">
            <MeasuredLeg board={board} points={chosen} measure={{ ...measure!, stretches: [] }} />
          </g>
        )}
        {shown && <MeasuredLeg board={board} points={shown} measure={measure!} />}
      </Ink>
      <ZoneKey tariff={board.tariff} />
      <Prompt eyebrow={text.round(view.round, board.last_round)} title={title}>
        <div class="leg-choice">
          {measure ? (
            <LegReport
              tariff={board.tariff}
              measure={measure}
              spares={view.cars[view.seat!]!.spares ?? {}}
            />
          ) : (
            <>
              <p>{text.leg.body(board.places[1]!.name)}</p>
              <p class="recap">{text.leg.prices(board.tariff)}</p>
            </>
          )}
          {ways.length > 1 && (
            <div class="ways">
              {ways.map((way) => {
                const { cost, changes } = compass.measure(way);
                return (
                  <button
                    key={cost}
                    type="button"
                    aria-pressed={changes === measure!.changes}
                    onClick={() => setChosen(way)}
                  >
                    {text.leg.way(cost, changes)}
                  </button>
                );
              })}
            </div>
          )}
        </div>
        <div class="actions">
          <button
            type="button"
            class="button"
            disabled={match.busy}
            onClick={() => match.hint(takeHint)}
          >
            {text.leg.hint}
          </button>
          <button
            type="button"
            class="button"
            disabled={match.busy}
            onClick={() => match.play({ type: "pass" })}
          >
            {text.leg.pass}
          </button>
          <button
            type="button"
            class="button confirm primary"
            disabled={match.busy || !chosen}
            onClick={() => chosen && match.play({ type: "leg", points: chosen })}
          >
            {chosen?.at(-1) === board.finish ? text.leg.finish : text.leg.confirm}
          </button>
        </div>
      </Prompt>
    </>
  );
}
