import { useEffect } from "preact/hooks";
import { api } from "../../../api/client";
import { clamp, type XY } from "../../../map/paper";
import { type Project, RegionMap } from "../../../map/RegionMap";
import type { OptionsFormProps } from "../../../shell/game";
import { FigureField } from "../../../shell/home/FigureField";
import { Rating } from "../../../shell/home/Rating";
import { isRefused, useRatedBoard } from "../../../shell/home/useRatedBoard";
import { LaunchStatus } from "../../../shell/LaunchStatus";
import { useLoaded } from "../../../shell/useLoaded";
import { type Options, START_RADIUS_MM } from "../shapes";
import { useEspionText } from "../text";

const SCALES = [20, 25, 30, 40, 50, 60, 80, 100, 125, 200, 250].map((k) => k * 1000);
const PRINTED = { scale: 200_000, territory_mm: 200 };
const MM_PER_DEGREE = 111_195_000;

/** The territory on the region's map, with the rating that it would have. */
export function TerritoryEditor(props: OptionsFormProps<Options>) {
  const { gameId, options, fit, onChange, onRefused } = props;
  const text = useEspionText();
  const { value: overview, error } = useLoaded(options.region, () => api.overview(options.region));
  const survey = useRatedBoard(gameId, options);
  const refused = isRefused(survey);
  useEffect(() => onRefused(refused), [refused, onRefused]);

  const preset = fit?.presets?.[options.preset ?? ""] ?? fit;
  const board: Options = { ...(survey.laid?.options ?? preset?.options), ...options };
  const scale = board.scale ?? PRINTED.scale;
  // Bots may have played the preset's own board, which tells more than an estimate.
  const rating = (!options.centre && !options.scale && preset) || survey.laid?.rating;

  function moveCentre([lon, lat]: XY) {
    const centre = [clamp(lat, -85, 85), lon].map((degrees) => Number(degrees.toFixed(5)));
    // A preset that found no board has no scale either.
    const unscaled = !preset?.options?.scale;
    onChange({ ...(unscaled && { scale }), ...options, centre: centre as [number, number] });
  }

  function drawTerritory(project: Project) {
    if (!board.centre) return null;
    const [lat, lon] = board.centre;
    const [x, y] = project([lon, lat]);
    const pixelsPerMm = y - project([lon, lat + scale / MM_PER_DEGREE])[1];
    const radius = (board.territory_mm ?? PRINTED.territory_mm) / 2;
    return (
      <g class={refused ? "territory refused" : "territory"} transform={`translate(${x} ${y})`}>
        <circle r={radius * pixelsPerMm} />
        <circle r={START_RADIUS_MM * pixelsPerMm} />
        <path d="M-6 0h12M0-6v12" />
      </g>
    );
  }

  return (
    <div class="territory-form">
      <p class="aside">{text.territory.click}</p>
      <LaunchStatus launch={{ error }} game={text} />
      {overview && (
        <RegionMap overview={overview} onPick={moveCentre}>
          {drawTerritory}
        </RegionMap>
      )}
      <div class="territory-verdict">
        <FigureField
          label={text.territory.scale}
          usual={SCALES}
          value={scale}
          write={text.format.scale}
          onChange={(scale) => onChange({ ...options, scale })}
        />
        <div class="verdict" aria-live="polite">
          {rating && !survey.error && <Rating proposal={rating} game={text} />}
          {!rating && !survey.job && !survey.error && <small>{text.territory.surveying}</small>}
          <LaunchStatus launch={survey} game={text} />
        </div>
      </div>
    </div>
  );
}
