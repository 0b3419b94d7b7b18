import type { NamedRegion } from "../../api/types";
import { useText } from "../../text/language";
import type { GamePage } from "../game";
import { LaunchStatus } from "../LaunchStatus";
import { useLoaded } from "../useLoaded";
import { PresetChoice } from "./PresetChoice";

/** An option left out takes the server's default. */
export interface BoardOptions {
  region?: string;
  preset?: string;
}

interface Props {
  gameId: string;
  page: GamePage;
  region: NamedRegion;
  roomy?: boolean;
  value: BoardOptions;
  onChange(value: BoardOptions): void;
  onRefused(refused: boolean): void;
}

/** The game's own form for a region or, if it has none, the boards that the fit proposes. */
export function BoardForm({ page, region, roomy = false, value, ...form }: Props) {
  const game = useText(page.text);
  const { value: own, error } = useLoaded(form.gameId, async () => page.loadOptionsForm?.());
  const fit = region.fit?.[form.gameId];
  if (own) {
    const options = { ...value, region: region.name } as never;
    return (
      <own.OptionsForm key={region.name} {...form} fit={fit} roomy={roomy} options={options} />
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
