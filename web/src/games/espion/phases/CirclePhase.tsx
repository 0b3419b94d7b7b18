import { useMemo, useState } from "preact/hooks";
import { cameraOf, useMap } from "../../../map/camera";
import { KeyboardCursor } from "../../../map/input/KeyboardCursor";
import { isTouchScreen, useTool } from "../../../map/input/pointer";
import { Overlay, Pin, Ring, Tag, Trace } from "../../../map/Overlay";
import { bearing, type Disc, distance, groundMetres, towards, type XY } from "../../../map/paper";
import { useDirections } from "../../../map/text";
import { Prompt } from "../../../match/slots";
import { CircleCoach } from "../lesson/coaches";
import { evenRadius } from "../logic/account";
import { around, ORIGIN } from "../logic/geometry";
import type { Whereabouts } from "../logic/whereabouts";
import type { EspionMatch } from "../models";
import { useEspionText } from "../text";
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
import { accountAfter, Trade } from "./Trade";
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
  // It opens at the radius that leaves the account alone, so that no credit is spent unawares.
  const even = evenRadius(board.settings);
  const radius = circle?.radius ?? even;
  const dangerous = useMemo(() => whereabouts.canEscape(view, radius), [whereabouts, view, radius]);
  const ground = (mm: number) => text.format.ground(groundMetres(mm, board.scale));
  const lastRange = view.turns.at(-1)?.radius;

  const hideouts = useMemo(() => whereabouts.spots(view), [whereabouts, view]);
  const spread = useMemo(() => around(hideouts, 0), [hideouts]);
  const cursor = circle?.centre ?? (limits.on_start_rim ? ORIGIN : spread.centre);
  const share = circle ? whereabouts.shareInside(view, circle) : 0;
  const price = [
    text.spoken.range(ground(radius)),
    dangerous ? text.circle.danger : "",
    accountAfter(match, radius, text),
  ].join(" ");
  const instruction = text.circle[isTouchScreen() ? "byFinger" : "byMouse"](limits.on_start_rim);

  function place(centre: XY) {
    setCircle({ centre, radius });
    // Towards the middle of the screen, so that the handle is within reach.
    setPencil(centre[0] > cameraOf(map).centre[0] ? 270 : 90);
  }

  function spoken() {
    if (circle) return `${text.spoken.circle(whereIs(cursor), ground(radius), share)} ${price}`;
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
        <Compass
          circle={circle}
          even={even}
          pencil={pencil}
          label={`${ground(radius)} · ${text.format.percent(share)}`}
          dangerous={dangerous}
        />
      )}
      <KeyboardCursor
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
                aria-valuetext={`${text.format.mm(radius)}. ${text.spoken.covers(share)} ${price}`}
                onInput={(event) =>
                  setCircle({ ...circle, radius: event.currentTarget.valueAsNumber })
                }
              />
              <strong>{text.format.mm(radius)}</strong>
            </label>
            <Trade match={match} radius={radius} share={share} dangerous={dangerous} />
          </>
        ) : (
          <>
            {lastRange && <p class="recap">{text.circle.spyMoved(ground(lastRange))}</p>}
            <p>
              {instruction} {text.circle.stakes(board.settings)}
            </p>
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
        least={limits.r_min}
        hideouts={hideouts}
        share={share}
        dangerous={dangerous}
      />
    </>
  );
}

interface CompassProps {
  circle: Disc;
  /** The radius that neither earns nor spends credit, which is drawn for comparison. */
  even: number;
  pencil: number;
  label: string;
  dangerous: boolean;
}

function Compass({ circle, even, pencil, label, dangerous }: CompassProps) {
  const tip = towards(circle.centre, pencil, circle.radius);
  return (
    <Overlay>
      <g class={dangerous ? "compass dangerous" : "compass"}>
        <Ring disc={circle} class="rim" />
        {even !== circle.radius && <Ring disc={{ ...circle, radius: even }} class="even" />}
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
    </Overlay>
  );
}
