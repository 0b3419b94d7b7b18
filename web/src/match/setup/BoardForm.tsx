import { useEffect, useState } from "preact/hooks";
import type { Fit, GameInfo, NamedRegion } from "../../api/types";
import { useText } from "../../text/language";
import { useLoaded } from "../../ui/useLoaded";
import { Warning } from "../../ui/Warning";
import type { GamePage } from "../game";
import { LaunchStatus } from "./LaunchStatus";
import { PresetChoice } from "./PresetChoice";

/** An option left out takes the server's default. */
export interface BoardOptions {
  region?: string;
  preset?: string;
  centre?: [lat: number, lon: number];
}

interface Props {
  info: GameInfo;
  page: GamePage;
  region: NamedRegion;
  roomy?: boolean;
  value: BoardOptions;
  onChange(value: BoardOptions): void;
  onRefused(refused: boolean): void;
}

/** Whether the options ask for one of the fit's own boards, and the fit could not make it. */
function isUnplayable(fit: Fit | undefined, { region: _, preset, ...adjustments }: BoardOptions) {
  const proposal = !preset || preset === "fitted" ? fit : fit?.presets?.[preset];
  return proposal?.rating === "unplayable" && !Object.keys(adjustments).length;
}

/** The choice of a board on one region. */
export function BoardForm(props: Props) {
  return props.info.uses_map ? <RoadForm {...props} /> : <LazyLandForm {...props} />;
}

function LazyLandForm({ info, page, region, value, onChange, onRefused }: Props) {
  const { value: land, error } = useLoaded("land", () => import("./land/LandForm"));
  if (!land) return <Warning error={error} />;
  return (
    <land.LandForm
      gameId={info.id}
      page={page}
      region={region.name}
      centre={value.centre}
      onCentre={(centre) => onChange({ ...value, centre })}
      onRefused={onRefused}
    />
  );
}

/** The game's own form or, if it has none, the boards that the fit proposes. */
function RoadForm({ info, page, region, roomy = false, value, onChange, onRefused }: Props) {
  const form = { gameId: info.id, onChange };
  const game = useText(page.text);
  const { value: own, error } = useLoaded(form.gameId, async () => page.loadOptionsForm?.());
  const fit = region.fit?.[form.gameId];
  const [refusedByForm, setRefusedByForm] = useState(false);
  const refused = refusedByForm || isUnplayable(fit, value);
  useEffect(() => onRefused(refused), [refused, onRefused]);
  if (own) {
    const options = { ...value, region: region.name } as never;
    return (
      <own.OptionsForm
        key={region.name}
        {...form}
        fit={fit}
        roomy={roomy}
        options={options}
        onRefused={setRefusedByForm}
      />
    );
  }
  if (page.loadOptionsForm) return <LaunchStatus launch={{ error }} game={game} />;
  return (
    <PresetChoice
      game={game}
      fit={fit}
      value={value.preset ?? "fitted"}
      onChange={(preset) => form.onChange({ ...value, preset })}
    />
  );
}
