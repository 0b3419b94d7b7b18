import "./course.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../../api/client";
import { nearest, type XY } from "../../../map/paper";
import { type Project, RegionMap } from "../../../map/RegionMap";
import type { OptionsFormProps } from "../../../shell/game";
import { FigureField } from "../../../shell/home/FigureField";
import { isRefused, useRatedBoard } from "../../../shell/home/useRatedBoard";
import { LaunchStatus } from "../../../shell/LaunchStatus";
import { useLoaded } from "../../../shell/useLoaded";
import { CarToken, FinishFlag } from "../figures";
import type { Options } from "../shapes";
import { usePistesText } from "../text";
import { TownField } from "./TownField";
import { corridorBetween, findPlace, lonLatOf } from "./towns";
import { Verdict } from "./Verdict";

const ENDS = ["start", "finish"] as const;
const SCALES = [20, 25, 30, 40, 50, 75, 100, 150, 200, 250].map((thousands) => thousands * 1000);
const WIDTHS_MM = [60, 80, 100, 150, 200, 300];
const USUAL_WIDTH_MM = 100;
const USUAL_SCALE = 200_000;

/** Pick the two towns and the scale, and see the corridor and its rating at once. */
export function OptionsForm({
  gameId,
  options,
  fit,
  onChange,
  onRefused,
}: OptionsFormProps<Options>) {
  const text = usePistesText();
  const { value: overview, error } = useLoaded(options.region, () => api.overview(options.region));
  const survey = useRatedBoard(gameId, options);
  const [armed, setArmed] = useState<(typeof ENDS)[number]>("start");
  const refused = isRefused(survey);
  useEffect(() => onRefused(refused), [refused, onRefused]);

  // What the fit filled in stays on show while another course is being laid.
  const completed = useRef<Options>(fit?.options ?? {});
  if (survey.laid) completed.current = survey.laid.options;
  const course = { ...completed.current, ...options };
  const [scale, width] = [course.scale ?? USUAL_SCALE, course.width_mm ?? USUAL_WIDTH_MM];
  const places = overview?.places ?? [];
  const towns = {
    start: findPlace(places, course.start),
    finish: findPlace(places, course.finish),
  };
  // A region with no fitted course has no scale of its own either.
  const unfitted = refused && !course.scale;
  const patch = (change: Options) =>
    onChange({ ...(unfitted && { scale }), ...options, ...change });

  function pick(lonLat: XY, project: Project) {
    const place = nearest(
      places,
      (each) => project(lonLatOf(each)),
      project(lonLat),
      Number.POSITIVE_INFINITY,
    );
    patch({ [armed]: place ? [place.lat, place.lon] : lonLat.toReversed() });
    setArmed(armed === "start" ? "finish" : "start");
  }

  function nameOf(end: (typeof ENDS)[number]) {
    const town = course[end];
    return (
      towns[end]?.name ??
      (typeof town === "string" ? town : (town?.map((part) => part.toFixed(3)).join(", ") ?? ""))
    );
  }

  function drawCourse(project: Project) {
    const { start, finish } = towns;
    const corners = start && finish && corridorBetween(start, finish, scale, width).map(project);
    return (
      <>
        {corners && (
          <polygon class={refused ? "proposed refused" : "proposed"} points={corners.join(" ")} />
        )}
        {ENDS.map(
          (end) =>
            towns[end] && (
              <g
                key={end}
                class={`course-${end}`}
                transform={`translate(${project(lonLatOf(towns[end]))}) scale(.8)`}
              >
                {end === "start" ? (
                  <g transform="translate(0 -16)">
                    <CarToken seat={0} />
                  </g>
                ) : (
                  <FinishFlag />
                )}
              </g>
            ),
        )}
      </>
    );
  }

  return (
    <div class="course-form">
      {ENDS.map((end) => (
        <TownField
          key={end}
          label={text.course[end]}
          name={nameOf(end)}
          places={places}
          armed={armed === end}
          onArm={() => setArmed(end)}
          onName={(name) => patch({ [end]: name })}
        />
      ))}
      <div class="course-map">
        <p class="aside">{text.course.click[armed]}</p>
        <LaunchStatus launch={{ error }} game={text} />
        {overview && (
          <RegionMap overview={overview} onPick={pick}>
            {drawCourse}
          </RegionMap>
        )}
      </div>
      <FigureField
        label={text.course.scale}
        usual={SCALES}
        value={scale}
        write={text.format.scale}
        onChange={(scale) => patch({ scale })}
      />
      <FigureField
        label={text.course.width}
        usual={WIDTHS_MM}
        value={width}
        write={text.format.mm}
        onChange={(width_mm) => patch({ width_mm })}
      />
      <Verdict survey={survey} options={options} onPatch={patch} />
    </div>
  );
}
