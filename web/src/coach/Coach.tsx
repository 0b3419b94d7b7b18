import { createPortal } from "preact";
import { useContext, useEffect, useLayoutEffect } from "preact/hooks";
import { framing, keepInSight, useMap } from "../map/camera";
import { recoverFocus } from "../map/input/KeyboardCursor";
import { isTouchScreen, useSnapping } from "../map/input/pointer";
import { Overlay, Pin } from "../map/Overlay";
import type { Area, XY } from "../map/paper";
import { useDirections } from "../map/text";
import type { GameText } from "../match/game";
import { useLaunch } from "../match/setup/useLaunch";
import { useShellText } from "../text";
import { errorText } from "../ui/errorText";
import { LessonContext } from "./Lesson";
import { useCoachText } from "./text";

export interface Tip {
  say: string;
  /** An explanation has an id. It waits for Next, and is given once. */
  id?: string;
  /** The spot of the map to pick. */
  at?: XY;
  /** What to show for as long as this is said. */
  area?: Area;
  /** The control to use, as a selector within the prompt. */
  control?: string;
}

type Tips = (Tip | false | undefined)[];

/** Says the first of `tips` that applies and has not been heard, and points at what it names. */
export function Coach({ tips }: { tips: Tips }) {
  const lesson = useContext(LessonContext);
  const tip = lesson && tips.find((each) => each && !lesson.heard.includes(each.id ?? ""));
  return tip ? <Saying tip={tip} /> : null;
}

function Saying({ tip: { say, id, at, area, control } }: { tip: Tip }) {
  const { match, slot, onHeard } = useContext(LessonContext)!;
  const [text, map, { whereIs }] = [useCoachText(), useMap(), useDirections(match.board)];
  useLayoutEffect(() => {
    const target = control ? document.querySelector(`.prompt ${control}`) : null;
    target?.setAttribute("data-pointed", "");
    return () => target?.removeAttribute("data-pointed");
  });
  useLayoutEffect(() => {
    if (!area) return;
    // A frame later, once the game has had its say about the camera.
    const frame = requestAnimationFrame(() => map.easeTo(framing(area, map.getContainer())));
    return () => {
      cancelAnimationFrame(frame);
      // A map that is resized goes back to the game's own framing.
      if (map.style) map.resize();
    };
  }, [map, !area]);
  useEffect(() => recoverFocus(map.getCanvas()), [map, id]);
  return (
    <>
      {at && <Pointer at={at} />}
      {createPortal(
        <>
          <p>
            {say} {at && <strong>{text.pick(isTouchScreen())}</strong>}
            {at && <span class="unseen"> ({whereIs(at)})</span>}
          </p>
          {id && (
            <button type="button" class="button" onClick={() => onHeard(id)}>
              {text.next}
            </button>
          )}
        </>,
        slot,
      )}
    </>
  );
}

function Pointer({ at }: { at: XY }) {
  const map = useMap();
  useSnapping(at);
  useEffect(() => {
    const show = () => keepInSight(map, at);
    if (map.isMoving()) map.once("moveend", show);
    else show();
    return () => void map.off("moveend", show);
  }, [map, ...at]);
  return (
    <Overlay>
      <Pin at={at} class="coach-pointer">
        <circle r="17" />
        <circle r="17" />
        <path d="M0-22l-11-13h6v-13h10v13h6z" />
      </Pin>
    </Overlay>
  );
}

/** The last word, and the way to a match of the usual kind. */
export function LessonEnd({ say, game }: { say: string; game: GameText }) {
  const lesson = useContext(LessonContext);
  const [text, shell, launch] = [useCoachText(), useShellText(), useLaunch()];
  useEffect(() => {
    if (launch.error) lesson?.match.notify(errorText(launch.error, shell, game));
  }, [launch.error]);
  if (!lesson) return null;
  const { position } = lesson.match;
  const seats = position.seats.map((_, seat) => (seat === position.seat ? "me" : "bot:normal"));
  return createPortal(
    <>
      <p>{say}</p>
      <button
        type="button"
        class="button"
        disabled={launch.busy}
        onClick={() => launch.start({ game: position.game, options: {}, seats })}
      >
        {text.graduate}
      </button>
    </>,
    lesson.slot,
  );
}
