import "./land.css";
import { useEffect } from "preact/hooks";
import { api } from "../../../api/client";
import { type Backdrop, BackdropCredit } from "../../../map/land/Backdrop";
import { useShellText } from "../../../text";
import { useText } from "../../../text/language";
import { useLoaded } from "../../../ui/useLoaded";
import type { GamePage } from "../../game";
import { LaunchStatus } from "../LaunchStatus";
import { Rating } from "../Rating";
import { isRefused, useRatedBoard } from "../useRatedBoard";
import { withCauses } from "./causes";

type Centre = [lat: number, lon: number];

interface Props {
  gameId: string;
  page: GamePage;
  region: string;
  centre: Centre | undefined;
  onCentre(centre: Centre | undefined): void;
  onRefused(refused: boolean): void;
}

const SETTLEMENTS = ["city", "town", "village", "hamlet", "suburb"];
const MOST_CENTRES = 400;

function CentreField({ region, centre, onCentre }: Omit<Props, "gameId" | "page" | "onRefused">) {
  const text = useShellText().land;
  const { value: overview } = useLoaded(region, () => api.overview(region));
  const places = (overview?.places ?? [])
    .filter(({ kind }) => SETTLEMENTS.includes(kind))
    .slice(0, MOST_CENTRES)
    .sort((a, b) => a.name.localeCompare(b.name));
  const pick = (value: string) =>
    onCentre(value ? (value.split(",").map(Number) as Centre) : undefined);
  return (
    <label class="field">
      <span>{text.centre}</span>
      <select value={String(centre ?? "")} onChange={(event) => pick(event.currentTarget.value)}>
        <option value="">{text.anywhere}</option>
        {places.map(({ name, lat, lon }) => (
          <option key={`${lat},${lon}`} value={`${lat},${lon}`}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A tabletop game's board on one region: where it lies, how it looks and how it is rated. */
export function LandForm({ gameId, page, onRefused, ...place }: Props) {
  const game = withCauses(useText(page.text));
  const request = useRatedBoard(gameId, { region: place.region, centre: place.centre });
  const { laid, job, error } = request;
  const shown = useLoaded(laid?.board ?? "", async () =>
    laid ? Promise.all([page.loadBoardPreview?.(), api.board(laid.board)]) : undefined,
  );
  const [drawing, board] = shown.value ?? [];
  const backdrop = (board as { backdrop?: Backdrop } | undefined)?.backdrop;
  const refused = isRefused(request);
  useEffect(() => {
    onRefused(refused);
    return () => onRefused(false);
  }, [refused, onRefused]);

  return (
    <>
      <CentreField {...place} />
      <div class="land-preview" aria-live="polite">
        {drawing && <drawing.BoardPreview board={board as never} />}
        {backdrop && <BackdropCredit backdrop={backdrop} />}
        {!laid && !job && !error && <progress />}
        <LaunchStatus launch={{ job, error: error ?? shown.error }} game={game} />
        {laid?.rating && (
          <p class="verdict">
            <Rating proposal={laid.rating} game={game} />
          </p>
        )}
      </div>
    </>
  );
}
