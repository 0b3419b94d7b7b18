import { useMemo, useState } from "preact/hooks";
import { Ink, Pin, Ring, Tag, Trace } from "../../../map/Ink";
import { bearing, type Disc, distance, groundMetres, towards } from "../../../map/paper";
import { useTool } from "../../../map/tool";
import { Prompt } from "../../../shell/match/slots";
import type { EspionMatch } from "../shapes";
import { useEspionText } from "../text";
import type { Whereabouts } from "../whereabouts";
import { Controls } from "./Controls";
import { circleFor, gripAt, type Limits, legalCentre, legalRadius, moveFor } from "./compass";
import { useTurnLabel } from "./turnLabel";

const CURSORS = { new: "crosshair", centre: "move", rim: "pointer" };

interface Props {
  match: EspionMatch;
  limits: Limits;
  whereabouts: Whereabouts;
}

export function CirclePhase({ match, limits, whereabouts }: Props) {
  const { board, view } = match;
  const text = useEspionText();
  const [circle, setCircle] = useState<Disc>();
  // The bearing of the compass's pencil from its point.
  const [pencil, setPencil] = useState(90);
  const radius = circle?.radius ?? limits.r_min;
  const dangerous = useMemo(() => whereabouts.canEscape(view, radius), [whereabouts, view, radius]);
  const ground = (mm: number) => text.format.ground(groundMetres(mm, board.scale));
  const lastRange = view.turns.at(-1)?.radius;

  useTool({
    tap: ({ at }) => setCircle({ centre: legalCentre(at, limits), radius }),
    hover(aim) {
      const grip = aim && gripAt(aim, circle, limits);
      return grip ? CURSORS[grip] : undefined;
    },
    grab(aim) {
      const grip = gripAt(aim, circle, limits);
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
      <Prompt eyebrow={useTurnLabel(view)} title={text.circle.title}>
        {circle ? (
          <>
            <label class="gauge">
              {text.circle.radius}
              <input
                type="range"
                min={limits.r_min}
                max={limits.r_max}
                value={radius}
                onInput={(event) =>
                  setCircle({ ...circle, radius: event.currentTarget.valueAsNumber })
                }
              />
              <strong>{text.format.mm(radius)}</strong>
            </label>
            <Share circle={circle} match={match} whereabouts={whereabouts} />
            <p class={dangerous ? "warning" : "plan"}>
              {text.circle[dangerous ? "danger" : "grants"](ground(radius))}
            </p>
          </>
        ) : (
          <>
            {lastRange && <p class="recap">{text.circle.spyMoved(ground(lastRange))}</p>}
            <p>{limits.on_start_rim ? text.circle.first : text.circle.later}</p>
          </>
        )}
        <Controls
          match={match}
          move={circle && moveFor(circle, limits)}
          label={text.circle.confirm}
          onHint={(move) => setCircle(circleFor(move))}
        />
      </Prompt>
    </>
  );
}

function Share({ circle, match, whereabouts }: Omit<Props, "limits"> & { circle: Disc }) {
  const text = useEspionText();
  const [x, y] = circle.centre;
  const share = whereabouts.shareInside(match.view, { x, y, radius: circle.radius });
  return (
    <label class="gauge">
      {text.circle.holds}
      <meter value={share} />
      <strong>{text.format.percent(share)}</strong>
    </label>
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
