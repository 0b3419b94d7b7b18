import "./picker.css";
import "./playHere.css";
import { useEffect, useState } from "preact/hooks";
import { type ApiError, api, hasCode } from "../api/client";
import type { GameInfo, NamedRegion, NewMatch } from "../api/types";
import type { GamePage } from "../match/game";
import { LaunchStatus } from "../match/setup/LaunchStatus";
import { withCauses } from "../match/setup/land/causes";
import { NearestContest } from "../match/setup/NearestContest";
import { Rating } from "../match/setup/Rating";
import { useLaunch } from "../match/setup/useLaunch";
import { useRatedBoard } from "../match/setup/useRatedBoard";
import { useText } from "../text/language";
import { useLoaded } from "../ui/useLoaded";
import { useRequest } from "../ui/useRequest";
import { kmPerDegree } from "./area";
import { Failure } from "./Failure";
import { ImportProgress } from "./ImportProgress";
import { LargeDownload } from "./LargeDownload";
import { storedName } from "./NameInput";
import { PlaceSearch } from "./PlaceSearch";
import { type Hit, type PickerSettings, pickerApi } from "./requests";
import { usePickerText } from "./text";
import { useImport } from "./useImport";

interface Props {
  info: GameInfo;
  game: GamePage;
  /** The seats and clock to play with. Its board is replaced, but a tabletop game's rules stay. */
  request: NewMatch;
}

interface Spot {
  name: string;
  position: [number, number];
  region: string;
  /** The region was downloaded round this very spot, so another download would add nothing. */
  isCentral?: boolean;
}

/** How far inside a region's box a place lies, in kilometres. It is negative outside. */
function margin({ bbox: [west, south, east, north] }: NamedRegion, { lat, lon }: Hit) {
  const eastOf = (from: number, to: number) => (to - from + 360) % 360;
  const fromWest = eastOf(west, lon);
  const sideways = Math.min(fromWest, eastOf(west, east) - fromWest);
  const [eastKm, northKm] = kmPerDegree(lat);
  return Math.min((lat - south) * northKm, (north - lat) * northKm, sideways * eastKm);
}

/** A name for a new region that replaces no other. */
function freeName(place: string, regions: NamedRegion[]) {
  const wanted = storedName(place.replaceAll("/", "-")).slice(0, 70);
  const isTaken = (name: string) => regions.some((region) => region.name === name);
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted} ${count}`;
  return name;
}

/** How far apart a search hit and the map's place of the same name may lie, in degrees. */
const SAME_PLACE_DEGREES = 0.03;

/** The spot of a searched place. The map's own position wins, as a gazetteer's is often rough. */
async function spotOf(name: string, [lat, lon]: [number, number], region: string): Promise<Spot> {
  const [eastKm, northKm] = kmPerDegree(lat);
  const away = (place: { lat: number; lon: number }) =>
    Math.hypot((place.lat - lat) * northKm, (place.lon - lon) * eastKm);
  const [own] = (await api.overview(region)).places
    .filter((place) => place.name === name && away(place) < SAME_PLACE_DEGREES * northKm)
    .sort((a, b) => away(a) - away(b));
  return { name, region, position: own ? [own.lat, own.lon] : [lat, lon] };
}

interface BoardProps extends Props {
  spot: Spot;
  onSpot(spot: Spot | undefined): void;
  onDownload(): void;
}

/** Starts the match at once if the spot gives a good board, and otherwise says why not. */
function SpotBoard({ info, game, request, spot, onSpot, onDownload }: BoardProps) {
  const [text, ownText] = [usePickerText(), useText(game.text)];
  const gameText = info.uses_map ? ownText : withCauses(ownText);
  const { layout: _, ...rules } = (info.uses_map ? {} : request.options) as { layout?: number };
  const place = { region: spot.region, [info.spot_option!]: spot.position };
  const board = useRatedBoard(info.id, { ...rules, ...place });
  const launch = useLaunch();
  const { laid, error } = board;
  const play = () => launch.start({ ...request, options: laid!.options });
  // Only the first answer, so that no later rating starts a match while the player is reading.
  const [isOffered, setOffered] = useState(false);
  useEffect(() => {
    if (laid?.rating?.rating === "good") play();
    else if (laid || error) setOffered(true);
  }, [!laid && !error]);

  return (
    <div class="spot-board" aria-live="polite">
      <h3>{spot.name}</h3>
      {!laid && !error && !board.job && <progress />}
      <LaunchStatus launch={board} game={gameText} />
      {laid?.rating && (
        <p class="verdict">
          <Rating proposal={laid.rating} game={gameText} />
        </p>
      )}
      <LaunchStatus launch={launch} game={gameText} />
      <div class="actions">
        <button type="button" class="button" onClick={() => onSpot(undefined)}>
          {text.cancel}
        </button>
        {isOffered && !spot.isCentral && (
          <button type="button" class="button" onClick={onDownload}>
            {text.here.download}
          </button>
        )}
        <NearestContest
          request={board}
          onPick={(position, name) => onSpot({ name, position, region: spot.region })}
        />
        {laid && (isOffered || !!launch.error) && (
          <button type="button" class="button primary" disabled={launch.busy} onClick={play}>
            {text.here.playAnyway}
          </button>
        )}
      </div>
    </div>
  );
}

function Steps({ settings, ...props }: Props & { settings: PickerSettings }) {
  const text = usePickerText();
  const [spot, setSpot] = useState<Spot>();
  const asking = useRequest();
  const importing = useImport(settings, "import.here", ({ name, centre }) =>
    asking.run(async () =>
      setSpot({ ...(await spotOf(name, centre as [number, number], name)), isCentral: true }),
    ),
  );

  async function download(place: string, centre: [number, number]) {
    setSpot(undefined);
    importing.start({ name: freeName(place, await api.regions()), centre });
  }

  async function choose(hit: Hit) {
    importing.dismiss();
    const regions = (await api.regions()).toSorted((a, b) => margin(b, hit) - margin(a, hit));
    const region = hit.region ?? regions.find((each) => margin(each, hit) > 0)?.name;
    if (region) setSpot(await spotOf(hit.name, [hit.lat, hit.lon], region));
    else await download(hit.name, [hit.lat, hit.lon]);
  }

  if (importing.progress)
    return <ImportProgress progress={importing.progress} onCancel={importing.cancel} />;
  if (hasCode(importing.error, "large_download")) {
    return (
      <LargeDownload
        refusal={importing.error as ApiError}
        onAgree={importing.agree}
        onCancel={importing.dismiss}
      />
    );
  }
  if (spot) {
    const again = () => asking.run(() => download(spot.name, spot.position));
    return (
      <SpotBoard
        key={String(spot.position)}
        {...props}
        spot={spot}
        onSpot={setSpot}
        onDownload={again}
      />
    );
  }
  return (
    <>
      <PlaceSearch
        service={settings.place_search}
        action={text.here.play}
        onPick={(hit) => asking.run(() => choose(hit))}
      />
      <Failure error={asking.error ?? importing.error} />
    </>
  );
}

/** One field: from a village's name to a match round it, downloading its roads if need be. */
export function PlayHere(props: Props) {
  const { value: settings, error } = useLoaded("picker", pickerApi.settings);
  return settings ? <Steps settings={settings} {...props} /> : <Failure error={error} />;
}
