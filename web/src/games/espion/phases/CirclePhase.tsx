import { useMemo, useState } from "preact/hooks";
import { cameraOf, useMap } from "../../../map/camera";
import { Ink, Pin, Ring, Tag, Trace } from "../../../map/Ink";
import { Keys } from "../../../map/Keys";
import { bearing, type Disc, distance, groundMetres, towards, type XY } from "../../../map/paper";
import { useDirections } from "../../../map/text";
import { isTouchScreen, useTool } from "../../../map/tool";
import { Prompt } from "../../../shell/match/slots";
import { around, ORIGIN } from "../geometry";
import { CircleCoach } from "../lesson/coaches";
import type { EspionMatch } from "../shapes";
import { useEspionText } from "../text";
import type { Whereabouts } from "../whereabouts";
import { Controls } from "./Controls";
import {
  circleFor,
  gripAt,
  type Limits,
  legalCentre,
  legalRadius,
  moveFor,
  nudged,
} from "./compass";
import { useTurnLabel } from "./turnLabel";

const CURSORS = { new: "crosshair", centre: "move", rim: "pointer" };
const RADIUS_STEP_MM = 5;

interface Props {
  match: EspionMatch;
  limits: Limits;
  whereabouts: Whereabouts;
}

export function CirclePhase({ match, limits, whereabouts }: Props) {
  const { board, view } = match;
  const text = useEspionText();
  const map = useMap();
  const { length, whereIs } = useDirections(board);
  const [circle, setCircle] = useState<Disc>();
  // The bearing of the compass's pencil from its point.
  const [pencil, setPencil] = useState(90);
  const radius = circle?.radius ?? limits.r_min;
  const dangerous = useMemo(() => whereabouts.canEscape(view, radius), [whereabouts, view, radius]);
  const ground = (mm: number) => text.format.ground(groundMetres(mm, board.scale));
  const lastRange = view.turns.at(-1)?.radius;

  const hideouts = useMemo(() => whereabouts.spots(view), [whereabouts, view]);
  const spread = useMemo(() => around(hideouts, 0), [hideouts]);
  const cursor = circle?.centre ?? (limits.on_start_rim ? ORIGIN : spread.centre);
  const share = circle ? whereabouts.shareInside(view, circle) : 0;
  const range = text.circle[dangerous ? "danger" : "grants"](ground(radius));
  const instruction = text.circle[isTouchScreen() ? "byFinger" : "byMouse"](limits.on_start_rim);

  function place(centre: XY) {
    setCircle({ centre, radius });
    // Towards the middle of the screen, so that the handle is within reach.
    setPencil(centre[0] > cameraOf(map).centre[0] ? 270 : 90);
  }

  function spoken() {
    if (circle) return `${text.spoken.circle(whereIs(cursor), ground(radius), share)} ${range}`;
    return `${text.circle.title}. ${text.spoken.hideouts(whereIs(spread.centre), length(spread.radius))}`;
  }

  useTool({
    tap(aim) {
      if (aim.byFinger && gripAt(aim, circle, pencil, limits) === "rim") return;
      place(legalCentre(aim.at, limits));
    },
    hover(aim) {
      const grip = aim && gripAt(aim, circle, pencil, limits);
      return grip ? CURSORS[grip] : undefined;
    },
    grab(aim) {
      const grip = gripAt(aim, circle, pencil, limits);
      if (!grip) return undefined;
      const centre = circle?.centre ?? legalCentre(aim.at, limits);
      return {
        cancel: () => setCircle(circle),
        move(to) {
          if (grip === "centre") return setCircle({ centre: legalCentre(to, limits), radius });
          setCircle({ centre, radius: legalRadius(distance(centre, to), limits) });
          setPencil(bearing(centre, to));
        },
      };
    },
  });

  return (
    <>
      {circle && (
        <Compass circle={circle} pencil={pencil} label={ground(radius)} dangerous={dangerous} />
      )}
      <Keys
        at={cursor}
        says={spoken()}
        paging={text.keys.radius}
        onArrow={(heading, fine) => place(nudged(cursor, heading, fine, limits))}
        onPage={(step, fine) =>
          setCircle({
            centre: legalCentre(cursor, limits),
            radius: legalRadius(radius - step * (fine ? 1 : RADIUS_STEP_MM), limits),
          })
        }
      />
      <Prompt eyebrow={useTurnLabel(view)} title={text.circle.title}>
        {circle ? (
          <>
            <label class="compass-gauge">
              {text.circle.radius}
              <input
                type="range"
                min={limits.r_min}
                max={limits.r_max}
                value={radius}
                aria-valuetext={ground(radius)}
                onInput={(event) =>
                  setCircle({ ...circle, radius: event.currentTarget.valueAsNumber })
                }
              />
              <strong>{text.format.mm(radius)}</strong>
            </label>
            <label class="compass-gauge">
              {text.circle.holds}
              <meter value={share} />
              <strong>{text.format.percent(share)}</strong>
            </label>
            <p class={dangerous ? "warning" : "plan"}>{range}</p>
          </>
        ) : (
          <>
            {lastRange && <p class="recap">{text.circle.spyMoved(ground(lastRange))}</p>}
            <p>{instruction}</p>
          </>
        )}
        <Controls
          match={match}
          move={circle && moveFor(circle, limits)}
          label={text.circle.confirm}
          onHint={(move) => setCircle(circleFor(move))}
        />
      </Prompt>
      <CircleCoach
        match={match}
        circle={circle}
        hideouts={hideouts}
        share={share}
        dangerous={dangerous}
      />
    </>
  );
}

function Compass(props: { circle: Disc; pencil: number; label: string; dangerous: boolean }) {
  const { circle, pencil, label, dangerous } = props;
  const tip = towards(circle.centre, pencil, circle.radius);
  return (
    <Ink>
      <g class={dangerous ? "compass dangerous" : "compass"}>
        <Ring disc={circle} class="rim" />
        <Trace line={[circle.centre, tip]} class="arm" />
        <Pin at={circle.centre} class="handle">
          <circle r="10" />
          <path d="M-5 0h10M0-5v10" />
        </Pin>
        <Pin at={tip} turn={pencil} class="handle">
          <circle r="10" />
          <path d="M-3-2l3-3.5 3 3.5M-3 2l3 3.5 3-3.5" />
        </Pin>
        <Tag at={tip} lift={28} text={label} />
      </g>
    </Ink>
  );
}
